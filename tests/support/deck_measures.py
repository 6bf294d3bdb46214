"""Measures of a deck and its referee. The tests take small samples of them, and the benchmark large ones."""

from collections import Counter
from pathlib import Path
from random import Random

from core.files import data_lines
from kwan_tui.supplies import FileSupplies, letter_dice
from kwan_tui.words.dictionary import dictionary_for
from kwan_tui.words.letters import ALPHABETS, letters
from kwan_tui.words.topics import built_in_topics
from kwan_tui.words.verdicts import Verdict

# Chosen by meaning, not by what their lists share.
UNRELATED = {
    "en": ("Animal", "Fruit", "Tool", "Clothing", "Furniture", "Vehicle", "Sport", "Musical instrument", "Profession"),
    "ru": ("Животное", "Фрукт", "Инструмент", "Одежда", "Мебель", "Транспорт", "Спорт",
           "Музыкальный инструмент", "Профессия"),
    "pl": ("Zwierzę", "Owoc", "Narzędzie", "Ubranie", "Mebel", "Pojazd", "Sport", "Instrument muzyczny", "Zawód"),
}  # fmt: skip


def referee_of(language):
    return FileSupplies().referee(language, None)


def fresh_answers(language):
    """Topic and word, once for each model-written player who gave it."""
    for _, line in data_lines(Path(__file__).parents[1] / "benchmarks" / "fresh_answers" / f"{language}.txt"):
        topic, _, words = line.partition(":")
        yield from ((topic, word.strip()) for word in words.replace("|", ",").split(",") if word.strip())


def strays_accepted(language, count, verdicts=(Verdict.LISTED, Verdict.LIKELY)):
    """The share of words that come out so under an unrelated topic."""
    rng, referee = Random(1), referee_of(language)
    accepted = 0
    for own, other in sorted(rng.sample(UNRELATED[language], 2) for _ in range(count)):
        word = rng.choice(list(dict.fromkeys(referee.topics.listed(own).words())))
        accepted += referee.judge(word, [other]).verdict in verdicts
    return accepted / count


def widest_list(language):
    """The largest share of all everyday words that one topic lists, and that topic."""
    topics = built_in_topics(language)
    everyday = {letters(word, language) for word in topics.plain_words(())}
    return max(
        (len(everyday & topics.listed(name).keys()) / len(everyday), name) for card in topics.cards for name in card
    )


def lost_to_objections(judgement):
    """The share of a word's points that it loses to one opponent who always objects. The token wins half its cases."""
    return 1.0 if judgement.falls else 0.5 if judgement.verdict is Verdict.UNLISTED else 0.0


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
    return sorted(found, key=lambda typo: typo[1])  # a card at a time, as in play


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
