import sys
import unicodedata

import pytest

from kwan_tui.words import dictionary
from kwan_tui.words.house import HouseWord, HouseWords
from kwan_tui.words.letters import letters
from kwan_tui.words.referee import Evidence, Ground, Referee
from kwan_tui.words.spelling import is_obscene
from kwan_tui.words.topics import Topic, Topics
from tests.support.deck_measures import referee_of


@pytest.mark.parametrize(
    ("language", "topic", "listed"),
    [
        ("en", "Animal", "cat, CATS, mice, geese, wolves, polar bears, polarbear, quokkas"),
        ("en", "Food", "apple, ice cream, icecream, ice-creams, tomatoes, cherries, yoghurt, yogurt, crêpe"),
        ("en", "Clothing", "t-shirt, T shirt, tshirt, socks, sock, scarves, pyjamas, pajamas"),
        ("ru", "Одежда", "носок, носки, носков, ШУБА"),
        ("ru", "Животное", "ёж, еж, ежи, белые медведи"),
        ("pl", "Zwierzę", "łoś, ŁOSIE, koty, psy, żółw"),
    ],
)
def test_forms_of_a_listed_word_are_listed(language, topic, listed):
    referee = referee_of(language)
    assert {word: referee.judge(word, [topic]).verdict for word in listed.split(", ")} == dict.fromkeys(
        listed.split(", "), "listed"
    )


@pytest.mark.parametrize(
    ("language", "topic", "word", "verdict"),
    [
        ("en", "Animal", "ducking", "unlisted"),
        ("en", "Animal", "hot dog", "unlisted"),
        ("en", "Animal", "elefant", "unknown"),
        ("en", "Animal", "asdfgh", "unknown"),
        ("en", "Animal", "qwzx dog", "unknown"),
        ("en", "Animal", "", "unknown"),
        ("en", "Fruit", "carrot", "unlisted"),
        ("en", "In a backpack", "hole", "unlisted"),
        ("ru", "Животное", "кошкв", "unknown"),
        ("ru", "Животное", "cat", "unknown"),
        ("pl", "Zwierzę", "los", "unlisted"),
        ("pl", "Zwierzę", "zolw", "unknown"),
        ("pl", "Zwierzę", "kot1", "unknown"),
        ("pl", "Zwierzę", "123", "unknown"),
    ],
)
def test_other_verdicts(language, topic, word, verdict):
    assert referee_of(language).judge(word, [topic]).verdict == verdict


def small_referee(language, *words):
    lists = {"A": Topic(more=list(words), related=["B"]), "B": Topic(more=["teacup"])}
    return Referee(Topics(language, [("A",)], lists), HouseWords())


@pytest.mark.parametrize(
    ("language", "listed", "word", "ground"),
    [
        ("en", "bear", "sleepy bears", Ground.HEAD),
        ("en", "cup", "cup of kindness", Ground.HEAD),
        ("ru", "медведь", "сонный медведь", Ground.HEAD),
        ("pl", "niedźwiedź", "senny niedźwiedź", Ground.HEAD),
        ("en", "wave", "wavelet", Ground.DIMINUTIVE),
        ("ru", "костюм", "костюмчик", Ground.DIMINUTIVE),
        ("pl", "słoń", "słoń morski", None),
        ("pl", "sweter", "sweterek", Ground.DIMINUTIVE),
    ],
)
def test_likely_rests_on_evidence_that_can_be_told(language, listed, word, ground):
    assert small_referee(language, listed).judge(word, ["A"]).evidence == (ground and Evidence(ground, listed))


def test_a_related_topic_makes_a_word_likely():
    assert small_referee("en").judge("teacups", ["A"]).evidence == Evidence(Ground.RELATED, "B")


def test_a_listed_plural_covers_its_singular():
    for language, plural, singular in (("en", "leaves", "leaf"), ("ru", "сапоги", "сапог"), ("pl", "buty", "but")):
        assert small_referee(language, plural).judge(singular, ["A"]).verdict == "listed"


@pytest.mark.parametrize(
    ("language", "one", "other", "same"),
    [("ru", "Ёж", "еж", True), ("ru", "мой", "мои", False), ("pl", "łoś", "los", False), ("en", "Café", "cafe", True)],
)
def test_folding(language, one, other, same):
    for form in ("NFC", "NFD"):
        assert (letters(unicodedata.normalize(form, one), language) == letters(other, language)) is same


@pytest.mark.parametrize(
    ("language", "typed", "nearest"),
    [
        ("en", "elephnat", "elephant"),
        ("en", "girafe", "giraffe"),
        ("en", "althogh", "although"),
        ("en", "xat", None),  # too short to have been nearly typed
        ("en", "elxxxant", None),
        ("ru", "сабака", "собака"),
        ("pl", "zolw", "żółw"),
    ],
)
def test_nearest_spelling(language, typed, nearest):
    assert referee_of(language).nearest_spelling(typed) == nearest


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "fuck shit bitch whore penis"), ("ru", "жопа говно сука шлюха"), ("pl", "kurwa dupa gówno dziwka")],
)
def test_no_slip_of_an_obscene_word_is_mended_into_one(language, words):
    referee = referee_of(language)
    for word in words.split():
        slips = [word[:at] + word[at] + word[at:] for at in range(len(word))] + [word[1] + word[0] + word[2:]]
        offered = {referee.nearest_spelling(slip) for slip in slips} - {None}
        assert is_obscene(word, language) and not any(is_obscene(letters(each, language), language) for each in offered)


def test_polish_falls_back_to_simplemma(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    polish = dictionary._load.__wrapped__("pl")
    assert (polish.knows("koty"), polish.knows("kotxq"), polish.bases("psy")) == (True, False, {"pies"})


def test_removing_a_house_word_keeps_every_other_line(tmp_path):
    (tmp_path / "house-words.tsv").write_bytes(b"\xef\xbb\xbfen\tAnimal\tdragon\r\nmy own note \xff\r\nen\tFruit\tgem")
    house = HouseWords(tmp_path)
    house.add(HouseWord("en", "Tool", "wit"))
    house.remove(HouseWord("en", "Animal", "dragon"))
    assert (tmp_path / "house-words.tsv").read_bytes() == b"my own note \xff\r\nen\tFruit\tgem\nen\tTool\twit\n"
