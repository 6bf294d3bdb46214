"""Dice with any faces."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

Face = TypeVar("Face")


@dataclass(frozen=True)
class Die(Generic[Face]):
    faces: tuple[Face, ...]

    def roll(self, rng: Random) -> Face:
        return rng.choice(self.faces)


def roll_all(dice: Iterable[Die[Face]], rng: Random) -> tuple[Face, ...]:
    return tuple(die.roll(rng) for die in dice)
