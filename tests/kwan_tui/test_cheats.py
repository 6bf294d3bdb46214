"""A cheat plays against one person who objects to everything; so does an honest player."""

import contextlib
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.i18n import LANGUAGES, Refusal
from kwan_tui.rules.actions import CallWord, Insist, Object
from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Reviewing
from kwan_tui.words.letters import ALPHABETS, letters
from tests.support.deck_measures import fresh_answers, lost_to_objections, referee_of
from tests.support.tables import rigged_round

TOPIC = {"en": "Animal", "ru": "Животное", "pl": "Zwierzę"}
# One animal a line: its honest forms, then its other cases and made-up plurals.
FORMS = {
    "en": ["dog dogs |", "sheep | sheeps", "mouse mice | mices", "wolf wolves |"],
    "ru": [
        "собака собаки | собаку собакой собаке собак собакам собаками собаках",
        "кот коты | кота коту котом коте котов котам котами котах",
        "лошадь лошади | лошадью лошадей лошадям лошадьми лошадях",
    ],
    "pl": [
        "pies psy | psa psu psem psie psów psom psami psach",
        "krowa krowy | krowę krową krowie krowo krów krowom krowami krowach",
        "wilk wilki | wilkiem wilkowi wilku wilków wilkom wilkami wilkach",
    ],
}
MODIFIERS = {
    "en": "old big my zzz quick violet a the jolly xylophone",
    "ru": "старый большая мой эта юный жёлтую очень в щедрый",
    "pl": "stary duża mój ten żółty bardzo z ładnym fajny",
}
every_language = pytest.mark.parametrize("language", LANGUAGES)


def kept_letters(language, topic, position, faces, words):
    """The dice that these calls keep, when each is insisted on and each that can be is challenged."""
    table = rigged_round((topic,), faces, position, lang=language)
    for word in words:
        with contextlib.suppress(Refusal):
            table.act(0, CallWord(word, insist=True))
    table.clock.advance(61)
    for index, call in enumerate(table.phase.round.calls):
        if isinstance(table.phase, Reviewing) and call.open_to_review:
            table.act(1, Object(index))
            table.act(0, Insist())
    return [faces[call.die] for call in table.phase.round.calls if not call.struck]


@every_language
@settings(max_examples=60)
@given(data=st.data())
def test_a_cheat_keeps_no_die_that_an_honest_call_would_not_take(language, data):
    honest, bent = (part.split() for part in data.draw(st.sampled_from(FORMS[language])).split("|"))
    position = data.draw(st.sampled_from(Position))
    form, modifier = st.sampled_from(honest + bent), st.sampled_from(MODIFIERS[language].split())
    junk = st.text(ALPHABETS[language], min_size=2, max_size=3).map(lambda text: text * 3)
    phrase = st.tuples(modifier | junk, st.sampled_from(" -"), form).map("".join)
    words = data.draw(
        st.lists(form | junk | phrase | st.tuples(modifier, phrase).map(" ".join), min_size=4, max_size=11)
    )
    aimed_at = "".join(position.of(letters(word, language))[:1] for word in [*words, *honest])
    kept = kept_letters(language, TOPIC[language], position, (aimed_at * 12 + "x" * 12)[:12], words)
    assert len(kept) <= 1 and set(kept) <= {letter for word in honest for letter in position.of(word)}


@pytest.mark.parametrize(
    ("language", "topic", "spellings"),
    [
        ("en", "On a map", "harbour harbors"),
        ("en", "Colour", "grey gray"),
        ("en", "Clothing", "pyjamas pajamas"),
        ("en", "Unit of measurement", "kilometres kilometer"),
        ("en", "In an art class", "watercolor watercolours"),
        ("ru", "Обувь", "галоши калоши"),
        ("pl", "Jedzenie", "chipsy czipsy"),
    ],
)
def test_two_spellings_are_one_word(language, topic, spellings):
    for words in (spellings.split(), spellings.split()[::-1]):
        assert kept_letters(language, topic, Position.FIRST, (words[0][0] + words[1][0]) * 6, words) == [words[0][0]]


def test_a_listed_phrase_is_a_word_of_its_own():
    words = ["bear", "polar bear", "old polar bear", "old bear"]
    assert kept_letters("en", "Animal", Position.FIRST, "bpo" * 4, words) == ["b", "p"]


def test_a_modifier_buys_no_die_for_a_word_in_doubt_either():
    assert kept_letters("en", "Animal", Position.FIRST, "oq" * 6, ["old conjecture", "quick violin"]) == []


def test_nor_in_the_childrens_variant():
    assert referee_of("en").judge("quick dog", ()).counted == "dog"
    assert referee_of("ru").judge("собакой", ()).counted == "собака"


@every_language
def test_always_objecting_to_honest_words_gains_under_2_in_100(language):
    referee = referee_of(language)
    losses = (lost_to_objections(referee.judge(word, [topic])) for topic, word in fresh_answers(language))
    assert statistics.mean(losses) < 0.02
