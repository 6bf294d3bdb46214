"""Reads the rooms in art/rooms, and finds the pairs of looks that can be dealt. See docs/art.md."""

import functools
import itertools
import math
import operator
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from core.graphics.artfile import Block, read_blocks
from core.graphics.pixels import Picture, blank, crop, paste
from twardowski_tui.artwork import ROOMS
from twardowski_tui.difference import Difficulty, difficulty_of, visible_size
from twardowski_tui.tiles import COLUMNS, HEIGHT, KEYS, WIDTH, Look, Phrase, corner

LONGEST_PHRASE = 29  # two fit on a line of the worded mode
MOST_LOOKS = 256  # of one tile; every pair of them is compared for a deal


class Thing(Struct, frozen=True):
    """Something on a tile that can change, in each of its states."""

    x: int
    y: int
    drawings: list[Picture]
    phrases: list[dict[str, str]]


class Tile(Struct, dict=True, eq=False):
    ground: Picture
    things: list[Thing]

    @functools.cached_property
    def looks(self) -> dict[tuple[int, ...], Look]:
        """Every look, by the state of each thing."""
        looks: dict[tuple[int, ...], Look] = {(): Look(self.ground, ())}
        for thing in self.things:
            looks = {
                (*states, state): Look(paste(look.picture, drawing, thing.x, thing.y), (*look.phrases, phrase))
                for states, look in looks.items()
                for state, (drawing, phrase) in enumerate(zip(thing.drawings, thing.phrases, strict=True))
            }
        return looks

    @functools.cached_property
    def pairs(self) -> dict[Difficulty, list[tuple[Look, Look]]]:
        """The two sides of a tile differ in exactly one thing, so that the change has a name."""
        pairs: dict[Difficulty, list[tuple[Look, Look]]] = {level: [] for level in Difficulty}
        for (these, one), (those, other) in itertools.combinations(self.looks.items(), 2):
            if sum(map(operator.ne, these, those)) == 1:
                pairs[difficulty_of(visible_size(one.picture, other.picture))].append((one, other))
        return pairs


class Room(Struct, frozen=True):
    title: Phrase
    tiles: list[Tile]


@functools.cache
def load_room(name: str) -> Room:
    return read_room(ROOMS / f"{name}.txt")


def read_room(path: Path) -> Room:
    ground = blank(WIDTH * COLUMNS, HEIGHT * COLUMNS, "k")
    title = {"en": path.stem}
    things: dict[str, list[Thing]] = {key: [] for key in KEYS}
    translated = [title]
    for block in read_blocks(path):
        if block.rows and block.directive not in ("fixed", "tile"):
            raise block.error(f"@{block.directive} takes no pixels", block.rows[0][0])
        match block.directive:
            case "title":
                title["en"], translated = block.fields("NAME")[0], [title]
            case "fill":
                x, y, width, height, colour = block.fields("X Y WIDTH HEIGHT COLOUR")
                ground = paste(ground, block.filled(width, height, colour), block.number(x), block.number(y))
            case "fixed":
                x, y, _ = block.fields("X Y NAME")
                ground = paste(ground, block.drawings(1)[0], block.number(x), block.number(y))
            case "tile":
                key, thing = _read_thing(block)
                things[key].append(thing)
                if math.prod(len(each.drawings) for each in things[key]) > MOST_LOOKS:
                    raise block.error(f"tile {key} now has more than {MOST_LOOKS} looks; give it fewer states")
                translated = thing.phrases
            case "in":
                language, text = block.fields("LANGUAGE NAMES")
                names = _names(block, text)
                if len(names) != len(translated):
                    raise block.error(f"{len(names)} names, expected {len(translated)}")
                for phrase, name in zip(translated, names, strict=True):
                    phrase[language] = name
            case _:
                raise block.error(f"unknown @{block.directive}; use @title, @fill, @fixed, @tile or @in")
    if bare := [key for key in KEYS if not things[key]]:
        raise DataError(path, 1, f"no @tile for {' '.join(bare)}")
    grounds = (crop(ground, *corner(tile), WIDTH, HEIGHT) for tile in range(len(KEYS)))
    return Room(title, [Tile(piece, things[key]) for piece, key in zip(grounds, KEYS, strict=True)])


def _read_thing(block: Block) -> tuple[str, Thing]:
    key, x, y, text = block.fields("KEY X Y NAMES")
    if key not in set(KEYS):
        raise block.error(f"{key!r} is not a tile's key; they are {KEYS}")
    names = _names(block, text)
    if len(names) < 2:
        raise block.error("a thing needs two states or more, their names separated by |")
    drawings = block.drawings(len(names))
    thing = Thing(block.number(x, 0), block.number(y, 0), drawings, [{"en": name} for name in names])
    if thing.x + len(drawings[0][0]) > WIDTH or thing.y + len(drawings[0]) > HEIGHT:
        raise block.error(f"the drawing runs past its tile of {WIDTH}x{HEIGHT} pixels")
    return key, thing


def _names(block: Block, text: str) -> list[str]:
    names = [name.strip() for name in text.split("|")]
    for name in names:
        if not 0 < len(name) <= LONGEST_PHRASE:
            raise block.error(f"{name!r} must be 1 to {LONGEST_PHRASE} characters long")
        if names.count(name) > 1:
            raise block.error(f"two states are called {name!r}")
    return names
