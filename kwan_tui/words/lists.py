"""Reads the built-in word lists. The format is in docs/word-lists.md."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from core.files import data_lines
from kwan_tui.words.compact import WordRun, words_in


class Topic(Struct, frozen=True):
    """One list as it is written; the fields are the labels of its lines."""

    everyday: Collection[str] = ()
    more: Collection[str] = ()
    includes: Sequence[str] = ()
    related: Sequence[str] = ()

    def __contains__(self, word: str) -> bool:
        return word in self.everyday or word in self.more

    def words(self) -> list[str]:
        return [*self.everyday, *self.more]


def read_lists(paths: Iterable[Path]) -> dict[str, Topic]:
    lists: dict[str, Topic] = {}
    references = []
    for path in paths:
        sections: dict[str, dict[str, list[str]]] = {}
        section = None
        for number, line in data_lines(path):
            label, _, text = line.partition(":")
            if line.startswith("[") and line.endswith("]"):
                if (name := line[1:-1]) in lists or name in sections:
                    raise DataError(path, number, f"there is already a list called {name!r}")
                section = sections[name] = defaultdict(list)
            elif section is not None and label in Topic.__struct_fields__:
                section[label].append(text)
                if label in ("includes", "related"):
                    references += [(path, number, item) for item in words_in(text)]
            else:
                raise DataError(path, number, "expected [Topic], or everyday:, more:, includes: or related:")
        lists |= {name: _topic(lines) for name, lines in sections.items()}
    for path, number, name in references:
        if name not in lists:
            raise DataError(path, number, f"there is no list called {name!r}")
    return lists


def _topic(lines: dict[str, list[str]]) -> Topic:
    everyday, more, includes, related = (WordRun(lines[label]) for label in Topic.__struct_fields__)
    return Topic(everyday, more, tuple(includes), tuple(related))
