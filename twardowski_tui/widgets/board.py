"""The sixteen tiles laid apart, each with its key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.graphics.canvas import Canvas, Spot
from core.graphics.palette import CURSOR, GAP
from core.graphics.pixels import Picture, blank, crop, enlarge
from twardowski_tui.tiles import COLUMNS, KEYS, LARGE, Area, Look

Marks = Mapping[int, tuple[str, str]]  # by tile: a sign that takes its key's place, and a colour for its edge


class Layout(NamedTuple):
    """How the tiles are shown. Steps are in pixels from one tile to the next; what a tile leaves of one is the gap."""

    across: int
    down: int
    zoom: int = 1  # of the small drawing
    part: Area | None = None  # of the large drawing, which is then the one shown

    def picture(self, look: Look) -> Picture:
        return crop(look.large, *self.part) if self.part else enlarge(look.picture, self.zoom)


PLAIN = Layout(17, 10)
DOUBLED = Layout(34, 20, zoom=2)
TRIMMED = Layout(27, 18, part=LARGE.core)
WHOLE = Layout(34, 22, part=Area(0, 0, LARGE.width, LARGE.height))


def board(looks: Sequence[Look], layout: Layout, cursor: int | None = None, marks: Marks | None = None) -> Canvas:
    pictures = [layout.picture(look) for look in looks]
    width, height = len(pictures[0][0]), len(pictures[0])
    canvas = Canvas(blank(layout.across * (COLUMNS - 1) + width, layout.down * (COLUMNS - 1) + height, GAP))
    corners = [(tile % COLUMNS * layout.across, tile // COLUMNS * layout.down // 2) for tile in range(len(KEYS))]
    marks = dict(marks or {})
    if cursor is not None:
        marks[cursor] = (marks[cursor][0] if cursor in marks else KEYS[cursor].upper(), CURSOR)
    for tile, (_, colour) in marks.items():
        canvas.put(blank(width + 2, height + 2, colour), corners[tile][0] - 1, corners[tile][1] - 0.5)
    for tile, (picture, (x, y)) in enumerate(zip(pictures, corners, strict=True)):
        canvas.put(picture, x, y)
        sign, colour = marks.get(tile, (KEYS[tile].upper(), "x"))
        canvas.write(x, y, sign if layout == PLAIN else f" {sign} ", "k", colour, bold=True)
        canvas.spots += (Spot(x, y, layout.across, layout.down // 2, KEYS[tile]),)
    return canvas
