"""Faults that live below Textual, through a real pty: here, and over the stock ssh client."""

import os
import signal

import pytest

from core.engine.play_clock import STALL
from tests.support.pty import Pty, dice_letters, headless_host
from tests.support.rounds import everywhere, guest_of, racing
from tests.support.screen import BROKEN


@everywhere
def test_broken_bytes_type_nothing_and_split_letters_arrive_whole(where):
    with racing(where) as term:
        for junk in BROKEN:
            term.send(b"a" + junk)
        for part in (b"\xc5", b"\xbc", b"z", "\u0307".encode(), "и".encode(), b"\xcc", b"\x86"):
            term.send(part)
            term.idle(0.05)
        term.expect(f"Ann  {'a' * len(BROKEN)}żżй$")


@everywhere
def test_a_small_window_says_what_it_needs_and_recovers(where):
    with racing(where, COLUMNS="80", LINES="24") as term:
        term.resize_to(70, 20)
        term.expect("needs 80x23 or more. This window is 70x20")
        term.resize_to(120, 40)
        term.expect(r"\A(.*\n){39} Enter call")
        term.press("ok").expect("Ann  ok")


@everywhere
@pytest.mark.parametrize("env", [{"TERM": "xterm", "COLORTERM": ""}, {"NO_COLOR": "1"}], ids=["16", "no colour"])
def test_few_colours_are_playable(where, env):
    with racing(where, **env) as term:
        assert len(dice_letters(term)) == 12 and b"38;2;" not in term.raw
        assert (b"38;5;" in term.raw) == ("NO_COLOR" in env)


@everywhere
def test_a_paste_is_text_and_one_past_the_limit_is_refused(where):
    with racing(where) as term:
        term.send(b"\x1b[200~" + b"x" * 20_000 + b"\x1b[201~")
        term.expect("A paste can have 1000 bytes at most")
        term.send(b"\x1b[200~[/]\x07o\x1bk\r\x1b[201~")
        term.expect(r"Ann  \[/\]ok$")


def test_no_name_or_remark_makes_another_guests_terminal_obey():
    with headless_host() as (_, port), guest_of(port) as ann, guest_of(port) as bob:
        ann.expect("Your name")
        ann.step("Ann", "enter", until="LOBBY")
        bob.expect("Your name")
        bob.idle(0.8)
        bob.send("\x1b[200~[b]\x1b[2J\x07\u202e猫\\\x1b[201~\r".encode())
        bob.expect("LOBBY")
        bob.step("f2", "\u202e\x07\x9b[/]hi", "enter", until="hi")
        ann.expect(r"\[b\]\[2J猫\\: \[/\]hi")
        assert not any(sent in ann.raw for sent in (b"\x07", b"\x1b[2J", "\u202e".encode(), "\x9b".encode()))
        assert {row[-2].data for row in ann.cells[3:19]} == {"│"}


def test_a_russian_layout_with_caps_lock_turns_the_same_tile():
    with Pty("twardowski", "--players", "Ann,Bob") as term:
        term.expect("Look closely")
        term.step("enter", until="Masks on")
        term.step("Ы", until="has changed")
        term.step("s", until="spotted it")


def test_a_process_that_was_stopped_comes_back_paused_with_its_time(home):
    with racing() as term:
        term.signal(signal.SIGSTOP)
        os.waitpid(term.process.pid, os.WUNTRACED)
        played = home.history.last_unfinished().played
        term.idle(STALL + 1)
        term.signal(signal.SIGCONT)
        term.expect("Paused")
        assert home.history.last_unfinished().played < played + STALL
        term.step("enter", until="Enter call")
