"""The table: seats, the clock and the one writer. An action comes in, events are stored, views go out."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from random import Random
from time import time as wall_time
from typing import Any, Protocol

from core.engine.bot_seats import BotSeats
from core.engine.event_log import Entry, EventLog
from core.game import Game, Moment, Rules, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.seats import Level
from core.timer import Clock, Reminder, Stopwatch

BEAT = 0.5  # how often running time is noted
STALL = 3.0  # a longer gap between beats means that the machine slept or the program was stopped
_ROUNDING = 1e-6


class Hold(Enum):
    """Reasons for which a table stands still."""

    UNOPENED = auto()
    CLOSED = auto()
    PAUSED = auto()  # only a player lifts it
    PLAYER_AWAY = auto()
    PAGE_COVERED = auto()
    WINDOW_TOO_SMALL = auto()
    QUESTION = auto()
    LESSON_NOTE = auto()


class Journal(Protocol):
    def record(self, log: Sequence[Entry], summary: Summary) -> None:
        """Store the entries at the end of the log that are not stored yet."""

    def note_time(self, played: float) -> None: ...


class Table:
    """Starts held, so that screens can sit down first: call `open`."""

    def __init__(
        self,
        game: Game,
        setup: Setup,
        clock: Clock,
        *,
        rules: Rules[Any, Any, Any, Any] | None = None,
        seed: int | None = None,
        journal: Journal | None = None,
        past: Sequence[Entry] = (),
        played: float = 0.0,
        pauses_on_stall: bool = False,
    ) -> None:
        self.game = game
        self.setup = setup
        self.typing: set[int] = set()
        self.declared: dict[str, dict[int, object]] = {}  # what screens say of themselves, by name and seat
        self._rules = rules or game.rules()
        self._clock = clock
        self._rng = Random(seed)
        self._bots = BotSeats(game, Random(self._rng.random()))  # apart, so that a seed deals the same whatever bots do
        self._journal = journal
        self._pauses_on_stall = pauses_on_stall
        self._events = EventLog(self._rules, past or [Entry(0.0, self._rules.deal(setup, self._rng))])
        self._stopwatch = Stopwatch(max(played, self._events.log[-1].at))
        self._holds: set[object] = {Hold.UNOPENED}
        self._ready: set[int] = set()
        self._listeners: list[Callable[[], None]] = []
        self._alarm = Reminder(clock)
        self._last_beat = (0.0, 0.0)
        for index, seat in enumerate(setup.seats):
            if seat.bot:
                self._bots.seat(index, seat.bot, self._events.past_views(index))
        if journal:
            journal.record(self._events.log, self.summary)

    # What screens may read.

    @property
    def now(self) -> float:
        return self._stopwatch.read(self._clock.time())

    @property
    def step(self) -> int:
        """Names the present state: the number of events so far. Each one makes every seat unready."""
        return len(self._events.log)

    @property
    def people(self) -> frozenset[int]:
        return frozenset(range(len(self.setup.seats))) - self._bots.seated.keys()

    @property
    def ready(self) -> frozenset[int]:
        return frozenset(self._ready)

    @property
    def held(self) -> bool:
        return bool(self._holds)

    @property
    def paused(self) -> bool:
        return Hold.PAUSED in self._holds

    @property
    def summary(self) -> Summary:
        return self._events.summary

    def view(self, seat: int | None) -> Any:
        return self._events.view(seat)

    def watch(self, listener: Callable[[], None]) -> None:
        """The listener is called after every change. It may read the table, and set typing, but not act."""
        self._listeners.append(listener)

    def unwatch(self, listener: Callable[[], None]) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)

    # What players do.

    def act(self, seat: int, action: object) -> None:
        """Raises Refusal, and changes nothing, if the action may not be done."""
        self._catch_up()
        if self.held:
            raise Refusal(N_("The game is paused."))
        self._commit(self._rules.decide(self._state, seat, action, self._moment()))
        self._run_on()

    def go_on(self, seats: Iterable[int], step: int | None = None) -> None:
        """These seats have seen enough of the state at this step. If play has moved on since, it counts for nothing."""
        if step not in (None, self.step):
            return
        self._ready.update(seats)
        self._run_on()
        self._tell()

    def set_typing(self, seat: int, typing: bool) -> None:
        if typing != (seat in self.typing):
            self.typing ^= {seat}
            if not self.held:
                self._set_alarm()
            self._tell()

    def declare(self, seat: int, name: str, value: object) -> None:
        """Tell the other screens something about this seat's, such as what it has room for. It is not stored."""
        said = self.declared.setdefault(name, {})
        if seat not in said or said[seat] != value:
            said[seat] = value
            self._tell()

    def hurry(self) -> None:
        """Skip the wait for the next bot's move. The time passes all the same, so no result changes."""
        if self._next_move and not self.held:
            self._stopwatch = Stopwatch(max(self.now, min(self._due_times()) + _ROUNDING), self._clock.time())
            self._run_on()

    def hand_over(self, seat: int, level: Level | None) -> None:
        """Let a bot play a seat; with no level, give the seat back to its person."""
        self._bots.unseat(seat)
        if level:
            self._bots.seat(seat, level, self._events.past_views(seat))
        self._bots.plan(self.view, self.now)
        self._run_on()
        self._tell()

    # The clock.

    def prepare(self) -> None:
        self._rules.prepare(self._state)

    def open(self) -> None:
        self._bots.plan(self.view, self.now)
        self.release(Hold.UNOPENED)

    def close(self) -> None:
        self._listeners.clear()
        self.hold(Hold.CLOSED)

    def wind_to(self, past: Sequence[Entry]) -> None:
        """For a replay, whose table is never opened."""
        self._events = EventLog(self._rules, past)
        self._stopwatch = Stopwatch(past[-1].at)
        self._tell()

    def hold(self, reason: object) -> None:
        """Stop the clock and all play until every reason is released."""
        if reason in self._holds:
            return
        self._notice_stall()
        self._holds.add(reason)
        self._stopwatch = self._stopwatch.stopped(self._clock.time())
        self._alarm.cancel()
        if self._journal:
            self._journal.note_time(self.now)
        self._tell()

    def release(self, reason: object) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            if not self._holds:
                self._stopwatch = self._stopwatch.started(self._clock.time())
                self._run_on()
            self._tell()

    def _notice_stall(self) -> None:
        beat, wall = self._last_beat
        # The monotonic clock stands still while a laptop sleeps; the wall clock does not.
        gap = max(self._clock.time() - beat, wall_time() - wall)
        if self._pauses_on_stall and self._alarm.pending and gap > STALL:
            self._alarm.cancel()
            self._stopwatch = self._stopwatch.stopped(beat)
            self.hold(Hold.PAUSED)

    def _catch_up(self) -> None:
        self._notice_stall()
        self._run_on()

    def _wake(self) -> None:
        self._alarm.set(BEAT, self._wake)  # still pending, as the stall check asks
        self._catch_up()
        if self._journal:
            self._journal.note_time(self.now)

    def _run_on(self) -> None:
        """Let everything happen that is due, then set the alarm for what is not."""
        self._notice_stall()
        while not self.held:
            if events := self._rules.advance(self._state, self._moment()):
                self._commit(events)
            elif not self._move_a_bot():
                self._set_alarm()
                return

    def _due_times(self) -> list[float]:
        move, hourglass = self._next_move, self._rules.hourglass(self._state)
        return [*([move[0]] if move else []), *([hourglass.deadline] if hourglass else [])]

    def _set_alarm(self) -> None:
        times = self._due_times()
        self._notice_stall()
        self._alarm.cancel()
        if times and not self.held:
            if self._journal or self._pauses_on_stall:
                times.append((self.now // BEAT + 1) * BEAT)
            self._last_beat = (self._clock.time(), wall_time())
            self._alarm.set(min(times) - self.now + _ROUNDING, self._wake)

    # The one writer.

    @property
    def _state(self) -> Any:
        return self._events.state

    def _moment(self) -> Moment:
        return Moment(self.now, self._rng, self.people, self.people <= self._ready and not self._next_move)

    def _commit(self, events: Sequence[object]) -> None:
        for event in events:
            self._rules.learn(self._state, event)
            self._events.add(Entry(self.now, event))
            self._bots.observe(self.view)
        if self._journal:
            self._journal.record(self._events.log, self.summary)
        self._ready.clear()
        self._bots.plan(self.view, self.now)
        self._tell()

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()

    # Bots.

    @property
    def _next_move(self) -> tuple[float, int] | None:
        return self._bots.next_move(typing=bool(self.typing))

    def _move_a_bot(self) -> bool:
        due, seat = self._next_move or (float("inf"), 0)
        if due > self.now:
            return False
        try:
            self._commit(self._rules.decide(self._state, seat, self._bots.take_action(seat), self._moment()))
        except Refusal:
            self._bots.plan(self.view, self.now)  # as for a person, a refusal costs only the time
        return True
