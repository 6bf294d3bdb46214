"""The grid of sixteen tiles, and what one side of a tile is."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from core.graphics.pixels import Picture

KEYS = "1234qwerasdfzxcv"
COLUMNS = 4

Phrase = Mapping[str, str]  # by language


class Area(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class TileShape(NamedTuple):
    """A tile in one of the drawings."""

    width: int
    height: int
    core: Area  # every window shows this much, so the things lie in it
    label: Area  # the key may cover this much, so no thing does


SMALL = TileShape(16, 9, Area(0, 0, 16, 9), Area(0, 0, 2, 2))
LARGE = TileShape(32, 20, Area(3, 2, 26, 17), Area(0, 0, 6, 4))
GAPLESS = TileShape(16, 10, Area(0, 0, 16, 10), Area(0, 0, 1, 2))  # of a room file with no @size


class Look(Struct, frozen=True):
    """One side of a tile: its pictures, and a phrase for each thing on it that can change."""

    picture: Picture
    phrases: tuple[Phrase, ...]
    large: Picture = ()  # where the room has a large drawing


def changed_phrases(before: Look, after: Look) -> tuple[Phrase, Phrase]:
    """What the one thing that changed was, and what it is now."""
    return next(pair for pair in zip(before.phrases, after.phrases, strict=True) if pair[0] != pair[1])
