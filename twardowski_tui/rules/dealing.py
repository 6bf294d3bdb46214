"""Lays out a new game."""

import functools
from random import Random

from msgspec.structs import replace

from core.deck import shuffled
from core.options import Setup
from twardowski_tui.artwork import room_names
from twardowski_tui.ranking import plainness_by_tile
from twardowski_tui.rooms import Change, Tile, load_room
from twardowski_tui.rules.events import Dealt
from twardowski_tui.rules.handicap import HELP
from twardowski_tui.rules.model import PUZZLE_CHANGES, Config
from twardowski_tui.suspects import Feature, line_up
from twardowski_tui.tiles import Look

DIFFICULTIES = ("hard", "normal", "easy")  # each takes a third of a room's changes, from the subtlest up


def deal(setup: Setup, rng: Random) -> Dealt:
    values = setup.values
    name = str(values["room"]) if values["room"] in room_names() else rng.choice(room_names())
    room = load_room(name)
    seconds = [setup.number("seconds")] * len(setup.seats)
    seconds[1] = setup.number("seconds_2")
    if len(seconds) == 2:
        seconds = [each and each + HELP[steps].seconds for each, steps in zip(seconds, setup.handicaps, strict=True)]
    choices = zip(room.tiles, fitting_changes(name, str(values["difficulty"])), strict=True)
    dealt = Dealt(
        Config(
            seconds=tuple(seconds),
            coded=values["secrets"] == "coded",
            notebook=bool(values["notebook"]),
            aid=bool(values["aid"]),
            room=room.title,
            handicaps=setup.handicaps,
            guided=setup.guided,
            daily=setup.daily,
        ),
        suspects=line_up(rng),
        hints=shuffled(list(Feature), rng).without_top().cards,
        tiles=tuple(_two_sides(tile, changes, rng) for tile, changes in choices),
        changer=setup.number("first") - 1,
    )
    return _as_a_puzzle(dealt, name, rng) if setup.daily else dealt


def _as_a_puzzle(dealt: Dealt, name: str, rng: Random) -> Dealt:
    """One change from each fifth of the room's, the plainest first, and each on a tile of its own."""
    room, plain = load_room(name), plainness_by_tile(name)
    changes = [(number, change) for number, tile in enumerate(plain) for change in tile]
    changes.sort(key=lambda each: -plain[each[0]][each[1]])
    tiles, turned, share = list(dealt.tiles), list[int](), len(changes) // PUZZLE_CHANGES
    for step in range(PUZZLE_CHANGES):
        fifth = changes[step * share :][:share]
        number, change = rng.choice([each for each in fifth if each[0] not in turned] or fifth)
        tile = room.tiles[number]
        up, down = rng.sample(tile.sides(change, (0,) * len(tile.small.things)), 2)
        tiles[number] = up, down
        turned.append(number)
    return replace(dealt, tiles=tuple(tiles), puzzle=tuple(turned))


@functools.cache
def fitting_changes(room: str, difficulty: str) -> list[list[Change]]:
    """For each tile, its changes of this difficulty; or, if it has none, the two that come nearest."""
    tiles = plainness_by_tile(room)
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
