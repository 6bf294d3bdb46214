import pytest

from core.engine.seat_access import NotYourSeat, SeatAccess
from core.i18n import language, reading_in
from kwan_tui.game import KWAN
from tests.support.tables import table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip
from twardowski_tui.rules.model import Choosing


@pytest.mark.parametrize("seats", [(), (1,)])
def test_a_screen_can_neither_read_nor_act_for_another_seat(seats):
    table = table_of(TWARDOWSKI)
    table.everybody_goes_on()
    access = SeatAccess(table, seats)
    for call, *arguments in (("view", 0), ("act", 0, Flip(1)), ("go_on", [0]), ("set_typing", 0, True)):
        with pytest.raises(NotYourSeat):
            getattr(access, call)(*arguments)
    assert isinstance(access.view(None).phase, Choosing) and not hasattr(access, "hand_over")


def test_a_screen_lifts_no_hold_but_its_own_and_a_watcher_makes_none():
    table = table_of(KWAN)
    watcher, ann, bob = (SeatAccess(table, seats) for seats in ((), (0,), (1,)))
    watcher.hold("why")
    assert not table.held
    ann.hold("why")
    bob.release("why")
    assert table.held


def test_go_on_answers_the_state_that_was_drawn_and_no_later_one():
    table = table_of(TWARDOWSKI)
    access = SeatAccess(table, [1])
    table.everybody_goes_on()
    access.go_on([1])
    assert not table.ready
    access.note_drawn()
    access.go_on([1])
    assert table.ready == {1}


async def test_a_scene_begins_in_its_own_readers_language_whoever_moved(terminal):
    term = await terminal(game=KWAN, language="pl")
    heard, begin = [], term.page.next_scene
    term.page.next_scene = lambda: heard.append(language()) or begin()
    with reading_in("ru"):
        term.table.go_on([0, 1])
    assert heard == ["pl"]


def test_a_short_stop_in_typing_is_not_told_to_other_screens():
    table, told = table_of(TWARDOWSKI), []
    ann, bob = SeatAccess(table, [0]), SeatAccess(table, [1])
    table.watch(lambda: told.append(bob.typing))
    for typing in (True, False, True, False):
        ann.set_typing(0, typing)
        table.clock.advance(0.6)
    assert told == [{0}] and not ann.typing
    table.clock.advance(0.6)
    assert told == [{0}, set()]
