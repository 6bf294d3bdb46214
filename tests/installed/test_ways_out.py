"""However the program ends, the terminal is restored and the game is kept."""

import re
import signal
import socket
import subprocess

import pytest

from core.store.folder import write_private
from tests.support.kills import kill_and_check
from tests.support.pty import Pty, installed
from tests.support.rounds import LOCAL, everywhere, guest_of, racing, roll, sit_alone


@everywhere
def test_quitting_restores_the_terminal(where):
    with racing(where) as term:
        assert term.press("ctrl+q").finish() == 0 and term.restored


@pytest.mark.parametrize("way", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, "ctrl+c"])
def test_every_way_out_restores_the_terminal_and_keeps_the_game(way, home):
    with racing() as term:
        term.press(way) if isinstance(way, str) else term.signal(way)
        assert term.finish() == 0 and term.restored
    assert len(home.history.load(1).log) == 3 and home.history.last_unfinished().played > 0


def test_a_terminal_that_goes_away_without_a_signal_ends_the_program(home):
    with racing(controlling=False) as term:
        term.hang_up()
        assert term.process.wait(60) == 0
    assert len(home.history.load(1).log) == 3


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


def stopped_in_a_shell(term):
    term.expect("prompt")
    term.press(" ".join([installed("kwan"), *LOCAL[1:]]), "enter")
    roll(term)
    term.press("ctrl+z").expect("Stopped")


SHELL = ("bash", "--norc", "--noprofile", "-i", "-b", "+o", "history")


def test_a_stopped_game_can_be_killed_from_the_shell_and_is_kept(home):
    with Pty(*SHELL, PS1="prompt ") as term:
        stopped_in_a_shell(term)
        term.press("kill %1", "enter").expect("Terminated")
    assert len(home.history.load(1).log) == 3 and not list(home.folder.glob("crash-*"))


def test_a_game_sent_to_the_background_waits_until_it_is_brought_back():
    with Pty(*SHELL, PS1="prompt ", size=(200, 24)) as term:
        stopped_in_a_shell(term)
        term.press("bg", "enter").expect(r"600 &\n(.*\n)*.*Stopped")
        term.press("fg", "enter").expect("Paused")
        term.step("enter", until="Enter call")
        term.press("ctrl+q").expect("prompt$")


@pytest.mark.parametrize("headless", [True, False])
def test_a_host_that_is_ended_restores_its_guests_terminals_and_keeps_their_game(headless, home):
    command = ("parlour", "host", "--port", "0", "--code", "test-code", *["--headless"] * headless)
    with Pty(*command) as host, guest_of(host.expect(r"ssh -p (\d+) test-code")[1]) as guest:
        sit_alone(guest)
        roll(guest)
        host.signal(signal.SIGTERM)
        assert host.finish() == 0 and (headless or host.restored)
        assert guest.finish() == 0 and guest.restored and b"The host has stopped." in guest.raw
    assert len(home.history.load(1).log) == 3


def after_the_app(term):
    return re.sub(r"\x1b\[\?\d+[hl]", "", term.raw.rpartition(b"\x1b[?1049l")[2].decode())


@pytest.mark.parametrize("fault", ["Address already in use", "Cannot use the host key"])
def test_a_host_that_cannot_serve_says_why_in_one_line(fault, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        if "key" in fault:
            write_private(home.folder / "ssh_host_key", b"no key")
        with Pty("parlour", "host", "--port", 0 if "key" in fault else taken.getsockname()[1]) as term:
            assert term.finish() == 1 and (term.restored or b"\x1b" not in term.raw)
    assert re.fullmatch(rf"parlour: .*{fault}.*\r\n", after_the_app(term))


CRASHING = """
import sys
import {package} as cli
from {module} import {owner} as owner
def crash(*arguments, hint="dark hair", **more):
    raise KeyError(hint)
owner.{method} = crash
sys.exit(cli.main(sys.argv[1:]))
"""


@pytest.mark.parametrize(
    ("module", "owner", "method"),
    [
        ("twardowski_tui.screens.flipping", "CountingScene", "draw"),
        ("core.engine.table", "Table", "_wake"),
    ],
    ids=["in a screen", "in an alarm"],
)
def test_a_crash_is_one_line_with_no_secret_and_the_game_is_kept(module, owner, method, home):
    script = CRASHING.format(package="twardowski_tui.cli", module=module, owner=owner, method=method)
    with Pty("python", "-c", script, "--players", "Ann,Bob") as term:
        term.expect("Look closely")
        term.step("enter", until="Masks on")
        term.idle(0.8)
        assert term.press("s").finish() == 1 and term.restored
    (report,) = home.folder.glob("crash-*.txt")
    assert after_the_app(term) == f"twardowski: Sorry, Parlour has crashed. The report is in {report}\r\n"
    assert "KeyError" in report.read_text() and not report.stat().st_mode & 0o077
    assert type(home.history.load(1).log[-1].event).__name__ == "Flipped"


def test_a_crash_in_reading_the_keys_is_one_line_too():
    script = CRASHING.format(package="core.cli", module="core.terminal.input", owner="InputReader", method="feed")
    with Pty("python", "-c", script) as term:
        assert term.finish() == 1 and term.restored  # the terminal's first answer is input enough
    assert re.fullmatch(r"parlour: Sorry, Parlour has crashed. The report is in \S+\r\n", after_the_app(term))


def test_a_crash_over_ssh_restores_the_guests_terminal_and_shows_no_secret(home):
    script = CRASHING.format(package="core.cli", module="kwan_tui.screens.racing", owner="RacingScene", method="edited")
    with Pty("python", "-c", script, "host", "--headless", "--port", "0", "--code", "test-code") as host:
        with guest_of(host.expect(r"ssh -p (\d+) test-code")[1]) as guest:
            sit_alone(guest)
            roll(guest)
            assert guest.press("a").finish() == 0 and guest.restored
        assert after_the_app(guest).startswith("Sorry, something went wrong.") and b"dark hair" not in guest.raw
        assert host.process.poll() is None
    assert len(list(home.folder.glob("crash-*.txt"))) == 1 and len(home.history.load(1).log) == 3


@pytest.mark.parametrize("game", ["kwan", "twardowski"])
def test_kill_9_loses_nothing_that_was_shown(game, home):
    assert kill_and_check(home, game, kills=3, seed=1) > 0
