"""What can happen in Kwan. Saved games hold these by class and field name: add, but never rename."""

from msgspec import Struct

from core.timer import Hourglass
from kwan_tui.rules.model import Call, Config, Round, Ruling, Score, Tip
from kwan_tui.words.topics import Card


class Dealt(Struct, frozen=True):
    config: Config
    deck: tuple[Card, ...]
    puzzle: tuple[Round, ...] = ()  # rolled beforehand, so that it is the same after a break


class Reshuffled(Struct, frozen=True):
    deck: tuple[Card, ...]


class NumberAsked(Struct, frozen=True):
    chooser: int


class CardTurned(Struct, frozen=True):
    topics: tuple[str, ...]
    hourglass: Hourglass


class RoundBegan(Struct, frozen=True):
    round: Round
    hourglass: Hourglass


class WordCalled(Struct, frozen=True):
    call: Call


class HandedBack(Struct, frozen=True):
    """The die lies free again, and the call is forgotten."""

    call: int


class Passed(Struct, frozen=True):
    seat: int


class RoundEnded(Struct, frozen=True):
    pass


class TopicChanged(Struct, frozen=True):
    call: int
    topic: str


class Objected(Struct, frozen=True):
    call: int
    objector: int


class VoteOpened(Struct, frozen=True):
    objector_votes: bool = True  # a bot does not


class Voted(Struct, frozen=True):
    seat: int
    strike: bool


class Ruled(Struct, frozen=True):
    call: int
    ruling: Ruling
    doubt: int | None  # who holds the benefit of the doubt afterwards


class Kept(Struct, frozen=True):
    """The word becomes a house word when the round is scored, if it stands."""

    call: int
    topic: str | None


class RoundScored(Struct, frozen=True):
    scores: tuple[Score, ...]
    tips: tuple[Tip, ...]


class Won(Struct, frozen=True):
    winner: int


Event = (
    Dealt | Reshuffled | NumberAsked | RoundBegan | WordCalled | Passed | RoundEnded | TopicChanged
    | Objected | VoteOpened | Voted | Ruled | Kept | RoundScored | Won | CardTurned | HandedBack
)  # fmt: skip
