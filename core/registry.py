"""Finds the games, which register through the `parlour.games` entry point."""

import functools
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from core.game import Game


@functools.cache
def _entries() -> list["EntryPoint"]:
    from importlib.metadata import entry_points

    return sorted(entry_points(group="parlour.games"), key=lambda entry: entry.name)


def game_packages() -> list[str]:
    return [entry.module.partition(".")[0] for entry in _entries()]


def games() -> dict[str, "Game"]:
    return {entry.name: entry.load() for entry in _entries()}
