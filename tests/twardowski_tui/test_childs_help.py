"""A handicap: the notebook that crosses suspects out, dark tiles, double hints and a head start."""

import pytest

from core.i18n import Refusal
from tests.support.portraits import not_crossed_out
from tests.support.tables import NAMES, setup_of, table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip, LookAt, Point, PutBack
from twardowski_tui.rules.model import PickingCard, Reading, Seeking


def searching(table, tile=9):
    table.everybody_goes_on()
    table.act(table.view(None).changer, Flip(tile))
    table.clock.advance(1.7)
    table.everybody_goes_on()
    assert isinstance(table.phase, Seeking)
    return table


async def test_a_whole_game_at_one_keyboard_by_the_pictures_alone(terminal):
    term = await terminal(game=TWARDOWSKI, handicaps=(0, 1), size=(80, 23))
    for seen in range(1, 6):
        await term.press("enter", "s", pause=3)
        await term.press("s" if seen % 2 else "1", "enter", "enter")  # Bob finds it, or Ann does not
        await term.press("space")
        assert len(not_crossed_out(term)) == 6 - seen
        await term.press("enter", pause=3)
    await term.press("tab")
    assert len(not_crossed_out(term)) == 6, "until the others look away"
    await term.press("space", "space")
    await term.press(*not_crossed_out(term), "enter")
    assert len(not_crossed_out(term)) == 6, "Ann has none"
    await term.press(str((term.phase.portraits[0] + 1) % 6 + 1))
    assert term.phase.winner == 1


async def test_a_child_wastes_no_hint_and_points_at_the_face_that_is_left(terminal):
    term = await terminal(game=TWARDOWSKI, handicaps=(0, 1), size=(80, 23))
    for seen in range(1, 6):
        await term.press(*["enter"] * (seen > 1), "enter", "s", pause=3)
        await term.press("s" if seen % 2 else "1", "enter", "1")
        assert isinstance(term.phase, PickingCard) == (seen > 1)
        await term.press(*[str(seen)] * (seen > 1), "space")
    (him,) = not_crossed_out(term)
    await term.press(him)
    assert "really Twardowski?" in term.text and len(not_crossed_out(term)) == 6, "the others may look back"
    await term.press("enter", str(int(him) % 6 + 1))
    assert term.phase.winner == 1


async def test_on_own_screens_the_help_is_one_seats_alone(terminal):
    ann = await terminal()
    bob = await terminal(joins=ann)
    ann.group.start(TWARDOWSKI, setup_of(TWARDOWSKI, handicaps=(0, 1)), 1)
    await ann.wait(1)
    for term, keys in ((ann, ["enter"]), (bob, ["enter"]), (ann, ["s"]), (bob, ["s", "enter"]), (ann, ["enter"])):
        await term.press(*keys, pause=2.5)
    await bob.press("enter", "enter")
    await ann.press("tab")
    await bob.press("tab")
    assert (len(not_crossed_out(ann)), len(not_crossed_out(bob))) == (6, 5)
    assert not any(ann.table.view(0).hints) and not any(ann.table.view(None).hints)


async def test_apart_on_one_screen_no_notebook_opens(terminal):
    term = await terminal(game=TWARDOWSKI, handicaps=(0, 1), secrets="coded")
    await term.press("enter", "s", pause=3)
    await term.press("s", "enter", "enter", "3", "enter", "tab", "space", "space")
    assert len(not_crossed_out(term)) == 6 and "notebook" not in term.text


async def test_the_aid_shows_at_80x24_with_no_tab(terminal):
    term = await terminal(game=TWARDOWSKI, aid=True)
    assert "has a pipe" in term.text
    await term.press("enter", "s", pause=3)
    await term.press("s", "enter")
    assert isinstance(term.phase, PickingCard) and "has a pipe" in term.text


@pytest.mark.parametrize("tile", range(16))
def test_the_changed_tile_is_never_dark_and_nobody_else_is_told_which_are(tile):
    table = searching(table_of(TWARDOWSKI, NAMES[:3], handicaps=(0, 5, 0), seed=tile), tile)
    dark = table.view(1).ruled_out
    assert len(set(dark)) == 12 and tile not in dark and not any(table.view(seat).ruled_out for seat in (0, 2, None))


async def test_a_dark_tile_costs_no_guess(terminal):
    term = await terminal(game=TWARDOWSKI, handicaps=(0, 5))
    await term.press("enter", "s", pause=3)
    await term.press("1234qwerasdfzxcv"[term.table.view(1).ruled_out[0]])
    assert not term.phase.guesses and "have not changed" in term.text and term.phase.hourglass.seconds == 30


def test_a_rival_waits_until_the_head_start_is_over_or_used():
    table = searching(table_of(TWARDOWSKI, NAMES[:3], handicaps=(0, 3, 0)))
    table.clock.advance(2.9)
    with pytest.raises(Refusal, match="head start"):
        table.act(2, Point(9))
    table.act(1, Point(None))
    table.act(2, Point(9))
    assert table.phase.reader == 2


def test_the_first_wins_are_doubled_and_no_more():
    table, cards = table_of(TWARDOWSKI, handicaps=(0, 2)), []
    for turn in range(2):
        searching(table).act(1 - turn, Point(9 + turn))
        table.everybody_goes_on()
        while isinstance(table.phase, PickingCard | Reading):
            table.act(1, LookAt(len(table.view(1).looked[1])))
            table.act(1, PutBack())
        cards.append(len(table.view(1).looked[1]))
    assert cards == [2, 3] and table.summary.totals == ((0, 2), (0, 3))


async def test_the_bell_says_look_back_now(terminal, home):
    home.settings.bell = True
    term = await terminal(game=TWARDOWSKI)
    await term.press("enter", "s", pause=3)
    await term.press("s", "enter", "enter", "space")
    assert term.raw.count(b"\a") == 1
    await term.press("enter")
    assert term.raw.count(b"\a") == 2
