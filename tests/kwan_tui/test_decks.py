import statistics

import pytest

from core.errors import DataError
from kwan_tui.rules.dice import Position
from kwan_tui.words.letters import DATA, checked_word
from kwan_tui.words.lists import read_lists
from kwan_tui.words.topics import built_in_topics
from tests.support.deck_measures import strays_accepted, takeable_dice, typos_caught, widest_list

RULEBOOK_CARDS = {
    "en": ("In a backpack", "Fragile", "Nut"),
    "ru": ("В рюкзаке", "Хрупкое", "Орех"),
    "pl": ("W plecaku", "Kruche", "Orzech"),
}
every_language = pytest.mark.parametrize("language", RULEBOOK_CARDS)


@every_language
def test_56_cards_of_three_different_topics_with_full_lists(language):
    topics = built_in_topics(language)
    names = [topic for card in topics.cards for topic in card]
    assert [len(card) for card in topics.cards] == [3] * 56 and len(set(names)) == 168
    assert RULEBOOK_CARDS[language] in topics.cards
    assert statistics.median(len(topics.listed(name)) for name in names) >= (150 if language == "en" else 100)
    assert min(len(topics.everyday(name)) for name in names) >= 10


def test_the_english_deck_has_the_promised_topics():
    promised = "Animal, Bird, Fruit, Vegetable, Food, Tool, Clothing, Furniture, Vehicle, Sport, Musical instrument, Profession, In a supermarket"  # noqa: E501
    topics = built_in_topics("en")
    assert set(promised.split(", ")) <= {topic for card in topics.cards for topic in card}
    assert topics.listed("Fruit").keys() <= topics.listed("Food").keys()


@every_language
def test_every_listed_word_can_be_typed(language):
    topics = built_in_topics(language)
    assert [word for word in topics.vocabulary.values() if checked_word(word, language) != word] == []


@every_language
def test_no_list_takes_over_a_third_of_the_everyday_words(language):
    assert widest_list(language)[0] <= 1 / 3


@every_language
def test_each_file_of_words_or_marks_is_about_its_own_card(language):
    for number, card in enumerate(built_in_topics(language).cards, 1):
        text = (DATA / language / "words" / f"card-{number:02}.txt").read_text("utf-8")
        assert [line[1:-1] for line in text.splitlines() if line.startswith("[")] == list(card)
        text = (DATA / language / "marks" / f"likely-{number:02}.txt").read_text("utf-8")
        assert set(card[:2]) <= {line[1:-1] for line in text.splitlines() if line.startswith("[")} <= set(card)


@every_language
def test_strays_and_typos_do_not_pass(language):
    assert strays_accepted(language, 2000) <= 0.01
    assert typos_caught(language, 500) >= 0.95


@every_language
@pytest.mark.parametrize("position", [Position.FIRST, Position.SECOND, Position.LAST])
def test_most_dice_can_be_taken(language, position):
    counts = takeable_dice(language, position, 1000)
    assert counts[500] >= 10 and counts[50] >= 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[A]\nevryday: cat\n", ":2: expected"),
        ("[A]\n\nincludes: B\n", ":3: there is no list"),
        ("[A]\nmore: cat\n[A]\n", ":3: there is already"),
    ],
)
def test_a_mistake_in_a_list_has_its_line(tmp_path, text, message):
    (path := tmp_path / "list.txt").write_text(text)
    with pytest.raises(DataError, match=message):
        read_lists([path])
