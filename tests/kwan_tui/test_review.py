import pytest

from core.i18n import Refusal
from core.seats import Level
from kwan_tui.rules.actions import CallWord, ChangeTopic, Concede, Insist, Keep, Object, Overrule, Vote
from kwan_tui.rules.model import Challenged, Reason, Reviewing, Voting
from kwan_tui.words.house import HouseWord, HouseWords
from tests.support.tables import NAMES, TWELVE, finish, rigged_round


def review_of(*words, **options):
    """The first seat has called these words, and the sand has run out."""
    table = rigged_round(**options)
    for word in words:
        table.act(0, CallWord(word, insist=True))
    table.clock.advance(61)
    return table


def dispute(table, call):
    table.act(1, Object(call))
    table.act(0, Insist())
    ruling = table.phase.round.calls[call].ruling
    return ruling and (ruling.stands, ruling.reason)


def test_unlisted_words_stand_and_no_time_passes():
    table = review_of("cloud")
    table.clock.advance(3600)
    assert isinstance(table.phase, Reviewing)
    table.go_on([0])
    assert isinstance(table.phase, Reviewing)
    table.go_on([1])
    assert table.view(None).standing == (2, 0)


def test_a_listed_word_cannot_be_struck_nor_anothers_word_withdrawn():
    table = review_of("cat", "door")
    for seat, action in ((1, Object(0)), (0, Concede(0)), (1, Concede(1)), (0, Object(1)), (1, ChangeTopic(1, "Tool"))):
        with pytest.raises(Refusal):
            table.act(seat, action)


def test_the_referee_breaks_a_tie_of_two_and_the_benefit_of_the_doubt_changes_hands():
    table = review_of("purple bear", "dxqj", "conjecture", "hypothesis", "misnomer", "trombone")
    assert dispute(table, 5) == (False, Reason.MISFIT)
    assert dispute(table, 0) == (True, Reason.LIKELY)
    assert table.view(None).doubt == 0
    assert dispute(table, 1) == (False, Reason.UNKNOWN)
    assert [dispute(table, call) for call in (2, 3, 4)] == [
        (True, Reason.DOUBT),
        (False, Reason.DOUBT),
        (True, Reason.DOUBT),
    ]
    with pytest.raises(Refusal, match="settled"):
        table.act(1, Object(4))


def test_a_word_does_not_fall_for_being_filed_under_the_wrong_topic():
    table = review_of("purple bear")
    table.act(0, ChangeTopic(0, "Tool"))
    assert dispute(table, 0) == (True, Reason.LIKELY)


@pytest.mark.parametrize(
    ("votes", "struck"), [([True], True), ([False], False), ([False, True], True), ([False, False], False)]
)
def test_a_majority_of_the_other_people_strikes(votes, struck):
    table = review_of("cloud", people=NAMES[: 2 + len(votes)])
    assert dispute(table, 0) is None
    for seat in (0, 1):
        with pytest.raises(Refusal):
            table.act(seat, Vote(False))
    for seat, strike in enumerate(votes, 2):
        table.act(seat, Vote(strike))
    assert table.phase.round.calls[0].struck is struck


def test_a_vote_does_not_wait_for_somebody_who_has_left():
    table = review_of("cloud", people=NAMES[:3])
    dispute(table, 0)
    assert isinstance(table.phase, Voting)
    table.hand_over(2, Level.EASY)
    assert isinstance(table.phase, Reviewing)


def test_a_bot_objects_to_just_what_the_referee_would_strike():
    table = review_of("dxqj", "trombone", "purple bear", "conjecture", people=["Ann"], bots=["easy"])
    assert [call.struck for call in table.phase.round.calls[:4]] == [True, True, False, False]
    finish(table)
    assert table.summary.counts


def test_a_person_alone_may_overrule_a_bot_but_the_game_leaves_the_records():
    table = review_of("dxqj", "conjecture", people=["Ann"], bots=["easy"])
    table.act(0, Concede(1))
    for call in (1, 99):
        with pytest.raises(Refusal):
            table.act(0, Overrule(call))
    table.act(0, Overrule(0))
    table.everybody_goes_on()
    assert table.view(None).standing[0] > 0
    finish(table)
    assert not table.summary.counts


@pytest.mark.parametrize("strike", [True, False])
def test_among_people_a_bots_objection_goes_to_their_vote(strike):
    table = review_of("dxqj", bots=["easy"])
    assert table.phase == Challenged(table.phase.round, 0, objector=2)
    table.act(0, Insist())
    table.act(1, Vote(strike))
    assert table.phase.round.calls[0].struck is strike
    with pytest.raises(Refusal):
        table.act(0, Overrule(0))


def test_a_struck_twelfth_word_forfeits_its_bonus_and_nothing_else():
    table = review_of(*TWELVE[:11], "window")
    table.act(0, Concede(11))
    table.everybody_goes_on()
    score = table.phase.scores[0]
    assert (len(score.dice), score.last_die_bonus) == (11, 0)


def test_only_a_word_that_is_kept_and_stands_becomes_a_house_word(tmp_path):
    table = review_of("cloud", "house", "music", "dxqj", folder=tmp_path)
    for action in (Keep(0, "Fruit"), Keep(1, "Tool"), Concede(1), Keep(2, "Tool"), Keep(2, None)):
        table.act(0, action)
    for action in (Keep(1, "Tool"), Keep(3, "Not on the card")):
        with pytest.raises(Refusal):
            table.act(0, action)
    table.everybody_goes_on()
    assert HouseWords(tmp_path).words == [("en", "Fruit", "cloud")]
    again = review_of("clouds", "house", folder=tmp_path)
    assert [call.listed for call in again.phase.round.calls] == [True, False]


def test_a_stored_house_word_counts_at_once_but_can_be_challenged(tmp_path):
    for word in ("dxqj", "old cat"):
        HouseWords(tmp_path).add(HouseWord("en", "Animal", word))
    table = rigged_round(folder=tmp_path)
    for word in ("dxqj", "old cat"):
        table.act(0, CallWord(word))
    table.clock.advance(61)
    assert dispute(table, 0) == (False, Reason.UNKNOWN) and table.phase.round.calls[1].counted == "cat"
    assert len(HouseWords(tmp_path).words) == 2
