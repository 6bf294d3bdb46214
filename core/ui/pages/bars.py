"""The bars at the top and the bottom of every screen."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.content import Content

from core.ui.pages.commands import Command
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line


class TitleBar(TextView):
    def show_title(self, title: Piece, corner: str, width: int) -> None:
        self.show(line(column(title, width - 3 - cell_len(corner)), " ", corner))


class KeyBar(TextView):
    """What works now. Unlike Textual's footer it is one widget, so a change costs no layout."""

    def show_keys(self, commands: Iterable[Command]) -> None:
        self.show(key_line(commands))


def key_line(commands: Iterable[Command]) -> Content:
    return Content("  ").join(_button(command) for command in commands if command.label)


def _button(command: Command) -> Content:
    keys = list(command.actions)
    if len(keys) == 1:
        return clickable(line((command.cap, "bold $gold"), " ", command.label), keys[0])
    caps = command.cap.split(",") if "," in command.cap else list(command.cap)
    if len(caps) == len(keys):  # arrows, or a few digits: each is a button of its own
        buttons = (clickable((cap, "bold $gold"), key) for cap, key in zip(caps, keys, strict=True))
        return line(Content("," * ("," in command.cap)).join(buttons), " ", command.label)
    return line((command.cap, "bold $gold"), " ", command.label)
