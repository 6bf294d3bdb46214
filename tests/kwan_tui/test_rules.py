import itertools
from random import Random

import pytest

from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord, NameNumber, Pass
from kwan_tui.rules.calling import UnknownWord
from kwan_tui.rules.dice import SPECIAL_DIE, Position
from kwan_tui.rules.model import Naming, Over, Racing, Scored
from kwan_tui.supplies import letter_dice
from tests.support.deck_measures import referee_of
from tests.support.tables import NAMES, TWELVE, rigged_round, setup_of, table_of

EXAMPLE_ROLL = "ыдрбиоохжнкэ"


def finish_round(table):
    table.clock.advance(61)
    if not isinstance(table.phase, Scored):
        table.everybody_goes_on()
    return [score.total for score in table.phase.scores]


def refusal(table, seat, word):
    with pytest.raises(Refusal) as caught:
        table.act(seat, CallWord(word))
    return str(caught.value)


def test_the_rulebooks_round_scores_2_and_7():
    table = rigged_round(("В рюкзаке", "Хрупкое", "Орех"), EXAMPLE_ROLL, Position.SECOND, lang="ru")
    table.act(0, CallWord("бокал"))
    table.act(1, CallWord("дыра", "В рюкзаке"))
    table.act(1, CallWord("носки"))
    calls = table.phase.round.calls
    assert [call.topic for call in calls] == ["Хрупкое", "В рюкзаке", "В рюкзаке"]
    assert not any(referee_of("ru").judge(call.word, [call.topic]).falls for call in calls)
    assert finish_round(table) == [2, 7]


def test_the_rulebooks_roll_is_possible():
    def can_show(letters, dice):
        return not letters or any(
            letters[0] in die.faces and can_show(letters[1:], dice[:n] + dice[n + 1 :]) for n, die in enumerate(dice)
        )

    assert can_show(EXAMPLE_ROLL, letter_dice("ru").dice)


@pytest.mark.parametrize("language", ["en", "ru", "pl"])
def test_twelve_dice_of_six_faces_worth_1_to_4(language):
    dice = letter_dice(language)
    assert [len(set(die.faces)) for die in dice.dice] == [6] * 12
    assert {dice.points[face] for die in dice.dice for face in die.faces} == {1, 2, 3, 4}


def test_the_special_die_has_two_of_each():
    assert sorted(SPECIAL_DIE.faces) == ["first", "first", "last", "last", "second", "second"]


def test_a_letter_that_cannot_stand_there_is_marked():
    rolls = {p: [f for seed in range(40) for f in letter_dice("ru").roll(p, Random(seed))] for p in Position}
    assert {face.letter for face in rolls[Position.FIRST] if face.hopeless} == {"ы", "ь"}
    assert not any(face.hopeless for face in rolls[Position.SECOND])


@pytest.mark.parametrize(
    ("position", "word", "letter", "points"),
    [
        (Position.FIRST, "Cat", "c", 2),
        (Position.SECOND, "cat", "a", 2),
        (Position.LAST, "cat", "t", 3),
        (Position.MIDDLE, "camel", "m", 4),  # of A and M, the one worth most
        (Position.SECOND, "t-shirt", "s", 2),
        (Position.LAST, "cats", "s", 3),
    ],
)
def test_a_word_takes_the_die_in_its_position(position, word, letter, points):
    table = rigged_round(position=position)
    table.act(0, CallWord(word))
    round = table.phase.round
    assert round.faces[round.calls[0].die].letter == letter
    assert finish_round(table) == [points, 0]


def test_the_middle_is_neither_first_nor_last():
    assert "middle letter" in refusal(rigged_round(position=Position.MIDDLE), 0, "dog")


def test_the_twelfth_die_ends_the_round_and_brings_3():
    table = rigged_round()
    for number, word in enumerate(TWELVE):
        table.act(number % 2, CallWord(word))
    assert [score.last_die_bonus for score in table.phase.scores] == [0, 3]
    assert "Too late" in refusal(table, 0, "camel")


def test_refusals_say_why_and_cost_nothing():
    table = rigged_round(faces="cdpbhgmlsmaw")
    table.act(0, CallWord("cat"))
    table.act(0, CallWord("mouse"))
    assert refusal(table, 1, "camel") == "Ann took the C first."
    assert refusal(table, 1, "MICE") == "Ann has already called “mouse”."
    assert refusal(table, 1, "zebra") == "“zebra” starts with Z, and no die shows it."
    assert refusal(table, 1, "d") == "A word needs two letters or more."
    assert refusal(table, 1, "d" * 41) == "A word can have 40 characters at most."
    assert refusal(table, 1, "вщп") == "The keyboard is on the Russian layout. Meant “dog”?"
    assert refusal(table, 1, "dоg") == "Mixed alphabets: “о” is a Russian letter."
    assert refusal(table, 1, "d0g") == "“0” is not a letter of this game."
    assert len(table.phase.round.calls) == 2


def test_a_latin_letter_or_layout_is_named_in_russian():
    table = rigged_round(("Животное",), EXAMPLE_ROLL, lang="ru")
    assert refusal(table, 0, "кoт") == "Mixed alphabets: “o” is a Latin letter."
    assert refusal(table, 0, "rjn") == "The keyboard is on a Latin layout. Meant “кот”?"


def test_a_typo_takes_no_die_until_its_caller_insists():
    table = rigged_round()
    with pytest.raises(UnknownWord, match="Meant “dolphin”"):
        table.act(0, CallWord("dolphni"))
    table.act(0, CallWord("dolphni", "Tool", insist=True))
    assert [(call.listed, call.topic) for call in table.phase.round.calls] == [(False, "Tool")]


def test_a_round_lasts_its_seconds_and_a_late_call_is_refused_even_before_the_alarm():
    table = rigged_round(seconds=20)
    table.clock.advance(19.9)
    assert isinstance(table.phase, Racing)
    table.clock.now += 0.2
    assert "Too late" in refusal(table, 0, "cat")


def test_a_round_ends_when_every_person_passes_and_a_call_takes_a_pass_back():
    table = rigged_round(bots=["easy"])
    table.act(0, Pass())
    table.act(0, CallWord("cat"))
    table.act(1, Pass())
    assert isinstance(table.phase, Racing)
    table.act(0, Pass())
    assert isinstance(table.phase, Scored)


def test_the_target_counts_only_at_scoring_and_level_leaders_play_on():
    table = rigged_round(target=2)
    table.act(0, CallWord("cat"))
    table.act(1, CallWord("pear"))
    assert isinstance(table.phase, Racing)
    assert finish_round(table) == [2, 2]
    table.everybody_goes_on()
    assert isinstance(table.phase, Racing)


def test_the_highest_of_several_over_the_target_wins():
    table = rigged_round(target=2)
    table.act(0, CallWord("cat"))
    table.act(1, CallWord("dog"))
    finish_round(table)
    table.everybody_goes_on()
    assert table.phase == Over(winner=1)


def test_untaken_dice_get_an_everyday_word_each():
    table = rigged_round()
    table.act(0, CallWord("cat"))
    finish_round(table)
    assert [tip.word[0] for tip in table.phase.tips] == list("dpbhgmlstaw")


def rounds(table, count):
    for _ in range(count):
        table.everybody_goes_on()
        yield table.phase.round
        table.clock.advance(61)


def test_every_card_is_turned_before_the_deck_is_reshuffled():
    cards = [round.card for round in rounds(table_of(KWAN), 112)]
    assert len(set(cards[:56])) == len(set(cards[56:])) == 56 and cards[:56] != cards[56:]


def test_a_seed_deals_the_same_whatever_is_played():
    alone, with_bot = table_of(KWAN, seed=9), table_of(KWAN, bots=["hard"], seed=9, target=999)
    assert list(rounds(alone, 5)) == list(rounds(with_bot, 5))


@pytest.mark.parametrize(
    ("variant", "positions"),
    [
        ({}, {"first", "second", "last"}),
        ({"no_special_die": True}, {"first"}),
        ({"simple_second": True}, {"first", "middle", "last"}),
    ],
)
def test_positions_by_variant(variant, positions):
    assert {round.position for round in rounds(table_of(KWAN, **variant), 20)} == positions


def test_without_the_special_die_30_points_are_proposed():
    targets = [
        setup_of(KWAN, **v).values["target"]
        for v in ({}, {"no_special_die": True}, {"no_special_die": True, "target": 40})
    ]
    assert targets == [50, 30, 40]


def test_fixed_topic_goes_round_the_table():
    table = table_of(KWAN, NAMES[:3], fixed_topic=True)
    for chooser, number in zip((0, 1, 2, 0), itertools.cycle((3, 1))):
        table.everybody_goes_on()
        assert table.phase == Naming(chooser)
        with pytest.raises(Refusal):
            table.act((chooser + 1) % 3, NameNumber(number))
        table.act(chooser, NameNumber(number))
        table.clock.advance(3.1)
        assert table.phase.round.topics == (table.phase.round.card[number - 1],)
        table.clock.advance(61)


def test_children_may_call_any_real_word():
    table = rigged_round(card=(), children=True)
    table.act(0, CallWord("although"))
    assert table.phase.round.calls[0].listed
    assert "Not in the dictionary" in refusal(table, 0, "dxqj")


@pytest.mark.parametrize(
    ("switches", "reason"),
    [(("no_special_die", "simple_second"), "needs the special die"), (("children", "fixed_topic"), "has no cards")],
)
def test_forbidden_combinations(switches, reason):
    with pytest.raises(Refusal, match=reason):
        setup_of(KWAN, **dict.fromkeys(switches, True))
