"""The nearest spelling of an unknown word."""

from collections.abc import Iterator

from kwan_tui.words.letters import ALPHABETS, letters, unaccented
from kwan_tui.words.lexicon import Lexicon
from kwan_tui.words.taboo import Taboo

# One letter away from anything shorter, half of the lists would be "nearly typed".
SHORTEST_CORRECTED = 4
# Each slip that is tried costs a look-up in the dictionary; the lists are tried at any length.
LONGEST_LOOKED_UP = 10
_POLISH_TWINS = {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"}
_WITHOUT_ACCENTS = str.maketrans({twin: plain for plain, twins in _POLISH_TWINS.items() for twin in twins})


def _slips(key: str, alphabet: str) -> Iterator[str]:
    """Everything one slip of the finger away, the commonest kinds of slip first."""
    cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
    yield from (left + right[1] + right[0] + right[2:] for left, right in cuts if len(right) > 1)
    yield from (left + letter + right for left, right in cuts for letter in alphabet)
    yield from (left + right[1:] for left, right in cuts if right)
    yield from (left + letter + right[1:] for left, right in cuts if right for letter in alphabet)


def nearest(word: str, lexicon: Lexicon, taboo: Taboo) -> str | None:
    """A word one slip away, or one that lacks only its Polish accents.

    Only listed words and their forms are offered: no list of slurs covers all that a dictionary knows.
    """
    key = letters(word, lexicon.language)
    slips = list(_slips(key, ALPHABETS[lexicon.language])) if len(key) >= SHORTEST_CORRECTED else []
    accented = _with_accents(key) if lexicon.language == "pl" else []
    for candidates in (_listed_with_accents(key, lexicon) if accented else [], slips):
        for words in lexicon.vocabularies:
            for candidate in candidates:
                if candidate in words and not taboo.never_offered(words[candidate]):
                    return words[candidate]
    if len(key) <= LONGEST_LOOKED_UP:
        for candidate in filter(lexicon.dictionary.knows, accented + slips):
            forms = lexicon.forms(candidate)
            if candidate != key and any(map(lexicon.is_listed, forms)) and not any(map(taboo.never_offered, forms)):
                return candidate
    return None


def _listed_with_accents(key: str, lexicon: Lexicon) -> list[str]:
    plain = key.translate(_WITHOUT_ACCENTS)
    starts = _with_accents(key[:3])
    alike = (each for words in lexicon.vocabularies for start in starts for each in words.starting(start))
    keys = (letters(each, lexicon.language) for each in alike)
    return [each for each in keys if each.translate(_WITHOUT_ACCENTS) == plain]


def _with_accents(key: str, most: int = 256) -> list[str]:
    spellings = [""]
    for letter in unaccented(key):
        twins = letter + _POLISH_TWINS.get(letter, "")
        spellings = [start + twin for start in spellings for twin in twins][:most]
    return spellings
