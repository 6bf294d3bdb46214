"""What a language's dictionary must tell: a word from a typo, and what a word is a form of."""

import functools
from abc import ABC, abstractmethod
from typing import NamedTuple


class Reading(NamedTuple):
    """One way to take a word."""

    lemma: str
    nominative: str  # of the same number: the form whose letters count


class Dictionary(ABC):
    """Takes single words in lower case."""

    articles: tuple[str, ...] = ()

    @abstractmethod
    def knows(self, word: str) -> bool: ...

    @abstractmethod
    def readings(self, word: str) -> set[Reading]:
        """Only nouns and adjectives are forms of another word: "ducking" is no duck."""

    def nominative(self, word: str, reading: Reading) -> str:
        """For a dictionary that leaves a slow part of the reading until it is needed."""
        return reading.nominative

    def is_singular(self, word: str) -> bool:
        """Whether it is a singular noun, whatever else it may be the plural of: «железа» is not many «железо»."""
        return False

    def heads(self, words: list[str]) -> list[int]:
        """The places of the words that may say what kind of thing a phrase is, the likeliest first."""
        return [place for place, word in enumerate(words) if self.is_noun(word)] or [len(words) - 1]

    def is_noun(self, word: str) -> bool:
        return True


class Simplemma(Dictionary):
    """It gives one lemma, and no part of speech, case or number."""

    def __init__(self, language: str) -> None:
        from simplemma.strategies import DictionaryLookupStrategy
        from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

        strategy = DictionaryLookupStrategy(LOW_MEMORY_DICTIONARY_FACTORY)
        self._lemma = functools.partial(strategy.get_lemma, lang=language)
        self._lemma("a")  # the first look-up reads the file

    def knows(self, word: str) -> bool:
        return self._lemma(word) is not None

    def lemma(self, word: str) -> str:
        return (self._lemma(word) or word).lower()
