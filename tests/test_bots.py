from random import Random

import pytest
from msgspec.structs import replace

from core.engine.simulation import simulate, tally
from core.i18n import LANGUAGES
from core.seats import Level
from kwan_tui.game import KWAN
from kwan_tui.rules.events import WordCalled
from kwan_tui.words.topics import built_in_topics
from tests.support.tables import rigged_round, setup_of, table_of
from twardowski_tui.bot import TwardowskiBot
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import TakePortrait
from twardowski_tui.rules.model import Choosing, Seeking
from twardowski_tui.suspects import Feature


def results(game, bots, count, **values):
    return tally(list(simulate(game, setup_of(game, (), bots, **values), count, seed=1)), len(bots))


@pytest.mark.parametrize("bots", [("hard", "normal"), ("normal", "easy")])
@pytest.mark.parametrize("game", [KWAN, TWARDOWSKI])
def test_the_better_bot_wins_but_not_always(game, bots):
    better, worse = results(game, bots, 200).wins
    assert 0.65 <= better / (better + worse) <= 0.85


@pytest.mark.parametrize("language", LANGUAGES)
def test_kwan_lasts_3_to_8_rounds(language):
    assert 3 <= results(KWAN, ["normal"] * 2, 40, lang=language).median_rounds <= 8


def call_times(table):
    return [entry.at for entry in table.log if isinstance(entry.event, WordCalled)]


def test_a_kwan_bot_calls_everyday_words_and_slows_down():
    table = rigged_round(people=["Ann"], bots=["hard"], seconds=600)
    table.clock.advance(600)
    words, times = [call.word for call in table.phase.round.calls], call_times(table)
    assert set(words) <= set(built_in_topics("en").plain_words(table.phase.round.topics))
    assert times[0] > 3 and times[-1] - times[-4] > times[3] - times[0]


def test_a_kwan_bot_leaves_room_for_a_typist_but_not_for_ever():
    quiet, typing = (rigged_round(people=["Ann"], bots=["hard"]) for _ in range(2))
    typing.set_typing(0, True)
    for table in (quiet, typing):
        table.clock.advance(30)
    assert call_times(typing)[0] - call_times(quiet)[0] == pytest.approx(3, abs=0.01)


def changed(view, tile, pixels):
    """The view of a search in which a white thing on a black tile has grown by this many pixels."""
    black = replace(view.inn[tile], picture=("x" * 16,) * 2 + ("k" * 16,) * 8)
    flat = ("x" * (32 + pixels)).ljust(160, "k")
    after = replace(black, picture=tuple(flat[row * 16 :][:16] for row in range(10)))
    inns = [(*view.inn[:tile], look, *view.inn[tile + 1 :]) for look in (black, after)]
    return replace(view, inn=inns[0]), replace(view, inn=inns[1], phase=Seeking(0, None))


def test_a_twardowski_bot_finds_big_changes_more_often_and_sooner_from_the_pictures_alone():
    view, found = table_of(TWARDOWSKI).view(1), {}
    for pixels in (6, 60):
        before, after = changed(view, 9, pixels)
        moves = []
        for seed in range(200):
            bot = TwardowskiBot(1, Level.NORMAL, Random(seed))
            bot.observe(before)
            moves.append(bot.plan(after, 0, None))
        found[pixels] = sorted(move.at for move in moves if move.action.tile == 9)
        assert any(move.action.tile not in (9, None) for move in moves)
    assert len(found[60]) > 2 * len(found[6]) and found[60][len(found[60]) // 2] < found[6][len(found[6]) // 2]


def test_it_flips_the_tiles_that_it_has_seen_to_be_subtle():
    view, bot = table_of(TWARDOWSKI).view(1), TwardowskiBot(1, Level.HARD, Random(1))
    for tile, pixels in ((2, 6), (3, 60)):
        for seen in changed(view, tile, pixels):
            bot.observe(seen)
    flips = [bot.plan(replace(view, phase=Choosing(), changer=1), 0, None).action.tile for _ in range(100)]
    assert flips.count(2) > 50 and flips.count(3) < 3


@pytest.mark.parametrize(("own", "rival", "accuses"), [(5, 0, True), (4, 1, False), (3, 4, True), (1, 4, False)])
def test_it_accuses_by_the_odds(own, rival, accuses):
    view, bot = table_of(TWARDOWSKI).view(1), TwardowskiBot(1, Level.NORMAL, Random(1))
    known = list(Feature)[:own]
    bot.observe(replace(view, hints=tuple(known)))
    move = bot.plan(replace(view, looked=(frozenset(range(rival)), frozenset(range(own)))), 0, None)
    assert bool(move) is accuses
    assert not move or (isinstance(move.action, TakePortrait) and view.suspects[move.action.portrait].odd not in known)
