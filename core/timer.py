"""The hourglass, and the stopwatch whose time it runs on. Times are in seconds and are passed in."""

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
