"""The state of a game of Pan Twardowski, and what a seat sees of it.

A phase holds public facts only. The secrets (the flipped tile, the hint cards, the tiles' backs) stand beside it.
"""

from msgspec import Struct

from core.timer import Hourglass
from twardowski_tui.suspects import Feature, Suspect
from twardowski_tui.tiles import Look, Phrase

COUNT_SECONDS = 1.6  # the inn stays hidden at least this long, so that the eye cannot catch a flicker
QUICKEST_SPOT = 0.3  # nobody sees a change and points sooner, so a shorter time is luck or a link's doing


class Config(Struct, frozen=True):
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


class Guess(Struct, frozen=True):
    seat: int
    tile: int | None  # None for a pass
    seconds: float


class Studying(Struct, frozen=True):
    pass


class Choosing(Struct, frozen=True):
    """The masks are on."""


class Counting(Struct, frozen=True):
    """The tile is turned: "three, four"."""

    hourglass: Hourglass


class Unmasking(Struct, frozen=True):
    """The inn is on its way to the screens. The seekers' time starts when it has arrived."""

    hourglass: Hourglass


class Seeking(Struct, frozen=True):
    since: float
    hourglass: Hourglass | None
    guesses: tuple[Guess, ...] = ()

    def may_guess(self, seat: int) -> bool:
        return all(guess.seat != seat for guess in self.guesses)


class Showing(Struct, frozen=True):
    """Both sides of the flipped tile."""

    tile: int
    before: Look
    after: Look
    guesses: tuple[Guess, ...]
    reader: int


class PickingCard(Struct, frozen=True):
    reader: int


class Reading(Struct, frozen=True):
    reader: int
    card: int


class Accusing(Struct, frozen=True):
    accuser: int
    portraits: tuple[int, ...]  # taken so far, clockwise from the accuser


class Over(Struct, frozen=True):
    accuser: int
    portraits: tuple[int, ...]
    hints: tuple[Feature, ...]
    twardowski: int
    winner: int | None


Phase = Studying | Choosing | Counting | Unmasking | Seeking | Showing | PickingCard | Reading | Accusing | Over


class State(Struct, frozen=True):
    config: Config
    suspects: tuple[Suspect, ...]
    hints: tuple[Feature, ...]
    tiles: tuple[tuple[Look, Look], ...]  # the side that is up, then the other
    changer: int
    looked: tuple[frozenset[int], ...]  # the cards that each seat has looked at
    phase: Phase = Studying()
    flipped: int | None = None
    turns: tuple[Showing, ...] = ()


class View(Struct, frozen=True):
    config: Config
    suspects: tuple[Suspect, ...]
    changer: int
    looked: tuple[frozenset[int], ...]
    phase: Phase
    turn: int
    inn: tuple[Look, ...] | None  # None behind a mask
    flipped: int | None  # for the changer
    hints: tuple[Feature | None, ...]  # the card being read, and those in the notebook
    backs: tuple[Look, ...]  # for the changer, while choosing
    has_large: bool  # whether the tiles have a large drawing


def holder(phase: Accusing | Over, place: int, seats: int) -> int:
    """Who takes a portrait at this place in the order."""
    return (phase.accuser + place) % seats
