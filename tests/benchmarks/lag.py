"""How often the far one of two equal players wins a race: on a fake clock, or in real time through real tmux."""

import argparse
import asyncio
import contextlib
import math
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from core.store.user_data import UserData
from kwan_tui.game import KWAN
from tests.benchmarks import races
from tests.benchmarks.meters import as_users_have_it
from tests.benchmarks.racer import Racer, pause
from tests.support.tables import NAMES, setup_of
from tests.support.terminal import Terminal, settle
from tests.support.tmux import PROMPT, Session
from twardowski_tui.game import TWARDOWSKI

GAMES = {
    "kwan": (KWAN, NAMES[:2], {"target": 999, "seconds": 600}),
    "twardowski": (TWARDOWSKI, NAMES[:4], {"first": 1}),
}
RACES_A_GAME = 50


class Trial(NamedTuple):
    """One game. The far seats are the odd ones or the even, by the seed."""

    game: str
    ms: int
    credits: bool
    tmux: bool
    seed: int
    races: int

    def racer(self, seat, clock, deliver):
        rng = Random(f"{self.game} {self.ms} {self.tmux} {self.seed} {seat}")
        return Racer(clock, self.ms / 1000 * ((seat + self.seed) % 2), rng, deliver, answers=self.credits)

    async def play(self, racers, home):
        await pause(racers[0].clock, 3)
        winners = []
        try:
            async for winner in getattr(races, self.game)(racers, home, self.races):
                winners.append(winner)
        except TimeoutError as error:  # a busy machine can put the players out of step with their screens
            print(f"{self} broke off after {len(winners)} races: {error}", file=sys.stderr)
        return winners


async def on_a_fake_clock(trial, home):
    game, names, values = GAMES[trial.game]
    async with contextlib.AsyncExitStack() as stack:
        stack.enter_context(mock.patch("core.engine.play_clock.wall_time", lambda: 0.0))
        terminals, racers = [], []
        for seat in range(len(names)):
            terminals.append(term := Terminal(home, joins=terminals[0] if terminals else None))
            racers.append(racer := trial.racer(seat, term.clock, term.stream.feed))
            term.stream.send = lambda data, term=term, to=racer: (term.raw.extend(data), to.is_sent(data))
            await stack.enter_async_context(term)
        terminals[0].group.start(game, setup_of(game, names, **values), trial.seed)
        playing = asyncio.create_task(trial.play(racers, home))
        while await settle(*(term.app for term in terminals)) or not playing.done():
            terminals[0].clock.ring_next()
        return playing.result()


async def through_tmux(trial, home):
    (game, names, values), loop = GAMES[trial.game], asyncio.get_running_loop()
    with Session() as session:
        clients, racers = [], []
        for _ in names:  # one by one, so that they are seated in this order
            clients.append(session.attach())
            clients[-1].expect(PROMPT)
        for seat, client in enumerate(clients):
            racers.append(racer := trial.racer(seat, loop, client.send))
            loop.add_reader(client.master, lambda fd=client.master, to=racer: to.is_sent(os.read(fd, 1 << 16)))
        flags = " ".join(f"--{name} {value}" for name, value in values.items())
        seated = [racer.sees(b"F1") for racer in racers]
        racers[0].press(f"{game.name} --players {','.join(names)} --seed {trial.seed} {flags}\r".encode())
        await asyncio.gather(*seated)
        winners = await trial.play(racers, home)
        for client in clients:
            loop.remove_reader(client.master)
        await pause(loop, 1)  # for what is still on the links
        return winners


def far_wins(trial):
    races.load_words()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PARLOUR_HOME=folder, LC_ALL="C.UTF-8")
        with contextlib.closing((home := UserData(Path(folder))).database):
            winners = asyncio.run((through_tmux if trial.tmux else on_a_fake_clock)(trial, home))
    return [winner.is_far for winner in winners]


def measure(pool, game, ms, options):
    starts = range(0, options.races, RACES_A_GAME)
    sizes = [min(RACES_A_GAME, options.races - start) for start in starts]
    trials = [Trial(game, ms, not options.control, options.tmux, seed, size) for seed, size in enumerate(sizes, 1)]
    wins = [won for game_wins in pool.map(far_wins, trials) for won in game_wins]
    share = sum(wins) / len(wins)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(wins))
    print(f"{game:12}{ms:4} ms: the far player wins {share:.1%} ± {margin:.1%} of {len(wins)} races", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--ms", nargs="+", type=int, default=[50, 150, 300], help="the far player's round trips")
    parser.add_argument("--races", type=int, default=400)
    parser.add_argument("--at-once", type=int, default=2, help="games; in tmux they mostly wait, so 8 will do")
    parser.add_argument("--tmux", action="store_true")
    parser.add_argument("--control", action="store_true", help="no terminal answers a probe, so no seat has credit")
    options = parser.parse_args()
    as_users_have_it()
    with ProcessPoolExecutor(options.at_once) as pool:
        for game in options.games:
            for ms in options.ms:
                measure(pool, game, ms, options)
