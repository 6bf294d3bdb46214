"""What can happen in Kwan. Saved games hold these by class and field name: add, but never rename."""

from dataclasses import dataclass

from core.timer import Hourglass
from kwan_tui.rules.model import Call, Config, Round, Ruling, Score, Tip
from kwan_tui.words.topics import Card


@dataclass(frozen=True)
class Dealt:
    config: Config
    deck: tuple[Card, ...]


@dataclass(frozen=True)
class Reshuffled:
    deck: tuple[Card, ...]


@dataclass(frozen=True)
class NumberAsked:
    chooser: int


@dataclass(frozen=True)
class RoundBegan:
    round: Round
    hourglass: Hourglass


@dataclass(frozen=True)
class WordCalled:
    call: Call


@dataclass(frozen=True)
class Passed:
    seat: int


@dataclass(frozen=True)
class RoundEnded:
    pass


@dataclass(frozen=True)
class TopicChanged:
    call: int
    topic: str


@dataclass(frozen=True)
class Objected:
    call: int
    objector: int


@dataclass(frozen=True)
class VoteOpened:
    pass


@dataclass(frozen=True)
class Voted:
    seat: int
    strike: bool


@dataclass(frozen=True)
class Ruled:
    call: int
    ruling: Ruling
    doubt: int | None  # who holds the benefit of the doubt afterwards


@dataclass(frozen=True)
class RoundScored:
    scores: tuple[Score, ...]
    tips: tuple[Tip, ...]


@dataclass(frozen=True)
class Won:
    winner: int


Event = (
    Dealt | Reshuffled | NumberAsked | RoundBegan | WordCalled | Passed | RoundEnded | TopicChanged
    | Objected | VoteOpened | Voted | Ruled | RoundScored | Won
)  # fmt: skip
