"""Who is in the middle of a word, and what the other screens have been told of that."""

from collections.abc import Callable

from core.timer import Clock, Reminder

LINGER = 1.0


class Typists:
    """A short stop is not told: the mark would flicker, and every screen of the table be drawn twice a word."""

    def __init__(self, clock: Clock, tell: Callable[[], object]) -> None:
        self.now: set[int] = set()
        self._clock, self._tell = clock, tell
        self._stops: dict[int, Reminder] = {}

    @property
    def told(self) -> set[int]:
        return self.now | {seat for seat, stop in self._stops.items() if stop.pending}

    def start(self, seat: int) -> None:
        news = seat not in self.told
        self.now.add(seat)
        self._stops.setdefault(seat, Reminder(self._clock)).cancel()
        if news:
            self._tell()

    def stop(self, seat: int) -> None:
        self.now.remove(seat)
        self._stops[seat].set(LINGER, self._tell)
