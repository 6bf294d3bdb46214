import pytest

from core.terminal.colours import QUESTIONS, ColourSense
from tests.support.screen import Screen

XTERM = {"TERM": "xterm-256color"}
YES = "\x1bP1$r0;48:2::1:2:3m\x1b\\"


@pytest.mark.parametrize(
    ("env", "mode", "asked"),
    [
        ("TERM=xterm-256color", "256", True),
        ("TERM=xterm", "16", True),
        ("TERM=xterm-256color NO_COLOR=1", "grey", False),
        ("TERM=xterm-256color WT_SESSION=1", "truecolour", False),
        ("TERM=screen COLORTERM=truecolor", "256", False),
        ("TERM=screen.xterm-256color COLORTERM=truecolor", "256", False),
        ("TERM=screen.xterm-kitty STY=1 COLORTERM=truecolor", "256", False),
        ("TERM=screen STY=1 WT_SESSION=1", "256", False),
        ("TERM=screen", "16", False),
        ("TERM=tmux-256color TMUX=1 WT_SESSION=1", "256", False),
        ("TERM=screen TMUX=1 COLORTERM=truecolor", "truecolour", False),
        ("TERM=linux", "16", False),
    ],
)
def test_what_the_environment_settles(env, mode, asked):
    sense = ColourSense(dict(pair.split("=") for pair in env.split()))
    assert (sense.mode, sense.worth_asking) == (mode, asked)


def test_a_windows_console_has_true_colour_but_its_guests_may_not(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert (ColourSense({}).mode, ColourSense(XTERM).mode) == ("truecolour", "256")


@pytest.mark.parametrize(
    ("answers", "mode"),
    [
        ([YES], "truecolour"),
        (["\x1bP1$r0;48:2:1:2:3m\x1b\\"], "truecolour"),
        (["\x1bP1$r48;2;1;2;3m\x1b\\"], "truecolour"),
        (["\x1bP1+r524742=38\x1b\\"], "truecolour"),
        (["\x1bP1$r0;48:5:16m\x1b\\", "\x1bP0+r524742\x1b\\", "\x1bP1+r524742=2D31\x1b\\"], "256"),
        (["\x1b[>83;40900;0c", YES], "256"),
        (["\x1b[>84;0;0c", YES], "256"),
    ],
)
def test_what_the_answers_settle(answers, mode):
    sense = ColourSense(XTERM)
    for answer in answers:
        sense.hear(answer)
    assert sense.mode == mode


def test_a_terminal_that_prints_the_questions_is_left_clean():
    screen = Screen((80, 24))
    screen.raw += QUESTIONS.encode()
    assert not screen.text.strip()


async def test_the_first_screen_waits_for_no_answer_and_is_repainted_after_one(terminal):
    term = await terminal(env=XTERM, start=lambda group: group.to_menu())
    before = term.text
    assert term.raw.index(QUESTIONS.encode()) < term.raw.index(b"Twardowski") and b"8;2;" not in term.raw
    await term.send(YES.encode(), 0.1)
    assert b"8;2;" in term.raw and term.text == before


async def test_the_linux_console_is_told_of_the_worded_mode(terminal):
    term = await terminal(env={"TERM": "linux"}, start=lambda group: group.to_menu())
    assert "Pictures in words" in term.text
