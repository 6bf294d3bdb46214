"""Words that are not for children."""

import functools
import re

from core.files import data_lines
from kwan_tui.words.letters import DATA, parts


class Taboo:
    """Each pattern must match a whole word, so Montenegro and a smartwatch are safe."""

    def __init__(self, language: str, offensive: str = "", grown_up: str = "") -> None:
        self._language = language
        self._offensive, self._grown_up = re.compile(offensive or "(?!)"), re.compile(grown_up or "(?!)")

    def offensive(self, word: str) -> bool:
        """A slur or an obscenity."""
        return self._matches(self._offensive, word)

    def never_offered(self, word: str) -> bool:
        """That, or drink, tobacco or drugs."""
        return self.offensive(word) or self._matches(self._grown_up, word)

    def _matches(self, pattern: re.Pattern[str], word: str) -> bool:
        words = parts(word, self._language)
        return any(map(pattern.fullmatch, {*words, "".join(words)}))


@functools.cache
def taboo_of(language: str) -> Taboo:
    def pattern(name: str) -> str:
        words = "|".join(word for _, line in data_lines(DATA / language / name) for word in line.split())
        return f"(?:{words})(?:e?s)?" if language == "en" else words

    return Taboo(language, pattern("offensive.txt"), pattern("grown-up.txt"))
