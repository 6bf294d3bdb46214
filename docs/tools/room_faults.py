"""What a drawing of a room must be, and where one falls short."""

import itertools
from collections.abc import Iterator
from random import Random

from rich.console import Console
from textual.strip import Strip

from core.graphics.canvas import Canvas
from core.graphics.palette import GAP, PALETTE, ColourMode, linear, luminance
from core.graphics.pixels import CLEAR
from core.i18n import LANGUAGES
from core.terminal.output import repainted
from core.ui.widgets.canvas_view import _rows, _segments
from docs.tools.sight import faintest, terminals
from twardowski_tui.room_file import Drawing, DrawnTile, Thing
from twardowski_tui.rooms import Tile
from twardowski_tui.tiles import COLUMNS, KEYS, LARGE, Look, TileShape
from twardowski_tui.widgets.board import PLAIN, WHOLE, board

# For the small drawing and the large. The bytes leave room for the rest of the screen within 16 KB and 64 KB.
LEAST_PIXELS = (6, 16)
MOST_BYTES = (15_000, 54_000)
LEAST_EDGE = 0.7  # of the pixels along an edge stand out from the black gap
_DARKEST_EDGE = 0.008  # luminance


def some_looks(drawing: Drawing, seed: int) -> list[Look]:
    rng = Random(seed)
    pictures = [
        tile.picture(tuple(rng.randrange(len(thing.drawings)) for thing in tile.things)) for tile in drawing.tiles
    ]
    return [Look(picture, (), picture) for picture in pictures]


def bytes_to_send(canvas: Canvas) -> int:
    """In true colour, which costs most."""
    console = Console(color_system="truecolor", force_terminal=True)
    rows = (f"\x1b[{y};1H{Strip(_segments(row)).render(console)}" for y, row in enumerate(_rows(canvas), 1))
    return len(repainted("".join(rows), ColourMode.TRUE).encode())


def most_bytes(drawing: Drawing) -> int:
    """With the costliest look on every tile."""
    costliest = []
    for tile in drawing.tiles:
        states = [0] * len(tile.things)
        for number, thing in enumerate(tile.things):
            tries = [(*states[:number], state, *states[number + 1 :]) for state in range(len(thing.drawings))]
            states = list(max((bytes_to_send(Canvas(tile.picture(each))), each) for each in tries)[1])
        costliest.append(Look(picture := tile.picture(tuple(states)), (), picture))
    return bytes_to_send(board(costliest, WHOLE if drawing.shape == LARGE else PLAIN))


def faults(drawing: Drawing) -> Iterator[str]:
    large = drawing.shape == LARGE
    if not large and drawing.title.keys() != LANGUAGES.keys():
        yield "the title lacks a language"
    for number, (key, tile) in enumerate(zip(KEYS, drawing.tiles, strict=True)):
        found = (
            *_thing_faults(tile, drawing.shape),
            *_faint_changes(tile, LEAST_PIXELS[large]),
            *_dark_edges(tile, number),
        )
        yield from (f"tile {key}: {fault}" for fault in found)
    if (size := most_bytes(drawing)) > MOST_BYTES[large]:
        yield f"{size} bytes to send, over {MOST_BYTES[large]}"


def _drawn(thing: Thing) -> set[tuple[int, int]]:
    rows = (pair for drawing in thing.drawings for pair in enumerate(drawing, thing.y))
    return {(x, y) for y, row in rows for x, pixel in enumerate(row, thing.x) if pixel != CLEAR}


def _thing_faults(tile: DrawnTile, shape: TileShape) -> Iterator[str]:
    if len(tile.things) != 2 or any(len(thing.drawings) < 3 for thing in tile.things):
        yield "needs two things, of three states or more"
    if all(any(set("".join(drawing)) == {CLEAR} for drawing in thing.drawings) for thing in tile.things):
        yield "can be empty: one thing must always be there"
    for one, other in itertools.combinations(tile.things, 2):
        if both := _drawn(one) & _drawn(other):
            yield f"{one.names[0]!r} and {other.names[0]!r} overlap at {min(both)}"
    for thing in tile.things:
        if astray := [at for at in _drawn(thing) if shape.label.holds(*at) or not shape.core.holds(*at)]:
            yield f"{thing.names[0]!r} is under the key or in the margin at {min(astray)}"
        if shape != LARGE and any(phrase.keys() != LANGUAGES.keys() for phrase in thing.phrases):
            yield f"{thing.names[0]!r} lacks a language"


def _faint_changes(drawn: DrawnTile, least: int) -> Iterator[str]:
    tile = Tile(drawn, None)
    for change in tile.changes:
        size, sight = faintest(*tile.pictures(change))
        if size < least:
            names = drawn.things[change.thing].names
            yield f"{names[change.one]} / {names[change.other]}: only {size} pixels differ in {sight}, of {least}"


def _dark_edges(tile: DrawnTile, number: int) -> Iterator[str]:
    colours = terminals()[ColourMode.XTERM]
    lit = {letter for letter in PALETTE if min(_light(colours[letter]), _light(PALETTE[letter].rgb)) > _DARKEST_EDGE}
    lit = {
        letter for letter in lit if PALETTE[letter].numbers[ColourMode.ANSI] != PALETTE[GAP].numbers[ColourMode.ANSI]
    }
    row, column = divmod(number, COLUMNS)
    edges = {
        "top": tile.ground[0] if row else "",
        "bottom": tile.ground[-1] if row < COLUMNS - 1 else "",
        "left": "".join(line[0] for line in tile.ground) if column else "",
        "right": "".join(line[-1] for line in tile.ground) if column < COLUMNS - 1 else "",
    }
    for side, pixels in edges.items():
        if sum(pixel in lit for pixel in pixels) < LEAST_EDGE * len(pixels):
            yield f"the {side} edge cannot be told from the gap"


def _light(colour: tuple[int, int, int]) -> float:
    return luminance(linear(colour))
