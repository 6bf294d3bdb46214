"""Bots against bots, with no screen and no waiting."""

import statistics
from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from core.engine.clock import ManualClock
from core.engine.strength import REMEMBERED_GAMES, Result, matched
from core.engine.table import Table
from core.errors import UserError
from core.game import Game, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.seats import Level

LONGEST_GAME = 24 * 3600  # seconds of play; a pack with no words would never reach the target
MOST_IDLE_ROUNDS = 50


def play_out(game: Game, setup: Setup, seed: int | None) -> Summary:
    clock = ManualClock()
    table = Table(game, setup, clock, seed=seed)
    table.open()
    while clock.ring_next(until=LONGEST_GAME):
        totals = table.summary.totals
        if len(totals) > MOST_IDLE_ROUNDS and len(set(totals[-MOST_IDLE_ROUNDS - 1 :])) == 1:
            raise Refusal(
                N_("The bots scored nothing in {rounds} rounds running. Give them more time, or topics with words."),
                rounds=MOST_IDLE_ROUNDS,
            )
    if not table.summary.finished:
        raise UserError("the bots could not finish a game in a day of play")
    return table.summary


def simulate(game: Game, setup: Setup, count: int, seed: int | None) -> Iterator[tuple[int | None, int]]:
    """Each game's winner and number of rounds. The bots move round one seat a game; winners are as first seated."""
    rng, past = Random(seed), deque[Result](maxlen=REMEMBERED_GAMES)
    for number in range(count):
        shift = number % len(setup.seats)
        seats = setup.seats[shift:] + setup.seats[:shift]
        today = matched(game, Setup(seats, setup.values), past)
        summary = play_out(game, today, rng.getrandbits(64))
        # A `match` bot is not told the others' levels. It finds them out as it would people's.
        past.append(Result(tuple(s if s.bot == Level.MATCH else replace(s, bot=None) for s in today.seats), summary))
        winner = None if summary.winner is None else (summary.winner + shift) % len(seats)
        yield winner, len(summary.totals)


class Tally(NamedTuple):
    games: int
    wins: list[int]
    undecided: int
    median_rounds: float


def tally(results: Sequence[tuple[int | None, int]], seats: int) -> Tally:
    winners = [winner for winner, _ in results]
    wins = [winners.count(seat) for seat in range(seats)]
    return Tally(len(results), wins, winners.count(None), statistics.median(rounds for _, rounds in results))
