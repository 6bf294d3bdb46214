"""Makes the packs. Each is a folder of PNGs with a TASK.md, and has a key that its viewer must not see."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from core.graphics.pixels import CLEAR
from docs.tools.viewing.screens import PIXEL, Size, played, studying
from twardowski_tui.artwork import room_names
from twardowski_tui.rooms import Change, Tile, load_room
from twardowski_tui.tiles import COLUMNS, KEYS
from twardowski_tui.widgets.board import PLAIN, WHOLE

SIZES = {"small": (80, 23), "large": (160, 50)}
TASKS = Path(__file__).parent / "tasks"
Key = dict[str, Any]  # by the name of a question


def _any_states(tile: Tile, rng: Random) -> tuple[int, ...]:
    return tuple(rng.randrange(len(thing.drawings)) for thing in tile.small.things)


def _pixels(tile: Tile, states: tuple[int, ...], large: bool) -> Iterator[list[tuple[int, int]]]:
    """Of each thing that is there."""
    for thing, state in zip((tile.large if large else tile.small).things, states, strict=True):
        rows = enumerate(thing.drawings[state], thing.y)
        if drawn := [(x, y) for y, row in rows for x, pixel in enumerate(row, thing.x) if pixel != CLEAR]:
            yield drawn


def tiles(folder: Path, size: Size, rng: Random) -> Key:
    """Ten screens of ten marks. A mark lies on any pixel of its thing, the outermost included."""
    key, large = {}, size == SIZES["large"]
    layout = WHOLE if large else PLAIN
    for number in range(10):
        name = room_names()[number % 2]
        room = load_room(name).tiles
        states = [_any_states(tile, rng) for tile in room]
        image, (left, top) = studying(name, list(map(Tile.look, room, states)), size)
        pen = ImageDraw.Draw(image)
        for mark, tile in enumerate(rng.sample(range(len(KEYS)), 10), 10):
            x, y = rng.choice(rng.choice(list(_pixels(room[tile], states[tile], large))))
            x = (left + tile % COLUMNS * layout.across + x + 0.5) * PIXEL
            y = (top + tile // COLUMNS * layout.down + y + 0.5) * PIXEL
            pen.ellipse((x - 11, y - 11, x + 11, y + 11), "#ff00ff", "white", 2)
            pen.text((x, y), str(mark), "black", ImageFont.truetype("DejaVuSansMono-Bold.ttf", 13), "mm")
            key[f"{number:02} {mark}"] = KEYS[tile]
        image.save(folder / f"{number:02}.png")
    return key


def names(folder: Path, size: Size, rng: Random) -> Key:
    """Enough screens to show every state of every thing. The key has each state that is there, where it first is."""
    key, number = {}, 0
    for name in room_names():
        room = load_room(name).tiles
        orders = [[rng.sample(range(n := len(each.drawings)), n) for each in tile.small.things] for tile in room]
        for turn in range(max(len(order) for tile in orders for order in tile)):
            states = [tuple(order[turn % len(order)] for order in tile) for tile in orders]
            studying(name, list(map(Tile.look, room, states)), size)[0].save(folder / f"{number:02}.png")
            for tile, letter, shown in zip(room, KEYS, states, strict=True):
                key[f"{number:02} {letter}"] = [
                    thing.names[state]
                    for thing, state in zip(tile.small.things, shown, strict=True)
                    if turn < len(thing.drawings) and set("".join(thing.drawings[state])) != {CLEAR}
                ]
            number += 1
    return key


def preference(folder: Path, commit: str, rng: Random) -> Key:
    """Two deals of each room at each size. The old picture has 24 rows, which the first release needs."""
    trials = [(room, size, seed) for room in room_names() for size in SIZES for seed in (1, 2)]
    rng.shuffle(trials)
    key = {}
    for number, ((room, size, seed), new) in enumerate(zip(trials, rng.sample("AB" * 4, 8), strict=True)):
        columns, rows = SIZES[size]
        played(room, seed, (columns, rows)).save(folder / f"{number:02}-{new}.png")
        played(room, seed, (columns, max(24, rows)), commit).save(folder / f"{number:02}-{'AB'.replace(new, '')}.png")
        key[f"{number:02}"] = {"new": new, "room": room, "size": size}
    return key


def every_change() -> list[tuple[str, int, Change]]:
    return [
        (name, n, each)
        for name in room_names()
        for n, tile in enumerate(load_room(name).tiles)
        for each in tile.changes
    ]


def ranking(folder: Path, changes: list[tuple[str, int, Change]], rng: Random) -> Key:
    """For each change, the screen before it over the screen after it."""
    key = {}
    for number, (name, tile, change) in enumerate(changes):
        room = load_room(name).tiles
        looks = [each.look(_any_states(each, rng)) for each in room]
        sides = rng.sample(room[tile].sides(change, _any_states(room[tile], rng)), 2)
        before, after = (studying(name, [*looks[:tile], side, *looks[tile + 1 :]], SIZES["small"])[0] for side in sides)
        both = Image.new("RGB", (before.width, 2 * before.height + PIXEL), "grey")
        both.paste(before, (0, 0))
        both.paste(after, (0, before.height + PIXEL))
        both.save(folder / f"{number:02}.png")
        told = [side.phrases[change.thing]["en"] for side in sides]
        key[f"{number:02}"] = {"tile": KEYS[tile], "change": told, "pictures": [side.picture for side in sides]}
    return key
