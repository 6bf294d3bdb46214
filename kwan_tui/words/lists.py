"""Reads the built-in word lists. The format is in docs/word-lists.md."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from core.files import data_lines


class Topic(Struct):
    """One list as it is written; the fields are the labels of its lines."""

    everyday: list[str] = []
    more: list[str] = []
    includes: list[str] = []
    related: list[str] = []


def read_lists(paths: Iterable[Path]) -> dict[str, Topic]:
    lists: dict[str, Topic] = defaultdict(Topic)
    references = []
    once: dict[str, str] = {}  # a word stands in many lists; `sys.intern` would keep a table of 1 MB for good
    for path in paths:
        topic = None
        for number, line in data_lines(path):
            label, _, text = line.partition(":")
            if line.startswith("[") and line.endswith("]"):
                topic = lists[line[1:-1]]
            elif topic is not None and label in Topic.__struct_fields__:
                items = [once.setdefault(item, item) for part in text.split(",") if (item := part.strip())]
                getattr(topic, label).extend(items)
                if label in ("includes", "related"):
                    references += [(path, number, item) for item in items]
            else:
                raise DataError(path, number, "expected [Topic], or everyday:, more:, includes: or related:")
    for path, number, name in references:
        if name not in lists:
            raise DataError(path, number, f"there is no list called {name!r}")
    return dict(lists)
