"""The state of a game of Kwan, with one type for each phase."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.deck import Deck
from core.timer import Hourglass
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.handicap import DIE_BONUS, wait_of
from kwan_tui.words.topics import Card, Pack
from kwan_tui.words.verdicts import Evidence

COUNT_SECONDS = 3  # the card lies open, and the dice are not yet rolled
SHORT_GAME = 3  # rounds, of a lesson or a puzzle


class Config(Struct, frozen=True):
    names: tuple[str, ...]
    language: str
    seconds: int
    target: int
    special_die: bool
    simple_second: bool
    fixed_topic: bool
    children: bool
    pack: Pack | None
    handicaps: tuple[int, ...] = ()  # by seat; empty in a game from before there were any
    aloud: bool = False
    first: int = 0  # who names the first number for a fixed topic
    guided: bool = False
    daily: bool = False

    def bonus_of(self, seat: int) -> int:
        return DIE_BONUS[self.handicaps[seat]] if self.handicaps else 0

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
    MISFIT = "misfit"
    OVERRULED = "overruled"
    TABLE = "table"  # aloud


class Ruling(Struct, frozen=True):
    stands: bool
    reason: Reason
    evidence: Evidence | None = None
    bot: int | None = None  # whose objection struck the word out with no hearing


class Call(Struct, frozen=True):
    seat: int
    word: str  # empty for one that was said aloud
    forms: tuple[str, ...]
    die: int
    topic: str | None  # None in the children's variant
    listed: bool
    ruling: Ruling | None = None
    counted: str | None = None  # the word that took the die, where that is not the one called
    house: bool = False  # listed only as a house word
    kept: str | None = None  # the topic under which it is to become one
    bonus: int = 0  # from its caller's handicap

    @property
    def struck(self) -> bool:
        return self.ruling is not None and not self.ruling.stands

    @property
    def open_to_review(self) -> bool:
        return (self.house or not self.listed) and self.ruling is None

    @property
    def may_be_kept(self) -> bool:
        return not self.listed and not self.struck


class Round(Struct, frozen=True):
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


class Score(Struct, frozen=True):
    """One seat's arithmetic for a round."""

    dice: tuple[int, ...]
    position_bonus: int
    last_die_bonus: int
    handicap_bonus: int = 0

    @property
    def total(self) -> int:
        return sum(self.dice) + self.position_bonus + self.last_die_bonus + self.handicap_bonus


class Tip(Struct, frozen=True):
    die: int
    word: str


class Gathering(Struct, frozen=True):
    """Before the first round."""


class Naming(Struct, frozen=True):
    """Fixed topic: a player names a number before the card is turned."""

    chooser: int


class Counting(Struct, frozen=True):
    """Three, two, one. Nobody can know the dice yet."""

    topics: tuple[str, ...]
    hourglass: Hourglass


class Racing(Struct, frozen=True):
    round: Round
    hourglass: Hourglass
    passed: frozenset[int] = frozenset()


class Reviewing(Struct, frozen=True):
    round: Round
    ruled: int | None = None  # the call that was settled last


class Challenged(Struct, frozen=True):
    """The caller must concede or insist."""

    round: Round
    call: int
    objector: int


class Voting(Struct, frozen=True):
    round: Round
    call: int
    votes: tuple[tuple[int, bool], ...]  # seat, and whether to strike the word out


class Scored(Struct, frozen=True):
    round: Round
    scores: tuple[Score, ...]
    tips: tuple[Tip, ...]


class Over(Struct, frozen=True):
    winner: int


Phase = Gathering | Naming | Counting | Racing | Reviewing | Challenged | Voting | Scored | Over


class View(Struct, frozen=True):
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

    @property
    def winner(self) -> int | None:
        """Nobody has won below the target, nor while the leaders are level."""
        best, config = max(self.standing), self.config
        if len(self.totals) < SHORT_GAME and (config.guided or config.daily):
            return None
        if config.daily:
            return 0
        leader = self.standing.index(best)
        if config.guided and leader == config.seats - 1:  # the bot
            return None
        return leader if best >= config.target and self.standing.count(best) == 1 else None

    def may_call_from(self, seat: int, hourglass: Hourglass) -> float:
        return hourglass.turned + wait_of(seat, self.config.handicaps, self.config.seconds)


class State(Struct, frozen=True):
    config: Config
    deck: Deck[Card]
    phase: Phase = Gathering()
    played: tuple[Scored, ...] = ()
    totals: tuple[tuple[int, ...], ...] = ()  # after each of those rounds
    doubt: int | None = None
    puzzle: tuple[Round, ...] = ()
