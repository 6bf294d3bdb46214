"""The countdown bar. It draws the table's hourglass, and keeps no time of its own."""

import math
from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from core.i18n import _
from core.timer import Hourglass, Reminder
from core.ui.widgets.canvas_view import GROUND, paint
from core.ui.widgets.direct_paint import DirectPaintWidget

FRAME = 1 / 6  # more frames would cost more than 500 bytes a second
_EIGHTHS = " ▏▎▍▌▋▊▉"
_NUMBER = 8  # cells


class Countdown(DirectPaintWidget):
    def __init__(self, reminder: Reminder, now: Callable[[], float], ending: Callable[[], object]) -> None:
        """`ending` is called when the last seconds begin."""
        super().__init__()
        self._now, self._ending = now, ending
        self._next_frame = reminder
        self._hourglass: Hourglass | None = None
        self._unit = ""
        self._drawn = (0, 0, False)
        self._drawn_width = 0

    def show(self, hourglass: Hourglass | None, *, running: bool) -> None:
        self._unit = _("s")
        if hourglass != self._hourglass:
            self._hourglass, before = hourglass, self._drawn
            self._drawn, self._drawn_width = self._reading(), self.size.width
            if self._drawn != before:
                self._patch(0, self.size.width)
        if not (hourglass and running):
            self._next_frame.cancel()
        elif not self._next_frame.pending:
            self._tick()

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
        width = self.size.width
        if ending and not before[2]:
            self._ending()
        if ending != before[2] or width != self._drawn_width:
            self._patch(0, width)
        elif self._drawn != before:
            self._patch(min(eighths, before[0]) // 8, (max(eighths, before[0]) + 7) // 8)
            if seconds != before[1]:
                self._patch(width - _NUMBER + 1, width)
        left = self._hourglass.left(self._now()) if self._hourglass else 0
        self._next_frame.set(left % FRAME + 0.001 if left % FRAME else FRAME, self._tick)

    def _patch(self, start: int, end: int) -> None:
        self.touch_up([Region(start, 0, end - start, 1)])

    def render_line(self, y: int) -> Strip:
        if self._drawn_width != self.size.width:
            self._drawn, self._drawn_width = self._reading(), self.size.width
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
