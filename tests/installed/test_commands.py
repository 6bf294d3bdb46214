"""The commands, without a terminal."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.pty import Pty, installed
from tests.support.tables import finish, saved_table

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack.csv"
COMMANDS = ("parlour", "kwan", "twardowski")


def run(line, *more, given=b"", **env):
    command, *arguments = line.split()
    done = subprocess.run(
        [installed(command), *arguments, *more], input=given, capture_output=True, env=os.environ | env
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize(
    "line", [*(f"{c} {flag}" for c in COMMANDS for flag in ("--help", "--version")), "kwan topics"]
)
def test_the_quick_commands_do_not_import_textual(line):
    status, out, imports = run(line, PYTHONPROFILEIMPORTTIME="1")
    assert status == 0 and out and "core.cli.arguments" in imports
    assert not any(heavy in imports for heavy in ("textual", "asyncssh", "simplemma", "pymorphy3"))


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("parlour", 1, "needs a terminal"),
        ("parlour host", 1, "needs a terminal"),
        ("kwan --players Ann,Bob", 1, "needs a terminal"),
        ("twardowski", 1, "needs a terminal"),
        ("parlour dance", 2, "invalid choice"),
        ("parlour resume", 1, "no unfinished game"),
        ("parlour replay 7", 1, "no saved game 7"),
        ("parlour host --port 99999", 2, "0 to 65535"),
        ("parlour host --code a@b", 2, "A code is"),
        ("parlour simulate kwan --games 0", 2, "whole number"),
        ("parlour simulate twardowski --bots easy", 2, "2 to 6 players"),
        ("kwan --no-special-die --simple-second", 2, "needs the special die"),
        ("kwan --players A,B --children --fixed-topic", 2, "has no cards"),
        ("kwan --players Ann,ann", 2, "Two players are called"),
        ("kwan --players Ann,,Bob", 2, "needs a name"),
        ("kwan --players A,B,C,D,E,F,G,H,I", 2, "1 to 8 players"),
        ("kwan --bots clever", 2, "not a level"),
        ("kwan --seconds -3", 2, "whole number"),
        ("kwan --pack missing.csv", 1, "missing.csv"),
        ("kwan topics --pack missing.csv", 1, "missing.csv"),
        ("kwan judge --topic Anmal", 2, "did you mean 'Animal'"),
        ("twardowski --players Ann", 2, "2 to 6 players"),
        ("twardowski --players Ann,Bob --first 3", 2, "cannot be 3"),
        ("twardowski --lang ru --players Ann", 2, "Пан Твардовский"),
    ],
)
def test_a_failure_is_one_plain_line(line, status, message):
    code, out, error = run(line)
    assert (code, out, error.count("\n")) == (status, "", 1) and message in error


def test_judge():
    words = "\ufeffCats\r\n\nsleepy bear\ntable\nelefant\n" + "a" * 99
    assert run("kwan judge --topic aNiMaL", given=words.encode())[1].splitlines() == [
        "Cats\tlisted", "sleepy bear\tlikely", "table\tunlisted", "elefant\tunknown", "a" * 99 + "\tunknown",
    ]  # fmt: skip
    assert run("kwan judge --lang ru --topic", "в рюкзаке", given="носки".encode())[1] == "носки\tlisted\n"
    assert run("kwan judge --topic bouncy --pack", EXAMPLE, given=b"fleas")[1] == "fleas\tlisted\n"
    assert run("kwan judge --topic Animal", given=b"cat\n\xff")[::2] == (1, "kwan: Line 2 of the input is not UTF-8.\n")


def test_topics():
    rows = [row.split("\t") for row in run("kwan topics --lang pl")[1].splitlines()]
    assert len(rows) == 168 and rows[0][:2] == ["1", "W plecaku"] and rows[-1][0] == "56"
    assert run("kwan topics --pack", EXAMPLE)[1].splitlines()[-1] == "2\tFluffy\t13"


def test_history(home):
    assert run("parlour history --json")[1] == "[]\n"
    finish(saved_table(home)[0])
    saved_table(home, people=["Юля"])
    listed = [(g["id"], g["game"], g["players"], g["finished"]) for g in json.loads(run("parlour history --json")[1])]
    assert listed == [(2, "kwan", ["Юля"], False), (1, "kwan", ["Ann", "Bob"], True)]
    assert run("parlour history")[1].splitlines()[0].endswith("kwan\tЮля\tunfinished")
    assert "is over" in run("parlour resume 1")[2]


@pytest.mark.parametrize("game", ["kwan", "twardowski"])
def test_simulate_is_repeatable_and_counts_wins_in_the_order_of_the_bots(game, home):
    first, second = (run(f"parlour simulate {game} --games 20 --seed 3 --bots easy,hard --json") for _ in range(2))
    summary = json.loads(first[1])
    assert first == second and first[2] == "" and not home.folder.exists()
    assert summary["games"] == 20 and summary["wins"][0] < summary["wins"][1] and summary["median_rounds"] > 1


def test_simulate_shows_a_progress_bar_on_a_terminal():
    with Pty("parlour", "simulate", "twardowski", "--games", "30") as term:
        assert term.finish() == 0 and "━".encode() in term.raw and "30 games" in term.text


@pytest.mark.parametrize("command", COMMANDS)
def test_shell_completion(command):
    script = run(f"{command} --completion bash")[1]
    assert "--lang" in script and subprocess.run(["bash", "-n"], input=script, text=True).returncode == 0


WITHOUT_POSIX = """
import pkgutil, sys
sys.modules.update(dict.fromkeys(["termios", "tty", "fcntl", "pty", "pwd", "grp", "resource"]))
for package in map(__import__, ("core", "kwan_tui", "twardowski_tui")):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not module.name.startswith(("core.terminal.posix", "core.net.ssh.", "core.net.local.")):
            __import__(module.name)
"""


def test_local_play_imports_nothing_that_is_posix_only():
    assert run("python -c", WITHOUT_POSIX) == (0, "", "")
