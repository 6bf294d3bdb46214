"""Two people attached to one tmux session play each game to its winner."""

import contextlib
import shlex
import subprocess
import tempfile

import pytest

from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.support.pty import Pty, installed, missing
from tests.support.tables import fitting_words, table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.suspects import AS_TWARDOWSKI

pytestmark = pytest.mark.skipif(missing("tmux"), reason="needs tmux")


@contextlib.contextmanager
def two_clients(command, *arguments):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own paths are too long for a socket
        tmux = ["tmux", "-u", "-S", f"{folder}/socket", "-f", "/dev/null"]
        line = shlex.join([installed(command), "--players", "Ann,Bob", "--seed", "3", *arguments])
        subprocess.run([*tmux, "new-session", "-d", "-x", "80", "-y", "25", line], check=True)
        try:
            with Pty(*tmux, "attach", size=(80, 25)) as ann, Pty(*tmux, "attach", size=(80, 25)) as bob:
                yield ann, bob
        finally:
            subprocess.run([*tmux, "kill-server"], check=False)


def both_see(pattern, *clients):
    for client in clients:
        client.expect(pattern)


def test_kwan():
    twin = table_of(KWAN, seed=3, target=4)  # the same seed deals the same, so it knows the words
    with two_clients("kwan", "--target", "4") as (ann, bob):
        ann.expect("Ready")
        ann.step("enter", until="your number")
        twin.everybody_goes_on()
        for seat in (0, 1, 1, 1, 1, 1):
            word = next(fitting_words(twin.view(None)))
            twin.act(seat, CallWord(word))
            (ann, bob)[seat].step(str(seat + 1), word, "enter", until=f"“{word}”")
        ann.press("1", "0").expect("–Ann")
        bob.press("2", "0")
        both_see("12th die", ann, bob)
        bob.step("enter", until="Bob wins!")
        ann.expect("Bob wins!")


def test_twardowski():
    dealt = table_of(TWARDOWSKI, seed=3).log[0].event
    (twardowski,) = (n for n, suspect in enumerate(dealt.suspects, 1) if suspect.odd not in dealt.hints)
    with two_clients("twardowski") as (ann, bob):
        for turn, (changer, seeker) in enumerate([(ann, bob), (bob, ann)]):
            changer.expect("Look closely")
            changer.step("enter", until="Masks on")
            changer.step("d", until="has changed")
            seeker.expect("has changed")
            seeker.step("d", until="spotted it")
            seeker.step("enter", until="which hint card")
            seeker.step(str(turn + 1), until="fresh secret number")  # coded, since this is tmux
            seeker.step("1", until=rf"^ +{AS_TWARDOWSKI[dealt.hints[turn]]} ")
            changer.expect("decoys")
            seeker.step("enter", until="Look closely")
        bob.step("tab", until="To accuse")
        bob.step(str(twardowski), until="Who accuses")
        bob.step("2", until="really Twardowski")
        bob.step("enter", until="take one")
        ann.step(str(twardowski % 6 + 1), until="turned over|So it is not")
        both_see("Bob catches him, and wins!", ann, bob)


@pytest.mark.parametrize(("features", "expected"), [("RGB", "38;2;255;216;74"), ("256", "38;5;221")])
def test_the_palette_follows_the_terminal_that_is_attached(features, expected):
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-T", features, "-S", f"{folder}/socket", "-f", "/dev/null"]
        try:
            with Pty(*tmux, "new-session", installed("parlour"), size=(80, 25), COLORTERM="") as term:
                term.expect("History")
                # What the pane was sent, before tmux does any mapping of its own.
                assert expected in subprocess.check_output([*tmux, "capture-pane", "-ep"], text=True)
        finally:
            subprocess.run([*tmux, "kill-server"], check=False)
