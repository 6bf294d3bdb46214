"""Lays out a new game."""

from random import Random

from core.deck import shuffled
from core.options import Setup
from twardowski_tui.artwork import room_names
from twardowski_tui.difference import Difficulty, difficulty_of, visible_size
from twardowski_tui.rooms import Change, Tile, load_room
from twardowski_tui.rules.events import Dealt
from twardowski_tui.rules.model import Config
from twardowski_tui.suspects import Feature, line_up
from twardowski_tui.tiles import Look


def deal(setup: Setup, rng: Random) -> Dealt:
    values = setup.values
    room = load_room(str(values["room"]) if values["room"] in room_names() else rng.choice(room_names()))
    seconds = [setup.number("seconds")] * len(setup.seats)
    seconds[1] = setup.number("seconds_2")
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
        tiles=tuple(_two_sides(tile, Difficulty(str(values["difficulty"])), rng) for tile in room.tiles),
        changer=setup.number("first") - 1,
    )


def _two_sides(tile: Tile, difficulty: Difficulty, rng: Random) -> tuple[Look, Look]:
    def level(change: Change) -> Difficulty:
        return difficulty_of(visible_size(*(side.picture for side in tile.sides(change))))

    changes = [change for change in tile.changes if level(change) is difficulty] or tile.changes
    # The thing is drawn first, so that one with many states is not the usual suspect.
    thing = rng.choice(sorted({change.thing for change in changes}))
    rest = tuple(rng.randrange(len(each.drawings)) for each in tile.small.things)
    up, down = rng.sample(tile.sides(rng.choice([change for change in changes if change.thing == thing]), rest), 2)
    return up, down
