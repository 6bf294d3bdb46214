"""The offline dictionaries: they tell a word from a typo, and find a word's other forms."""

import functools
import threading
from abc import ABC, abstractmethod

_LOADING = threading.Lock()


class Dictionary(ABC):
    """Takes single words in lower case."""

    @abstractmethod
    def knows(self, word: str) -> bool: ...

    @abstractmethod
    def bases(self, word: str) -> set[str]:
        """What the word may be a form of. Verb forms are left out: "ducking" is no duck."""

    def head(self, words: list[str]) -> str:
        """The word of a phrase that says what kind of thing it is."""
        return next((word for word in words if self.is_noun(word)), "")

    def is_noun(self, word: str) -> bool:
        return True


class Simplemma(Dictionary):
    def __init__(self, language: str) -> None:
        from simplemma.strategies import DictionaryLookupStrategy
        from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

        strategy = DictionaryLookupStrategy(LOW_MEMORY_DICTIONARY_FACTORY)
        self._lemma = functools.partial(strategy.get_lemma, lang=language)
        self._lemma("a")  # the first look-up reads the file

    def knows(self, word: str) -> bool:
        return self._lemma(word) is not None

    def bases(self, word: str) -> set[str]:
        return {(self._lemma(word) or word).lower()}


class English(Simplemma):
    # simplemma gives one lemma and no part of speech, so plurals are told by their shape.
    _IRREGULAR = ("men", "ice", "feet", "teeth", "geese", "oxen", "children", "i", "a", "ae", "eaux")
    _REGULAR = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("oes", "o"), ("ches", "ch"), ("shes", "sh"),
                ("sses", "ss"), ("uses", "us"), ("xes", "x"), ("zes", "z"))  # fmt: skip

    def bases(self, word: str) -> set[str]:
        found = super().bases(word) if word.endswith(("s", *self._IRREGULAR)) else set()
        if self.knows(word):
            singulars = (word.removesuffix(end) + one for end, one in self._REGULAR if word.endswith(end))
            found.update(singular for singular in singulars if len(singular) > 2 and self.knows(singular))
        if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "xs", "zs", "shs")):
            found.add(word[:-1])  # also for listed words that the dictionary lacks
        return found

    def head(self, words: list[str]) -> str:
        return words[words.index("of", 1) - 1] if "of" in words[1:] else words[-1]


class Russian(Dictionary):
    def __init__(self) -> None:
        import pymorphy3

        # Without its guesses at unknown words and its ranking of parses, which take 7 MB.
        self._morph = pymorphy3.MorphAnalyzer(
            units=[pymorphy3.units.DictionaryAnalyzer()], probability_estimator_cls=None
        )
        self._morph.dictionary.prediction_suffixes_dawgs.clear()

    def knows(self, word: str) -> bool:
        return bool(self._morph.word_is_known(word))

    def bases(self, word: str) -> set[str]:
        return {parse.normal_form for parse in self._morph.parse(word) if parse.tag.POS in ("NOUN", "ADJF", "PRTF")}

    def is_noun(self, word: str) -> bool:
        kinds = {parse.tag.POS for parse in self._morph.parse(word)}
        return "NOUN" in kinds and "ADJF" not in kinds


class Polish(Dictionary):
    def __init__(self) -> None:
        import morfeusz2

        self._morfeusz = morfeusz2.Morfeusz(generate=False)

    def _readings(self, word: str) -> list[tuple[str, str]]:
        """Each reading's lemma and part of speech."""
        readings = (reading for _, _, reading in self._morfeusz.analyse(word))
        return [(lemma.partition(":")[0].lower(), tag.partition(":")[0]) for _, lemma, tag, *_ in readings]

    def knows(self, word: str) -> bool:
        return word.isalpha() and any(kind not in ("ign", "brev", "romandig") for _, kind in self._readings(word))

    def bases(self, word: str) -> set[str]:
        return {lemma for lemma, kind in self._readings(word) if kind in ("subst", "depr", "adj")}

    def is_noun(self, word: str) -> bool:
        kinds = {kind for _, kind in self._readings(word)}
        return "subst" in kinds and "adj" not in kinds


def dictionary_for(language: str) -> Dictionary:
    with _LOADING:
        return _load(language)


@functools.cache
def _load(language: str) -> Dictionary:
    if language == "ru":
        return Russian()
    if language == "pl":
        try:
            return Polish()
        except ImportError:
            return Simplemma("pl")
    return English("en")
