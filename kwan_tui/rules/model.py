"""The state of a game of Kwan, with one type for each phase."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from core.deck import Deck
from core.timer import Hourglass
from kwan_tui.rules.dice import Face, Position
from kwan_tui.words.referee import Evidence
from kwan_tui.words.topics import Card, Pack

ROLL_SECONDS = 0.6  # the hourglass is turned when the dice lie still


@dataclass(frozen=True)
class Config:
    names: tuple[str, ...]
    language: str
    seconds: int
    target: int
    special_die: bool
    simple_second: bool
    fixed_topic: bool
    children: bool
    pack: Pack | None

    @property
    def seats(self) -> int:
        return len(self.names)


class Reason(StrEnum):
    """How a challenged word was settled."""

    CONCEDED = "conceded"
    VOTE = "vote"
    LIKELY = "likely"
    UNKNOWN = "unknown"
    DOUBT = "doubt"


@dataclass(frozen=True)
class Ruling:
    stands: bool
    reason: Reason
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Call:
    seat: int
    word: str
    forms: tuple[str, ...]
    die: int
    topic: str | None  # None in the children's variant
    listed: bool
    ruling: Ruling | None = None

    @property
    def struck(self) -> bool:
        return self.ruling is not None and not self.ruling.stands

    @property
    def open_to_review(self) -> bool:
        return not self.listed and self.ruling is None


@dataclass(frozen=True)
class Round:
    card: Card
    topics: tuple[str, ...]  # those of the card that are in play
    faces: tuple[Face, ...]
    position: Position
    calls: tuple[Call, ...] = ()

    def amended(self, index: int, **changes: Any) -> "Round":
        call = replace(self.calls[index], **changes)
        return replace(self, calls=(*self.calls[:index], call, *self.calls[index + 1 :]))

    def taken_by(self, die: int) -> Call | None:
        return next((call for call in self.calls if call.die == die), None)

    def matching(self, letters: str) -> list[int]:
        """The dice that fit a word, taken or not, the most valuable first."""
        wanted = self.position.of(letters)
        dice = (die for die, face in enumerate(self.faces) if face.letter in wanted)
        return sorted(dice, key=lambda die: -self.faces[die].points)

    def die_for(self, letters: str) -> int | None:
        """The die that a word would take now."""
        return next((die for die in self.matching(letters) if not self.taken_by(die)), None)


@dataclass(frozen=True)
class Score:
    """One seat's arithmetic for a round."""

    dice: tuple[int, ...]
    position_bonus: int
    last_die_bonus: int

    @property
    def total(self) -> int:
        return sum(self.dice) + self.position_bonus + self.last_die_bonus


@dataclass(frozen=True)
class Tip:
    die: int
    word: str


@dataclass(frozen=True)
class Gathering:
    """Before the first round."""


@dataclass(frozen=True)
class Naming:
    """Fixed topic: a player names a number before the card is turned."""

    chooser: int


@dataclass(frozen=True)
class Racing:
    round: Round
    hourglass: Hourglass
    passed: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Reviewing:
    round: Round


@dataclass(frozen=True)
class Challenged:
    """The caller must concede or insist."""

    round: Round
    call: int
    objector: int


@dataclass(frozen=True)
class Voting:
    round: Round
    call: int
    votes: tuple[tuple[int, bool], ...]  # seat, and whether to strike the word out


@dataclass(frozen=True)
class Scored:
    round: Round
    scores: tuple[Score, ...]
    tips: tuple[Tip, ...]


@dataclass(frozen=True)
class Over:
    winner: int


Phase = Gathering | Naming | Racing | Reviewing | Challenged | Voting | Scored | Over


@dataclass(frozen=True)
class View:
    """Everything but the order of the deck is public."""

    config: Config
    phase: Phase
    totals: tuple[tuple[int, ...], ...]  # after each scored round
    doubt: int | None  # who holds the benefit of the doubt

    @property
    def standing(self) -> tuple[int, ...]:
        return self.totals[-1] if self.totals else (0,) * self.config.seats

    @property
    def round_number(self) -> int:
        return len(self.totals) + (not isinstance(self.phase, Scored | Over))


@dataclass(frozen=True)
class State:
    config: Config
    deck: Deck[Card]
    phase: Phase = Gathering()
    played: tuple[Scored, ...] = ()
    doubt: int | None = None
