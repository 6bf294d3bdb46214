"""Lays out a new game."""

import functools
from random import Random

from core.deck import shuffled
from core.options import Setup
from twardowski_tui.artwork import room_names
from twardowski_tui.plainness import plainness
from twardowski_tui.rooms import Change, Tile, load_room
from twardowski_tui.rules.events import Dealt
from twardowski_tui.rules.model import Config
from twardowski_tui.suspects import Feature, line_up
from twardowski_tui.tiles import Look

DIFFICULTIES = ("hard", "normal", "easy")  # each takes a third of a room's changes, from the subtlest up


def deal(setup: Setup, rng: Random) -> Dealt:
    values = setup.values
    name = str(values["room"]) if values["room"] in room_names() else rng.choice(room_names())
    room = load_room(name)
    seconds = [setup.number("seconds")] * len(setup.seats)
    seconds[1] = setup.number("seconds_2")
    choices = zip(room.tiles, fitting_changes(name, str(values["difficulty"])), strict=True)
    return Dealt(
        Config(
            seconds=tuple(seconds),
            coded=values["secrets"] == "coded",
            notebook=bool(values["notebook"]),
            aid=bool(values["aid"]),
            room=room.title,
        ),
        suspects=line_up(rng),
        hints=shuffled(list(Feature), rng).without_top().cards,
        tiles=tuple(_two_sides(tile, changes, rng) for tile, changes in choices),
        changer=setup.number("first") - 1,
    )


@functools.cache
def fitting_changes(room: str, difficulty: str) -> list[list[Change]]:
    """For each tile, its changes of this difficulty; or, if it has none, the two that come nearest."""
    tiles = [{change: plainness(*tile.pictures(change)) for change in tile.changes} for tile in load_room(room).tiles]
    ranked = sorted(value for tile in tiles for value in tile.values())
    third = DIFFICULTIES.index(difficulty)
    least, most = ranked[len(ranked) * third // 3], ranked[len(ranked) * (third + 1) // 3 - 1]
    return [
        [change for change, value in tile.items() if least <= value <= most]
        or sorted(tile, key=lambda change: abs(tile[change] - (least + most) / 2))[:2]
        for tile in tiles
    ]


def _two_sides(tile: Tile, changes: list[Change], rng: Random) -> tuple[Look, Look]:
    # The thing is drawn first, so that one with many states is not the usual suspect.
    thing = rng.choice(sorted({change.thing for change in changes}))
    rest = tuple(rng.randrange(len(each.drawings)) for each in tile.small.things)
    up, down = rng.sample(tile.sides(rng.choice([change for change in changes if change.thing == thing]), rest), 2)
    return up, down
