"""The state of a game of Pan Twardowski, and what a seat sees of it.

A phase holds public facts only. The secrets (the flipped tile, the hint cards, the tiles' backs) stand beside it.
"""

from msgspec import Struct

from core.i18n import N_, Refusal
from core.timer import Hourglass
from twardowski_tui.rules.handicap import HEAD_START, HELP, Help
from twardowski_tui.suspects import Feature, Suspect
from twardowski_tui.tiles import Look, Phrase

COUNT_SECONDS = 1.6  # the inn stays hidden at least this long, so that the eye cannot catch a flicker
OPEN_IN_A_LESSON = 3  # cards that lie face up from the start, so that two turns can win
PUZZLE_CHANGES = 5
QUICKEST_SPOT = 0.3  # nobody sees a change and points sooner, so a shorter time is luck or a link's doing


class Config(Struct, frozen=True):
    seconds: tuple[int, ...]  # the time that each seat has as a seeker; 0 for no clock
    coded: bool
    notebook: bool
    aid: bool
    room: Phrase
    handicaps: tuple[int, ...] = ()  # by seat; empty in a game from before there were any
    guided: bool = False
    daily: bool = False

    def help_of(self, seat: int) -> Help:
        return HELP[self.handicaps[seat] if self.handicaps else 0]

    def has_notebook(self, seat: int) -> bool:
        return self.notebook or any(self.help_of(seat))

    def wait_of(self, seat: int, changer: int) -> float:
        """How long this seeker must leave the picture to those with more help."""
        most = max(self.help_of(other).seconds for other in range(self.seats) if other != changer)
        return (most - self.help_of(seat).seconds) * HEAD_START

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
    unchanged: tuple[int, ...] = ()  # in the order in which a handicap rules them out
    doubled: tuple[tuple[int, int], ...] = ()  # each turn that brought a second hint, and whose it was
    puzzle: tuple[int, ...] = ()  # the tiles that it turns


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
    ruled_out: tuple[int, ...] = ()  # for a seeker with a handicap
    second_card: bool = False  # the reader's handicap has doubled this turn's hint
    found: tuple[bool, ...] = ()  # in a puzzle, each change so far


def check_head_start(config: Config, search: Seeking, seat: int, changer: int, now: float) -> None:
    """Raises Refusal while a seeker with more help has the picture to themselves."""
    waits = [
        config.wait_of(other, changer) for other in range(config.seats) if other != changer and search.may_guess(other)
    ]
    if min(waits) < config.wait_of(seat, changer) > now - search.since:
        raise Refusal(N_("Wait a moment: the helped player has a head start."))


def holder(phase: Accusing | Over, place: int, seats: int) -> int:
    """Who takes a portrait at this place in the order."""
    return (phase.accuser + place) % seats
