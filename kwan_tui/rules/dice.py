"""The letter dice of each language, and the special die."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from core.dice import Die, roll_all


class Position(StrEnum):
    FIRST = "first"
    SECOND = "second"
    MIDDLE = "middle"  # the simplified "2"
    LAST = "last"

    def of(self, letters: str) -> str:
        """The letters of a word that stand in this position."""
        return letters[_PLACES[self]]

    def places(self, indices: list[int]) -> list[int]:
        """The same, for the letters' places in a longer text."""
        return indices[_PLACES[self]]


_PLACES = {
    Position.FIRST: slice(1),
    Position.SECOND: slice(1, 2),
    Position.MIDDLE: slice(1, -1),
    Position.LAST: slice(-1, None),
}
SPECIAL_DIE = Die((Position.FIRST, Position.SECOND, Position.LAST) * 2)


class Face(Struct, frozen=True):
    letter: str
    points: int
    hopeless: bool = False  # no word has the letter in the rolled position


class LetterDice(Struct, frozen=True):
    dice: tuple[Die[str], ...]
    points: dict[str, int]
    never: dict[Position, list[str]]

    def roll(self, position: Position, rng: Random) -> tuple[Face, ...]:
        hopeless = self.never.get(position, [])
        return tuple(Face(letter, self.points[letter], letter in hopeless) for letter in roll_all(self.dice, rng))
