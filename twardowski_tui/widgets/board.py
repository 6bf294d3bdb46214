"""The sixteen tiles laid apart, each with its key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.graphics.artfile import CHOSEN
from core.graphics.canvas import Canvas, Spot
from core.graphics.palette import CURSOR, CURSOR_GAP, GAP
from core.graphics.pixels import Picture, blank, crop, enlarge, paste, recolour
from twardowski_tui.tiles import COLUMNS, KEYS, LARGE, SMALL, Area, Look

Marks = Mapping[int, tuple[str, str]]  # by tile: a sign that takes its key's place, and a colour for its edge
CLICKS = tuple(f"tile {key}" for key in KEYS)  # a bare key would be read by the player's layout
_DIAMOND = ("..**..", ".****.", "******", ".****.", "..**..")


class Layout(NamedTuple):
    """How the tiles are shown. Steps are in pixels from one tile to the next; what a tile leaves of one is the gap."""

    across: int
    down: int
    zoom: int = 1  # of the small drawing
    part: Area | None = None  # of the large drawing, which is then the one shown

    def picture(self, look: Look) -> Picture:
        return crop(look.large, *self.part) if self.part else enlarge(look.picture, self.zoom)

    @property
    def size(self) -> tuple[int, int]:
        """Of the whole board, in cells."""
        width = self.part.width if self.part else SMALL.width * self.zoom
        height = self.part.height if self.part else SMALL.height * self.zoom
        return self.across * (COLUMNS - 1) + width, (self.down * (COLUMNS - 1) + height + 1) // 2


PLAIN = Layout(17, 10)
DOUBLED = Layout(34, 20, zoom=2)
TRIMMED = Layout(27, 18, part=LARGE.core)
BROAD = Layout(34, 20, part=Area(0, 1, LARGE.width, 18))
WHOLE = Layout(34, 22, part=Area(0, 0, LARGE.width, LARGE.height))


def board(
    looks: Sequence[Look],
    layout: Layout,
    cursor: int | None = None,
    marks: Marks | None = None,
    *,
    rim: int = 0,
    labels: str = KEYS,
) -> Canvas:
    """With a rim of one cell, an outer tile's edge can be lit all round."""
    pictures = [layout.picture(look) for look in looks]
    width, height = len(pictures[0][0]), len(pictures[0])
    whole = blank(layout.across * (COLUMNS - 1) + width, layout.down * (COLUMNS - 1) + height, GAP)
    canvas = Canvas.empty(len(whole[0]) + 2 * rim, (len(whole) + 1) // 2 + 2 * rim)
    canvas.put(whole, rim, rim)
    places = (divmod(tile, COLUMNS) for tile in range(len(KEYS)))
    corners = [(rim + column * layout.across, rim + row * layout.down // 2) for row, column in places]
    marks = dict(marks or {})
    if cursor is not None:
        marks[cursor] = (marks[cursor][0] if cursor in marks else labels[cursor].upper(), CURSOR)
    edges = {tile: CURSOR_GAP if tile == cursor else colour for tile, (_, colour) in marks.items()}
    for tile, colour in edges.items():
        canvas.put(blank(width + 2, height + 2, colour), corners[tile][0] - 1, corners[tile][1] - 0.5)
    for tile, (picture, (x, y)) in enumerate(zip(pictures, corners, strict=True)):
        canvas.put(picture, x, y)
        if tile in marks and height == layout.down:  # such a tile has no gap under it to light up
            canvas.put(blank(width, 1, edges[tile]), x, y + (height - 1) / 2)
        sign, colour = marks.get(tile, (labels[tile].upper(), "x"))
        canvas.write(x, y, sign if layout == PLAIN else f" {sign} ", "k", colour, bold=True)
        canvas.spots += (Spot(x, y, layout.across, layout.down // 2, CLICKS[tile]),)
    return canvas


def face_down(look: Look, colour: str) -> Look:
    """A tile of the same size that tells nothing."""

    def plain(picture: Picture) -> Picture:
        width, height = len(picture[0]), len(picture)
        return paste(blank(width, height, "V"), _DIAMOND, width // 2 - 3, (height - len(_DIAMOND)) // 2)

    small, large = (recolour(plain(each), {CHOSEN: colour}) if each else () for each in (look.picture, look.large))
    return Look(small, (), large)


def darkened(look: Look) -> Look:
    """A tile that has been ruled out."""
    small, large = (blank(len(each[0]), len(each), "d") if each else () for each in (look.picture, look.large))
    return Look(small, (), large)


def key_map(marks: Marks, labels: str) -> Canvas:
    """The keys alone, as they lie, with the marked ones lit."""
    canvas = Canvas.empty(3 * COLUMNS, 2 * COLUMNS - 1)
    for tile, key in enumerate(labels):
        ink, paper = ("k", marks[tile][1]) if tile in marks else ("S", "k")
        text = f"{marks[tile][0] if tile in marks else ' '}{key.upper()} "
        canvas.write(tile % COLUMNS * 3, tile // COLUMNS * 2, text, ink, paper, bold=tile in marks)
    return canvas
