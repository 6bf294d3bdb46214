"""The files that a host lets their tables use. A table knows each by a name, and never by its path."""

import itertools
from pathlib import Path

from core.game import Game
from core.text import tidy

LONGEST_NAME = 14  # with a number after it, it still fits a row


class Offers:
    def __init__(self) -> None:
        self._paths: dict[tuple[str, str], dict[str, str]] = {}

    def of(self, game: Game, option: str) -> dict[str, str]:
        """Paths, by their names."""
        return self._paths.setdefault((game.name, option), {})

    def add(self, game: Game, option: str, path: str) -> None:
        offered, stem = self.of(game, option), tidy(Path(path).stem)[:LONGEST_NAME] or "?"
        if path not in offered.values():
            names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
            offered[next(name for name in names if name not in offered)] = path
