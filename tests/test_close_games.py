"""Handicaps, the `match` bot, and what the end of a game offers."""

import json

import pytest

from core.cli.parlour import main
from core.engine.simulation import simulate, tally
from core.engine.strength import Result, fairer_handicaps, matched
from core.game import Summary
from core.i18n import Refusal
from core.options import Setup
from core.seats import Level, Seat
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.support.guests import Party, all_press, two
from tests.support.tables import NAMES, finish, fitting_words, rigged_round, saved_table, setup_of
from twardowski_tui.game import TWARDOWSKI

PAIR = Seat("Ann"), Seat("Bob")
both_games = pytest.mark.parametrize("game", [KWAN, TWARDOWSKI], ids=lambda game: game.name)


@both_games
def test_three_steps_of_help_even_easy_against_hard_wherever_it_sits(game, capsys):
    main(["simulate", game.name, "--games", "200", "--seed", "1", "--bots", "easy,hard", "--handicap", "3", "--json"])
    easy, hard = json.loads(capsys.readouterr().out)["wins"]
    assert 0.4 <= easy / (easy + hard) <= 0.6


@both_games
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_match_bot_finds_its_opponents_level(game, level):
    own, other = tally(list(simulate(game, setup_of(game, (), ["match", level]), 125, seed=1))[5:], 2).wins
    assert 0.4 <= own / (own + other) <= 0.6


@pytest.mark.parametrize(("handicap", "cause"), [("6", "from 0 to 5"), ("1,x", "'x'"), ("1,1,1", "3 numbers")])
def test_a_wrong_handicap_is_named(handicap, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "kwan", "--bots", "easy,hard", "--handicap", handicap])
    assert cause in capsys.readouterr().err


def test_a_head_start_keeps_the_others_off_and_every_die_brings_more():
    table = rigged_round(handicaps=(0, 3))
    table.clock.advance(5.9)
    with pytest.raises(Refusal, match=r"Bob has a head start\. Wait 1 s"):
        table.act(0, CallWord("cat"))
    table.act(1, CallWord("dog"))
    table.clock.advance(0.2)
    table.act(0, CallWord("cat"))
    table.clock.advance(60)
    assert [score.total - sum(score.dice) for score in table.phase.scores] == [0, 3]


async def test_a_word_typed_during_a_head_start_waits_and_the_floor_cannot_be_blocked(terminal):
    alone = await terminal(game=KWAN, people=["Ann"], bots=["easy"], handicaps=(0, 5))
    await alone.press("enter")
    await alone.press(word := next(fitting_words(alone.table.view(None))), "enter")
    assert alone.page.editor().text == word and not alone.phase.round.calls
    shared = await terminal(game=KWAN, handicaps=(0, 5))
    await shared.press("enter", "1")
    assert shared.page.scene.floor.holder is None and "head start" in shared.text


def result(ann, other, *, seats=PAIR):
    return Result(seats, Summary(((ann, other),), finished=True, winner=int(other > ann)))


def test_the_offer_grows_with_the_gap_and_goes_when_the_helped_player_runs_away():
    assert fairer_handicaps(KWAN, [result(50, 40)]) is None
    (_, slight), (_, heavy) = (fairer_handicaps(KWAN, [result(50, bob)]) for bob in (28, 5))
    assert 0 < slight < heavy <= 5
    assert fairer_handicaps(KWAN, [result(20, 55)] * 3 + [result(50, 28)]) == (0, 1), "Bob usually wins"
    helped = Seat("Ann"), Seat("Bob", handicap=4)
    assert fairer_handicaps(KWAN, [result(28, 50, seats=helped)])[1] < 4
    child = Seat("Ann"), Seat("Bob", handicap=2)
    assert fairer_handicaps(KWAN, [result(9, 38, seats=child)]) == (0, 0), "help never changes sides at one go"
    assert fairer_handicaps(KWAN, [result(50, 5, seats=(Seat("Ann"), Seat("Fox", Level.HARD)))]) is None


def test_the_match_bot_follows_the_person_and_not_their_help():
    table = Setup((Seat("Ann"), Seat("Parrot", Level.MATCH)))
    fox, helped = Seat("Fox", Level.HARD), Seat("Ann", handicap=4)
    games = [result(50, 20, seats=(Seat("Ann"), fox)), result(50, 20, seats=(helped, fox)), result(5, 50)]
    beat, beat_with_help, lost = (matched(KWAN, table, [each] * 5).seats[1].strength for each in games)
    assert beat > 3 and beat_with_help < 2 and lost < 0 and matched(KWAN, table, []).seats[1].strength == 1


async def test_the_match_bot_is_set_from_the_home_once_and_is_the_same_after_a_break(terminal, home):
    for seed in range(3):
        finish(saved_table(home, people=["Ann"], bots=["easy"], seed=seed)[0])  # she plays as a hard bot does
    term = await terminal(game=KWAN, people=["Ann"], bots=["match"])
    strength = term.table.setup.seats[1].strength
    assert strength > 1.2
    term.group.to_menu()
    finish(saved_table(home, people=["Ann"], bots=["easy"], seed=9)[0])
    term.group.resume(home.history.load(4))
    assert term.group.game.table._bots.seated[1].strength == strength


def test_a_feat_with_help_sets_no_record(home):
    finish(table := saved_table(home, TWARDOWSKI, handicaps=(0, 2))[0])
    assert len(table.summary.feats) == 2 and [name for name, _ in home.history.best_feats("twardowski", 9)] == ["Ann"]


async def win_alone(term):
    """Ann takes the only die of a game to one point."""
    await term.press("enter")
    await term.press("1", next(fitting_words(term.table.view(None))), "enter", "10", "20", "enter")


async def test_the_evening_is_counted_until_a_long_break_and_everybody_has_an_award(terminal, home):
    term = await terminal(game=KWAN, target=1)
    for wins in (1, 2):
        await win_alone(term)
        assert f"This evening: Ann {wins} : 0 Bob" in term.text
        assert all(told in term.text for told in ("Most dice", "Good sport", "Best word"))
        await term.press("enter")
    with home.database.writing() as connection:
        connection.execute("UPDATE games SET started = started - 86400 WHERE finished")
    await win_alone(term)
    assert "This evening: Ann 1 : 0 Bob" in term.text and term.table.setup.handicaps == (0, 0)
    await term.press("h", "enter")
    assert term.table.setup.handicaps[1] > 0 and "Bob★" in term.text


@both_games
async def test_the_next_game_is_started_by_somebody_else(terminal, game):
    term = await terminal(game=game, people=NAMES[:3], **({"fixed_topic": True} if game is KWAN else {}))
    starters = []
    for _ in range(4):
        starters.append(term.table.setup.values["first"])
        table = term.group.game.table
        table._pauses_on_stall, table.clock = False, term.clock
        finish(table)
        term.group.game.rematch()
        await term.wait(0.1)
    assert starters == [1, 2, 3, 1]


async def test_on_own_screens_nobody_is_taken_into_a_handicap_that_they_have_not_seen(terminal):
    ann = await terminal()
    bob = await terminal(joins=ann)
    ann.group.start(KWAN, setup_of(KWAN, target=1), 1)
    await ann.wait(1)
    await all_press("enter", bob, ann)
    await ann.press(next(fitting_words(ann.table.view(None))), "enter")
    await all_press("0", ann, bob)
    await all_press("enter", ann, bob)
    await ann.press("enter")
    await bob.press("h", "enter")
    assert ann.table.summary.finished and "Help in the rematch: Bob ★" in ann.text
    await ann.press("enter")
    assert ann.table.setup.handicaps[1] > 0 and not ann.table.summary.finished


async def test_a_hosted_table_has_the_offer_too(home):
    async with Party(home) as party:
        ann, bob = await two(party, "kwan", target=1)
        await all_press("enter", ann, bob)
        await ann.press(next(fitting_words(party.table.view(None))), "enter")
        await all_press("0", ann, bob)
        await all_press("enter", ann, bob)
        await ann.press("enter")
        await bob.press("h", "enter")
        assert party.table.summary.finished and "Help: Bob" in ann.text and "★" in ann.text
        await ann.press("enter")
        assert party.table.setup.handicaps[1] > 0 and not party.table.summary.finished


@pytest.mark.parametrize(
    ("digit", "wanted"),
    [("1", {"aloud": True, "children": True, "fixed_topic": False}), ("2", {"difficulty": "easy", "notebook": True})],
)
async def test_with_young_children_is_one_choice_whatever_was_played_last(terminal, home, digit, wanted):
    home.settings.learnt += ["kwan", "twardowski"]
    home.remember(KWAN, ["", ""], [], Setup((), {"fixed_topic": True}))
    home.remember(TWARDOWSKI, ["", ""], [], Setup((), {"difficulty": "hard"}))
    term = await terminal()
    await term.press(digit, *["down"] * 4)
    assert "▶ With young children" in term.text
    await term.press("right", "enter")
    assert wanted.items() <= term.table.setup.values.items()
