"""What can happen in Pan Twardowski. Saved games hold these by class and field name: add, but never rename."""

from dataclasses import dataclass

from core.timer import Hourglass
from twardowski_tui.rules.model import Config, Guess
from twardowski_tui.suspects import Feature, Suspect
from twardowski_tui.tiles import Look


@dataclass(frozen=True)
class Dealt:
    config: Config
    suspects: tuple[Suspect, ...]
    hints: tuple[Feature, ...]
    tiles: tuple[tuple[Look, Look], ...]
    changer: int


@dataclass(frozen=True)
class MasksOn:
    pass


@dataclass(frozen=True)
class Flipped:
    tile: int
    hourglass: Hourglass


@dataclass(frozen=True)
class MasksOff:
    hourglass: Hourglass


@dataclass(frozen=True)
class SearchBegan:
    since: float
    hourglass: Hourglass | None


@dataclass(frozen=True)
class Guessed:
    guess: Guess


@dataclass(frozen=True)
class HintWon:
    reader: int


@dataclass(frozen=True)
class CardsOffered:
    pass


@dataclass(frozen=True)
class CardLifted:
    card: int


@dataclass(frozen=True)
class TurnPassed:
    pass


@dataclass(frozen=True)
class PortraitTaken:
    seat: int
    portrait: int


@dataclass(frozen=True)
class Revealed:
    twardowski: int
    winner: int | None


Event = (
    Dealt | MasksOn | Flipped | MasksOff | SearchBegan | Guessed | HintWon | CardsOffered | CardLifted
    | TurnPassed | PortraitTaken | Revealed
)  # fmt: skip
