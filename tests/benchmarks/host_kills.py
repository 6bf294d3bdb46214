"""`kill -9` of a host in play, again and again: no move that a screen has shown is lost, and no seat."""

import argparse
import asyncio
import contextlib
import re
import tempfile
from pathlib import Path
from random import Random

import asyncssh

from core.engine.event_log import states
from core.store.user_data import UserData
from kwan_tui.rules.events import WordCalled
from kwan_tui.rules.model import Racing
from tests.benchmarks.meters import as_users_have_it
from tests.support.pty import installed
from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen
from tests.support.tables import fitting_words

NAMES = ("Ann", "Bob")


class Player(Screen, asyncssh.SSHClientSession):
    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.raw += data
        self.channel.write(CURSOR_ANSWER * data.count(CURSOR_QUERY))

    async def step(self, keys, until):
        await asyncio.sleep(0.8 * bool(keys))
        self.channel.write(keys.encode())
        for _ in range(600):
            if match := re.search(until, self.text):
                return match
            await asyncio.sleep(0.1)
        raise AssertionError(f"{until!r} never showed:\n{self.text}")


@contextlib.asynccontextmanager
async def hosted(home, keys):
    """The same command each time. Yields the process, its line, and a player for each key."""
    command = "env", f"PARLOUR_HOME={home}", installed("parlour"), "host", "--headless", "--port", "0"
    host = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(host.wait)
        stack.callback(lambda: host.returncode is None and host.kill())
        line, players = (await host.stdout.readline()).decode(), []
        port, code = re.fullmatch(r"ssh -p (\d+) (\S+)@127.0.0.1\n", line).groups()
        for key in keys:
            options = {"username": code, "client_keys": [key], "known_hosts": None, "config": None, "agent_path": None}
            connection = await stack.enter_async_context(asyncssh.connect("127.0.0.1", int(port), **options))
            session = connection.create_session(lambda: Player((80, 24)), term_type="xterm", encoding=None)
            players.append((await session)[1])
        yield host, line, players


def stored(home):
    """The game's view, and every word called in it with its seat."""
    with contextlib.closing((data := UserData(home)).database):
        _, game, log = data.history.load(1)
    *_, state = states(rules := game.rules(), log)
    calls = {(entry.event.call.seat, entry.event.call.word) for entry in log if isinstance(entry.event, WordCalled)}
    return rules.view(state, None), calls


async def evening(kills, seed):
    """Gives the number of moves that were shown."""
    rng, keys, shown = Random(seed), [asyncssh.generate_private_key("ssh-ed25519") for _ in NAMES], set()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        async with hosted(home, keys) as (_, first_line, players):
            for player, name in zip(players, NAMES, strict=True):
                await player.step("", "Your name")
                await player.step(f"{name}\r", "LOBBY")
                await player.step("\r", "At the table")
            for keys_typed, value in (("\x1b[B" * 6, "360"), ("\x1b[B" * 2, "350")):  # seconds, and the target
                await players[0].step(keys_typed + "\x1b[C" * 60, value)
                await asyncio.sleep(1.5)
            await asyncio.gather(*(player.step("\r", "Ready") for player in players))
        for _ in range(kills):
            async with hosted(home, keys) as (host, line, players):
                assert line == first_line
                await asyncio.gather(*(player.step("", "Enter (call|roll|next round)") for player in players))
                if not isinstance(stored(home)[0].phase, Racing):
                    await asyncio.gather(*(player.step("\r", "Enter call") for player in players))
                    await asyncio.sleep(1)
                words = list(fitting_words(stored(home)[0]))
                for player, name in zip(players, NAMES, strict=True):
                    await player.step("", rf"(?m)^ +{name}$")  # the line that they type on bears their seat's name
                    player.channel.write(f"{rng.choice(words)}\r".encode() if words else b"0")
                await asyncio.sleep(rng.choice((0.002, 0.01, 0.03, 0.1, 0.3)))
                host.kill()
                await host.wait()
                await asyncio.sleep(0.1)
                for player in players:
                    said = re.findall(r"(Ann|Bob): “(.+?)”, \+", player.text)
                    shown |= {(NAMES.index(name), word) for name, word in said}
            assert shown <= stored(home)[1]
    return len(shown)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--at-once", type=int, default=2)
    args = parser.parse_args()
    each = args.kills // args.at_once
    moves = await asyncio.gather(*(evening(each, seed) for seed in range(args.at_once)))
    print(f"{each * args.at_once} kills: every seat came back, and all {sum(moves)} moves last shown were stored")


if __name__ == "__main__":
    as_users_have_it()
    asyncio.run(main())
