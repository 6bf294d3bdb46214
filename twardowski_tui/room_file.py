"""Reads one drawing of a room. See docs/art.md."""

import math
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from core.graphics.artfile import Block, read_blocks
from core.graphics.pixels import Picture, blank, crop, paste
from twardowski_tui.tiles import COLUMNS, GAPLESS, KEYS, LARGE, SMALL, Phrase, TileShape

LONGEST_PHRASE = 29  # two fit on a line of the worded mode
MOST_LOOKS = 256  # of one tile
_SHAPES = {"small": SMALL, "large": LARGE}


class Thing(Struct, frozen=True):
    """Something on a tile that can change, in each of its states."""

    x: int
    y: int
    drawings: list[Picture]
    phrases: list[dict[str, str]]

    @property
    def names(self) -> list[str]:
        return [phrase["en"] for phrase in self.phrases]


class DrawnTile(Struct, frozen=True):
    ground: Picture
    things: list[Thing]

    def picture(self, states: tuple[int, ...]) -> Picture:
        picture = self.ground
        for thing, state in zip(self.things, states, strict=True):
            picture = paste(picture, thing.drawings[state], thing.x, thing.y)
        return picture


class Drawing(Struct, frozen=True):
    title: Phrase
    shape: TileShape
    tiles: list[DrawnTile]


def read_drawing(path: Path) -> Drawing:
    blocks = read_blocks(path)
    shape = _shape(blocks[0]) if blocks and blocks[0].directive == "size" else GAPLESS
    ground = blank(shape.width * COLUMNS, shape.height * COLUMNS, "k")
    title = {"en": path.stem}
    things: dict[str, list[Thing]] = {key: [] for key in KEYS}
    translated = [title]
    for block in blocks:
        if block.rows and block.directive not in ("fixed", "tile"):
            raise block.error(f"@{block.directive} takes no pixels", block.rows[0][0])
        match block.directive:
            case "size":
                if block is not blocks[0]:
                    raise block.error("@size must be the first directive")
            case "title":
                title["en"], translated = block.fields("NAME")[0], [title]
            case "fill":
                x, y, width, height, colour = block.fields("X Y WIDTH HEIGHT COLOUR")
                ground = paste(ground, block.filled(width, height, colour), block.number(x), block.number(y))
            case "fixed":
                x, y, _ = block.fields("X Y NAME")
                ground = paste(ground, block.drawings(1)[0], block.number(x), block.number(y))
            case "tile":
                key, thing = _read_thing(block, shape)
                things[key].append(thing)
                if math.prod(len(each.drawings) for each in things[key]) > MOST_LOOKS:
                    raise block.error(f"tile {key} now has more than {MOST_LOOKS} looks; give it fewer states")
                translated = thing.phrases
            case "in":
                _translate(block, translated)
            case _:
                raise block.error(f"unknown @{block.directive}; use @size, @title, @fill, @fixed, @tile or @in")
    if bare := [key for key in KEYS if not things[key]]:
        raise DataError(path, 1, f"no @tile for {' '.join(bare)}")
    corners = ((tile % COLUMNS * shape.width, tile // COLUMNS * shape.height) for tile in range(len(KEYS)))
    grounds = (crop(ground, x, y, shape.width, shape.height) for x, y in corners)
    return Drawing(title, shape, [DrawnTile(piece, things[key]) for piece, key in zip(grounds, KEYS, strict=True)])


def _shape(block: Block) -> TileShape:
    if block.text not in _SHAPES:
        raise block.error("expected @size small or @size large")
    return _SHAPES[block.text]


def _translate(block: Block, phrases: list[dict[str, str]]) -> None:
    language, text = block.fields("LANGUAGE NAMES")
    names = _names(block, text)
    if len(names) != len(phrases):
        raise block.error(f"{len(names)} names, expected {len(phrases)}")
    for phrase, name in zip(phrases, names, strict=True):
        phrase[language] = name


def _read_thing(block: Block, shape: TileShape) -> tuple[str, Thing]:
    key, x, y, text = block.fields("KEY X Y NAMES")
    if key not in set(KEYS):
        raise block.error(f"{key!r} is not a tile's key; they are {KEYS}")
    names = _names(block, text)
    if len(names) < 2:
        raise block.error("a thing needs two states or more, their names separated by |")
    drawings = block.drawings(len(names))
    thing = Thing(block.number(x, 0), block.number(y, 0), drawings, [{"en": name} for name in names])
    if thing.x + len(drawings[0][0]) > shape.width or thing.y + len(drawings[0]) > shape.height:
        raise block.error(f"the drawing runs past its tile of {shape.width}x{shape.height} pixels")
    return key, thing


def _names(block: Block, text: str) -> list[str]:
    names = [name.strip() for name in text.split("|")]
    for name in names:
        if not 0 < len(name) <= LONGEST_PHRASE:
            raise block.error(f"{name!r} must be 1 to {LONGEST_PHRASE} characters long")
        if names.count(name) > 1:
            raise block.error(f"two states are called {name!r}")
    return names
