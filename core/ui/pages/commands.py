"""What the keys do on a screen. One list drives both the keys and the footer, so they cannot disagree."""

import functools
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from core.terminal.keyboard import Layout, digit_of, on_latin_layout, place_of

_KEY_CAPS = {"enter": "Enter", "escape": "Esc", " ": "Space", "tab": "Tab", "delete": "Del", "backspace": "Backspace",
             "left": "←", "right": "→", "up": "↑", "down": "↓", "home": "Home", "end": "End"}  # fmt: skip


class Command(Struct, frozen=True):
    """Some keys, what each does, and how the footer names them."""

    actions: Mapping[str, Callable[[], object]]  # by key
    cap: str = ""
    label: str = ""  # with none, the footer leaves it out
    by_place: bool = False  # its keys are places on the keyboard, named as on QWERTY


def on(key: str, label: str, action: Callable[[], object]) -> Command:
    """One key. With an empty label the footer leaves it out."""
    return Command({key: action}, _KEY_CAPS.get(key, key.upper()), label)


def each(keys: Iterable[str], action: Callable[[int], object], cap: str = "", label: str = "") -> Command:
    """The action gets the key's place among the keys."""
    return Command({key: functools.partial(action, index) for index, key in enumerate(keys)}, cap, label)


def places(keys: str, action: Callable[[int], object], cap: str = "", label: str = "") -> Command:
    """As `each`, for the keys that lie where QWERTY has these, whatever the player's layout."""
    return Command(each(keys, action).actions, cap, label, by_place=True)


def command_for(key: str, commands: Iterable[Command], layout: Layout) -> Callable[[], object] | None:
    """What the key does, with Caps Lock and under a Cyrillic layout too."""
    name, place = (on_latin_layout(key), place_of(key, layout)) if len(key) == 1 else (key, key)
    commands = list(commands)
    for command in commands:
        if action := command.actions.get(place if command.by_place else name):
            return action
    return command_for(digit, commands, layout) if (digit := digit_of(key)) else None


def digits(indices: Iterable[int], label: str, action: Callable[[int], object]) -> Command:
    """Index 0 is the key 1."""
    keys = {str(index + 1): functools.partial(action, index) for index in indices}
    unbroken = len(keys) > 2 and int(max(keys)) - int(min(keys)) == len(keys) - 1
    return Command(keys, f"{min(keys)}-{max(keys)}" if unbroken else ",".join(keys), label if keys else "")


def steps(back: str, forth: str, label: str, action: Callable[[int], object]) -> Command:
    """The action gets -1 or 1."""
    actions = {back: functools.partial(action, -1), forth: functools.partial(action, 1)}
    return Command(actions, _KEY_CAPS.get(back, "") + _KEY_CAPS.get(forth, ""), label)
