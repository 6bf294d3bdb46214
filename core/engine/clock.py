"""Where time comes from: the event loop in play, a clock moved by hand in simulations and tests."""

import heapq
import itertools
from collections.abc import Callable

from msgspec import Struct

from core.timer import Alarm, Clock


class _ManualAlarm(Struct, order=True):
    at: float
    order: int
    callback: Callable[[], object] | None

    def cancel(self) -> None:
        self.callback = None


class ManualClock:
    def __init__(self) -> None:
        self.now = 0.0
        self._alarms: list[_ManualAlarm] = []
        self._order = itertools.count()

    def time(self) -> float:
        return self.now

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm:
        alarm = _ManualAlarm(self.now + max(0.0, delay), next(self._order), callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def ring_next(self, until: float = float("inf")) -> bool:
        """Jump to the next alarm and ring it. False if none is due by then."""
        while self._alarms and self._alarms[0].at <= until:
            alarm = heapq.heappop(self._alarms)
            if alarm.callback:
                self.now = max(self.now, alarm.at)
                alarm.callback()
                return True
        return False

    def advance(self, seconds: float) -> None:
        until = self.now + seconds
        while self.ring_next(until):
            pass
        self.now = until


class GuardedClock:
    """Hands a fault in an alarm to its owner. The event loop would only log it, and leave the owner frozen."""

    def __init__(self, clock: Clock, failed: Callable[[Exception], object]) -> None:
        self._clock, self._failed = clock, failed

    def time(self) -> float:
        return self._clock.time()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm:
        def ring() -> None:
            try:
                callback()
            except Exception as error:
                self._failed(error)

        return self._clock.call_later(delay, ring)
