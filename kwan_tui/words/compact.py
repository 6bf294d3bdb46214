"""Many words in little memory. As texts that are searched, they take a fifth of what lists and dicts of them would."""

import sys
from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby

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


class WordIndex(Mapping[str, str]):
    """From a word's letters to its spelling, in the alphabet's order. Of two spellings with one key, one is kept."""

    def __init__(self, words: Iterable[str], language: str) -> None:
        entries = sorted(word if (key := letters(word, language)) == word else f"{key}\t{word}" for word in words)
        distinct = [next(same) for _, same in groupby(entries, lambda entry: entry.partition("\t")[0])]
        pages = [distinct[first : first + PAGE] for first in range(0, len(distinct), PAGE)]
        self._guides = [page[0].partition("\t")[0] for page in pages[1:]]
        self._pages = ["\n" + "\t\n".join(page) + "\t" for page in pages] or [""]
        self._count = len(distinct)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and f"\n{key}\t" in self._pages[bisect(self._guides, key)]

    def __getitem__(self, key: str) -> str:
        _, found, rest = self._pages[bisect(self._guides, key)].partition(f"\n{key}\t")
        if not found:
            raise KeyError(key)
        return rest.partition("\n")[0].rstrip("\t") or key

    def __iter__(self) -> Iterator[str]:
        return (key for key, _ in self.starting(""))

    def __len__(self) -> int:
        return self._count

    def starting(self, start: str) -> Iterator[tuple[str, str]]:
        """The keys that begin so, with their spellings."""
        for page in self._pages[bisect(self._guides, start) : bisect(self._guides, start + LAST_CHARACTER) + 1]:
            for entry in page.split("\n")[1:]:
                if entry.startswith(start):
                    key, word, *_ = entry.split("\t")
                    yield key, word or key

    def words(self) -> list[str]:
        """As `values`, without a search for each."""
        return [word for _, word in self.starting("")]


def words_in(line: str) -> list[str]:
    return [word for part in line.split(",") if (word := part.strip())]
