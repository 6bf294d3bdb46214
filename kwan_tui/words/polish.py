"""Polish forms: by Morfeusz where it can be installed, and by simplemma elsewhere."""

import re
from typing import NamedTuple

from kwan_tui.words.grammar import Dictionary, Reading, Simplemma

_DECLINED = ("subst", "depr", "adj")
_PLURAL_ENDINGS = (
    "y",
    "i",
    "e",
    "a",
    "ie",
    "owie",
    "cy",
    "ci",
    "dzy",
    "dzi",
    "rzy",
    "zy",
    "ce",
    "nie",
    "sie",
    "cie",
    "ęta",
)


class _Parse(NamedTuple):
    lemma: str
    kind: str
    features: frozenset[str]


class Polish(Dictionary):
    def __init__(self) -> None:
        import morfeusz2

        self._morfeusz = morfeusz2.Morfeusz(generate=False)

    def _parses(self, word: str) -> list[_Parse]:
        """Morfeusz also cuts particles off, so that "kotże" is a cat; such parts are left out, but for verbs."""
        found = []
        for _, _, (text, lemma, tag, *_) in self._morfeusz.analyse(word):
            kind, *features = re.split("[:.]", tag)
            if text == word or kind == "praet":
                found.append(_Parse(lemma.partition(":")[0].lower(), kind, frozenset(features)))
        return found

    def knows(self, word: str) -> bool:
        return word.isalpha() and any(parse.kind not in ("ign", "brev", "romandig") for parse in self._parses(word))

    def readings(self, word: str) -> set[Reading]:
        found = set()
        for lemma, kind, features in self._parses(word):
            if kind == "ger":  # its lemma is the verb
                noun = re.sub("(?<=[nc]i)(a|u|em|om|ami|ach)$", "e", word)
                found.add(Reading(noun, word if "nom" in features else noun))
            elif kind not in _DECLINED:
                found.add(Reading(word, word))
            elif "nom" in features:
                found.add(Reading(lemma, word))
            else:
                found.add(Reading(lemma, lemma))
        return found

    def nominative(self, word: str, reading: Reading) -> str:
        parses = [parse for parse in self._parses(word) if parse.lemma == reading.lemma]
        plural = reading.nominative != word and parses and all("sg" not in parse.features for parse in parses)
        return self._plural(reading.lemma, word) if plural else reading.nominative

    def _plural(self, lemma: str, form: str) -> str:
        """Guessed and then checked, since Morfeusz's generator is a second dictionary to hold in memory."""
        stems = dict.fromkeys(word[: len(word) - cut] for cut in range(5) for word in (form, lemma) if len(word) > cut)
        for guess in (stem + ending for stem in stems for ending in _PLURAL_ENDINGS):
            parses = (parse for parse in self._parses(guess) if parse.lemma == lemma and parse.kind != "depr")
            if any(parse.features >= {"pl", "nom"} for parse in parses):
                return guess
        return lemma

    def is_singular(self, word: str) -> bool:
        return any(parse.kind == "subst" and parse.features >= {"sg", "nom"} for parse in self._parses(word))

    def is_noun(self, word: str) -> bool:
        kinds = {parse.kind for parse in self._parses(word)}
        return "subst" in kinds and not kinds & {"adj", "prep"}


class PlainPolish(Simplemma):
    def __init__(self) -> None:
        super().__init__("pl")

    def readings(self, word: str) -> set[Reading]:
        lemma = self.lemma(word)
        plural = word.endswith(("y", "i", "e")) and not word.endswith(("mi", "owi", "ie"))
        return {Reading(lemma, word if plural or (word.endswith("a") and lemma.endswith(("o", "e", "ę"))) else lemma)}
