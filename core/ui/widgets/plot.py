"""A small plot of each seat's total, round by round."""

from collections.abc import Sequence

from core.graphics.canvas import Canvas
from core.graphics.pixels import blank
from core.ui.widgets.theme import SEAT_COLOURS

_AXIS = 4  # cells for the top value


def score_plot(totals: Sequence[Sequence[int]], width: int, height: int) -> Canvas:
    """From a summary's totals, in so many cells."""
    canvas = Canvas.empty(width, height)
    if not totals:
        return canvas
    columns, rows = width - _AXIS - 1, 2 * height - 2
    top = max(1, *totals[-1])
    canvas.put(blank(1, 2 * height, "s"), _AXIS, 0)
    canvas.put(blank(columns, 1, "s"), _AXIS + 1, height - 0.5)
    canvas.write(0, 0, f"{top:>3}", "S")
    canvas.write(0, height - 1, "  0", "S")
    lines = [(0, *points) for points in zip(*totals, strict=True)]
    last = [rows] * len(lines)
    for column in range(columns):
        before, share = divmod(column / (columns - 1) * len(totals), 1)
        for turn in range(len(lines)):
            seat = (turn + column // 2) % len(lines)  # lines that run together show by turns
            here, onward = lines[seat][int(before)], lines[seat][min(int(before) + 1, len(totals))]
            row = rows - round((here + (onward - here) * share) / top * rows)
            canvas.put(blank(1, max(1, last[seat] - row), SEAT_COLOURS[seat]), _AXIS + 1 + column, row / 2)
            last[seat] = row
    return canvas
