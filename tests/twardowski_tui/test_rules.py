import itertools

import pytest

from core.engine.event_log import states
from core.graphics.pixels import blank, paste
from core.i18n import Refusal
from tests.support.tables import NAMES, table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.plainness import plainness
from twardowski_tui.rules.actions import Flip, LookAt, Point, PutBack, TakePortrait
from twardowski_tui.rules.model import Counting, Seeking, Showing, Studying, Unmasking
from twardowski_tui.suspects import Feature


def flip(table, tile):
    table.everybody_goes_on()
    table.act(table.view(None).changer, Flip(tile))
    table.clock.advance(1.7)
    table.everybody_goes_on()


def read(table, card=0):
    """The winner of the turn looks at a card. Gives who could see a hint."""
    reader = table.phase.reader
    table.everybody_goes_on()
    table.act(reader, LookAt(card))
    seeing = [seat for seat in (None, *sorted(table.people)) if any(table.view(seat).hints)]
    table.act(reader, PutBack())
    return seeing


def test_the_rulebooks_two_turns():
    kacper, ania, szymek, piotrek = range(4)
    table = table_of(TWARDOWSKI, ["Kacper", "Ania", "Szymek", "Piotrek"])
    assert table.view(None).changer == kacper
    flip(table, 5)
    table.act(ania, Point(9))
    with pytest.raises(Refusal, match="one tile only"):
        table.act(ania, Point(5))
    table.act(piotrek, Point(5))
    with pytest.raises(Refusal, match="Too late"):
        table.act(szymek, Point(5))
    assert read(table) == [piotrek]

    assert table.view(None).changer == ania
    flip(table, 12)
    for seeker, tile in ((kacper, 0), (szymek, 1), (piotrek, None)):
        table.act(seeker, Point(tile))
    assert read(table) == [ania]
    assert [len(cards) for cards in table.view(None).looked] == [0, 1, 0, 1]


@pytest.mark.parametrize(("wait", "tile", "reader"), [(14.9, 3, 1), (1, 4, 0), (15.1, None, 0)])
def test_two_players_have_15_seconds_and_one_guess(wait, tile, reader):
    table = table_of(TWARDOWSKI)
    flip(table, 3)
    table.clock.advance(wait)
    if tile is not None:
        table.act(1, Point(tile))
    assert table.phase.reader == reader


def test_each_of_two_seekers_can_have_their_own_time():
    table = table_of(TWARDOWSKI, seconds=10, seconds_2=40)
    for seconds in (40, 10):
        flip(table, 0)
        assert table.phase.hourglass.seconds == seconds
        table.clock.advance(seconds + 1)
        read(table)


def test_three_or_more_have_no_clock_and_the_changer_does_not_point():
    table = table_of(TWARDOWSKI, NAMES[:3], first=3)
    flip(table, 3)
    table.clock.advance(3600)
    assert isinstance(table.phase, Seeking)
    with pytest.raises(Refusal, match="changer"):
        table.act(2, Point(3))


def test_the_inn_is_hidden_long_enough_and_the_clock_waits_for_the_screens():
    table = table_of(TWARDOWSKI)
    table.everybody_goes_on()
    assert [table.view(seat).inn is None for seat in (0, 1, None)] == [False, True, True]
    table.act(0, Flip(0))
    table.clock.advance(1.5)
    assert isinstance(table.phase, Counting) and table.view(1).inn is None
    table.clock.advance(1)
    assert isinstance(table.phase, Unmasking)
    table.everybody_goes_on()
    assert table.phase.hourglass.left(table.now) == 15


def test_one_tile_changes_and_may_be_flipped_back():
    table = table_of(TWARDOWSKI)
    first = table.view(None).inn
    for differing in ([7], []):
        flip(table, 7)
        assert [tile for tile, look in enumerate(table.view(None).inn) if look != first[tile]] == differing
        table.clock.advance(16)
        assert isinstance(table.phase, Showing)
        read(table)


@pytest.mark.parametrize("notebook", [False, True])
def test_only_a_notebook_keeps_a_hint_in_view(notebook):
    table = table_of(TWARDOWSKI, own_screens=True, notebook=notebook)
    flip(table, 0)
    table.act(1, Point(0))
    read(table, 2)
    assert [any(table.view(seat).hints) for seat in (0, 1, None)] == [False, notebook, False]


def test_a_screen_shared_by_people_apart_has_no_notebook():
    assert not table_of(TWARDOWSKI, notebook=True, secrets="coded").view(0).config.notebook


@pytest.mark.parametrize(("place", "winner"), [(0, 2), (1, 0), (2, 1), (3, None)])
def test_portraits_go_clockwise_from_the_accuser(place, winner):
    table = table_of(TWARDOWSKI, NAMES[:3])
    dealt = table.log[0].event
    (twardowski,) = (n for n, suspect in enumerate(dealt.suspects) if suspect.odd not in dealt.hints)
    order = [n for n in range(6) if n != twardowski]
    order.insert(place, twardowski)
    table.act(2, TakePortrait(order[0]))
    for seat, portrait in ((1, order[1]), (0, order[0])):
        with pytest.raises(Refusal):
            table.act(seat, TakePortrait(portrait))
    table.act(0, TakePortrait(order[1]))
    table.act(1, TakePortrait(order[2]))
    assert (table.phase.twardowski, table.summary.winner, table.summary.finished) == (twardowski, winner, True)


def test_nobody_accuses_during_a_search():
    table = table_of(TWARDOWSKI)
    assert isinstance(table.phase, Studying)
    flip(table, 0)
    with pytest.raises(Refusal):
        table.act(1, TakePortrait(0))


def test_everything_is_shuffled_anew():
    deals = [table_of(TWARDOWSKI, seed=seed).log[0].event for seed in range(120)]
    assert {deal.config.room["en"] for deal in deals} == {'The inn "Rome"', "The yard by moonlight"}
    assert {(set(Feature) - set(deal.hints)).pop() for deal in deals} == set(Feature)
    bearded = [(n, each) for deal in deals for n, each in enumerate(deal.suspects) if each.odd is Feature.BEARD]
    assert [len(set(values)) for values in zip(*((n, s.coat, s.name) for n, s in bearded), strict=True)] == [6, 6, 10]
    assert len({tuple(up.picture for up, _ in deal.tiles) for deal in deals}) == 120


@pytest.mark.parametrize("room", ["inn", "yard"])
def test_difficulty_deals_by_plainness(room):
    dealt = {}
    for difficulty in ("hard", "normal", "easy"):
        deals = [table_of(TWARDOWSKI, seed=seed, room=room, difficulty=difficulty).log[0].event for seed in range(10)]
        dealt[difficulty] = sorted(plainness(a.picture, b.picture) for deal in deals for a, b in deal.tiles)
    for subtler, plainer in itertools.pairwise(dealt.values()):
        assert subtler[-24] < plainer[24], "of 160 each"
    assert dealt["hard"][-1] < dealt["easy"][24] and dealt["hard"][-24] < dealt["easy"][0]


def test_a_thing_that_comes_is_plainer_than_one_that_turns_and_a_lone_one_plainest():
    flag = ("xrrrr", "xrrrr", "xrr..", "x....", "x....")
    calm = blank(16, 9, "n")
    busy = paste(calm, ("ykykyky", "kykykyk") * 4, 9, 0)
    there, turned = (paste(busy, each, 2, 2) for each in (flag, tuple(row[::-1] for row in flag)))
    assert plainness(there, turned) < plainness(busy, there) < plainness(calm, paste(calm, flag, 2, 2))
    assert plainness(busy, there) == pytest.approx(plainness(there, busy))


@pytest.mark.parametrize("variable", ["SSH_CONNECTION", "TMUX", "STY"])
def test_hints_are_coded_where_the_players_may_be_apart(variable, monkeypatch):
    assert not table_of(TWARDOWSKI).view(None).config.coded
    monkeypatch.setenv(variable, "1")
    assert table_of(TWARDOWSKI).view(None).config.coded
    assert table_of(TWARDOWSKI, own_screens=True).view(None).config.coded, "they may go over to one screen"
    assert not table_of(TWARDOWSKI, ["Ann"], ["easy"]).view(None).config.coded


def test_only_the_changer_sees_the_backs_and_only_while_choosing():
    table = table_of(TWARDOWSKI, NAMES[:3])

    def seeing():
        return [seat for seat in (0, 1, 2, None) if table.view(seat).backs]

    assert seeing() == []
    table.everybody_goes_on()
    back = table.view(0).backs[5]
    assert seeing() == [0]
    table.act(0, Flip(5))
    assert seeing() == [] and table.view(0).inn[5] == back


@pytest.mark.parametrize(("seconds", "records"), [(0.0, []), (0.29, []), (1.5, ["1.5 s"])])
def test_a_time_that_no_eye_could_make_is_no_record(seconds, records):
    table = table_of(TWARDOWSKI)
    flip(table, 3)
    table.act(1, Point(3, seconds))
    read(table)
    table.act(0, TakePortrait(0))
    table.act(1, TakePortrait(1))
    assert [feat.text for feat in table.summary.feats] == records


def test_a_replay_would_spoil_a_search_and_nothing_else():
    table, rules = table_of(TWARDOWSKI), TWARDOWSKI.rules()
    flip(table, 3)
    table.act(1, Point(3))
    read(table)
    spoilt = [type(state.phase) for state in states(rules, table.log) if rules.spoils(state)]
    assert spoilt == [Counting, Unmasking, Seeking, Seeking]
