"""House words: unlisted words that somebody chose to keep, which count at once from then on."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from core.files import read_limited
from core.i18n import N_, Refusal
from core.store.folder import touch_private, write_private
from core.text import tidy

ANY_TOPIC = "*"  # for the children's variant
LARGEST_KB = 1024  # some 30,000 words


class HouseWord(NamedTuple):
    language: str
    topic: str
    word: str

    @property
    def line(self) -> bytes:
        return "\t".join(self).encode() + b"\n"


def _parsed(line: bytes) -> HouseWord | None:
    """As we write it, or as an editor or a spreadsheet has saved it."""
    cells = [text for cell in line.decode(errors="replace").split("\t") if (text := _unquoted(tidy(cell)))]
    return HouseWord(cells[0].lower(), *cells[1:]) if len(cells) == len(HouseWord._fields) else None


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


class HouseWords:
    """One word a line, in a tab-separated file. With no folder they last as long as the table."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder / "house-words.tsv" if folder else None
        self.words: list[HouseWord] = []
        self.trouble: Refusal | None = None
        try:
            self.words = list(dict.fromkeys(self._read()))
        except Refusal as trouble:  # play goes on without them
            self.trouble = trouble

    def _read(self) -> Iterator[HouseWord]:
        for number, line in enumerate(self._lines(), 1):
            if word := _parsed(line):
                yield word
            elif tidy(line.decode(errors="replace")) and not self.trouble:
                told = N_("{path}, line {line}: a language, a topic and a word must stand between tabs.")
                self.trouble = Refusal(told, path=self._path, line=number)

    def under(self, language: str, topic: str) -> list[str]:
        wanted = language, topic.casefold()
        return [each.word for each in self.words if (each.language, each.topic.casefold()) == wanted]

    def add(self, word: HouseWord) -> None:
        if word in self.words:
            return
        self.words.append(word)
        if self._path:
            with contextlib.suppress(OSError):  # the table already warns that the folder cannot be written
                touch_private(self._path)
                with self._path.open("a+b") as file:
                    file.seek(max(0, file.tell() - 1))
                    unfinished = file.read(1) not in (b"", b"\n")
                    file.write(b"\n" * unfinished + word.line)

    def remove(self, word: HouseWord) -> None:
        if self._path:
            try:
                write_private(self._path, b"".join(line for line in self._lines() if _parsed(line) != word))
            except OSError as error:
                raise Refusal(N_("Cannot change {path}: {cause}."), path=self._path, cause=error.strerror) from None
        self.words.remove(word)

    def _lines(self) -> list[bytes]:
        return read_limited(self._path, LARGEST_KB, b"").splitlines(keepends=True) if self._path else []
