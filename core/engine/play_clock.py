"""The time played at a table: it stands still while anything holds it, and notices when the machine has slept."""

from collections.abc import Callable
from enum import Enum, auto
from time import time as wall_time

from core.timer import Clock, Reminder, Stopwatch

BEAT = 0.5  # how often running time is noted
STALL = 3.0  # a longer gap between beats means that the machine slept or the program was stopped
ROUNDING = 1e-6


class Hold(Enum):
    """Reasons for which a table stands still."""

    UNOPENED = auto()
    CLOSED = auto()
    PAUSED = auto()  # only a player lifts it
    WAITING_FOR_PLAYERS = auto()
    PAGE_COVERED = auto()
    WINDOW_TOO_SMALL = auto()
    QUESTION = auto()
    LESSON_NOTE = auto()


class PlayClock:
    def __init__(self, clock: Clock, played: float) -> None:
        self.holds: set[object] = {Hold.UNOPENED}
        self._clock = clock
        self._stopwatch = Stopwatch(played)
        self._alarm = Reminder(clock)
        self._last_beat = (0.0, 0.0)

    @property
    def now(self) -> float:
        return self._stopwatch.read(self._clock.time())

    @property
    def alarm_set(self) -> bool:
        return self._alarm.pending

    def set_to(self, played: float) -> None:
        self._stopwatch = Stopwatch(played, None if self.holds else self._clock.time())

    def hold(self, reason: object) -> None:
        self.holds.add(reason)
        self._stopwatch = self._stopwatch.stopped(self._clock.time())
        self._alarm.cancel()

    def release(self, reason: object) -> None:
        self.holds.remove(reason)
        if not self.holds:
            self._stopwatch = self._stopwatch.started(self._clock.time())

    def wake_at(self, played: float | None, wake: Callable[[], object], *, beating: bool) -> None:
        """With None, never. While beating, it wakes at every beat before that too."""

        def ring() -> None:
            self._alarm.set(BEAT, ring)  # still pending, as the stall check asks
            wake()

        self._alarm.cancel()
        if played is not None and not self.holds:
            self._last_beat = (self._clock.time(), wall_time())
            due = min(played, (self.now // BEAT + 1) * BEAT) if beating else played
            self._alarm.set(due - self.now + ROUNDING, ring)

    def stop_if_stalled(self) -> bool:
        """If beats were missed, it goes back to the last one, and the caller must hold it."""
        beat, wall = self._last_beat
        # The monotonic clock stands still while a laptop sleeps; the wall clock does not.
        if not (self._alarm.pending and max(self._clock.time() - beat, wall_time() - wall) > STALL):
            return False
        self._alarm.cancel()
        self._stopwatch = self._stopwatch.stopped(beat)
        return True
