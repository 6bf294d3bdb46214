"""The bars at the top and the bottom of every screen."""

import functools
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
    return _buttons(tuple((tuple(each.actions), each.cap, each.label) for each in commands if each.label))


@functools.lru_cache(maxsize=64)
def _buttons(named: tuple[tuple[tuple[str, ...], str, str], ...]) -> Content:
    return Content("  ").join(_button(*each) for each in named)


def _button(keys: tuple[str, ...], cap: str, label: str) -> Content:
    if len(keys) == 1:
        return clickable(line((cap, "bold $gold"), " ", label), keys[0])
    caps = cap.split(",") if "," in cap else list(cap)
    if len(caps) == len(keys):  # arrows, or a few digits: each is a button of its own
        buttons = (clickable((each, "bold $gold"), key) for each, key in zip(caps, keys, strict=True))
        return line(Content("," * ("," in cap)).join(buttons), " ", label)
    return line((cap, "bold $gold"), " ", label)
