"""Shows a canvas in half blocks."""

import functools
import itertools
from collections.abc import Iterator

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from core.graphics.canvas import Canvas, Label
from core.graphics.palette import PALETTE
from core.graphics.pixels import CLEAR
from core.ui.widgets.direct_paint import DirectPaintWidget

GROUND = "k"
_Pen = tuple[str, str]  # ink and paper
_Row = tuple[str, str, tuple[Label, ...]]


@functools.cache
def paint(ink: str, paper: str, bold: bool = False) -> Style:
    """The style of these palette letters."""
    return Style(color=Color.from_rgb(*PALETTE[ink].rgb), bgcolor=Color.from_rgb(*PALETTE[paper].rgb), bold=bold)


def _half_blocks(top: str, bottom: str) -> Iterator[Segment]:
    """Each cell is drawn whichever way up gives the row the fewest changes of colour: those are most of the bytes."""
    # By the ink and paper that it ends with, the best way to draw the row so far: its changes, and its runs.
    ways: dict[_Pen, tuple[int, tuple[tuple[_Pen, str], ...]]] = {(GROUND, GROUND): (0, ())}
    for (upper, lower), same in itertools.groupby(zip(top, bottom, strict=True)):
        length, before, ways = len(list(same)), ways, {}
        for (ink, paper), (changes, runs) in before.items():
            choices = [((ink, upper), " ")] if upper == lower else [((lower, upper), "▄"), ((upper, lower), "▀")]
            for pen, glyph in choices:
                total = changes + (pen[0] != ink) + (pen[1] != paper)
                if pen not in ways or total < ways[pen][0]:
                    ways[pen] = total, (*runs, (pen, glyph * length))
    for pen, alike in itertools.groupby(min(ways.values())[1], key=lambda run: run[0]):
        yield Segment("".join([text for _, text in alike]), paint(*pen))


@functools.lru_cache(maxsize=256)
def _segments(row: _Row) -> tuple[Segment, ...]:
    top, bottom = (pixels.replace(CLEAR, GROUND) for pixels in row[:2])
    segments: list[Segment] = []
    x = 0
    for label in sorted(row[2]):
        end = label.x + cell_len(label.text)
        if x <= label.x < end <= len(top):
            segments += _half_blocks(top[x : label.x], bottom[x : label.x])
            paper = bottom[(label.x + end) // 2] if label.paper == CLEAR else label.paper
            segments.append(Segment(label.text, paint(label.ink, paper, label.bold)))
            x = end
    return (*segments, *_half_blocks(top[x:], bottom[x:]))


def _rows(canvas: Canvas) -> list[_Row]:
    pixels = (*canvas.picture, CLEAR * canvas.width)
    return [
        (pixels[2 * y], pixels[2 * y + 1], tuple(label for label in canvas.labels if label.y == y))
        for y in range(canvas.height)
    ]


class CanvasView(DirectPaintWidget):
    """As large as its canvas."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.canvas = Canvas(())
        self.caption = ""  # what a browser says beside the picture, where its lettering is too small to read
        self.painted = False
        self._rows: list[_Row] = []

    def show(self, canvas: Canvas, *, whole: bool = False) -> None:
        """Repaints the rows that changed, or all of them if which rows changed is a secret."""
        if canvas == self.canvas:
            return
        before, resized = self._rows, (canvas.width, canvas.height) != (self.canvas.width, self.canvas.height)
        self.canvas, self._rows = canvas, _rows(canvas)
        if resized or whole:
            self.painted = False
            self.refresh(layout=resized)
        else:
            self.touch_up(Region(0, y, canvas.width, 1) for y, row in enumerate(self._rows) if row != before[y])

    def key_at(self, offset: Offset) -> str | None:
        """That of the spot at this cell, if there is one."""
        return next((spot.key for spot in self.canvas.spots if Region(*spot[:4]).contains(*offset)), None)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.canvas.width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.canvas.height

    def render_line(self, y: int) -> Strip:
        self.painted = True
        strip = Strip(_segments(self._rows[y]), self.canvas.width) if y < len(self._rows) else Strip([], 0)
        return strip.adjust_cell_length(self.size.width, paint(GROUND, GROUND))
