import sys
import unicodedata

import pytest

from kwan_tui.supplies import FileSupplies
from kwan_tui.words import dictionary
from kwan_tui.words.house import HouseWord, HouseWords
from kwan_tui.words.letters import letters
from kwan_tui.words.lexicon import lexicon_for
from kwan_tui.words.marks import Marks
from kwan_tui.words.referee import Referee
from kwan_tui.words.topics import Topic, Topics
from kwan_tui.words.verdicts import Evidence, Ground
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
        ("en", "Body part", "cola", "unlisted"),
        ("en", "Game", "heart", "unlisted"),
        ("en", "City", "leed", "unknown"),
        ("en", "City", "dalla", "unknown"),
        ("en", "Animal", "mm", "unknown"),
        ("ru", "Страна", "перо", "unlisted"),
        ("ru", "Игра", "город", "unlisted"),
        ("pl", "Instrument muzyczny", "kot", "unlisted"),
        ("pl", "Imię żeńskie", "pole", "unlisted"),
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
    topics = Topics(language, [("A",)], lists)
    return Referee(topics, lexicon_for(topics), HouseWords())


@pytest.mark.parametrize(
    ("language", "listed", "word", "ground"),
    [
        ("en", "bear", "sleepy bear", Ground.HEAD),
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


@pytest.mark.parametrize(
    ("language", "topic", "word", "counted"),
    [("en", "On a picnic", "houmous", "hummus"), ("ru", "В школе", "жевачка", "жвачка")],
)
def test_a_spelling_with_no_reading_counts_as_the_listed_one(language, topic, word, counted):
    judgement = referee_of(language).judge(word, [topic])
    assert (judgement.verdict, judgement.counted) == ("listed", counted)


def test_an_article_is_no_part_of_a_word_unless_it_is_of_a_name():
    referee = small_referee("en", "moon", "the moon", "apple", "the hague")
    judgements = [referee.judge(word, ["A"]) for word in ("the moon", "an apple", "the hague")]
    assert [(each.verdict, each.counted) for each in judgements] == [
        ("listed", word) for word in ("moon", "apple", "the hague")
    ]


def partly_judged_referee():
    lists = {"Place": Topic(more=["dog", "fork"]), "Kind": Topic(more=["hot dog", "tuning fork", "violin", "zorblat"])}
    topics = Topics("en", [("Place", "Kind")], lists, marks=Marks({"hot dog"}, {"Place": []}))
    return Referee(topics, lexicon_for(topics), HouseWords())


def test_a_set_phrase_goes_with_its_head_until_it_is_judged():
    referee = partly_judged_referee()
    assert referee.judge("tuning forks", ["Place"]).evidence == Evidence(Ground.HEAD, "forks")
    assert referee.judge("hot dog", ["Place"]).verdict == "unlisted"


def test_a_word_that_only_a_list_knows_gets_no_benefit_of_the_doubt_elsewhere():
    referee = partly_judged_referee()
    assert referee.judge("zorblat", ["Place"]).falls and not referee.judge("violin", ["Place"]).falls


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
        ("en", "elephnats", "elephants"),
        ("en", "xat", None),  # too short to have been nearly typed
        ("en", "elxxxant", None),
        ("ru", "сабака", "собака"),
        ("pl", "zolw", "żółw"),
    ],
)
def test_nearest_spelling(language, typed, nearest):
    assert referee_of(language).nearest_spelling(typed) == nearest


@pytest.mark.parametrize(
    ("language", "topic", "word", "counted"),
    [
        ("en", "Animal", "cats", "cats"),
        ("en", "Animal", "sheeps", "sheep"),
        ("en", "Animal", "big polar bear", "polar bear"),
        ("en", "Clothing", "my dress", "dress"),
        ("en", "Food", "lump of pizza", "pizza"),
        ("ru", "Животное", "собакой", "собака"),
        ("ru", "Животное", "собаками", "собаки"),
        ("ru", "Животное", "сонную собаку", "собака"),
        ("ru", "Животное", "белого медведя", "белый медведь"),
        ("ru", "Животное", "белые медведи", "белые медведи"),
        ("pl", "Zwierzę", "psem", "pies"),
        ("pl", "Zwierzę", "psami", "psy"),
        ("pl", "Zwierzę", "końmi", "konie"),
        ("pl", "Zwierzę", "wilkom", "wilki"),
        ("pl", "Zwierzę", "senny pies", "pies"),
    ],
)
def test_which_word_counts(language, topic, word, counted):
    assert referee_of(language).judge(word, [topic]).counted == counted


def test_a_judged_word_stands_or_falls_on_merit_and_another_gets_no_opinion():
    referee = referee_of("en")
    grandma, whale, other = (referee.judge(word, ["On a picnic"]) for word in ("grandmas", "whales", "epistemology"))
    assert grandma.verdict in ("listed", "likely") and whale.misfit
    assert other.verdict == "unlisted" and not other.falls


def test_a_word_falls_under_a_kind_only_if_it_is_far_from_it():
    referee = referee_of("en")
    assert referee.judge("violin", ["Animal"]).misfit and not referee.judge("condor", ["Pet"]).falls


def test_an_unlisted_word_goes_under_the_likeliest_topic():
    assert referee_of("en").judge("egret", ["On the street", "Can swim", "School subject"]).topic == "Can swim"


def test_a_pack_has_no_misfits_and_its_phrases_are_their_own():
    judgement = small_referee("en", "cat").judge("golden violin", ["A"])
    assert (judgement.verdict, judgement.falls, judgement.counted) == ("unlisted", False, "golden violin")


def test_polish_falls_back_to_simplemma(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    polish = dictionary._load.__wrapped__("pl")
    assert (polish.knows("koty"), polish.knows("kotxq"), polish.readings("psy")) == (True, False, {("pies", "psy")})
    assert polish.readings("psem") == {("pies", "pies")}


def test_polish_without_morfeusz_knows_plurals_and_heads(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    polish = dictionary._load.__wrapped__("pl")
    monkeypatch.setattr("kwan_tui.words.lexicon.dictionary_for", lambda language: polish)
    referee = FileSupplies().referee("pl", None)
    for word in ("wilki", "lisy", "konie", "słonie", "psy", "sowy", "borsuki", "jelenie"):
        judgement = referee.judge(word, ["Zwierzę"])
        assert (judgement.verdict, judgement.counted) == ("listed", word)
    for phrase, head in (("mały pies", 1), ("biała sowa", 1), ("pies sąsiada", 0), ("miś polarny", 0)):
        assert polish.heads(phrase.split())[0] == head


@pytest.mark.parametrize(("typed", "meant"), [("maslo", "masło"), ("zolw", "żółw"), ("chrzaszcz", "chrząszcz")])
def test_polish_typed_without_diacritics_is_offered_with_them(typed, meant):
    referee = FileSupplies().referee("pl", None)
    assert (referee.judge(typed, ["Zwierzę"]).verdict, referee.nearest_spelling(typed)) == ("unknown", meant)


@pytest.mark.parametrize("line", ["en\tfruit\tgem", "en\tFruit\tgem\t", '"EN"\t"Fruit"\t"gem"\r'])
def test_house_words_may_be_edited(tmp_path, line):
    (tmp_path / "house-words.tsv").write_text(f"{line}\n\nen Fruit ruby\n")
    house = HouseWords(tmp_path)
    assert house.under("en", "Fruit") == ["gem"] and "line 3" in str(house.trouble)


def test_removing_a_house_word_keeps_every_other_line(tmp_path):
    (tmp_path / "house-words.tsv").write_bytes(b"\xef\xbb\xbfen\tAnimal\tdragon\r\nmy own note \xff\r\nen\tFruit\tgem")
    house = HouseWords(tmp_path)
    house.add(HouseWord("en", "Tool", "wit"))
    house.remove(HouseWord("en", "Animal", "dragon"))
    assert (tmp_path / "house-words.tsv").read_bytes() == b"my own note \xff\r\nen\tFruit\tgem\nen\tTool\twit\n"


@pytest.mark.parametrize("language", ["en", "ru", "pl"])
def test_every_word_that_a_bot_or_a_tip_may_offer_with_no_topic_is_a_word(language):
    referee = referee_of(language)
    assert [word for word in referee.topics.plain_words(()) if not referee.lexicon.is_word(word)] == []
