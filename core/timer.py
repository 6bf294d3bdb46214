"""The hourglass, the stopwatch and the reminder. Times are in seconds, and come from a clock that is passed in."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct


class Hourglass(Struct, frozen=True):
    turned: float
    seconds: float

    @property
    def deadline(self) -> float:
        return self.turned + self.seconds

    def left(self, now: float) -> float:
        return min(self.seconds, max(0.0, self.deadline - now))

    def empty(self, now: float) -> bool:
        return now >= self.deadline


class Stopwatch(Struct, frozen=True):
    """Time played. It stands still in a pause, so a deadline never has to move."""

    banked: float = 0.0
    running_since: float | None = None

    def read(self, now: float) -> float:
        return self.banked if self.running_since is None else self.banked + now - self.running_since

    def started(self, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now), now)

    def stopped(self, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now))


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The part of an asyncio event loop that tells monotonic time."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class Reminder:
    """One alarm that can be set again and again."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarm: Alarm | None = None

    @property
    def pending(self) -> bool:
        return self._alarm is not None

    def set(self, delay: float, callback: Callable[[], object]) -> None:
        def ring() -> None:
            self._alarm = None
            callback()

        self.cancel()
        self._alarm = self._clock.call_later(delay, ring)

    def cancel(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
