"""All that the rules take from outside, so that they touch no file themselves."""

from typing import Protocol

from kwan_tui.rules.dice import LetterDice
from kwan_tui.words.referee import Referee
from kwan_tui.words.topics import Card, Pack


class Supplies(Protocol):
    def pack(self, path: str, language: str) -> Pack | None:
        """The user's own cards, if a path is named. Raises Refusal if they cannot be played."""

    def cards(self, language: str) -> tuple[Card, ...]:
        """The built-in deck."""

    def dice(self, language: str) -> LetterDice: ...

    def referee(self, language: str, pack: Pack | None) -> Referee:
        """It may be slow; the rules ask once."""

    def keep(self, language: str, topic: str, word: str) -> None:
        """Make it a house word."""
