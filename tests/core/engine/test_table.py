from random import Random

import pytest

from core.deck import shuffled
from core.dice import Die, roll_all
from core.engine.clock import ManualClock
from core.engine.play_clock import Hold
from core.i18n import Refusal
from core.seats import Level
from core.timer import Hourglass
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from kwan_tui.rules.model import Racing
from tests.support.tables import LoggedTable, rigged_round, setup_of


def left(table):
    return table.phase.hourglass.left(table.now)


def test_dice_deck_and_hourglass():
    rng = Random(1)
    assert {roll_all([Die("ab"), Die("c")], rng) for _ in range(20)} == {("a", "c"), ("b", "c")}
    deck = shuffled(range(9), rng)
    assert sorted((deck.top, *deck.without_top().cards)) == list(range(9)) != list(deck.cards)
    assert [Hourglass(5, 10).left(now) for now in (0, 8, 99)] == [10, 7, 0]


def test_the_clock_stands_still_until_every_hold_is_released():
    table = rigged_round()
    table.clock.advance(10)
    table.hold("help")
    table.hold("size")
    table.clock.advance(500)
    table.release("help")
    with pytest.raises(Refusal, match="paused"):
        table.act(0, CallWord("cat"))
    table.release("size")
    table.clock.advance(5)
    assert left(table) == pytest.approx(45)


def local_round():
    table = LoggedTable(KWAN, setup_of(KWAN), pauses_on_stall=True)
    table.everybody_goes_on()
    table.clock.advance(20.6)
    return table


@pytest.mark.parametrize("noticed_by", ["the alarm", "a key"])
def test_a_stopped_process_comes_back_paused_with_its_time(noticed_by):
    table = local_round()
    table.clock.now += 3600
    if noticed_by == "a key":
        with pytest.raises(Refusal, match="paused"):
            table.act(0, CallWord("cat"))
    table.clock.advance(1)
    assert table.paused and left(table) == pytest.approx(40, abs=0.5)
    table.release(Hold.PAUSED)
    table.clock.advance(41)
    assert not isinstance(table.phase, Racing)


def test_a_laptops_sleep_pauses_the_game(monkeypatch):
    table = local_round()
    monkeypatch.setattr("core.engine.play_clock.wall_time", lambda: 1e12)
    table.clock.advance(5)
    assert table.paused and left(table) == pytest.approx(40, abs=0.5)


def test_late_alarms_do_not_make_the_clock_drift():
    before = left(table := local_round())
    for _ in range(20):
        table.clock.now += 1.5  # a busy event loop
        table.clock.advance(0)
    assert not table.paused and left(table) == pytest.approx(before - 30)


def test_events_are_stored_before_any_screen_hears_of_them():
    table, heard = rigged_round(), []
    table.watch(lambda: heard.append((len(table.log), len(table.phase.round.calls))))
    table.act(0, CallWord("cat"))
    assert heard == [(3, 1)]


def test_a_bot_can_take_a_seat_and_give_it_back():
    table = rigged_round(seconds=200)
    table.hand_over(1, Level.HARD)
    table.clock.advance(20)
    taken = len(table.phase.round.calls)
    table.hand_over(1, None)
    table.clock.advance(100)
    assert len(table.phase.round.calls) == taken > 0 and table.people == {0, 1}


def test_the_manual_clock_rings_in_order_and_not_when_cancelled():
    clock, rung = ManualClock(), []
    for delay in (3, 1, 2):
        alarm = clock.call_later(delay, lambda: rung.append(clock.time()))
    alarm.cancel()
    clock.advance(5)
    assert rung == [1, 3]


def test_hurrying_the_bots_changes_no_result():
    patient, hurried = (rigged_round(people=["Ann"], bots=["normal", "hard"]) for _ in range(2))
    patient.clock.advance(61)
    while isinstance(hurried.phase, Racing):
        hurried.hurry()
        hurried.clock.advance(0.01)
    assert hurried.phase == patient.phase and hurried.clock.now < 1
