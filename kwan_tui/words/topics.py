"""Cards, and the word lists of their topics."""

import functools
import sys
from collections.abc import Iterable, Mapping

from msgspec import Struct

from core.files import data_lines
from kwan_tui.words.letters import DATA, letters
from kwan_tui.words.lists import Topic, read_lists

Card = tuple[str, ...]
TOPICS_ON_A_CARD = 3


class Pack(Struct, frozen=True):
    """Somebody's own cards."""

    cards: tuple[Card, ...]
    labels: tuple[str, ...]  # what the file calls each card
    words: Mapping[str, tuple[str, ...]]


class Topics:
    """A deck and its lists. Words are kept by their letters, with the spelling to show."""

    def __init__(self, language: str, cards: Iterable[Card], lists: Mapping[str, Topic]) -> None:
        self.language = language
        self.cards = tuple(cards)
        self.lists = lists
        self._listed: dict[str, dict[str, str]] = {}

    def listed(self, topic: str) -> Mapping[str, str]:
        if topic not in self._listed:
            words = (word for each in self._with_included(topic) for word in each.everyday + each.more)
            self._listed[topic] = self._by_letters(words)
        return self._listed[topic]

    def everyday(self, topic: str) -> list[str]:
        return list(dict.fromkeys(word for each in self._with_included(topic) for word in each.everyday))

    def related(self, topic: str) -> list[str]:
        return self.lists[topic].related if topic in self.lists else []

    def plain_words(self, topics: Iterable[str]) -> list[str]:
        """The everyday words of these topics; with no topic, as in the children's variant, of all."""
        return list(dict.fromkeys(word for topic in topics for word in self.everyday(topic))) if topics else self._plain

    @functools.cached_property
    def _plain(self) -> list[str]:
        return list(dict.fromkeys(word for topic in self.lists.values() for word in topic.everyday))

    @functools.cached_property
    def vocabulary(self) -> Mapping[str, str]:
        """Every word of every list."""
        words = {word for topic in self.lists.values() for word in topic.everyday + topic.more}
        return self._by_letters(sorted(words))

    def _by_letters(self, words: Iterable[str]) -> dict[str, str]:
        # Most words are their own key and stand in many lists; interned, each is in memory once.
        return {sys.intern(letters(word, self.language)): word for word in words}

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
    return Topics(language, built_in_cards(language), lists)


def topics_of(language: str, pack: Pack | None) -> Topics:
    if pack is None:
        return built_in_topics(language)
    lists = {topic: Topic(everyday=list(words)) for topic, words in pack.words.items()}
    return Topics(language, pack.cards, lists)
