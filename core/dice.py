"""Dice with any faces."""

from collections.abc import Iterable
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

Face = TypeVar("Face")


class Die(Struct, Generic[Face], frozen=True):
    faces: tuple[Face, ...]

    def roll(self, rng: Random) -> Face:
        return rng.choice(self.faces)


def roll_all(dice: Iterable[Die[Face]], rng: Random) -> tuple[Face, ...]:
    return tuple(die.roll(rng) for die in dice)
