"""How much two looks of a tile differ to the eye."""

import functools
from enum import StrEnum

from core.graphics.palette import PALETTE, RGB
from core.graphics.pixels import CLEAR, Picture
from twardowski_tui.tiles import CURSOR_BRACKETS

LEAST_CONTRAST = 2.0
LEAST_PIXELS = 6
# The brackets also cover the cell that shows the tile's key.
_UNCOVERED = [slice(row.index(CLEAR), row.rindex(CLEAR) + 1) for row in CURSOR_BRACKETS]

Contrasts = frozenset[tuple[str, str]]


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def linear(colour: RGB) -> tuple[float, ...]:
    """sRGB channels as amounts of light."""
    shares = (channel / 255 for channel in colour)
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)


def contrasting(light: dict[str, tuple[float, ...]]) -> Contrasts:
    """The pairs of letters whose luminance contrast (as WCAG defines it) is enough."""
    level = {letter: 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05 for letter, (r, g, b) in light.items()}
    return frozenset(
        (one, other)
        for one in level
        for other in level
        if max(level[one] / level[other], level[other] / level[one]) >= LEAST_CONTRAST
    )


@functools.cache
def _in_true_colour() -> Contrasts:
    return contrasting({letter: linear(paint.rgb) for letter, paint in PALETTE.items()})


def visible_size(one: Picture, other: Picture, contrasts: Contrasts | None = None) -> int:
    """The number of pixels that change plainly; in true colour unless other contrasts are given."""
    contrasts = _in_true_colour() if contrasts is None else contrasts
    rows = zip(one, other, _UNCOVERED, strict=True)
    return sum(
        [_visible_in_row(first[part], second[part], contrasts) for first, second, part in rows if first != second]
    )


@functools.lru_cache(maxsize=128)  # the looks of one tile have most rows in common
def _visible_in_row(first: str, second: str, contrasts: Contrasts) -> int:
    return sum(map(contrasts.__contains__, zip(first, second, strict=True)))


def difficulty_of(size: int) -> Difficulty:
    return Difficulty.EASY if size >= 25 else Difficulty.NORMAL if size >= 12 else Difficulty.HARD
