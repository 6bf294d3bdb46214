"""The table evens out links of different speeds."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine.lag import LEAST_CREDIT
from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord, Pass
from kwan_tui.rules.model import Racing
from tests.support.tables import NAMES, fitting_words, rigged_round, table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip, Point

NEAR, FAR = 0, 1
TICK = 0.001


@pytest.fixture(autouse=True)
def credits_on(clean_environment, monkeypatch):
    monkeypatch.setattr("core.engine.lag.LEAST_CREDIT", LEAST_CREDIT)


def round_with(*round_trips, **values):
    table = rigged_round(people=NAMES[: len(round_trips)], **values)
    for seat, round_trip in enumerate(round_trips):
        table.lag.credit(seat, round_trip)
    return table


def calls(table):
    return [(call.seat, call.word) for call in table.phase.round.calls]


@pytest.mark.parametrize("round_trips", [(0, 0), (0.001, 0.012), (0.2, 0.2)])
def test_with_no_lag_or_the_same_lag_nothing_waits(round_trips):
    table = round_with(*round_trips)
    table.act(NEAR, CallWord("cat"))
    table.act(FAR, CallWord("dog"))
    assert calls(table) == [(NEAR, "cat"), (FAR, "dog")]


def test_a_move_waits_for_the_largest_credit_less_its_own():
    table = round_with(0, 0.25, 0.1)
    for seat, word in enumerate(("cat", "dog", "pear")):
        table.act(seat, CallWord(word))
    table.clock.advance(1)
    made = {entry.event.call.word: entry.at for entry in table.log[2:]}
    assert made == pytest.approx({"dog": 0, "pear": 0.15, "cat": 0.25}, abs=TICK)


@given(st.lists(st.tuples(st.integers(0, 300), st.integers(0, 200)), min_size=2, max_size=3, unique_by=lambda x: x[1]))
def test_the_quickest_wins_whatever_the_links_and_every_loser_is_told(players):
    round_trips = [ms / 1000 if ms >= 20 else 0 for ms, _ in players]
    reactions = [hundredths / 100 for _, hundredths in players]
    table, told = round_with(*round_trips), []

    def call(seat):
        try:
            table.act(seat, CallWord("cat"), lambda refusal: told.append(seat))
        except Refusal:
            told.append(seat)

    for seat, reaction in enumerate(reactions):
        table.clock.call_later(round_trips[seat] + reaction, lambda seat=seat: call(seat))
    table.clock.advance(3)
    quickest = reactions.index(min(reactions))
    assert calls(table) == [(quickest, "cat")]
    assert sorted([*told, quickest]) == list(range(len(players)))


def test_a_seats_moves_keep_their_order_though_the_lag_ends_between_them():
    table = round_with(0, 0.3)
    table.act(NEAR, CallWord("cat"))
    table.lag.credit(FAR, 0)
    table.act(NEAR, CallWord("dog"))
    table.clock.advance(1)
    assert calls(table) == [(NEAR, "cat"), (NEAR, "dog")]


def test_a_typo_and_a_move_that_is_no_race_are_answered_at_once():
    table = round_with(0, 0.3)
    with pytest.raises(Refusal, match="no die shows it"):
        table.act(NEAR, CallWord("zebra"))
    table.act(NEAR, Pass())
    assert table.phase.passed == {NEAR}


@pytest.mark.parametrize(("late_by", "winner"), [(0.29, FAR), (0.31, NEAR)])
def test_a_link_that_pretends_to_be_slow_gains_300_ms_at_most(late_by, winner):
    table = round_with(0, 5.0)
    table.act(NEAR, CallWord("cat"))
    table.clock.advance(late_by)
    with contextlib.suppress(Refusal):
        table.act(FAR, CallWord("cow"))
    table.clock.advance(1)
    assert [seat for seat, _ in calls(table)] == [winner]


@pytest.mark.parametrize(("seat", "after", "counts"), [(NEAR, -0.01, True), (NEAR, 0.01, False),
                                                       (FAR, 0.19, True), (FAR, 0.21, False)])  # fmt: skip
def test_each_seats_deadline_is_later_by_its_own_credit(seat, after, counts):
    table = round_with(0, 0.2, seconds=60)
    table.clock.advance(60 + after)
    told = []
    try:
        table.act(seat, CallWord("cat"), told.append)
    except Refusal as refusal:
        told.append(refusal)
    table.clock.advance(0.25)
    assert not isinstance(table.phase, Racing)
    assert (calls(table), [str(each) for each in told]) == (
        ([(seat, "cat")], []) if counts else ([], ["Too late: the round is over."])
    )


def test_a_held_move_waits_out_a_pause():
    table = round_with(0, 0.2)
    table.act(NEAR, CallWord("cat"))
    table.hold("a pause")
    table.clock.advance(10)
    table.release("a pause")
    table.act(FAR, CallWord("dog"))
    table.clock.advance(1)
    assert calls(table) == [(FAR, "dog"), (NEAR, "cat")]


def test_pointing_is_a_race_too():
    table = table_of(TWARDOWSKI, NAMES[:3], first=3)
    table.lag.credit(FAR, 0.2)
    table.everybody_goes_on()
    table.act(2, Flip(5))
    table.clock.advance(8)
    told = []
    table.act(NEAR, Point(5), told.append)
    table.clock.advance(0.15)
    table.act(FAR, Point(5))
    table.clock.advance(0.1)
    assert table.phase.reader == FAR and [str(each) for each in told] == ["Too late: the search is over."]


async def test_echo_is_never_held_and_the_loser_reads_why(terminal, monkeypatch):
    monkeypatch.setattr("core.terminal.link.LinkMeter.probe", lambda *_: None)  # the credit is set by hand
    ann = await terminal()
    bob = await terminal(joins=ann)
    ann.group.start(KWAN, table_of(KWAN, no_special_die=True).setup, 1)
    await ann.wait(1)
    for term in (ann, bob):
        await term.press("enter")
    await ann.wait(1)
    ann.table.lag.credit(FAR, 0.3)
    word = next(fitting_words(ann.table.view(None)))
    await ann.press(word, pause=0)
    assert f"Ann  {word}" in ann.text
    await ann.press("enter", pause=0.1)
    await bob.press(word, "enter", pause=0)
    await ann.wait(0.3)
    assert f"Bob has already called “{word}”" in ann.text
