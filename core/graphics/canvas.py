"""A pixel picture with words on it and places to click. Positions are in cells; a cell is two pixels high."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from rich.cells import cell_len

from core.graphics.artfile import CHOSEN, read_sprites
from core.graphics.pixels import CLEAR, Picture, beside, blank, paste, recolour

ART = Path(__file__).parent / "art"


class Label(NamedTuple):
    """Text at a cell, in palette letters."""

    x: int
    y: int
    text: str
    ink: str
    paper: str  # CLEAR for the picture's own colour
    bold: bool


class Spot(NamedTuple):
    """A click here counts as this key."""

    x: int
    y: int
    width: int
    height: int
    key: str


class Canvas(Struct):
    """A picture with its labels and spots. The methods change it in place."""

    picture: Picture
    labels: tuple[Label, ...] = ()
    spots: tuple[Spot, ...] = ()

    @classmethod
    def empty(cls, width: int, height: int, colour: str = CLEAR) -> "Canvas":
        """So many cells of one colour."""
        return cls(blank(width, 2 * height, colour))

    @property
    def width(self) -> int:
        """In cells."""
        return len(self.picture[0]) if self.picture else 0

    @property
    def height(self) -> int:
        """In cells."""
        return (len(self.picture) + 1) // 2

    def put(self, sprite: Picture, x: int, y: float) -> None:
        """Lay a sprite on it. Half a cell down is one pixel."""
        self.picture = paste(self.picture, sprite, x, int(2 * y))

    def put_centred(self, sprite: Picture, y: float) -> None:
        """Lay a sprite midway between its sides."""
        self.put(sprite, (self.width - len(sprite[0])) // 2, y)

    def write(self, x: int, y: int, text: str, ink: str = "x", paper: str = CLEAR, *, bold: bool = False) -> None:
        """Put text over the picture."""
        self.labels += (Label(x, y, text, ink, paper, bold),)

    def centre(self, y: int, text: str, ink: str = "x", paper: str = CLEAR, *, bold: bool = False) -> None:
        """Put text midway between its sides."""
        self.write((self.width - cell_len(text)) // 2, y, text, ink, paper, bold=bold)

    def clickable(self, key: str) -> "Canvas":
        """A copy on which a click anywhere counts as this key."""
        return Canvas(self.picture, self.labels, (Spot(0, 0, self.width, self.height, key),))

    def place(self, other: "Canvas", x: int, y: int) -> None:
        """Lay another canvas on it, with its labels and spots."""
        self.put(other.picture, x, y)
        self.labels += tuple(label._replace(x=label.x + x, y=label.y + y) for label in other.labels)
        self.spots += tuple(spot._replace(x=spot.x + x, y=spot.y + y) for spot in other.spots)


def in_a_row(canvases: list[Canvas], gap: int = 1) -> Canvas:
    """Side by side, with their tops in line."""
    row = Canvas.empty(sum(each.width + gap for each in canvases) - gap, max(each.height for each in canvases))
    x = 0
    for each in canvases:
        row.place(each, x, 0)
        x += each.width + gap
    return row


def in_a_column(canvases: list[Canvas], gap: int = 0) -> Canvas:
    """Centred, one under another."""
    column = Canvas.empty(max(each.width for each in canvases), sum(each.height + gap for each in canvases) - gap)
    y = 0
    for each in canvases:
        column.place(each, (column.width - each.width) // 2, y)
        y += each.height + gap
    return column


def sprite(name: str) -> Picture:
    """One of the drawings that all games share, such as the trophy."""
    return read_sprites(ART / "parlour.txt")[name]


def lettering(text: str, colours: str, *, narrow: bool = False) -> Picture | None:
    """Capitals eight pixels high, in these colours by turns. None if the font lacks one."""
    font = {**read_sprites(ART / ("narrow-font.txt" if narrow else "font.txt")), " ": blank(2 - narrow, 8)}
    capitals = text.upper().replace("Ё", "Е")
    if not capitals or not set(capitals) <= font.keys():
        return None
    glyphs = (recolour(font[letter], {CHOSEN: colours[n % len(colours)]}) for n, letter in enumerate(capitals))
    return beside(*glyphs, gap=CLEAR)


def banner(text: str, colours: str, width: int) -> Canvas:
    """Big letters where they fit, and plain ones where they do not."""
    canvas = Canvas.empty(width, 4)
    big = lettering(text, colours)
    if big and len(big[0]) <= width:
        canvas.put_centred(big, 0)
    else:
        canvas.centre(2, text, colours[0], bold=True)
    return canvas
