"""Faults that live below Textual, through a real pty: here, and over the stock ssh client."""

import contextlib
import re
import signal
import subprocess

import pytest

from tests.support.kills import kill_and_check
from tests.support.pty import Pty, dice_letters, headless_host, missing, ssh_to
from tests.support.screen import BROKEN

LOCAL = ("kwan", "--players", "Ann", "--seconds", "600")


@contextlib.contextmanager
def racing(where="local", **options):
    """Ann alone in a round of Kwan."""
    with contextlib.ExitStack() as stack:
        if where == "local":
            term = stack.enter_context(Pty(*LOCAL, **options))
        else:
            _, port = stack.enter_context(headless_host())
            term = stack.enter_context(Pty(*ssh_to(port, "test-code", None, "-oSendEnv=NO_COLOR"), **options))
            term.expect("Your name")
            term.step("Ann", "enter", until="LOBBY")
            term.step("enter", until="At the table")
            term.step("enter", until="Ready")
        term.expect("Ready")
        term.step("enter", until="Enter call")
        term.idle(1)
        yield term


everywhere = pytest.mark.parametrize("where", ["local", "ssh"])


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
        term.expect("needs 80x24 or more. This window is 70x20")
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
def test_quitting_restores_the_terminal(where):
    with racing(where) as term:
        assert term.press("ctrl+q").finish() == 0 and term.restored


@pytest.mark.parametrize("way", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, "ctrl+c"])
def test_every_way_out_restores_the_terminal_and_keeps_the_game(way, home):
    with racing() as term:
        term.press(way) if isinstance(way, str) else term.signal(way)
        assert term.finish() == 0 and term.restored
    assert len(home.history.load(1).log) == 2 and home.history.last_unfinished().played > 0


def test_a_terminal_that_goes_away_without_a_signal_ends_the_program(home):
    with racing(controlling=False) as term:
        term.hang_up()
        assert term.process.wait(60) == 0
    assert len(home.history.load(1).log) == 2


def test_ctrl_z_gives_the_terminal_back_and_the_game_returns_paused():
    with racing() as term:
        term.press("ctrl+z")
        while not term.restored:
            assert term.read(60)
        while "T" not in subprocess.check_output(["ps", "-o", "stat=", "-p", str(term.process.pid)], text=True):
            term.idle(0.05)
        term.signal(signal.SIGCONT)
        term.expect("Paused")
        term.step("enter", until="Enter call")
        assert term.press("ctrl+q").finish() == 0 and term.restored


CRASHING = """
import sys
from twardowski_tui import cli
from {module} import {owner} as owner
def crash(*arguments, hint="dark hair", **more):
    raise KeyError(hint)
owner.{method} = crash
sys.exit(cli.main(["--players", "Ann,Bob"]))
"""


@pytest.mark.parametrize(
    ("module", "owner", "method"),
    [
        ("twardowski_tui.screens.flipping", "CountingScene", "draw"),
        ("core.table", "Table", "_wake"),
    ],
    ids=["in a screen", "in an alarm"],
)
def test_a_crash_is_one_line_with_no_secret_and_the_game_is_kept(module, owner, method, home):
    with Pty("python", "-c", CRASHING.format(module=module, owner=owner, method=method)) as term:
        term.expect("Look closely")
        term.step("enter", until="Masks on")
        term.idle(0.8)
        assert term.press("s").finish() == 1 and term.restored
    (report,) = home.folder.glob("crash-*.txt")
    after = re.sub(r"\x1b\[\?\d+[hl]", "", term.raw.rpartition(b"\x1b[?1049l")[2].decode())
    assert after == f"twardowski: Sorry, Parlour has crashed. The report is in {report}\r\n"
    assert "KeyError" in report.read_text() and not report.stat().st_mode & 0o077
    assert type(home.history.load(1).log[-1].event).__name__ == "Flipped"


@pytest.mark.parametrize("game", ["kwan", "twardowski"])
def test_kill_9_loses_nothing_that_was_shown(game, home):
    assert kill_and_check(home, game, kills=3, seed=1) > 0


@pytest.mark.skipif(missing("ssh-keygen"), reason="needs the OpenSSH client")
def test_a_whole_game_over_stock_ssh_with_a_player_cut_off_and_back(tmp_path):
    key = tmp_path / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    with headless_host() as (_, port), Pty(*ssh_to(port, "test-code")) as ann:
        ann.expect("Your name")
        ann.step("Ann", "enter", until="LOBBY")
        ann.step("down", "enter", until="At the table")
        with Pty(*ssh_to(port, "test-code", key)) as bob:
            bob.expect("Your name")
            bob.step("Bob", "enter", until="Join table 1")
            bob.step("enter", until="At the table")
            bob.step("enter", until="is ready")
            ann.step("enter", until="your turn to change")
            ann.step("enter", until="Waiting for Bob")
            bob.step("enter", until="Ann is turning")
            ann.step("d", until="Will they find it")
            bob.expect("has changed")
            bob.step("d", until="spotted it")
            bob.step("enter", until="Waiting for Ann")
            ann.step("enter", until="Bob is choosing")
            hint = bob.step("1", until=r"Twardowski: [\w ]+\.")[0]
        ann.expect("Connection lost: Bob")
        with Pty(*ssh_to(port, "test-code", key)) as bob:
            bob.expect(hint)
            bob.step("enter", until="your turn to change")
            bob.step("tab", "1", until="really Twardowski")
            bob.step("enter", until="Ann is taking")
            assert hint.encode() not in ann.raw
            ann.step("2", until="is Twardowski!")
            assert bob.expect(r"\w+ is Twardowski!")[0] in ann.text


def test_a_wrong_code_and_a_command_fail_with_the_stock_client():
    with headless_host() as (_, port):
        wrong = subprocess.run(ssh_to(port, "wrong"), capture_output=True, text=True, stdin=subprocess.DEVNULL)
        command = subprocess.run(
            [*ssh_to(port, "test-code"), "id"], capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
    assert wrong.returncode == command.returncode == 255
    assert "That code is wrong" in wrong.stderr and "exec request failed" in command.stderr
