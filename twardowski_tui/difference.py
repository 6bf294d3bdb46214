"""How much two looks of a tile differ to the eye."""

import functools
from collections import Counter
from enum import StrEnum

from core.graphics.palette import PALETTE, RGB
from core.graphics.pixels import Picture

LEAST_CONTRAST = 2.0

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


def changed_pixels(one: Picture, other: Picture) -> Counter[tuple[str, str]]:
    """How many pixels go from each letter to each other letter."""
    rows = (zip(first, second, strict=True) for first, second in zip(one, other, strict=True) if first != second)
    return Counter(pair for row in rows for pair in row if pair[0] != pair[1])


def visible_size(one: Picture, other: Picture) -> int:
    """The number of pixels that change plainly in true colour."""
    return sum(count for pair, count in changed_pixels(one, other).items() if pair in _in_true_colour())


def difficulty_of(size: int) -> Difficulty:
    return Difficulty.EASY if size >= 25 else Difficulty.NORMAL if size >= 12 else Difficulty.HARD
