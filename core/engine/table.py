"""The table: seats, the clock and the one writer. An action comes in, events are stored, views go out."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Protocol

from msgspec.structs import replace

from core.engine.bot_seats import BotSeats
from core.engine.containment import contained
from core.engine.event_log import Entry, EventLog
from core.engine.lag import HeldMove, LagCredits
from core.engine.play_clock import ROUNDING, Hold, PlayClock
from core.engine.typists import Typists
from core.game import Award, Game, Moment, Outcome, Rules, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.seats import STRENGTHS, Level
from core.timer import Clock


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
        self.typists = Typists(clock, self.announce)
        self.declared: dict[str, dict[int, object]] = {}  # what screens say of themselves, by name and seat
        self._rules = rules or game.rules()
        self.failed: Callable[[Exception], object] | None = None
        self.lag = LagCredits()
        self.stood_in: set[int] = set()  # people's seats that a bot has played at some time
        self._rng = Random(seed)
        self._bots = BotSeats(game, Random(self._rng.random()))  # apart, so that a seed deals the same whatever bots do
        self._journal = journal
        self._pauses_on_stall = pauses_on_stall
        self._events = EventLog(self._rules, past or [Entry(0.0, self._rules.deal(setup, self._rng))])
        self._time = PlayClock(clock, max(played, self._events.log[-1].at))
        self._ready: set[int] = set()
        self._listeners: list[Callable[[], None]] = []
        for index, seat in enumerate(setup.seats):
            if seat.bot:
                self._bots.seat(index, seat.strength, self._events.past_views(index))
        if journal:
            journal.record(self._events.log, self.summary)

    # What screens may read.

    @property
    def now(self) -> float:
        return self._time.now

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
    def typing(self) -> set[int]:
        return self.typists.now

    @property
    def held(self) -> bool:
        return bool(self._time.holds)

    @property
    def paused(self) -> bool:
        return Hold.PAUSED in self._time.holds

    @property
    def timed(self) -> bool:
        """Whether an hourglass is running, or would be but for a hold."""
        return self._rules.hourglass(self._state) is not None

    @property
    def summary(self) -> Summary:
        summary = self._events.summary
        if self.stood_in:  # there is no telling whose a feat was
            return replace(summary, feats=tuple(feat for feat in summary.feats if feat.seat not in self.stood_in))
        return summary

    @property
    def awards(self) -> Sequence[Award]:
        return self._rules.awards(self._state)

    @property
    def outcome(self) -> Outcome:
        return self._rules.outcome(self._state)

    def view(self, seat: int | None) -> Any:
        return self._events.view(seat)

    def watch(self, listener: Callable[[], None]) -> None:
        """The listener is called after every change. It may read the table, and set typing, but not act."""
        self._listeners.append(listener)

    def unwatch(self, listener: Callable[[], None]) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)

    # What players do.

    @contained
    def act(self, seat: int, action: object, refused: Callable[[Refusal], object] = lambda refusal: None) -> None:
        """Raises Refusal, and changes nothing, if the action may not be done.

        A racing move may have to wait for slower links. If it then turns out to have lost, `refused` is told.
        """
        self._catch_up()
        if self.held:
            raise Refusal(N_("The game is paused."))
        racing = self._rules.races(self._state, action)
        if racing and (self.lag.wait_of(seat) or self.lag.holds(seat)):
            # A trial, so that a typo is answered at once.
            self._rules.decide(self._state, seat, action, replace(self._moment(), rng=Random(0)))
            self.lag.hold(HeldMove(self.now + self.lag.wait_of(seat), seat, action, refused))
        else:
            self._commit(self._rules.decide(self._state, seat, action, self._moment(racing=racing)))
        self._run_on()

    @contained
    def go_on(self, seats: Iterable[int], step: int | None = None) -> None:
        """These seats have seen enough of the state at this step. If play has moved on since, it counts for nothing."""
        if step not in (None, self.step):
            return
        self._ready.update(seats)
        self._run_on()
        self.announce()

    def ask_again(self) -> None:
        """What the seats have said yes to has changed."""
        self._ready.clear()
        self.announce()

    def set_typing(self, seat: int, typing: bool) -> None:
        if typing != (seat in self.typing):
            (self.typists.start if typing else self.typists.stop)(seat)
            if not self.held:
                self._set_alarm()

    def declare(self, seat: int, name: str, value: object) -> None:
        """Tell the other screens something about this seat's, such as what it has room for. It is not stored."""
        said = self.declared.setdefault(name, {})
        if seat not in said or said[seat] != value:
            said[seat] = value
            self.announce()

    @contained
    def hurry(self) -> None:
        """Skip the wait for the next bot's move. The time passes all the same, so no result changes."""
        if self._next_move and not self.held:
            self._time.set_to(max(self.now, min(self._due_times()) + ROUNDING))
            self._run_on()

    @contained
    def hand_over(self, seat: int, level: Level | None) -> None:
        """Let a bot play a seat; with no level, give the seat back to its person."""
        self._bots.unseat(seat)
        if level:
            self.stood_in.add(seat)
            self._bots.seat(seat, STRENGTHS[level], self._events.past_views(seat))
        self._bots.plan(self.view, self.now)
        self._run_on()
        self.announce()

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
        self._time.set_to(past[-1].at)
        self.announce()

    def hold(self, reason: object) -> None:
        """Stop the clock and all play until every reason is released."""
        if reason not in self._time.holds:
            self._notice_stall()
            self._time.hold(reason)
            self._note_time()
            self.announce()

    @contained
    def release(self, reason: object) -> None:
        if reason in self._time.holds:
            self._time.release(reason)
            self._run_on()
            self.announce()

    def give_back(self, seconds: float) -> None:
        """Put sand back into the running hourglass of a held table, for time in which somebody could not play."""
        if self.held and (hourglass := self._rules.hourglass(self._state)):
            self._time.set_to(max(self.now - seconds, min(self.now, hourglass.turned)))
            self._note_time()

    def _note_time(self) -> None:
        if self._journal:
            self._journal.note_time(self.now)

    def _notice_stall(self) -> None:
        if self._pauses_on_stall and self._time.stop_if_stalled():
            self.hold(Hold.PAUSED)

    def _catch_up(self) -> None:
        self._notice_stall()
        self._run_on()

    def _wake(self) -> None:
        self._catch_up()
        self._note_time()

    def _run_on(self) -> None:
        """Let everything happen that is due, then set the alarm for what is not."""
        self._notice_stall()
        while not self.held:
            if not (self._advance() or self._make_a_held_move() or self._move_a_bot()):
                self._set_alarm()
                return

    def _advance(self) -> bool:
        hourglass, overtime = self._rules.hourglass(self._state), self.lag.largest
        if hourglass and hourglass.empty(self.now):
            waiting, end = self.lag.next_due, hourglass.deadline + overtime
            if self.now < end or (waiting is not None and waiting <= end):  # moves made in time are on their way
                return False
        if events := self._rules.advance(self._state, self._moment()):
            self._commit(events)
        return bool(events)

    def _make_a_held_move(self) -> bool:
        if move := self.lag.take_due(self.now):
            try:
                self._commit(self._rules.decide(self._state, move.seat, move.action, self._moment(racing=True)))
            except Refusal as refusal:
                move.refused(refusal)
        return move is not None

    def _due_times(self) -> list[float]:
        move, hourglass = self._next_move, self._rules.hourglass(self._state)
        end = hourglass.deadline + self.lag.largest if hourglass else None
        times = (move[0] if move else None, end, self.lag.next_due)
        return [time for time in times if time is not None]

    def _set_alarm(self) -> None:
        self._notice_stall()
        beating = bool(self._journal or self._pauses_on_stall)
        self._time.wake_at(min(self._due_times(), default=None), self._wake, beating=beating)

    # The one writer.

    @property
    def _state(self) -> Any:
        return self._events.state

    def _moment(self, *, racing: bool = False) -> Moment:
        all_ready = self.people <= self._ready and not self._next_move
        return Moment(self.now, self._rng, self.people, all_ready, self.lag.largest * racing)

    def _commit(self, events: Sequence[object]) -> None:
        for event in events:
            self._rules.learn(self._state, event)
            self._events.add(Entry(self.now, event))
            self._bots.observe(self.view)
        if self._journal:
            self._journal.record(self._events.log, self.summary)
        self._ready.clear()
        self._bots.plan(self.view, self.now)
        self.announce()

    def announce(self) -> None:
        """Have every screen look again."""
        for listener in list(self._listeners):
            listener()

    # Bots.

    @property
    def _next_move(self) -> tuple[float, int] | None:
        move = self._bots.next_move(typing=bool(self.typing))
        return move and (move[0] + self.lag.largest, move[1])  # a bot has no link, so it waits for the slowest

    def _move_a_bot(self) -> bool:
        due, seat = self._next_move or (float("inf"), 0)
        if due > self.now:
            return False
        action = self._bots.take_action(seat)
        try:
            moment = self._moment(racing=self._rules.races(self._state, action))
            self._commit(self._rules.decide(self._state, seat, action, moment))
        except Refusal:
            self._bots.plan(self.view, self.now)  # as for a person, a refusal costs only the time
        return True
