"""The countdown bar. It draws the table's hourglass, and keeps no time of its own."""

import math
from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from core.clock import Clock, Reminder
from core.i18n import _
from core.timer import Hourglass
from core.ui.widgets.canvas_view import GROUND, paint

FRAME = 0.25  # more frames would cost more than 500 bytes a second
_EIGHTHS = " ▏▎▍▌▋▊▉"
_NUMBER = 8  # cells


class Countdown(Widget):
    def __init__(self, clock: Clock, now: Callable[[], float]) -> None:
        super().__init__()
        self._now = now
        self._next_frame = Reminder(clock)
        self._hourglass: Hourglass | None = None
        self._unit = ""
        self._drawn = (0, 0, False)

    def show(self, hourglass: Hourglass | None, *, running: bool) -> None:
        self._unit = _("s")
        if hourglass != self._hourglass:
            self._hourglass = hourglass
            self._drawn = self._reading()
            self.refresh()
        if not (hourglass and running):
            self._next_frame.cancel()
        elif not self._next_frame.pending:
            self._tick()

    def on_resize(self) -> None:
        self._drawn = self._reading()
        self.refresh()

    def on_unmount(self) -> None:
        self._next_frame.cancel()

    def _reading(self) -> tuple[int, int, bool]:
        """Eighths of a cell still full, whole seconds left, and whether the end is near."""
        if self._hourglass is None:
            return 0, 0, False
        left, whole = self._hourglass.left(self._now()), self._hourglass.seconds
        cells = max(0, self.size.width - _NUMBER)
        return round(8 * cells * left / whole), math.ceil(left), left <= min(10, whole / 3)

    def _tick(self) -> None:
        before, self._drawn = self._drawn, self._reading()
        eighths, seconds, ending = self._drawn
        if ending != before[2]:
            self.refresh()
        elif self._drawn != before:
            low, high = sorted((eighths // 8, before[0] // 8))
            edge, number = Region(low, 0, high - low + 1, 1), Region(self.size.width - _NUMBER, 0, _NUMBER, 1)
            self.refresh(*((edge, number) if seconds != before[1] else (edge,)))
        left = self._hourglass.left(self._now()) if self._hourglass else 0
        self._next_frame.set(left % FRAME + 0.001 if left % FRAME else FRAME, self._tick)

    def render_line(self, y: int) -> Strip:
        eighths, seconds, ending = self._drawn
        cells = max(0, self.size.width - _NUMBER)
        if self._hourglass is None:
            return Strip.blank(self.size.width, paint(GROUND, GROUND))
        sand = "r" if ending else "B"
        full, part = divmod(min(eighths, 8 * cells), 8)
        # Near the end the number turns into a badge, which shows without colour too.
        number = f"{'!' * ending} {seconds} {self._unit} ".rjust(_NUMBER - 1)
        return Strip(
            [
                Segment(" " * full, paint(sand, sand)),
                Segment(_EIGHTHS[part].ljust(cells - full)[: cells - full], paint(sand, "w")),
                Segment(" ", paint(GROUND, GROUND)),
                Segment(number, paint("x", "r", True) if ending else paint("y", GROUND, True)),
            ]
        )
