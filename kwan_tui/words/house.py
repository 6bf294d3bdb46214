"""House words: unlisted words that a table upheld, which count as listed from then on."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from core.home import touch_private, write_private
from core.i18n import N_, Refusal
from core.text import tidy

ANY_TOPIC = "*"  # for the children's variant


class HouseWord(NamedTuple):
    language: str
    topic: str
    word: str

    @property
    def line(self) -> bytes:
        return "\t".join(self).encode() + b"\n"


def _parsed(line: bytes) -> HouseWord | None:
    cells = [tidy(cell) for cell in line.decode(errors="replace").split("\t")]
    return HouseWord(*cells) if len(cells) == len(HouseWord._fields) else None


class HouseWords:
    """One word a line, in a tab-separated file. With no folder they last as long as the table."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder / "house-words.tsv" if folder else None
        self.words: list[HouseWord] = []
        with contextlib.suppress(OSError):  # none yet, or unreadable: play goes on without
            self.words = list(dict.fromkeys(word for line in self._lines() if (word := _parsed(line))))

    def under(self, language: str, topic: str) -> list[str]:
        return [each.word for each in self.words if each[:2] == (language, topic)]

    def add(self, word: HouseWord) -> None:
        if word in self.words:
            return
        self.words.append(word)
        if self._path:
            with contextlib.suppress(OSError):  # the table already warns that the folder cannot be written
                touch_private(self._path)
                unfinished = self._path.read_bytes()[-1:] not in (b"", b"\n")
                with self._path.open("ab") as file:
                    file.write(b"\n" * unfinished + word.line)

    def remove(self, word: HouseWord) -> None:
        if self._path:
            try:
                write_private(self._path, b"".join(line for line in self._lines() if _parsed(line) != word))
            except OSError as error:
                raise Refusal(N_("Cannot change {path}: {cause}."), path=self._path, cause=error.strerror) from None
        self.words.remove(word)

    def _lines(self) -> list[bytes]:
        return self._path.read_bytes().splitlines(keepends=True) if self._path else []
