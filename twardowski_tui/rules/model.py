"""The state of a game of Pan Twardowski, and what a seat sees of it.

A phase holds public facts only. The secrets (the flipped tile, the hint cards, the tiles' backs) stand beside it.
"""

from dataclasses import dataclass

from core.timer import Hourglass
from twardowski_tui.suspects import Feature, Suspect
from twardowski_tui.tiles import Look, Phrase

COUNT_SECONDS = 1.6  # the inn stays hidden at least this long, so that the eye cannot catch a flicker


@dataclass(frozen=True)
class Config:
    seconds: tuple[int, ...]  # the time that each seat has as a seeker; 0 for no clock
    coded: bool
    notebook: bool
    aid: bool
    room: Phrase

    @property
    def seats(self) -> int:
        return len(self.seconds)

    def seconds_for(self, changer: int) -> int:
        """With two players this is the one seeker's own time; with more, everybody's is the same."""
        return self.seconds[(changer + 1) % self.seats]


@dataclass(frozen=True)
class Guess:
    seat: int
    tile: int | None  # None for a pass
    seconds: float


@dataclass(frozen=True)
class Studying:
    pass


@dataclass(frozen=True)
class Choosing:
    """The masks are on."""


@dataclass(frozen=True)
class Counting:
    """The tile is turned: "three, four"."""

    hourglass: Hourglass


@dataclass(frozen=True)
class Unmasking:
    """The inn is on its way to the screens. The seekers' time starts when it has arrived."""

    hourglass: Hourglass


@dataclass(frozen=True)
class Seeking:
    since: float
    hourglass: Hourglass | None
    guesses: tuple[Guess, ...] = ()

    def may_guess(self, seat: int) -> bool:
        return all(guess.seat != seat for guess in self.guesses)


@dataclass(frozen=True)
class Showing:
    """Both sides of the flipped tile."""

    tile: int
    before: Look
    after: Look
    guesses: tuple[Guess, ...]
    reader: int


@dataclass(frozen=True)
class PickingCard:
    reader: int


@dataclass(frozen=True)
class Reading:
    reader: int
    card: int


@dataclass(frozen=True)
class Accusing:
    accuser: int
    portraits: tuple[int, ...]  # taken so far, clockwise from the accuser


@dataclass(frozen=True)
class Over:
    accuser: int
    portraits: tuple[int, ...]
    hints: tuple[Feature, ...]
    twardowski: int
    winner: int | None


Phase = Studying | Choosing | Counting | Unmasking | Seeking | Showing | PickingCard | Reading | Accusing | Over


@dataclass(frozen=True)
class State:
    config: Config
    suspects: tuple[Suspect, ...]
    hints: tuple[Feature, ...]
    tiles: tuple[tuple[Look, Look], ...]  # the side that is up, then the other
    changer: int
    looked: tuple[frozenset[int], ...]  # the cards that each seat has looked at
    phase: Phase = Studying()
    flipped: int | None = None
    turns: tuple[Showing, ...] = ()


@dataclass(frozen=True)
class View:
    config: Config
    suspects: tuple[Suspect, ...]
    changer: int
    looked: tuple[frozenset[int], ...]
    phase: Phase
    turn: int
    inn: tuple[Look, ...] | None  # None behind a mask
    flipped: int | None  # for the changer
    hints: tuple[Feature | None, ...]  # the card being read, and those in the notebook


def holder(phase: Accusing | Over, place: int, seats: int) -> int:
    """Who takes a portrait at this place in the order."""
    return (phase.accuser + place) % seats
