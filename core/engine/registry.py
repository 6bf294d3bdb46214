"""Finds the games, which register through the `parlour.games` entry point."""

import functools
from typing import TYPE_CHECKING

from core.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@functools.cache
def _entries() -> "list[EntryPoint]":
    from importlib.metadata import entry_points  # slow, and a game's own command does without

    return sorted(entry_points(group="parlour.games"), key=lambda entry: entry.name)


def games() -> dict[str, Game]:
    return {entry.name: entry.load() for entry in _entries()}


def game_named(name: str) -> Game | None:
    """Loads no other."""
    return next((entry.load() for entry in _entries() if entry.name == name), None)
