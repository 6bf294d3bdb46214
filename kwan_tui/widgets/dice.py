"""The twelve letter dice and the special die."""

import functools
import textwrap
from pathlib import Path

from rich.cells import set_cell_size

from core.graphics.artfile import CHOSEN, read_sprites
from core.graphics.canvas import Canvas, in_a_row, lettering
from core.graphics.palette import CURSOR
from core.graphics.pixels import CLEAR, Picture, blank, enlarge, recolour
from core.i18n import N_, _, language
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.theme import SEAT_COLOURS
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.scoring import POSITION_BONUS

DICE = 12
COLOURS = "oUgyPtvyUotP"
POSITION_NAMES = {
    Position.FIRST: N_("first letter"),
    Position.SECOND: N_("second letter"),
    Position.MIDDLE: N_("any middle letter"),
    Position.LAST: N_("last letter"),
}
# A dot, since newcomers take an O for the letter that they must use.
RULE_PICTURES = {Position.FIRST: "●___", Position.SECOND: "_●__", Position.MIDDLE: "_●●_", Position.LAST: "___●"}

Taker = tuple[int, str]  # seat and name


def _width(scale: int) -> int:
    return 6 * scale + 3


def _cube(glyph: Picture | None, body: str, scale: int) -> Canvas:
    """The bottom row is for a line of text."""
    cube = Canvas.empty(_width(scale), 4 * scale + 1, body)
    if glyph:
        cube.put_centred(enlarge(glyph, scale), 0)
    top, *middle, bottom = cube.picture
    cube.picture = (CLEAR + top[1:-1] + CLEAR, *middle, CLEAR + bottom[1:-1] + CLEAR)
    return cube


@functools.lru_cache(maxsize=128)
def die_canvas(face: Face, colour: str, scale: int, taker: Taker | None = None, lit: bool = False) -> Canvas:
    letter = face.letter.upper()
    if taker:  # it falls back, so that the free ones stand out
        place, row = Canvas.empty(_width(scale), 4 * scale + 1), 2 * scale - 1
        place.put_centred(blank(5, 4, "w"), row - 0.5)
        place.centre(row, letter, "S", "w")
        place.centre(row + 2, set_cell_size(taker[1], place.width).rstrip(), SEAT_COLOURS[taker[0]])
        return place
    body, ink = ("d", "s") if face.hopeless else (CURSOR if lit else colour, "k")
    cube = _cube(lettering(letter, ink), body, scale)
    if lit:  # turned inside out, which shows without colour too
        cube.put(blank(cube.width - 2, 8 * scale - 1, "k"), 1, 0.5)
        cube.put_centred(enlarge(lettering(letter, CURSOR) or (CLEAR,), scale), 0)
    if face.points:
        gap = " " * (cube.width - 2 * scale - 4)
        cube.centre(cube.height - 1, f"{letter}{gap}{face.points}", ink, body, bold=True)
    return cube


class DieView(CanvasView):
    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number

    def show_die(self, face: Face, scale: int, taker: Taker | None = None, *, lit: bool = False) -> None:
        self.show(die_canvas(face, COLOURS[self._number], scale, taker, lit).clickable(f"die {self._number}"))


def _special_face(position: Position) -> Picture | None:
    if position in (Position.FIRST, Position.SECOND):
        return lettering("1" if position is Position.FIRST else "2", "k")
    return recolour(read_sprites(Path(__file__).parents[1] / "art" / "kwan.txt")[position], {CHOSEN: "k"})


class RuleView(CanvasView):
    """The special die, and the rule of the round as a picture of a word."""

    def show_rule(self, position: Position | None, *, rolled: bool, wide: bool) -> None:
        self.caption = ", ".join(filter(None, _rule_wording(position))) if position else ""
        self.show(_rule_canvas(position, rolled, wide, language()))


def _rule_wording(position: Position) -> tuple[str, str]:
    bonus = POSITION_BONUS[position]
    return _(POSITION_NAMES[position]), _("+{bonus} a die", bonus=bonus) if bonus else ""


@functools.cache
def _rule_canvas(position: Position | None, rolled: bool, wide: bool, _language: str) -> Canvas:
    canvas = Canvas.empty(19, 7 if wide else 5)
    if rolled:
        canvas.place(_cube(_special_face(position) if position else lettering("?", "k"), "x", 1), 0, 0)
    if position is None:
        return canvas
    name, extra = _rule_wording(position)
    x, wrapped = 10 * rolled, textwrap.wrap(name, 9)
    for row, text in enumerate(wrapped, 3 - len(wrapped)):
        canvas.write(x, row, text, "y", bold=True)
    canvas.place(*((_word_picture(position, 4), 0, 6) if wide else (_word_picture(position, 1), x, 3)))
    canvas.write(x, 4 - wide, extra, "S")
    return canvas


def _word_picture(position: Position, width: int) -> Canvas:
    boxes = []
    for mark in RULE_PICTURES[position]:
        boxes.append(Canvas.empty(width, 1, "y" if mark == "●" else "w"))
        boxes[-1].centre(0, mark, "k" if mark == "●" else "x", bold=True)
    return in_a_row(boxes)
