"""Many words in little memory. They are held as texts that are searched, not as a string each."""

import sys
from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby, islice

from kwan_tui.words.letters import letters

PAGE = 64  # words to a text
LAST_CHARACTER = chr(sys.maxunicode)


class WordRun(Collection[str]):
    """Words in order, from lines in which commas part them."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._text = ",".join(["", *(word for line in lines for word in words_in(line)), ""])

    def __contains__(self, word: object) -> bool:
        return f",{word}," in self._text

    def __iter__(self) -> Iterator[str]:
        return iter(self._text.split(",")[1:-1])

    def __len__(self) -> int:
        return self._text.count(",") - 1


class WordList(Mapping[str, str]):
    """From a word's letters to its spelling. It is quick to make, as a round needs several, and is searched whole."""

    def __init__(self, words: Iterable[str], language: str) -> None:
        self._words = "\0".join(["", *words, ""])
        self._keys = letters(self._words, language)

    def __contains__(self, key: object) -> bool:
        return f"\0{key}\0" in self._keys

    def __getitem__(self, key: str) -> str:
        if (at := self._keys.find(f"\0{key}\0")) < 0:
            raise KeyError(key)
        return self.words()[self._keys.count("\0", 0, at)]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._keys.split("\0")[1:-1]))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def starting(self, start: str) -> Iterator[str]:
        """The spellings of the keys that begin so."""
        at = place = 0
        words: list[str] = []
        while 0 <= (found := self._keys.find(f"\0{start}", at)) < len(self._keys) - 1:
            words = words or self.words()
            place += self._keys.count("\0", at, found + 1)
            at = found + 1
            yield words[place - 1]

    def words(self) -> list[str]:
        """As they were given, with any repeats."""
        return self._words.split("\0")[1:-1]


class WordIndex(Mapping[str, str]):
    """The same, in the alphabet's order: slower to make and quicker to search, as a whole vocabulary needs."""

    def __init__(self, words: Iterable[str], language: str) -> None:
        keyed = (word if (key := letters(word, language)) == word else f"{key}\t{word}" for word in _in_order(words))
        entries = (next(same) for _, same in groupby(_in_order(keyed), _key))
        self._pages: list[str] = []
        self._guides: list[str] = []  # the first key of each page
        while page := list(islice(entries, PAGE)):
            self._pages.append("\n" + "\t\n".join(page) + "\t")
            self._guides.append(_key(page[0]))

    def _page(self, key: str) -> str:
        after = bisect(self._guides, key)
        return self._pages[after - 1] if after else ""

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and f"\n{key}\t" in self._page(key)

    def __getitem__(self, key: str) -> str:
        _, found, rest = self._page(key).partition(f"\n{key}\t")
        if not found:
            raise KeyError(key)
        return rest.partition("\n")[0].rstrip("\t") or key

    def __iter__(self) -> Iterator[str]:
        return (key for key, _ in self._entries(""))

    def __len__(self) -> int:
        return sum(page.count("\n") for page in self._pages)

    def starting(self, start: str) -> Iterator[str]:
        return (word for _, word in self._entries(start))

    def _entries(self, start: str) -> Iterator[tuple[str, str]]:
        first = max(0, bisect(self._guides, start) - 1)
        for page in self._pages[first : bisect(self._guides, start + LAST_CHARACTER)]:
            for entry in page.split("\n")[1:]:
                if entry.startswith(start):
                    key, word, *_ = entry.split("\t")
                    yield key, word or key


def words_in(line: str) -> list[str]:
    return [word for part in line.split(",") if (word := part.strip())]


def _key(entry: str) -> str:
    return entry.partition("\t")[0]


def _in_order(lines: Iterable[str]) -> Iterator[str]:
    """`sorted(set(lines))`, an initial at a time: Python would not give back the MB that all at once take."""
    shelves: dict[str, bytearray] = defaultdict(bytearray)
    for line in lines:
        shelves[line[:1]] += f"{line}\n".encode()
    for initial in sorted(shelves):
        yield from sorted(set(shelves.pop(initial).decode().split("\n")[:-1]))
