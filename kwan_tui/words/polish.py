"""Polish forms: by Morfeusz where it can be installed, and by simplemma elsewhere."""

import re
from typing import NamedTuple

from kwan_tui.words.grammar import Dictionary, Reading, Simplemma

_DECLINED = ("subst", "depr", "adj")
_SOFT = {"nie": "ń", "sie": "ś", "cie": "ć", "zie": "ź"}
_PREPOSITIONS = ("bez", "dla", "do", "na", "nad", "o", "od", "po", "pod", "przy", "w", "we", "z", "za", "ze")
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
        # simplemma takes many plurals for words of their own: "wilki", "lisy".
        stem = lemma[:-1] if lemma.endswith(("y", "ki", "gi")) and len(lemma) > 3 else ""
        guesses = [stem, stem + "a"] if stem else [word[:-3] + _SOFT[word[-3:]]] if word[-3:] in _SOFT else []
        singulars = list(filter(self.knows, guesses))[:1]
        return {Reading(each, word if _is_plural(word, each) else each) for each in (lemma, *singulars)}

    def is_noun(self, word: str) -> bool:
        """An adjective is known by its genitive in -ego."""
        lemma = self.lemma(word)
        adjective = lemma.endswith(("y", "i")) and self.knows(lemma.removesuffix("y") + "ego")
        return not adjective and word not in _PREPOSITIONS


def _is_plural(word: str, lemma: str) -> bool:
    """Whether it looks like the nominative plural."""
    if word.endswith("ie"):
        return lemma.endswith(("ń", "ś", "ć", "ź", "ia")) or word == lemma + "owie"
    if word.endswith("a"):
        return lemma.endswith(("o", "e", "ę"))
    return word.endswith(("y", "i", "e")) and not word.endswith(("mi", "owi"))
