"""Drives the installed product through a real pty at 80x24, beside a bare Textual app. About 30 minutes."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from tests.benchmarks.meters import as_users_have_it, cpu_seconds, median_and_p99, memory_mb, ms_until
from tests.benchmarks.slow_link import SlowPty
from tests.support.pty import Pty, dice_letters, installed

BARE = ("python", Path(__file__).with_name("bare_app.py"))
KWAN = ("kwan", "--players", "Ann", "--seed", "1")
TWARDOWSKI = ("twardowski", "--players", "Ann,Bob", "--seed", "1")
CURSOR = b"64;255;255"  # the colour of a pointer, and of a caret
RNG = Random(1)


def row(measure, value, unit, bare=None):
    ratio = f"{value / bare:5.2f} x bare ({bare:.1f})" if bare else ""
    print(f"{measure:58}{value:8.1f} {unit:5}{ratio}", flush=True)


def racing(*arguments, kind=Pty):
    term = kind(*KWAN, *arguments)
    term.expect("Enter")
    term.idle(1.5)
    term.press("enter").expect(r"\d+ [sс] *$")
    term.idle(1.5)
    return term


def seeking(*arguments, kind=Pty, **env):
    """Also gives how many bytes brought the inn back, with the prompt, the countdown and the footer."""
    term = kind(*TWARDOWSKI, *arguments, **env)
    term.expect("Look closely")
    term.step("enter", until="Masks on")
    term.step("s", until="Three, four")
    term.idle(1.2 - getattr(term, "delay", 0))
    before = len(term.raw)
    ms_until(term, b"has changed")
    term.idle(0.1)
    return term, len(term.raw) - before


def ms_to_start(command, marker):
    start = time.perf_counter()
    with Pty(*command) as term:
        return ms_until(term, marker, start)


def starts():
    commands = {
        "parlour": (["parlour"], b"choose"),
        "kwan": (["kwan"], b"start"),
        "twardowski": (["twardowski"], b"start"),
        "kwan --players": (KWAN, b"Ready"),
        "twardowski --players": (TWARDOWSKI, b"Look closely"),
        "kwan --players --lang ru": ([*KWAN, "--lang", "ru"], b"Esc"),
        "twardowski --players --lang pl": ([*TWARDOWSKI, "--lang", "pl"], b"Esc"),
        "parlour resume": (["parlour", "resume"], b"Paused"),
        "parlour replay": (["parlour", "replay", "1"], b"Esc"),
        "parlour host": (["parlour", "host", "--port", "0"], b"Your name"),
    }
    if tetris := shutil.which("textual-tetris"):
        commands["textual-tetris"] = [tetris], b"\x1b[24;1H"
    # The machine's speed drifts, so each start is set against the bare app's just before it and just after.
    bare, ratios = [ms_to_start(BARE, b"ype here")], {name: [] for name in commands}
    for _ in range(25):
        for name, (command, marker) in commands.items():
            ms = ms_to_start(command, marker)
            bare.append(ms_to_start(BARE, b"ype here"))
            ratios[name].append(ms / statistics.mean(bare[-2:]))
    row("start to the first screen: the bare app", statistics.median(bare), "ms")
    for name, each in ratios.items():
        row(f"start to the first screen: {name}", 100 * statistics.median(each), "% of bare")
    for line in ("parlour --help", "kwan --version", "kwan topics"):
        command, *arguments = line.split()
        env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
        imports = subprocess.run([installed(command), *arguments], capture_output=True, env=env, text=True).stderr
        row(f"Textual modules imported: {line}", len(re.findall(r"\| +textual", imports)), "")


def key_time(term, keys, number):
    """`keys` are pressed by turns; each comes with the bytes that answer it."""
    key, marker = keys[number % len(keys)]
    term.idle(RNG.uniform(0.06, 0.14))
    start = time.perf_counter()
    term.send(key)
    return ms_until(term, marker, start)


def key_times(count, *players):
    """For each terminal and its keys. They take turns, so that the machine's moods fall on all alike."""
    for term, _ in players:
        term.idle(0.5)  # a new screen ignores keys for a moment
    rounds = [[key_time(term, keys, number) for term, keys in players] for number in range(count)]
    return [median_and_p99(times) for times in zip(*rounds, strict=True)]


TYPING = [(b"c", CURSOR), (b"a", CURSOR), (b"\x7f", CURSOR), (b"\x7f", CURSOR)]
BARE_TYPING = [("ж".encode(), "ж".encode()), (b"\x7f", b"ype here")]
POINTING = [(b"\x1b[C", CURSOR), (b"\x1b[B", CURSOR)]


def keys():
    with Pty(*BARE) as empty, racing("--seconds", "600") as race, seeking("--seconds", "600")[0] as search:
        bare, kwan, twardowski = key_times(400, (empty, BARE_TYPING), (race, TYPING), (search, POINTING))
    for game, figures in (("kwan", kwan), ("twardowski", twardowski)):
        for measure, value, yardstick in zip(("median", "99th percentile"), figures, bare, strict=True):
            row(f"key to answer, {measure}: {game}", value, "ms", yardstick)


def at_rest(term, seconds):
    """Bytes a second, and per cent of a core."""
    size, cpu = len(term.raw), cpu_seconds(term.process.pid)
    term.idle(seconds)
    return (len(term.raw) - size) / seconds, 100 * (cpu_seconds(term.process.pid) - cpu) / seconds


def idling():
    with Pty(*BARE) as bare, Pty("parlour") as menu:
        for term in (bare, menu):
            term.idle(2)
        row("CPU in the menu", at_rest(menu, 10)[1], "%", at_rest(bare, 10)[1])
        bare_memory = memory_mb(bare.process.pid)
    for name, start, seconds in (("kwan", racing, 55), ("twardowski", lambda: seeking()[0], 14)):
        with start() as term:
            output, cpu = at_rest(term, seconds)
            row(f"output while only the countdown moves: {name}", output, "B/s")
            row(f"CPU while the countdown runs: {name}", cpu, "%")
    with seeking()[0] as term:
        row("memory in play: twardowski", memory_mb(term.process.pid), "MB", bare_memory)
    for language in ("en", "ru", "pl"):
        with racing("--lang", language) as term:
            for letter in dice_letters(term):
                term.press(letter * 5, "enter").idle(0.35)
                term.press("enter")
            row(f"memory in play, dictionary loaded: kwan {language}", memory_mb(term.process.pid), "MB", bare_memory)


def repaints():
    for name, colours in (("true colour", "truecolor"), ("256 colours", "")):
        sizes = []
        for room in ("inn", "yard"):
            for seed in "123456":
                term, size = seeking("--room", room, "--seed", seed, COLORTERM=colours)
                with term:
                    sizes.append(size)
        row(f"the whole inn, largest of 12 deals: {name}", max(sizes) / 1000, "KB")


def _next_round(term):
    term.send(b"0")
    ms_until(term, b"12th die")
    term.idle(0.8)
    term.send(b"\r")
    ms_until(term, b"call")
    term.idle(0.3)


def _next_game(term):
    term.idle(0.2)
    for key, marker, pause in ((b"0", b"before", 0.3), (b"\r", b"which hint", 0.3), (b"1", b"eyes of", 0.3),
                               (b" ", b"not him", 0), (b"\r", b"Look closely", 0.3), (b"\t3", b"Who accuses", 0),
                               (b"1\r", b"take one", 0.3),
                               (b"2", b"go on", 0.3), (b"\r", "▄".encode(), 0.8), (b"\r", b"rematch", 0.8),
                               (b"\r", b"Look closely", 2.7),
                               (b"\r", b"Masks on", 0.3), (b"s", b"has changed", 0.3)):  # fmt: skip
        term.send(key)
        ms_until(term, marker)
        term.idle(pause)


def endurance():
    Path(os.environ["PARLOUR_HOME"], "settings.json").write_text('{"animations": false}')
    for name, start, step, presses in (
        ("round of kwan", lambda: racing("--seconds", "600"), _next_round, TYPING),
        ("rematch of twardowski", lambda: seeking("--seconds", "600")[0], _next_game, POINTING),
    ):
        with start() as old:
            for _ in range(100):
                step(old)
            with start() as young:
                step(young)
                (first, _), (last, _) = key_times(300, (young, presses), (old, presses))
                memory = memory_mb(old.process.pid) / memory_mb(young.process.pid)
        row(f"100th {name} against the first: key time", 100 * (last / first - 1), "%")
        row(f"100th {name} against the first: memory", 100 * (memory - 1), "%")


def slow_link():
    with racing(kind=SlowPty) as term:
        row("slow link, key to answer, median: kwan", key_times(40, (term, TYPING))[0][0], "ms")
    with seeking(kind=SlowPty)[0] as term:
        start = time.perf_counter()
        row("slow link, key to answer, median: twardowski", key_times(10, (term, POINTING))[0][0], "ms")
        row("slow link, from the whole picture to “time is up”", 0.1 + ms_until(term, b"Time is up", start) / 1000, "s")


PARTS = {part.__name__: part for part in (starts, keys, idling, repaints, slow_link, endurance)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    as_users_have_it()
    for part in parser.parse_args().parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(PARLOUR_HOME=folder, LC_ALL="C.UTF-8")
            PARTS[part]()
