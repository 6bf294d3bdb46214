"""Two people attached to one stock tmux session, at this machine and from behind ssh."""

import contextlib
import itertools
import os
import signal
import subprocess
import sys

import pytest

from core.engine.event_log import states
from core.terminal.codes import ARE_YOU_THERE_BEHIND_TMUX
from tests.support.pty import Pty
from tests.support.sshd import sshd
from tests.support.tables import fitting_words
from tests.support.tmux import LARGE, PROMPT, SMALL, Session
from twardowski_tui.suspects import AS_TWARDOWSKI

KWAN = "kwan --players Ann,Bob --seed 3 --no-special-die --seconds 600"
QUESTION = b"\x1b[5n"


@pytest.fixture
def session(request, tmp_path):
    with contextlib.ExitStack() as stack:
        behind_ssh = getattr(request, "param", "") == "ssh"
        yield stack.enter_context(Session(stack.enter_context(sshd(tmp_path / "sshd")).login() if behind_ssh else ()))


here_and_behind_ssh = pytest.mark.parametrize("session", ["local", "ssh"], indirect=True)


def saved(home):
    """The state of the newest game, and its rules."""
    _, game, log = home.history.load(home.history.newest(1)[0].id)
    *_, state = states(rules := game.rules(), log)
    return state, rules


def word_for(home, unlike=""):
    state, rules = saved(home)
    return next(word for word in fitting_words(rules.view(state, None)) if len(word) > 3 and word[0] != unlike[:1])


def both_see(pattern, *clients):
    for client in clients:
        client.expect(pattern)


def all_go_on(*clients, until):
    clients[0].idle(0.8)
    for client in clients:
        client.press("enter")
    both_see(until, *clients)


def race(ann, bob, command=KWAN):
    ann.press(command, "enter")
    ann.expect("You are Ann")
    bob.expect("You are Bob")
    all_go_on(ann, bob, until="Enter call")
    ann.idle(1)


def all_are_back(session, before, *clients):
    for client in clients:
        client.expect(rf"^{PROMPT} *(│·*)?$(?s:.*)\[ours\]")
    session.until(lambda: session.state() == before, clients[0])
    modes = session.ask("display-message", "-p", "-t", "ours", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}")
    assert modes.split() == ["0", "0", "1"]
    clients[0].press("echo $((6*7))", "enter")
    both_see(r"^42\b", *clients)


@here_and_behind_ssh
def test_a_whole_game_of_kwan_from_the_menu_with_both_typing_at_once(session, home):
    ann, bob = session.pair()
    before = session.state()
    ann.press("parlour", "enter")
    both_see("Everybody has a screen of their own", ann, bob)
    ann.step("1", until="First time")
    bob.expect("Type your name")
    bob.step("Bob", "enter", until="Your name +Bob")
    ann.step("down", "enter", until="Name +Bob")
    ann.step("Ann", *["down"] * 8, *["left"] * 10, until="Points to win +◀ +1 ")
    bob.expect("▷ Points to win +◀ +1 ")
    ann.step("enter", until="You are Ann")
    bob.expect("You are Bob")
    all_go_on(ann, bob, until="Enter call")
    ann.idle(1)
    state, rules = saved(home)
    dice = {state.phase.round.die_for(word): word for word in fitting_words(rules.view(state, None)) if word.isalpha()}
    words = [word for die, word in sorted(dice.items(), key=lambda pair: state.phase.round.faces[pair[0]].points)]
    ours, theirs = words[0], words[-1]
    for one, other in itertools.zip_longest(ours + "\r", theirs + "\r", fillvalue=""):
        ann.press(one)
        bob.press(other)
    session.until(lambda: len(saved(home)[0].phase.round.calls) == 2, ann)
    assert {(call.seat, call.word) for call in saved(home)[0].phase.round.calls} == {(0, ours), (1, theirs)}
    bob.step(word_for(home), "enter", until="Bob")
    for client in (ann, bob):
        client.step("0", until="")
    both_see("12th die", ann, bob)
    all_go_on(ann, bob, until="Bob wins!")
    assert "F1 help" in ann.text.split("\n")[23] and "F1 help" in bob.text.split("\n")[45]
    bob.press("ctrl+q")
    all_are_back(session, before, ann, bob)


@here_and_behind_ssh
def test_a_whole_game_of_twardowski_with_private_hints(session, home, tmp_path):
    bob, ann = session.pair()
    ann.press("twardowski --players Ann,Bob --seed 3 --seconds 600", "enter")
    ann.expect("You are Ann|your turn to change")
    bob.expect("Look closely")
    all_go_on(ann, bob, until="Turn over one tile|Ann is turning")
    bob.idle(1.5)
    clients = dict(
        line.split() for line in session.ask("list-clients", "-F", "#{client_width} #{pane_id}").splitlines()
    )
    session.ask("pipe-pane", "-t", clients["80"], f"cat > {tmp_path}/masked")  # tmux itself redraws when it likes
    ann.press("right", "down", "right")
    bob.idle(1.5)
    assert set((tmp_path / "masked").read_bytes().split(ARE_YOU_THERE_BEHIND_TMUX.encode())) == {b""}
    ann.press("d")
    bob.expect("has changed")
    bob.step("d", until="spotted it")
    all_go_on(ann, bob, until="hint card")
    state = saved(home)[0]
    hint = AS_TWARDOWSKI[state.hints[0]]
    bob.step("1", until=f"Twardowski: {hint}")
    ann.expect("Bob is looking")
    assert f"Twardowski: {hint}".encode() not in ann.raw
    (culprit,) = (n for n, suspect in enumerate(state.suspects, 1) if suspect.odd not in state.hints)
    bob.step("enter", until="your turn to change")
    bob.step("tab", until="To accuse")
    bob.step(str(culprit), until="really Twardowski")
    bob.step("enter", until="Ann is taking")
    ann.expect("take one")
    ann.step(str(culprit % 6 + 1), until="turned over|So it is not")
    both_see("Bob catches him", ann, bob)


CRASH = "from core.ui.pages.page import Page; Page.press = None; import sys, kwan_tui.cli as c; sys.exit(c.main())"


@pytest.mark.parametrize("way", ["SIGTERM", "SIGKILL", "its pumps killed too", "a crash"])
def test_every_way_out_leaves_tmux_as_it_was(session, way):
    ann, bob = session.pair()
    before = session.state()
    ann.press(KWAN if way != "a crash" else f"{sys.executable} -c '{CRASH}'", "enter")
    both_see("SHOW ME THE KWAN|You are", ann, bob)
    if way == "a crash":
        bob.step("x", until="Parlour has crashed")
    elif way in signal.Signals.__members__:
        os.kill(session.parlours_pid(), signal.Signals[way])
    else:
        panes = session.ask("list-panes", "-a", "-F", "#{pane_pid}").split()
        for pid in subprocess.check_output(["pgrep", "-P", ",".join(panes)]).split():
            os.kill(int(pid), signal.SIGKILL)
    all_are_back(session, before, ann, bob)


def test_detaching_holds_the_game_a_read_only_client_watches_and_tmux_shows_no_other_screen(session, home):
    ann, bob = session.pair()
    race(ann, bob)
    bob.press("\x02", "s").expect("only d")
    bob.press("\x02", "d")
    assert bob.finish() == 0, bob.text
    ann.expect("Connection lost: Bob")
    reader = session.attach(SMALL, "-r")
    reader.expect("you are watching")
    assert reader.press("\x02", "d").finish() == 0
    assert ann.shows("Connection lost: Bob")
    bob = session.attach(LARGE)
    bob.expect("Enter call")
    word = word_for(home)
    bob.step(word, "enter", until=f"Bob: “{word}”")
    watcher = session.attach()
    watcher.expect("you are watching")
    assert watcher.press("ctrl+q").finish() == 0 and ann.shows("Enter call")
    assert QUESTION in bob.raw, "the real terminal is asked, so that its lag is known"


def test_the_pause_menu_switches_either_way_and_the_smallest_terminal_sees_the_one_screen(session, home):
    ann, bob = session.pair()
    race(ann, bob)
    bob.step("escape", until="One screen for all")
    bob.step("down", "down", "enter", until=r"A screen each(?s:.*)\[ours\]")
    bob.step("enter", until="your number")
    ann.expect(r"your number.*F1 help.*\n\[ours\]")
    bob.step("escape", until="A screen each")
    bob.step("down", "down", "enter", until="You are Bob")
    ann.expect("You are Ann")
    all_go_on(ann, bob, until="Enter call")
    word = word_for(home)
    ann.step(word, "enter", until=f"Ann: “{word}”")


@pytest.mark.parametrize(
    "command",
    ["kwan --players A,B,C", "kwan --players A,B --screens shared", "twardowski --players A,B --secrets coded"],
)
def test_the_screen_stays_shared(session, command):
    ann, bob = session.pair()
    bob.press(command, "enter")
    both_see(r"Esc menu(?s:.*)\[ours\]", ann, bob)
    assert session.ask("list-sessions").count("\n") == 1


def test_whoever_attaches_while_the_menu_is_open_gets_a_screen_in_their_own_colours(session):
    ann = session.attach()
    ann.expect(PROMPT)
    ann.press("parlour", "enter").expect(r"History(?s:.*)\[ours\]")
    bob = session.attach(LARGE, features=("-T", "RGB"))
    both_see("Everybody has a screen of their own", ann, bob)
    assert b"38;2;255;216;74" in bob.raw and b"38;5;221" in ann.raw and b"38;2;" not in ann.raw


def test_a_status_line_that_takes_the_last_row_is_named(session):
    ann = session.attach((80, 23))
    ann.expect(PROMPT)
    ann.press("parlour", "enter").expect("This window is 80x22(?s:.*)status line of tmux")


def test_a_session_that_only_ran_parlour_ends_with_it(session):
    ann, bob = session.pair()
    ann.press(f"exec {KWAN}", "enter")
    both_see("You are", ann, bob)
    ann.step("ctrl+q", until="")
    assert (ann.finish(), bob.finish()) == (0, 0) and not session.ask("list-sessions")


def test_with_no_multiplexer_parlour_join_finds_the_table_and_outlives_its_kill(tmp_path):
    env = {"PARLOUR_HOME": str(tmp_path / ("deep" * 30))}
    with Pty("parlour", "join", **env) as early:
        assert early.finish() == 1 and b"no table open" in early.raw
    with Pty(*KWAN.split(), "--screens", "own", **env) as ann:
        ann.expect("they run: parlour join")
        ann.idle(0.5)
        with Pty("parlour", "join", **env) as bob:
            bob.expect("You are Bob")
            assert bob.press("ctrl+q").finish() == 0 and bob.restored
        ann.expect("Connection lost: Bob")
        with Pty("parlour", "join", **env) as bob:
            bob.expect("You are Bob")
            ann.signal(signal.SIGKILL)
            assert bob.finish() == 0 and bob.restored


def test_a_terminal_detached_from_outside_leaves_no_session_and_tmux_lives(session):
    ann, bob = session.pair()
    race(ann, bob)
    for _ in range(3):
        clients = session.ask("list-clients", "-F", "#{client_width} #{client_name}").splitlines()
        session.ask("detach-client", "-t", dict(line.split() for line in clients)[str(LARGE[0])])
        assert bob.finish() == 0, bob.text
        ann.expect("Connection lost: Bob")
        assert len(session.ask("list-sessions").splitlines()) == 2
        bob = session.attach(LARGE)
        bob.expect("Enter call")
