"""Times the link to a terminal by asking it questions. An answer comes after all that was sent before the question."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from core.terminal.codes import WHERE_IS_THE_CURSOR
from core.timer import Clock

TELLING_SIZE = 4096  # bytes; fewer say nothing about a link's speed
_RECENT = 8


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

    @property
    def answers(self) -> bool:
        """Whether the terminal has ever answered. Some never do."""
        return bool(self._round_trips)

    @property
    def round_trip(self) -> float:
        """The smallest of late: the others include whatever was in the way."""
        return min(self._round_trips, default=0.0)

    def seconds_to_send(self, size: int) -> float:
        """How much longer so many bytes take to arrive than a few; 0 until a large frame has been timed."""
        return size * min(self._seconds_a_byte, default=0.0)

    def ask(self, then: Callable[[], object] | None = None, behind: int = 0) -> None:
        self._open.append(_Question(self._clock.time(), behind, then))
        self._write(self.question)

    def frame_sent(self, size: int) -> None:
        if size >= TELLING_SIZE and self.answers and not self._open:
            self.ask(behind=size)

    def answered(self) -> None:
        if not self._open:
            return
        at, behind, then = self._open.popleft()
        took = self._clock.time() - at
        if behind >= TELLING_SIZE:
            self._seconds_a_byte.append(max(0.0, took - self.round_trip) / behind)
        else:
            self._round_trips.append(took)
        if then:
            then()
