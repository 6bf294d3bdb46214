"""What can happen in Pan Twardowski. Saved games hold these by class and field name: add, but never rename."""

from msgspec import Struct

from core.timer import Hourglass
from twardowski_tui.rules.model import Config, Guess
from twardowski_tui.suspects import Feature, Suspect
from twardowski_tui.tiles import Look


class Dealt(Struct, frozen=True):
    config: Config
    suspects: tuple[Suspect, ...]
    hints: tuple[Feature, ...]
    tiles: tuple[tuple[Look, Look], ...]
    changer: int
    puzzle: tuple[int, ...] = ()


class MasksOn(Struct, frozen=True):
    pass


class Flipped(Struct, frozen=True):
    tile: int
    hourglass: Hourglass


class MasksOff(Struct, frozen=True):
    hourglass: Hourglass
    unchanged: tuple[int, ...] = ()


class SearchBegan(Struct, frozen=True):
    since: float
    hourglass: Hourglass | None


class Guessed(Struct, frozen=True):
    guess: Guess


class HintWon(Struct, frozen=True):
    reader: int


class CardsOffered(Struct, frozen=True):
    pass


class CardLifted(Struct, frozen=True):
    card: int


class SecondCardOffered(Struct, frozen=True):
    pass


class TurnPassed(Struct, frozen=True):
    pass


class PortraitTaken(Struct, frozen=True):
    seat: int
    portrait: int


class Revealed(Struct, frozen=True):
    twardowski: int
    winner: int | None


Event = (
    Dealt | MasksOn | Flipped | MasksOff | SearchBegan | Guessed | HintWon | CardsOffered | CardLifted
    | TurnPassed | PortraitTaken | Revealed | SecondCardOffered
)  # fmt: skip
