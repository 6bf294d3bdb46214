"""The rooms in art/rooms: each tile's looks in both drawings, and the changes that can be dealt."""

import functools
import itertools
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from core.errors import DataError
from core.graphics.pixels import Picture
from twardowski_tui.artwork import ROOMS
from twardowski_tui.room_file import Drawing, DrawnTile, read_drawing
from twardowski_tui.tiles import KEYS, LARGE, Look, Phrase


class Change(NamedTuple):
    """One thing of a tile, and two of its states."""

    thing: int
    one: int
    other: int

    def among(self, rest: tuple[int, ...]) -> list[tuple[int, ...]]:
        """The states of all a tile's things, before and after."""
        return [(*rest[: self.thing], state, *rest[self.thing + 1 :]) for state in (self.one, self.other)]


class Tile(Struct, frozen=True):
    small: DrawnTile
    large: DrawnTile | None

    @property
    def changes(self) -> list[Change]:
        return [
            Change(number, *states)
            for number, thing in enumerate(self.small.things)
            for states in itertools.combinations(range(len(thing.drawings)), 2)
        ]

    def look(self, states: tuple[int, ...]) -> Look:
        phrases = tuple(thing.phrases[state] for thing, state in zip(self.small.things, states, strict=True))
        return Look(self.small.picture(states), phrases, self.large.picture(states) if self.large else ())

    def sides(self, change: Change, rest: tuple[int, ...]) -> tuple[Look, Look]:
        """Two looks that differ by this change alone. The other things' states are taken from `rest`."""
        one, other = map(self.look, change.among(rest))
        return one, other

    def pictures(self, change: Change) -> tuple[Picture, Picture]:
        """The change in the small drawing, with the other things in their first states."""
        one, other = map(self.small.picture, change.among((0,) * len(self.small.things)))
        return one, other


class Room(Struct, frozen=True):
    title: Phrase
    tiles: list[Tile]


@functools.cache
def load_room(name: str) -> Room:
    return read_room(ROOMS / f"{name}.txt")


def large_file(path: Path) -> Path:
    return path.parent / "large" / path.name


def read_room(path: Path) -> Room:
    """The small drawing at this path, with the large one if there is one."""
    small = read_drawing(path)
    if small.shape == LARGE:
        raise DataError(path, 1, "a large drawing belongs in the folder `large`")
    if not large_file(path).exists():
        return Room(small.title, [Tile(tile, None) for tile in small.tiles])
    large = read_drawing(large_file(path))
    if cause := _mismatch(small, large):
        raise DataError(large_file(path), 1, cause)
    return Room(small.title, list(map(Tile, small.tiles, large.tiles)))


def _mismatch(small: Drawing, large: Drawing) -> str:
    if large.shape != LARGE:
        return "expected @size large"
    for key, one, other in zip(KEYS, small.tiles, large.tiles, strict=True):
        if (names := [thing.names for thing in one.things]) != [thing.names for thing in other.things]:
            return f"tile {key} must have the small drawing's things and states, in its order: {names}"
    return ""
