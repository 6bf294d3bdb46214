"""The grid of sixteen tiles, and what one side of a tile is."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from core.graphics.pixels import Picture, beside

KEYS = "1234qwerasdfzxcv"
COLUMNS = 4
WIDTH, HEIGHT = 16, 10
CURSOR_BRACKETS: Picture = (
    "!!!..........!!!",
    "!..............!",
    *("................",) * 6,
    "!..............!",
    "!!!..........!!!",
)

Phrase = Mapping[str, str]  # by language


class Look(Struct, frozen=True):
    """One side of a tile: its picture, and a phrase for each thing on it that can change."""

    picture: Picture
    phrases: tuple[Phrase, ...]


def corner(tile: int) -> tuple[int, int]:
    """Where a tile starts in the room, in pixels."""
    return tile % COLUMNS * WIDTH, tile // COLUMNS * HEIGHT


def whole_room(looks: Sequence[Look]) -> Picture:
    bands = (looks[start : start + COLUMNS] for start in range(0, len(looks), COLUMNS))
    return tuple(row for band in bands for row in beside(*(look.picture for look in band)))


def changed_phrases(before: Look, after: Look) -> tuple[Phrase, Phrase]:
    """What the one thing that changed was, and what it is now."""
    return next(pair for pair in zip(before.phrases, after.phrases, strict=True) if pair[0] != pair[1])
