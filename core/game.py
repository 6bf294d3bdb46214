"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from core.i18n import N_, Refusal, _, use_wording_of
from core.options import File, FileReport, Option, Setup
from core.seats import STRENGTHS, Level
from core.timer import Hourglass

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
Event = TypeVar("Event")


class Moment(Struct, frozen=True):
    """What the table tells the rules besides the state."""

    now: float
    rng: Random
    people: frozenset[int]
    all_ready: bool  # every person has said "go on", and no bot is about to move
    held_back: float = 0.0  # seconds that a racing move has spent on its link and waiting for slower ones

    @property
    def made(self) -> float:
        """When the move was made, as if no link took any time."""
        return self.now - self.held_back


class Feat(Struct, frozen=True):
    """A seat's best deed in one game, for the hall of fame. The higher the merit, the better."""

    seat: int
    merit: float
    text: str


class Summary(Struct, frozen=True):
    """What history may show of a game, finished or not."""

    totals: tuple[tuple[int, ...], ...] = ()  # after each round, for each seat
    finished: bool = False
    winner: int | None = None
    feats: tuple[Feat, ...] = ()
    counts: bool = True  # False keeps the game out of the records


class Award(Struct, frozen=True):
    """Something true and kind to say of a seat when the game is over, in the reader's language."""

    seat: int
    title: str
    detail: str = ""


def best_at(title: str, merits: Mapping[int, float], detail: Callable[[int], str]) -> list[Award]:
    """The award for whichever seats have the highest merit."""
    return [Award(seat, title, detail(seat)) for seat, merit in merits.items() if merit == max(merits.values())]


class Outcome(Struct, frozen=True):
    """How a day's puzzle went, in the reader's language."""

    score: str  # a few characters, to be shown large
    shared: str  # for the line to share, so it spoils nothing
    missed: tuple[str, ...]  # six lines at most; one that starts with a space belongs to the one above


class Rules(ABC, Generic[State, View, Action, Event]):
    """Decides what happens. Events are frozen Structs or dataclasses of facts, stored under their class names."""

    event_types: Sequence[type[Any]]

    @abstractmethod
    def deal(self, setup: Setup, rng: Random) -> Event:
        """The first event."""

    @abstractmethod
    def begin(self, dealt: Any) -> State:
        """The state after the first event."""

    @abstractmethod
    def decide(self, state: State, seat: int, action: Action, moment: Moment) -> Sequence[Event]:
        """What an action brings about. Raises Refusal if it may not be done."""

    @abstractmethod
    def advance(self, state: State, moment: Moment) -> Sequence[Event]:
        """What now happens by itself, if anything: the sand has run out, or everybody is ready."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The next state. It uses nothing but its arguments, so that old games replay."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know; with no seat, what everybody may."""

    @abstractmethod
    def summary(self, state: State) -> Summary:
        """The public score, and whether the game is over."""

    def hourglass(self, state: State) -> Hourglass | None:
        """The running hourglass: the table calls `advance` when it is empty."""
        return None

    def races(self, state: State, action: Action) -> bool:
        """Whether it matters who is first. Such a move waits until a slower link's could have arrived."""
        return False

    def spoils(self, state: State) -> bool:
        """Whether a replay that ran up to here would give away something that the game, resumed, keeps secret."""
        return False

    def awards(self, state: State) -> Sequence[Award]:
        """For a game that is over, the proudest first. Each seat is given the first of its own."""
        return ()

    def outcome(self, state: State) -> Outcome:
        """Of a finished puzzle. Only a game with a `daily` is asked."""
        raise NotImplementedError

    def prepare(self, state: State) -> None:
        """Load what is slow to load. Called once, off the screen's thread."""

    def learn(self, state: State, event: Event) -> None:
        """Keep something for later games. Called in live play only, with the state before the event."""


class Move(Struct, Generic[Action], frozen=True):
    """What a bot means to do, and at what time played."""

    at: float
    action: Action
    patience: float = 0.0  # how long it may wait for a person who is typing


class Bot(ABC, Generic[View, Action]):
    """Plays one seat, from that seat's views alone."""

    def __init__(self, seat: int, level: Level, rng: Random) -> None:
        self.seat = seat
        self.level = level
        self.rng = rng
        self.strength = STRENGTHS[level]  # for `Level.MATCH`, the table sets it between or beyond the levels

    def observe(self, view: View) -> None:
        """Sees every view of its seat in order, those from before a resumed game included."""

    @abstractmethod
    def plan(self, view: View, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        """The next move. Asked after every change, with the move that was planned until then."""


class Game(ABC):
    """A game's entry in the menu. Keep its module light, and import the rest in the methods."""

    name: str
    title: str
    blurb: str
    how_to_play: str
    feats_title: str = ""
    feat_title: str = ""  # of one game's best
    totals_title: str = ""
    settings_title: str = ""
    fewest_seats: int
    most_seats: int
    options: Sequence[Option] = ()
    lesson: Setup | None = None  # the guided first round's bots and options
    daily: Setup | None = None  # the same for the day's puzzle
    daily_blurb: str = ""
    level_lead: float = 0.2  # a bot's usual lead over the level below, as a share of both their totals
    handicap_worth: float = 0.0  # of one step, in levels; 0 for a game that has no handicaps

    def __init_subclass__(cls) -> None:
        use_wording_of(cls.__module__.partition(".")[0])

    @abstractmethod
    def rules(self, folder: Path | None = None) -> Rules[Any, Any, Any, Any]:
        """The rules. They may keep what they learn in the folder, if there is one."""

    @abstractmethod
    def bot(self, seat: int, level: Level, rng: Random) -> Bot[Any, Any]:
        """A new bot for this seat."""

    @abstractmethod
    def page(self, sitting: Any) -> Any:
        """The game's `PlayPage` for this `Sitting`. The types go unnamed here, since rules know no screen."""

    def lesson_before(self, coming: Setup) -> Setup | None:
        """The lesson for those who are about to play so. With no person among its seats, it gets one."""
        return self.lesson

    def handicap_told(self, setup: Setup, seat: int) -> str:
        """What this seat's handicap gives it, in a few words."""
        return ""

    def cover(self) -> tuple[str, ...] | None:
        """36x20 pixels for the menu."""
        return None

    def settings_page(self, folder: Path) -> Any:
        """A page of the game's own, listed in the settings if there is a `settings_title`."""
        raise NotImplementedError

    def examine(self, path: str, setup: Setup | None) -> FileReport:
        """Reads a `File` option's file. Raises Refusal if it cannot be used so, or with no set-up, at all."""
        return FileReport("")

    def check_files(self, setup: Setup) -> list[str]:
        """The warnings about the files that the options name. Raises Refusal if one cannot be used."""
        paths = (str(setup.values.get(option.name, "")) for option in self.options if isinstance(option, File))
        return [f"{path}: {warning}" for path in paths if path for warning in self.examine(path, setup).warnings]

    def check(self, setup: Setup) -> None:
        """Raises Refusal if the game cannot be played so."""
        if not self.fewest_seats <= len(setup.seats) <= self.most_seats:
            raise Refusal(
                N_("{game} is for {fewest} to {most} players, bots included."),
                game=_(self.title),
                fewest=self.fewest_seats,
                most=self.most_seats,
            )
