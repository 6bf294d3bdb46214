"""What was judged beyond the lists: which words could fit a topic, and which were gone through at all."""

import functools
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from core.files import data_lines
from kwan_tui.words.compact import WordRun, words_in


class Marks:
    """Each judged word was held against each of `topics`. If it is neither listed nor likely there, it does not fit."""

    def __init__(self, judged: Collection[str] = (), likely: Mapping[str, Sequence[str]] | None = None) -> None:
        self._judged, self._likely = judged, likely or {}
        self.topics: Collection[str] = self._likely.keys()

    def is_judged(self, word: str) -> bool:
        return word in self._judged

    def likely(self, topic: str) -> Sequence[str]:
        return self._likely.get(topic, ())


class StoredMarks(Marks):
    """A file for each card, read when a word on that card is in doubt. Places and qualities are judged, kinds not."""

    def __init__(self, folder: Path, cards: Sequence[Sequence[str]]) -> None:
        self._folder = folder
        self._numbers = {topic: number for number, card in enumerate(cards, 1) for topic in card}
        self.topics = frozenset(topic for card in cards for topic in card[:-1])

    @functools.cached_property
    def _all_judged(self) -> WordRun:
        return WordRun(line for _, line in data_lines(self._folder / "judged.txt"))

    def is_judged(self, word: str) -> bool:
        return word in self._all_judged

    def likely(self, topic: str) -> Sequence[str]:
        found, heading = [], ""
        for _, line in (
            data_lines(self._folder / f"likely-{self._numbers[topic]:02}.txt") if topic in self._numbers else ()
        ):
            if line.startswith("["):
                heading = line[1:-1]
            elif heading == topic:
                found += words_in(line)
        return found
