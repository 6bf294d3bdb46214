"""Dice with any faces."""

from collections.abc import Iterable
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

Face = TypeVar("Face")


class Die(Struct, Generic[Face], frozen=True):
    """Each face is as likely as any other."""

    faces: tuple[Face, ...]

    def roll(self, rng: Random) -> Face:
        """One of its faces."""
        return rng.choice(self.faces)


def roll_all(dice: Iterable[Die[Face]], rng: Random) -> tuple[Face, ...]:
    """A face of each die, in their order."""
    return tuple(die.roll(rng) for die in dice)
