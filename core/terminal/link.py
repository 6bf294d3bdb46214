"""Times the link to a terminal by asking it questions. An answer comes after all that was sent before the question."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from core.terminal.codes import WHERE_IS_THE_CURSOR
from core.timer import Clock, Reminder

TELLING_SIZE = 4096  # bytes; fewer say nothing about a link's speed
PROBE_EVERY = 1.0
SILENCE = 2.6  # without an answer; time enough for one question to get lost
_RECENT = 8
_MOST_UNANSWERED = 5


class _Question(NamedTuple):
    at: float
    behind: int  # bytes of the frame that it follows
    then: Callable[[], object] | None


class LinkMeter:
    def __init__(self, write: Callable[[str], None], clock: Clock) -> None:
        self.question = WHERE_IS_THE_CURSOR
        self._write, self._clock = write, clock
        self._open: deque[_Question] = deque()
        self._round_trips: deque[float] = deque(maxlen=_RECENT)
        self._seconds_a_byte: deque[float] = deque(maxlen=3)
        self._probing, self._listening = Reminder(clock), Reminder(clock)
        self._report: Callable[[float, float], object] | None = None
        self._heard_at = 0.0
        self._unanswered = 0

    @property
    def answers(self) -> bool:
        """Whether the terminal has ever answered. Some never do."""
        return bool(self._round_trips)

    @property
    def round_trip(self) -> float:
        """The smallest of late: the others include whatever was in the way."""
        return min(self._round_trips, default=0.0)

    @property
    def usual_round_trip(self) -> float:
        """The median of late. The smallest would leave a link that jitters behind, and trust one stray answer."""
        return sorted(self._round_trips)[(len(self._round_trips) - 1) // 2] if self._round_trips else 0.0

    def seconds_to_send(self, size: int) -> float:
        """How much longer so many bytes take to arrive than a few; 0 until a large frame has been timed."""
        return size * min(self._seconds_a_byte, default=0.0)

    def ask(self, then: Callable[[], object] | None = None, behind: int = 0) -> None:
        self._open.append(_Question(self._clock.time(), behind, then))
        self._write(self.question)

    def frame_sent(self, size: int) -> None:
        if size >= TELLING_SIZE and self.answers and not self._open:
            self.ask(behind=size)

    def forget(self) -> None:
        """Output has been dropped, and perhaps questions with it."""
        while self._open:
            if then := self._open.popleft().then:
                then()

    def probe(self, report: Callable[[float, float], object]) -> None:
        """Keep asking. `report` gets the round trip, and for how long a terminal that used to answer has not."""
        self._report, self._unanswered = report, 0
        self._heard()
        self._probe()

    def stop_probing(self, report: Callable[[float, float], object]) -> None:
        if report == self._report:
            self._report = None
            self._probing.cancel()
            self._listening.cancel()

    def _probe(self) -> None:
        if self._open and not self.answers:
            self._unanswered += 1
            self.forget()
        elif self._open and self._open[-1].at < self._heard_at < self._clock.time() - PROBE_EVERY / 2:
            self.forget()  # answers come, but one too few: tmux drops a question while it redraws
        if self._unanswered < _MOST_UNANSWERED:
            self._probing.set(PROBE_EVERY, self._probe)
            if len(self._open) >= _RECENT:
                self.forget()
            self.ask()

    def _heard(self) -> None:
        self._heard_at = self._clock.time()
        if (report := self._report) and self.answers:
            self._listening.set(SILENCE, lambda: report(self.usual_round_trip, SILENCE))
            report(self.usual_round_trip, 0.0)

    def answered(self) -> None:
        if not self._open:
            self._heard()
            return
        at, behind, then = self._open.popleft()
        took = self._clock.time() - at
        if behind >= TELLING_SIZE:
            self._seconds_a_byte.append(max(0.0, took - self.round_trip) / behind)
        else:
            self._round_trips.append(took)
        self._heard()
        if then:
            then()
