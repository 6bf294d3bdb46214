"""A screen each in a real, stock tmux with two terminals attached, beside a bare Textual app there. About 5 minutes."""

import argparse
import contextlib
import os
import shlex
import statistics
import tempfile
import time

from tests.benchmarks.meters import as_users_have_it
from tests.benchmarks.speed import BARE, BARE_TYPING, key_times, row
from tests.support.pty import PATIENCE
from tests.support.tmux import PROMPT, Session

BARE_LINE = shlex.join(map(str, BARE))
MENU = "PARLOUR_HOME=$PARLOUR_HOME/empty parlour"  # a game to continue would take the marker's place
KWAN = "kwan --players Ann,Bob --seed 1 --seconds 600"
TWARDOWSKI = "twardowski --players Ann,Bob --seed 1 --seconds 600 --first 2"
# Only a terminal's own screen shows these, and keys are heeded from then on.
STARTS = {
    MENU: (b"screen of their own", b"screen of their own"),
    KWAN: (b"You are", b"You are"),
    TWARDOWSKI: (b"Look closely", b"your turn to change"),
}
ERASE_LINE = "\x15"
CURSOR = b";5;51"
TYPING = [(key, CURSOR) for key in (b"c", b"a", b"\x7f", b"\x7f")]
POINTING = [(b"\x1b[C", CURSOR), (b"\x1b[B", CURSOR)]


def ms_to_start(session, clients, line, markers):
    """From Enter in the shell until both terminals have their marker."""
    typist = clients[0].press(ERASE_LINE, "clear", "enter", line)
    typist.idle(0.2)
    before, start = [len(client.raw) for client in clients], time.perf_counter()
    typist.send(b"\r")
    for client, seen, marker in zip(clients, before, markers, strict=True):
        while marker not in client.raw[seen:]:
            client.read(1)
            assert time.perf_counter() - start < PATIENCE, f"{marker!r} never came:\n{client.text}"
    ms = 1000 * (time.perf_counter() - start)
    typist.idle(0.3)
    typist.press("ctrl+q").expect(rf"^{PROMPT}.*\n{PROMPT}")
    session.until(lambda: session.ask("list-sessions").count("\n") == 1, typist)
    return ms


def starts(count):
    with Session() as session:
        clients = session.pair()

        def bare_start():
            return ms_to_start(session, clients, BARE_LINE, (b"ype here",) * 2)

        bare, ratios = [bare_start()], {line: [] for line in STARTS}
        for _ in range(count):
            for line, markers in STARTS.items():
                ms = ms_to_start(session, clients, line, markers)
                bare.append(bare_start())
                ratios[line].append(ms / statistics.mean(bare[-2:]))
    row("start to both screens: the bare app", statistics.median(bare), "ms")
    for line, each in ratios.items():
        row(
            f"start to both screens: {line.partition(' --')[0].split()[-1]}", 100 * statistics.median(each), "% of bare"
        )


def keys(count):
    """The three run at once, each in a tmux server of its own, and the terminal of 80x24 types."""
    with contextlib.ExitStack() as stack:
        bare, kwan, twardowski = (stack.enter_context(Session()).pair() for _ in range(3))
        bare[0].press(BARE_LINE, "enter").expect("ype here")
        for (ann, bob), line, cue in ((kwan, KWAN, "Enter call"), (twardowski, TWARDOWSKI, "is turning")):
            ann.press(line, "enter").expect("Esc menu")
            ann.idle(3)
            bob.press("enter")
            ann.press("enter").expect(cue)
        twardowski[1].step("s", until="Will they find it")
        yardsticks, *games = key_times(count, (bare[0], BARE_TYPING), (kwan[0], TYPING), (twardowski[0], POINTING))
    for game, figures in zip(("kwan", "twardowski"), games, strict=True):
        for measure, value, yardstick in zip(("median", "99th percentile"), figures, yardsticks, strict=True):
            row(f"key to answer, {measure}: {game}", value, "ms", yardstick)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=25)
    parser.add_argument("--keys", type=int, default=400)
    options = parser.parse_args()
    as_users_have_it()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PARLOUR_HOME=folder, LC_ALL="C.UTF-8")
        starts(options.starts)
        keys(options.keys)
