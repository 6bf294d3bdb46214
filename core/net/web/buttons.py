"""The footer's commands as buttons."""

from collections.abc import Iterable

from msgspec import Struct

from core.ui.pages.commands import Command

_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_MOST_IN_A_GROUP = 9  # more keys than there are digits stand for places in the picture, which is tapped instead


class Button(Struct, omit_defaults=True):
    """With several keys it is a group, with a button for each."""

    label: str
    caps: dict[str, str]  # by key


def button(command: Command, label: str = "") -> Button:
    """The label stands in for one that the command lacks."""
    if len(command.actions) == 1:
        return Button(command.label or label, dict.fromkeys(command.actions, command.cap))
    return Button(command.label, {key: _ARROWS.get(key, key.upper()) for key in command.actions})


def buttons(commands: Iterable[Command], *, pointing: bool) -> list[Button]:
    """`pointing` says that the page's things can be tapped, so that arrows for moving among them are not needed."""
    return [
        button(command)
        for command in commands
        if command.label
        and 0 < len(command.actions) <= _MOST_IN_A_GROUP
        and not (pointing and len(command.actions) > 1 and command.actions.keys() <= _ARROWS.keys())
    ]
