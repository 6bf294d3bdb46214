"""Who is in the middle of a word, and what the other screens have been told of that."""

from collections.abc import Callable

from core.timer import Clock, Reminder

LINGER = 1.0


class Typists:
    """A short stop is not told: the mark would flicker, and every screen of the table be drawn twice a word."""

    def __init__(self, clock: Clock, tell: Callable[[], object]) -> None:
        self.now: set[int] = set()
        self.told: set[int] = set()
        self._clock, self._tell = clock, tell
        self._stops: dict[int, Reminder] = {}

    def start(self, seat: int) -> None:
        self.now.add(seat)
        self._stops.setdefault(seat, Reminder(self._clock)).cancel()
        if seat not in self.told:
            self.told.add(seat)
            self._tell()

    def stop(self, seat: int) -> None:
        self.now.remove(seat)
        self._stops[seat].set(LINGER, lambda: self._stopped(seat))

    def _stopped(self, seat: int) -> None:
        self.told.remove(seat)
        self._tell()
