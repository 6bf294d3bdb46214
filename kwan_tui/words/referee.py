"""The referee: is a word listed, likely, unlisted or unknown?"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from kwan_tui.words.dictionary import dictionary_for
from kwan_tui.words.house import ANY_TOPIC, HouseWords
from kwan_tui.words.letters import letters, parts
from kwan_tui.words.spelling import nearest
from kwan_tui.words.topics import Topics, built_in_topics

LONGEST_INFLECTED_PHRASE = 4
# A diminutive's ending, and what the plain word may end with instead.
_DIMINUTIVES = {
    "en": {"let": [""], "ling": [""], "gy": [""], "gie": [""], "ie": [""]},
    "ru": {
        "ик": ["", "ь"], "чик": ["", "ь", "ц", "ец"], "очек": ["ок", ""], "ечек": ["ек"], "очка": ["а", "ка"],
        "ечка": ["ка", "а", "я"], "ичка": ["а", "ица"], "ушка": ["а"], "ышко": ["о"], "очко": ["о", "ко"],
        "ечко": ["о", "цо", "це"], "енок": ["", "ь", "а"], "онок": ["", "ь", "а"], "чонок": ["к", "ка"],
        "онька": ["а"], "енька": ["я", "а"],
    },
    "pl": {
        "ek": [""], "ik": [""], "yk": [""], "czek": ["k"], "eczek": ["ek", ""], "eczka": ["ka", "a"],
        "uszka": ["a"], "uszko": ["ko", "o"], "eczko": ["ko", "o"], "czyk": ["c", ""], "ka": ["a"], "ko": ["o"],
    },
}  # fmt: skip


class Verdict(StrEnum):
    LISTED = "listed"
    LIKELY = "likely"
    UNLISTED = "unlisted"
    UNKNOWN = "unknown"


class Ground(StrEnum):
    """Why a word is likely."""

    HEAD = "head"
    DIMINUTIVE = "diminutive"
    RELATED = "related"


class Evidence(Struct, frozen=True):
    ground: Ground
    name: str  # the listed word, or the related topic


class Judgement(Struct, frozen=True):
    verdict: Verdict
    topic: str | None = None
    evidence: Evidence | None = None


class Referee:
    def __init__(self, topics: Topics, house: HouseWords) -> None:
        self.topics = topics
        self._language = topics.language
        self._house = house
        self._dictionary = dictionary_for(self._language)
        self._vocabularies = (topics.vocabulary, built_in_topics(self._language).vocabulary)

    def forms(self, word: str) -> frozenset[str]:
        """Two words are the same word if their forms overlap."""
        words = parts(word, self._language)
        whole = "".join(words)
        found = {whole, *self._dictionary.bases(whole)} if whole else set()
        if 1 < len(words) <= LONGEST_INFLECTED_PHRASE:
            choices = ({each, *self._dictionary.bases(each)} for each in words)
            found.update("".join(choice) for choice in itertools.product(*choices))
        return frozenset(letters(form, self._language) for form in found)

    def judge(self, word: str, topics: Sequence[str]) -> Judgement:
        """With no topics, as in the children's variant, every real word is listed."""
        forms = self.forms(word)
        for topic in topics:
            if self._find(forms, topic):
                return Judgement(Verdict.LISTED, topic)
        known = self._is_word(word, forms)
        if not topics and (known or self._find(forms, ANY_TOPIC)):
            return Judgement(Verdict.LISTED)
        if not known:
            return Judgement(Verdict.UNKNOWN)
        for topic in topics:
            if evidence := next(self._evidence(word, forms, topic), None):
                return Judgement(Verdict.LIKELY, topic, evidence)
        return Judgement(Verdict.UNLISTED)

    def nearest_spelling(self, word: str) -> str | None:
        """It takes no account of the card, so a made-up word cannot fish for answers."""
        return nearest(letters(word, self._language), self._language, self._vocabularies)

    def _is_word(self, word: str, forms: frozenset[str]) -> bool:
        words = parts(word, self._language)
        if self._in_any_list(forms) or (words and self._dictionary.knows("".join(words))):
            return True
        return len(words) > 1 and all(self._is_word(each, self.forms(each)) for each in words)

    def _in_any_list(self, forms: frozenset[str]) -> bool:
        return any(form in words for form in forms for words in self._vocabularies)

    def _find(self, forms: frozenset[str], topic: str) -> str | None:
        """The topic's word that has one of these forms."""
        house = {letters(word, self._language): word for word in self._house.under(self._language, topic)}
        return self._find_among(forms, self.topics.listed(topic)) or self._find_among(forms, house)

    def _find_among(self, forms: frozenset[str], words: Mapping[str, str]) -> str | None:
        if exact := sorted(forms & words.keys()):
            return words[exact[0]]
        # The list may hold the plural. It starts as the singular does, which saves most look-ups.
        starts = tuple(form[: max(2, min(4, len(form) - 2))] for form in forms)
        alike = (word for key, word in words.items() if key.startswith(starts))
        return next((word for word in alike if forms & self.forms(word)), None)

    def _evidence(self, word: str, forms: frozenset[str], topic: str) -> Iterator[Evidence]:
        for related in self.topics.related(topic):
            if self._find(forms, related):
                yield Evidence(Ground.RELATED, related)
        # Listed elsewhere, it has a meaning of its own: a hot dog is no dog, and a bullet no little bull.
        # Russian and Polish make diminutives so freely that those are trusted all the same.
        words = parts(word, self._language)
        if self._in_any_list(forms) and (len(words) > 1 or self._language == "en"):
            return
        if len(words) > 1:
            if head := self._find(self.forms(self._dictionary.head(words)), topic):
                yield Evidence(Ground.HEAD, head)
            return
        listed = self.topics.listed(topic)
        for form in sorted(forms):
            for ending, plain_endings in _DIMINUTIVES[self._language].items():
                stem = form.removesuffix(ending)
                if stem != form and len(stem) > 2:
                    plain = (stem + end for end in plain_endings)
                    yield from (Evidence(Ground.DIMINUTIVE, listed[key]) for key in plain if key in listed)
