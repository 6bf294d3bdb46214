"""The nearest spelling of an unknown word."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence

from core.files import data_lines
from kwan_tui.words.dictionary import dictionary_for
from kwan_tui.words.letters import ALPHABETS, DATA, unaccented

# One letter away from anything shorter, half of the lists would be "nearly typed".
SHORTEST_CORRECTED = 4
# Each slip that is tried costs a look-up in the dictionary; the lists are tried at any length.
LONGEST_LOOKED_UP = 10
_POLISH_TWINS = {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"}


def _slips(key: str, alphabet: str) -> Iterator[str]:
    """Everything one slip of the finger away, the commonest kinds of slip first."""
    cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
    yield from (left + right[1] + right[0] + right[2:] for left, right in cuts if len(right) > 1)
    yield from (left + letter + right for left, right in cuts for letter in alphabet)
    yield from (left + right[1:] for left, right in cuts if right)
    yield from (left + letter + right[1:] for left, right in cuts if right for letter in alphabet)


@functools.cache
def _obscene(language: str) -> re.Pattern[str]:
    return re.compile("|".join(line for _, line in data_lines(DATA / language / "never-suggest.txt")))


def is_obscene(key: str, language: str) -> bool:
    return bool(_obscene(language).search(key))


def nearest(key: str, language: str, vocabularies: Sequence[Mapping[str, str]]) -> str | None:
    """A word one slip away, or one that lacks only its Polish accents: from the lists, else the dictionary."""
    slips = list(_slips(key, ALPHABETS[language])) if len(key) >= SHORTEST_CORRECTED else []
    accented = _with_accents(key) if language == "pl" else []
    for candidates in (accented, slips):
        for words in vocabularies:
            for candidate in candidates:
                if candidate in words and not is_obscene(candidate, language):
                    return words[candidate]
    if len(key) > LONGEST_LOOKED_UP or is_obscene(key, language):
        return None
    dictionary = dictionary_for(language)
    known = (word for word in accented + slips if dictionary.knows(word))
    return next((word for word in known if not is_obscene(word, language)), None)


def _with_accents(key: str, most: int = 256) -> list[str]:
    spellings = [""]
    for letter in unaccented(key):
        twins = letter + _POLISH_TWINS.get(letter, "")
        spellings = [start + twin for start in spellings for twin in twins][:most]
    return spellings
