"""Counts the frames of a short animation."""

from collections.abc import Callable

from core.timer import Reminder


class Animation:
    """A scene draws according to `frame`."""

    def __init__(self, reminder: Reminder, redraw: Callable[[], None]) -> None:
        self.frame = 0
        self._last = 0
        self._interval = 0.0
        self._reminder = reminder
        self._redraw = redraw

    @property
    def running(self) -> bool:
        """Whether there are frames to come."""
        return self.frame < self._last

    def start(self, last: int, interval: float) -> None:
        """Go from frame 0 to the last, and stay there."""
        self.frame, self._last, self._interval = 0, last, interval
        self._reminder.set(interval, self._step)

    def skip(self) -> None:
        """Jump to the last frame."""
        self.frame = self._last
        self._reminder.cancel()

    def _step(self) -> None:
        self.frame += 1
        if self.running:
            self._reminder.set(self._interval, self._step)
        self._redraw()
