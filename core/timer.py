"""The hourglass, the stopwatch and the reminder. Times are in seconds, and come from a clock that is passed in."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct


class Hourglass(Struct, frozen=True):
    """When it was turned, in time played, and how long its sand runs."""

    turned: float
    seconds: float

    @property
    def deadline(self) -> float:
        """When the sand runs out."""
        return self.turned + self.seconds

    def left(self, now: float) -> float:
        """Seconds of sand: all of them before it is turned, and never fewer than 0."""
        return min(self.seconds, max(0.0, self.deadline - now))

    def empty(self, now: float) -> bool:
        """Whether the sand has run out."""
        return now >= self.deadline


class Stopwatch(Struct, frozen=True):
    """Time played. It stands still in a pause, so a deadline never has to move."""

    banked: float = 0.0
    running_since: float | None = None

    def read(self, now: float) -> float:
        """The seconds that it has counted."""
        return self.banked if self.running_since is None else self.banked + now - self.running_since

    def started(self, now: float) -> "Stopwatch":
        """The same stopwatch, running."""
        return Stopwatch(self.read(now), now)

    def stopped(self, now: float) -> "Stopwatch":
        """The same stopwatch, standing."""
        return Stopwatch(self.read(now))


class Alarm(Protocol):
    """What `Clock.call_later` gives."""

    def cancel(self) -> None:
        """It will not ring."""


class Clock(Protocol):
    """The part of an asyncio event loop that tells monotonic time."""

    def time(self) -> float:
        """Seconds, from any start."""

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm:
        """Calls back once, after so many seconds."""


class Reminder:
    """One alarm that can be set again and again."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarm: Alarm | None = None

    @property
    def pending(self) -> bool:
        """Whether it is set, and has not rung."""
        return self._alarm is not None

    def set(self, delay: float, callback: Callable[[], object]) -> None:
        """In place of whatever it was set to."""

        def ring() -> None:
            self._alarm = None
            callback()

        self.cancel()
        self._alarm = self._clock.call_later(delay, ring)

    def cancel(self) -> None:
        """It does no harm if it is not set."""
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
