"""Which strings are words, and which of them are the same word."""

import functools
import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from core.files import data_lines
from kwan_tui.words.compact import WordIndex, WordList
from kwan_tui.words.dictionary import dictionary_for
from kwan_tui.words.grammar import Dictionary, Reading
from kwan_tui.words.letters import DATA, letters, parts
from kwan_tui.words.topics import Topics, built_in_topics

LONGEST_INFLECTED_PHRASE = 4
LONGEST_ENDING = 4  # -owie, -ьями
_VOWELS = frozenset("aeiouyąęóаеиоуыэюя")


class Lexicon:
    """A key is a word's letters. The vocabularies hold every listed word, by its key."""

    def __init__(
        self,
        language: str,
        dictionary: Dictionary,
        vocabularies: Sequence[WordIndex],
        spellings: Iterable[Sequence[str]] = (),
        short_words: Collection[str] = (),
        own_meaning: Collection[str] = (),
    ) -> None:
        self.language, self.dictionary, self.vocabularies = language, dictionary, vocabularies
        self._respellings = [pair for group in spellings for pair in itertools.permutations(group, 2)]
        self._respelt = re.compile("|".join(dict(self._respellings)))
        self._short_words, self._own_meaning = short_words, own_meaning
        self._short = max(map(len, short_words), default=0)
        self._readings = functools.lru_cache(256)(self._read)
        self.forms = functools.lru_cache(256)(self._forms)

    def _forms(self, word: str) -> frozenset[str]:
        """Two words are the same word if their forms overlap."""
        words = parts(word, self.language)
        found = self._lemmas("".join(words)) if words else set()
        if 1 < len(words) <= LONGEST_INFLECTED_PHRASE:
            found.update("".join(choice) for choice in itertools.product(*map(self._lemmas, words)))
        return frozenset(found)

    def find(self, word: str, entries: WordList) -> str | None:
        """The entry of a list that this word is a form of."""
        key, forms = letters(word, self.language), self.forms(word)
        if exact := sorted(filter(entries.__contains__, forms), key=lambda form: (form != key, form)):
            return entries[exact[0]]
        if not (self.is_listed(key) or self.in_dictionary(word)):  # Leeds is no plural of "leed"
            return None
        plurals = (each for each in self._lookalikes(word, entries) if forms & self.forms(each))
        return next((each for each in plurals if not self._stands_alone(each)), None)

    def _lookalikes(self, word: str, entries: WordList) -> Iterator[str]:
        """A plural starts as its singular does and is about as long, which saves most look-ups."""
        words = parts(word, self.language)
        initials, length = [each[0] for each in words], len("".join(words))
        for start in sorted({form[: max(2, min(4, len(form) - 2))] for form in self.forms(word)}):
            for entry in entries.starting(start):
                others = parts(entry, self.language)
                if len(words) == len(others) and initials[1:] != [each[0] for each in others[1:]]:
                    continue
                if abs(len("".join(others)) - length) <= LONGEST_ENDING * min(len(words), len(others)):
                    yield entry

    def counted(self, word: str, entry: str | None = None) -> str:
        """The form whose letters count: a case form's nominative. With an entry, the word is taken as a form of it."""
        key, wanted = letters(word, self.language), self.forms(entry or word)
        if entry and key == letters(entry, self.language):
            return word
        readings = (each for each in self._readings(key) if wanted & self._spellings(each.lemma))
        found = {self.dictionary.nominative(key, each) for each in readings}
        nominatives = sorted(found, key=lambda form: (not self.is_listed(form), form))
        if key in nominatives:
            return word
        if nominatives:
            return next(
                (words[nominatives[0]] for words in self.vocabularies if nominatives[0] in words), nominatives[0]
            )
        return entry if entry and not self._is_plural_phrase(word, entry) else word

    def is_listed(self, key: str) -> bool:
        return any(key in words for words in self.vocabularies)

    def is_set_phrase(self, word: str) -> bool:
        """Whether it is a word of its own, and not just words side by side."""
        words = parts(word, self.language)
        return len(words) < 2 or any(map(self.is_listed, self.forms(word))) or self._is_plain_word("".join(words))

    def is_word(self, word: str) -> bool:
        words = parts(word, self.language)
        key = "".join(words)
        if self._is_plain_word(key) or (len(key) > 2 and any(map(self.is_listed, self.forms(word)))):
            return True
        return len(words) > 1 and all(map(self.is_word, words))

    def in_dictionary(self, word: str) -> bool:
        """Whether it would be a word, or a phrase of words, if no list held it."""
        words = parts(word, self.language)
        return self._is_plain_word("".join(words)) or all(map(self._is_plain_word, words))

    def without_article(self, word: str) -> str:
        first, _, rest = word.partition(" ")
        return rest if rest and first.lower() in self.dictionary.articles else word

    def _is_plain_word(self, key: str) -> bool:
        """Among short strings and those with no vowel, the dictionaries know mostly abbreviations."""
        if len(key) <= self._short:
            return key in self._short_words
        return len(set(key)) > 1 and not _VOWELS.isdisjoint(key) and self.dictionary.knows(key)

    def _read(self, key: str) -> set[Reading]:
        readings = self.dictionary.readings(key)
        # A listed word is itself, and no case of another: «белка» is not of «белок».
        return {each for each in readings if each.nominative == key} if self.is_listed(key) else readings

    def _lemmas(self, key: str) -> set[str]:
        lemmas = {key, *(each.lemma for each in self._readings(key))}
        return {letters(form, self.language) for lemma in lemmas for form in self._spellings(lemma)}

    def _spellings(self, key: str) -> set[str]:
        if not self._respelt.search(key):
            return {key}
        others = {key.replace(one, other) for one, other in self._respellings if one in key}
        return {key, *filter(self._is_spelling, others)} if others and self._is_spelling(key) else {key}

    def _is_spelling(self, key: str) -> bool:
        return self.is_listed(key) or self.dictionary.knows(key)

    def _stands_alone(self, entry: str) -> bool:
        key = letters(entry, self.language)
        return key in self._own_meaning or self.dictionary.is_singular(key)

    def _is_plural_phrase(self, word: str, entry: str) -> bool:
        typed, listed = parts(word, self.language), parts(entry, self.language)
        if len(typed) < 2 or len(typed) != len(listed):
            return False
        changed = [place for place, each in enumerate(typed) if each != listed[place]]
        nominative = all(self.counted(typed[place], listed[place]) == typed[place] for place in changed)
        return nominative and self.dictionary.heads(listed)[0] in changed


def lexicon_for(topics: Topics) -> Lexicon:
    language = topics.language

    def words(name: str) -> frozenset[str]:
        return frozenset(word for _, line in data_lines(DATA / language / name) for word in line.split())

    return Lexicon(
        language,
        dictionary_for(language),
        vocabularies=(topics.vocabulary, built_in_topics(language).vocabulary),
        spellings=[group.split("/") for group in words("spellings.txt")],
        short_words=words("short-words.txt"),
        own_meaning=words("own-meaning.txt"),
    )
