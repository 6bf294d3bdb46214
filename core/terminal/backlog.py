"""Keeps a terminal that has stopped reading from holding up anybody, or from filling the memory."""

from collections.abc import Callable
from typing import Protocol

from core.timer import Clock, Reminder

MOST_UNREAD = 256 * 1024
_LOOK_AGAIN = 0.5


class Outlet(Protocol):
    """Takes a terminal's output without ever blocking."""

    def write(self, data: bytes, /) -> object: ...

    def unread(self) -> int:
        """Bytes that are written, and have not left yet."""


class FrameSkipper:
    """Past `most` unread bytes, output is dropped until the terminal has caught up. Then `repaint` is called."""

    def __init__(self, outlet: Outlet, clock: Clock, repaint: Callable[[], object], most: int = MOST_UNREAD) -> None:
        self._outlet, self._clock, self._repaint, self._most = outlet, clock, repaint, most
        self._looking = Reminder(clock)
        self._behind_since: float | None = None
        self._patience: tuple[float, Callable[[], object]] | None = None

    def give_up_after(self, seconds: float, action: Callable[[], object]) -> None:
        self._patience = seconds, action

    def send(self, data: bytes) -> None:
        if self._behind_since is None and self._outlet.unread() > self._most:
            self._behind_since = self._clock.time()
            self._look()
        if self._behind_since is None:
            self._outlet.write(data)

    def close(self) -> None:
        self._looking.cancel()

    def _look(self) -> None:
        if not self._outlet.unread():
            self._behind_since = None
            self._repaint()
        elif self._patience and self._clock.time() - (self._behind_since or 0) > self._patience[0]:
            self._patience[1]()
        else:
            self._looking.set(_LOOK_AGAIN, self._look)
