"""Cards, and the word lists of their topics. The format is in docs/cards.md."""

import functools
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from kwan_tui.words.letters import DATA, letters

Card = tuple[str, ...]
TOPICS_ON_A_CARD = 3


class Pack(Struct, frozen=True):
    """Somebody's own cards."""

    cards: tuple[Card, ...]
    labels: tuple[str, ...]  # what the file calls each card
    words: Mapping[str, tuple[str, ...]]


class Topic(Struct):
    """One list as it is written; the fields are the labels of its lines."""

    everyday: list[str] = []
    more: list[str] = []
    includes: list[str] = []
    related: list[str] = []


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


def data_lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line.strip()


@functools.cache
def built_in_cards(language: str) -> tuple[Card, ...]:
    lines = data_lines(DATA / language / "cards.txt")
    return tuple(tuple(topic.strip() for topic in line.split("|")) for _, line in lines)


def read_lists(paths: Iterable[Path]) -> dict[str, Topic]:
    lists: dict[str, Topic] = defaultdict(Topic)
    references = []
    for path in paths:
        topic = None
        for number, line in data_lines(path):
            label, _, text = line.partition(":")
            if line.startswith("[") and line.endswith("]"):
                topic = lists[line[1:-1]]
            elif topic is not None and label in Topic.__struct_fields__:
                items = [sys.intern(item) for part in text.split(",") if (item := part.strip())]
                getattr(topic, label).extend(items)
                if label in ("includes", "related"):
                    references += [(path, number, item) for item in items]
            else:
                raise DataError(path, number, "expected [Topic], or everyday:, more:, includes: or related:")
    for path, number, name in references:
        if name not in lists:
            raise DataError(path, number, f"there is no list called {name!r}")
    return dict(lists)


@functools.cache
def built_in_topics(language: str) -> Topics:
    lists = read_lists(sorted((DATA / language / "words").glob("*.txt")))
    return Topics(language, built_in_cards(language), lists)


def topics_of(language: str, pack: Pack | None) -> Topics:
    if pack is None:
        return built_in_topics(language)
    lists = {topic: Topic(everyday=list(words)) for topic, words in pack.words.items()}
    return Topics(language, pack.cards, lists)
