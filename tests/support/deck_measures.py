"""Measures of a deck and its referee. The tests take small samples of them, and the benchmark large ones."""

from collections import Counter
from random import Random

from kwan_tui.rules.dice import letter_dice
from kwan_tui.words.dictionary import dictionary_for
from kwan_tui.words.house import HouseWords
from kwan_tui.words.letters import ALPHABETS, letters
from kwan_tui.words.referee import Referee, Verdict
from kwan_tui.words.topics import built_in_topics

# Chosen by meaning, not by what their lists share.
UNRELATED = {
    "en": ("Animal", "Fruit", "Tool", "Clothing", "Furniture", "Vehicle", "Sport", "Musical instrument", "Profession"),
    "ru": ("Животное", "Фрукт", "Инструмент", "Одежда", "Мебель", "Транспорт", "Спорт",
           "Музыкальный инструмент", "Профессия"),
    "pl": ("Zwierzę", "Owoc", "Narzędzie", "Ubranie", "Mebel", "Pojazd", "Sport", "Instrument muzyczny", "Zawód"),
}  # fmt: skip


def referee_of(language):
    return Referee(built_in_topics(language), HouseWords())


def strays_accepted(language, count):
    """The share of words that come out listed or likely under an unrelated topic."""
    rng, referee = Random(1), referee_of(language)
    accepted = 0
    for _ in range(count):
        own, other = rng.sample(UNRELATED[language], 2)
        word = rng.choice(list(referee.topics.listed(own).values()))
        accepted += referee.judge(word, [other]).verdict in (Verdict.LISTED, Verdict.LIKELY)
    return accepted / count


def typos(language, count):
    """Everyday words with one letter changed, added or dropped, with their card; none that is itself a word."""
    rng, topics, dictionary = Random(2), built_in_topics(language), dictionary_for(language)
    found = []
    while len(found) < count:
        card = rng.choice(topics.cards)
        word = letters(rng.choice(topics.plain_words(card)), language)
        at, letter = rng.randrange(len(word)), rng.choice(ALPHABETS[language])
        typo = word[:at] + rng.choice((letter, letter + word[at], "")) + word[at + 1 :]
        if len(typo) > 1 and not dictionary.knows(typo) and typo not in topics.vocabulary:
            found.append((typo, card))
    return found


def typos_caught(language, count):
    referee = referee_of(language)
    return sum(referee.judge(*typo).verdict is Verdict.UNKNOWN for typo in typos(language, count)) / count


def takeable_dice(language, position, rounds):
    """For each seeded round, how many dice listed words can take, each word once. Sorted."""
    rng, topics = Random(3), built_in_topics(language)
    words = {card: {key for topic in card for key in topics.listed(topic)} for card in topics.cards}
    supply = {card: Counter(position.of(key)[:1] for key in keys) for card, keys in words.items()}
    counts = []
    for _ in range(rounds):
        card = rng.choice(topics.cards)
        wanted = Counter(face.letter for face in letter_dice(language).roll(position, rng))
        counts.append((wanted & supply[card]).total())
    return sorted(counts)
