"""What a seat can do in Pan Twardowski."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Flip:
    tile: int


@dataclass(frozen=True)
class Point:
    tile: int | None  # None passes


@dataclass(frozen=True)
class LookAt:
    card: int


@dataclass(frozen=True)
class PutBack:
    pass


@dataclass(frozen=True)
class TakePortrait:
    """While the inn is studied, this is the accusation."""

    portrait: int


Action = Flip | Point | LookAt | PutBack | TakePortrait
