"""Nothing unfit for a child is offered, and the children's variant takes only decent, real words."""

import pytest

from core.i18n import LANGUAGES, Refusal
from kwan_tui.rules.actions import CallWord
from kwan_tui.words.taboo import taboo_of
from kwan_tui.words.topics import Pack, built_in_topics, topics_of
from tests.support.deck_measures import referee_of
from tests.support.tables import rigged_round

RUDE = {
    "en": "fuck shits bitch whore penis gypsy redskin mulatto chink",
    "ru": "жопа говном сука шлюха негры хохол",
    "pl": "kurwa dupą gówno dziwka czarnuch",
}
INNOCENT = {
    "en": "montenegro, smartwatch, hot water, pimple, shiitake, cockerel, grape, sextant, scunthorpe, ginger",
    "ru": "хлеб, небо, рубля, страхуй, мандарин, херувим, сукно, виноград, ромашка",
    "pl": "papier do pakowania, sukienka, duplikat, rumianek, winogrono, słuchaj, psychologia",
}
# Listed in another sense, and still never offered.
HOMONYMS = {"en": {"tit", "willie", "ding-dong", "cock-a-doodle-doo"}, "ru": set(), "pl": set()}
every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_no_slip_is_mended_into_a_rude_word(language):
    referee, taboo = referee_of(language), taboo_of(language)
    for word in RUDE[language].split():
        slips = [word[:at] + word[at] + word[at:] for at in range(len(word))] + [word[1] + word[0] + word[2:]]
        offered = {referee.nearest_spelling(slip) for slip in slips} - {None}
        assert taboo.offensive(word) and not any(map(taboo.never_offered, offered))


@every_language
def test_only_whole_words_are_rude(language):
    assert list(filter(taboo_of(language).never_offered, INNOCENT[language].split(", "))) == []


@every_language
def test_no_list_holds_a_rude_word(language):
    words = built_in_topics(language).vocabulary.values()
    assert set(filter(taboo_of(language).offensive, (word for word in words if " " not in word))) <= HOMONYMS[language]


@pytest.mark.parametrize(("language", "drinks"), [("en", "wine beer"), ("ru", "вино пиво"), ("pl", "wino piwo")])
def test_bots_and_tips_draw_on_no_drink_even_from_a_pack(language, drinks):
    unfit = (*drinks.split(), *RUDE[language].split())
    assert not set(unfit) & set(built_in_topics(language).plain_words(()))
    assert topics_of(language, Pack((("A",),), ("1",), {"A": (*unfit, "ok")})).plain_words(["A"]) == ["ok"]


@every_language
def test_the_childrens_variant_refuses_rude_words_even_when_insisted_on(language):
    for word in RUDE[language].split():
        table = rigged_round(card=(), faces=word[0] * 12, children=True, lang=language)
        with pytest.raises(Refusal, match="not for this game"):
            table.act(0, CallWord(word, insist=True))


@pytest.mark.parametrize(
    ("language", "junk", "words"),
    [
        ("en", "mm ed op zzzz html ibm", "ox up why although"),
        ("ru", "мм кг ыы", "уж он хотя"),
        ("pl", "mm kg", "ul on"),
    ],
)
def test_the_childrens_variant_takes_no_abbreviations(language, junk, words):
    verdicts = {word: referee_of(language).judge(word, ()).verdict for word in f"{junk} {words}".split()}
    assert verdicts == dict.fromkeys(junk.split(), "unknown") | dict.fromkeys(words.split(), "listed")
