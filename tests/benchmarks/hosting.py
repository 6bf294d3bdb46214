"""Many seats on one core: the echo of a key, the memory of a seat, and memory after many joins and leaves.

The server runs on core 0 and listens on loopback; the clients run on core 1. Linux only.
"""

import argparse
import asyncio
import contextlib
import os
import sys
import tempfile
import time
from random import Random

import asyncssh

from kwan_tui.words.topics import built_in_topics
from tests.benchmarks.meters import as_users_have_it, median_and_p99, memory_mb
from tests.support.pty import headless_host
from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY

SEATS_A_TABLE = 4
CARET = "48;2;64;255;255"  # its colour, which is sent anew with each change of the line
KEYS_A_SECOND = 4  # about 50 words a minute, with no pause to think
WORDS = [word for word in built_in_topics("en").plain_words(()) if word.isalpha() and 3 < len(word) < 9]
# Beyond the product's own limits on guests and tables, to find where it gives out.
UNLIMITED = (sys.executable, "-c", "import sys, core.hosting.limits as l, functools as f, core.cli.parlour as c;"
             "l.Limits = f.partial(l.Limits, guests=999, tables=999); c.main(sys.argv[2:])")  # fmt: skip


class Typist(asyncssh.SSHClientSession):
    def __init__(self):
        self.received, self.arrived = bytearray(), asyncio.Event()

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.received += data
        self.arrived.set()
        if CURSOR_QUERY in data:
            self.channel.write(CURSOR_ANSWER)

    async def press(self, keys, marker, pause=0.0):
        """Gives the milliseconds until the marker came."""
        await asyncio.sleep(pause)
        start = time.perf_counter()
        if keys:
            self.received.clear()
            self.channel.write(keys.encode())
        async with asyncio.timeout(30):
            while marker.encode() not in self.received:
                self.arrived.clear()
                await self.arrived.wait()
        return 1000 * (time.perf_counter() - start)


async def join(stack, port, name):
    options = {"username": "test-code", "password": "", "client_keys": None, "known_hosts": None, "config": None}
    connection = await stack.enter_async_context(asyncssh.connect("127.0.0.1", port, **options))
    _, typist = await connection.create_session(
        Typist, term_type="xterm-256color", term_size=(80, 24), encoding=None, env={"COLORTERM": "truecolor"}
    )
    await typist.press("", "Your name")
    await typist.press(f"{name}\r", "LOBBY", 0.3)
    return typist


async def seat_a_table(stack, port, number, size):
    typists = [await join(stack, port, f"P{number}x{seat}") for seat in range(size)]
    # The last row is Leave, and before it Settings, Say, the puzzle and the two games; tables that gather come first.
    await typists[0].press("\x1b[A" * 6 + "\r", "At the table", 0.8)
    await typists[0].press("\x1b[B" * 5 + "\x1b[C" * 60, "360", 0.4)
    await asyncio.gather(*(typist.press("\r", "At the table", 0.8) for typist in typists[1:]))
    await asyncio.gather(*(typist.press("\r", "Ready", 0.8) for typist in typists))
    return typists


async def type_words(typist, rng, seconds):
    await typist.press("\r", "call", 0.8 + rng.uniform(0, 10))  # tables start while others are typing
    await asyncio.sleep(1 + rng.random())
    times, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        word = rng.choice(WORDS)
        for key in word:
            pause = rng.uniform(0.5, 1.5) / KEYS_A_SECOND
            times.append(await typist.press(key, CARET, pause))
        # Few are called, or the twelve dice would end the round; the rest are cleared.
        await typist.press("\r" if rng.random() < 0.08 else "\x15", CARET, 1 / KEYS_A_SECOND)
    return times


async def crowd(seats, seconds):
    prefix = ("taskset", "-c", "0", *(UNLIMITED if seats > 64 else ()))
    with headless_host(prefix=prefix) as (server, port):
        async with contextlib.AsyncExitStack() as stack:
            empty = memory_mb(server.pid)
            typists = []
            for number in range(seats // SEATS_A_TABLE):
                typists += await seat_a_table(stack, port, number, SEATS_A_TABLE)
            rounds = await asyncio.gather(*(type_words(typist, Random(n), seconds) for n, typist in enumerate(typists)))
            each = (memory_mb(server.pid) - empty) / seats
    times = [one for typed in rounds for one in typed]
    median, p99 = median_and_p99(times)
    print(f"{seats} seats: median {median:.1f} ms, p99 {p99:.1f} ms of {len(times)} keys; {each:.1f} MB a seat")
    return p99


async def churn():
    with headless_host(prefix=("taskset", "-c", "0")) as (server, port):
        levels = {}
        for visit in range(1, 201):
            async with contextlib.AsyncExitStack() as stack:
                typist = await join(stack, port, f"P{visit}")
                await typist.press("\r", "At the table", 0.75)
                await typist.press("\r", "Ready", 0.75)
                await typist.press("\x1b", "Leave the game", 0.3)
                await typist.press("\x1b[A\x1b[A\r", "LOBBY", 0.1)
            if visit in (20, 200):
                await asyncio.sleep(20)
                levels[visit] = memory_mb(server.pid)
    early, late = levels.values()
    print(f"after 20 joins and leaves {early:.1f} MB, after 200 {late:.1f} MB: {late / early - 1:+.1%}")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seats", type=int, nargs="*", default=[24, 36, 48, 64, 80, 96, 128], help="until 50 ms is lost"
    )
    parser.add_argument("--no-churn", action="store_true")
    args = parser.parse_args()
    os.sched_setaffinity(0, {1})
    for seats in args.seats:
        if await crowd(seats, 45) > 50:
            break
    if not args.no_churn:
        await churn()


if __name__ == "__main__":
    as_users_have_it()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PARLOUR_HOME"] = folder
        asyncio.run(main())
