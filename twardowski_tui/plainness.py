"""How plain a change is to somebody who remembers the picture: near 0 for the subtlest, and near 1 for the plainest."""

import functools
import math
from collections import Counter
from typing import NamedTuple

from core.graphics.palette import PALETTE, lab
from core.graphics.pixels import Picture


class Cues(NamedTuple):
    """What gives a change away. Each runs from 0 to about 1."""

    size: float  # how many pixels change, and by how much
    new_colours: float  # pixels whose colour was not there before; a thing that only turns round has none
    shift: float  # how far the tile as a whole changes in light and hue
    comes_or_goes: float  # the place is busy on one side, and calm on the other
    alone: float  # the place's share of all the contrast on its tile


# `python -m docs.tools.viewing fit` gives these from viewers' rankings. See docs/art.md.
BASE = -0.9
WEIGHTS = Cues(size=0.86, new_colours=0.35, shift=0.48, comes_or_goes=0.25, alone=0.29)


@functools.cache
def _colour(letter: str) -> tuple[float, float, float]:
    return lab(PALETTE[letter].rgb)


@functools.cache
def _apart(one: str, other: str) -> float:
    """1 from black to white."""
    return math.dist(_colour(one), _colour(other)) / 100


@functools.lru_cache(maxsize=1024)
def _contrast_along(pixels: str) -> float:
    return sum(map(_apart, pixels, pixels[1:]))


def _contrast(rows: Picture) -> float:
    return sum(map(_contrast_along, (*rows, *map("".join, zip(*rows, strict=True)))))


def _scaled(amount: float, large: float) -> float:
    return math.log1p(amount) / math.log1p(large)


def cues(one: Picture, other: Picture) -> Cues:
    changed = [
        (x, y, was, now)
        for y, rows in enumerate(zip(one, other, strict=True))
        if rows[0] != rows[1]
        for x, (was, now) in enumerate(zip(*rows, strict=True))
        if was != now
    ]
    if not changed:
        return Cues(0, 0, 0, 0, 0)
    xs, ys, before, after = zip(*changed, strict=True)
    place = [
        _contrast(tuple(row[max(0, min(xs) - 1) : max(xs) + 2] for row in side[max(0, ys[0] - 1) : ys[-1] + 2]))
        for side in (one, other)
    ]
    net = Counter(after)
    net.subtract(before)
    shift = math.hypot(*(sum(_colour(letter)[axis] * count for letter, count in net.items()) for axis in range(3)))
    return Cues(
        size=_scaled(sum(map(_apart, before, after)), 40),
        new_colours=_scaled((+net).total(), 50),
        shift=_scaled(shift / 100, 30),
        comes_or_goes=abs(place[0] - place[1]) / (max(place) or 1),
        alone=max(place) / (max(_contrast(one), _contrast(other)) or 1),
    )


def plainness(one: Picture, other: Picture) -> float:
    """Of two sides of a tile in the small drawing."""
    return BASE + sum(weight * cue for weight, cue in zip(WEIGHTS, cues(one, other), strict=True))
