"""What a seat can do in Pan Twardowski."""

from msgspec import Struct


class Flip(Struct, frozen=True):
    tile: int


class Point(Struct, frozen=True):
    tile: int | None  # None passes
    seconds: float | None = None  # since the seeker's own screen showed the picture; by default, since the search began


class LookAt(Struct, frozen=True):
    card: int


class PutBack(Struct, frozen=True):
    pass


class TakePortrait(Struct, frozen=True):
    """While the inn is studied, this is the accusation."""

    portrait: int


Action = Flip | Point | LookAt | PutBack | TakePortrait
