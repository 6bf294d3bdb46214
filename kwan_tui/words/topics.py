"""Cards, and the word lists of their topics."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from core.files import data_lines
from kwan_tui.words.compact import WordIndex, WordList
from kwan_tui.words.letters import DATA, letters
from kwan_tui.words.lists import Topic, read_lists
from kwan_tui.words.marks import Marks, StoredMarks
from kwan_tui.words.taboo import Taboo, taboo_of

Card = tuple[str, ...]
TOPICS_ON_A_CARD = 3
LISTS_AT_HAND = 16  # a few cards' worth; all of them would take several MB
_PLURAL_ENDINGS = {
    "en": re.compile("(?<=...)(ies|y|(?<=[hx])es|s)$"),
    "ru": re.compile("(?<=...)[аеиоыья]{1,2}$"),
    "pl": re.compile("(?<=...)(ęta|[aeioyę])$"),
}


class Pack(Struct, frozen=True):
    """Somebody's own cards."""

    cards: tuple[Card, ...]
    labels: tuple[str, ...]  # what the file calls each card
    words: Mapping[str, tuple[str, ...]]


class Topics:
    """A deck and its lists. Words are kept by their letters, with the spelling to show."""

    def __init__(
        self,
        language: str,
        cards: Iterable[Card],
        lists: Mapping[str, Topic],
        taboo: Taboo | None = None,
        marks: Marks | None = None,
    ) -> None:
        self.language = language
        self.cards = tuple(cards)
        self.lists = lists
        self.taboo = taboo or Taboo(language)
        self.marks = marks or Marks()
        self.listed = functools.lru_cache(LISTS_AT_HAND)(self._listed)
        self.likely = functools.lru_cache(LISTS_AT_HAND // 2)(self._likely)
        self.everyday = functools.lru_cache(LISTS_AT_HAND)(self._everyday)

    def _listed(self, topic: str) -> WordList:
        return WordList(chain.from_iterable(each.words() for each in self._with_included(topic)), self.language)

    def _likely(self, topic: str) -> WordList:
        return WordList(self.marks.likely(topic), self.language)

    def _everyday(self, topic: str) -> list[str]:
        """What a bot or a tip may offer."""
        words = dict.fromkeys(word for each in self._with_included(topic) for word in each.everyday)
        return [word for word in words if not self.taboo.never_offered(word)]

    def nearness(self, word: str, topics: Iterable[str]) -> dict[str, float]:
        """From 0 to 1: how much of the word's own kind each topic lists. Many birds can swim, so an egret may."""

        def homes(names: Iterable[str]) -> list[list[str]]:
            lists = (self.lists[name] for name in names)
            return [each.words() for each in lists if word in each]

        companies = homes(self.lists.keys() - self.marks.topics) or homes(self.marks.topics)
        listed = {topic: set(self.listed(topic).words()) for topic in topics}
        return {
            topic: max((len(words.intersection(company)) / len(company) for company in companies), default=0.0)
            for topic, words in listed.items()
        }

    def related(self, topic: str) -> Sequence[str]:
        return self.lists[topic].related if topic in self.lists else ()

    def plain_words(self, topics: Iterable[str]) -> list[str]:
        """The everyday words of these topics; with no topic, as in the children's variant, of all."""
        return list(dict.fromkeys(word for topic in topics for word in self.everyday(topic))) if topics else self._plain

    @functools.cached_property
    def _plain(self) -> list[str]:
        words = dict.fromkeys(word for topic in self.lists.values() for word in topic.everyday)
        # Two letters may be a word only under their topic, as "pe" is at school.
        return [word for word in words if len(word) > 2 and not self.taboo.never_offered(word)]

    @functools.cached_property
    def vocabulary(self) -> WordIndex:
        """Every word of every list."""
        return WordIndex((word for topic in self.lists.values() for word in topic.words()), self.language)

    def _with_included(self, topic: str) -> list[Topic]:
        names = [topic] if topic in self.lists else []
        for name in names:
            names += [other for other in self.lists[name].includes if other not in names]
        return [self.lists[name] for name in names]


@functools.cache
def built_in_cards(language: str) -> tuple[Card, ...]:
    lines = data_lines(DATA / language / "cards.txt")
    return tuple(tuple(topic.strip() for topic in line.split("|")) for _, line in lines)


@functools.cache
def built_in_topics(language: str) -> Topics:
    lists = read_lists(sorted((DATA / language / "words").glob("*.txt")))
    cards = built_in_cards(language)
    return Topics(language, cards, lists, taboo_of(language), StoredMarks(DATA / language / "marks", cards))


def topics_of(language: str, pack: Pack | None) -> Topics:
    if pack is None:
        return built_in_topics(language)
    lists = {
        topic: Topic(everyday=words) if words else _borrowed(topic, language) for topic, words in pack.words.items()
    }
    return Topics(language, pack.cards, lists, taboo_of(language))


def built_in_name(topic: str, language: str) -> str | None:
    """The built-in topic of this name, in the singular or the plural."""
    names, key = _built_in_names(language), letters(topic, language)
    return names.get(key) or names.get(_PLURAL_ENDINGS[language].sub("", key))


@functools.cache
def _built_in_names(language: str) -> dict[str, str]:
    names = {letters(topic, language): topic for card in built_in_cards(language) for topic in card}
    return {_PLURAL_ENDINGS[language].sub("", key): topic for key, topic in names.items()} | names


def _borrowed(topic: str, language: str) -> Topic:
    if not (name := built_in_name(topic, language)):
        return Topic()
    built_in = built_in_topics(language)
    return Topic(everyday=built_in.everyday(name), more=built_in.listed(name).words())
