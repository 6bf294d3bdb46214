"""Several excited people at one keyboard."""

import pytest

from tests.support.tables import NAMES
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.model import Choosing, Studying
from twardowski_tui.screens.buzzing import BUZZERS
from twardowski_tui.suspects import AS_TWARDOWSKI
from twardowski_tui.suspects import NAMES as SUSPECTS
from twardowski_tui.tiles import KEYS


async def searching(terminal, people=3, **options):
    """Ann has turned tile 3."""
    term = await terminal(game=TWARDOWSKI, people=NAMES[:people], **options)
    await term.press("enter")
    await term.press("3", pause=2.5)
    return term


def guesses(term):
    return [(guess.seat, None if guess.tile is None else KEYS[guess.tile]) for guess in term.phase.guesses]


def test_no_buzzer_is_a_tile_or_the_pass():
    assert len(set(BUZZERS) - set(KEYS + "0")) == TWARDOWSKI.most_seats


@pytest.mark.parametrize("rivals_key", ["3", "2", "0", "u"])
async def test_a_rivals_key_just_after_a_tile_is_no_answer(terminal, rivals_key):
    term = await searching(terminal)
    await term.press("w", pause=0.15)
    await term.press(rivals_key)
    assert guesses(term) == [] and "Who pointed at W?" in term.text
    await term.press("3", "n")
    assert guesses(term) == [(1, "w")]


@pytest.mark.parametrize("rivals_key", ["w", "u", "0"])
async def test_a_buzz_takes_the_floor_hides_the_picture_and_stops_the_clock(terminal, rivals_key):
    term = await searching(terminal, seconds=10)
    await term.press("n", pause=0.15)
    await term.press(rivals_key, "u", pause=20)
    shown = set("".join(term.page.query_one("#inn").canvas.picture))
    assert shown <= set("Vu|.") and "Bob, which tile?" in term.text
    await term.press("3")
    assert guesses(term) == [(1, "3")] and term.phase.guesses[0].seconds < 1.5


async def test_a_buzz_cannot_be_taken_back_and_a_tried_tile_does_not_lose_it(terminal):
    term = await searching(terminal, people=4)
    await term.press("n", "w", "г", "escape", "escape", "w")  # г is U on a Russian layout
    assert "has been tried" in term.text
    await term.press("k", "e")
    assert guesses(term) == [(1, "w"), (2, "e")]


async def test_the_last_seeker_is_not_asked_who(terminal):
    term = await searching(terminal)
    await term.press("n", "w")
    assert "Cyd, which tile?" in term.text
    await term.press("3")
    assert term.phase.reader == 2


async def test_a_click_on_a_name_is_a_buzz(terminal):
    term = await searching(terminal)
    await term.click("Cyd")
    await term.press("3")
    assert term.phase.reader == 2


@pytest.mark.parametrize("late", [0.1, 1, 2])
async def test_a_partners_late_enter_does_not_skip_studying(terminal, late):
    term = await searching(terminal, people=2, secrets="coded")
    await term.press("3", "enter", "1", "1")
    await term.press("enter", pause=late)
    await term.press("enter", pause=2.6)
    assert isinstance(term.phase, Studying) and "Enter ready" in term.text
    await term.press("enter")
    assert isinstance(term.phase, Choosing)


async def test_nor_does_it_after_a_rematch(terminal):
    term = await terminal(game=TWARDOWSKI)
    await term.press("tab", "1", "1", "enter", "2", "x", "enter")
    await term.wait(2)
    await term.press("enter", pause=1)
    await term.press("enter")
    assert isinstance(term.phase, Studying)


@pytest.mark.parametrize("size", [(80, 23), (160, 50)])
async def test_coded_hints_never_stand_with_the_suspects(terminal, size):
    term = await searching(terminal, people=2, secrets="coded", size=size)
    await term.press("3", "enter", "1", "1")
    assert all(hint in term.text for hint in AS_TWARDOWSKI.values()) and "favourite" in term.text
    assert not any(name in term.text for name in SUSPECTS)
