"""Lays out a new game."""

from random import Random

from core.deck import shuffled
from core.options import Setup
from twardowski_tui.artwork import room_names
from twardowski_tui.difference import Difficulty
from twardowski_tui.rooms import Tile, load_room
from twardowski_tui.rules.events import Dealt
from twardowski_tui.rules.model import Config
from twardowski_tui.suspects import Feature, line_up
from twardowski_tui.tiles import Look, changed_phrases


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
    # A room that is still being drawn may lack a level.
    pairs = tile.pairs[difficulty] or [pair for level in tile.pairs.values() for pair in level]

    def thing(pair: tuple[Look, Look]) -> int:
        return pair[0].phrases.index(changed_phrases(*pair)[0])

    # The thing is drawn first, so that one with many states is not the usual suspect.
    chosen = rng.choice(sorted({thing(pair) for pair in pairs}))
    up, down = rng.sample(rng.choice([pair for pair in pairs if thing(pair) == chosen]), 2)
    return up, down
