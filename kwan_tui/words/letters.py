"""Which letters a word is made of, and what is wrong when they are another alphabet's."""

import re
import unicodedata
from pathlib import Path

from core.i18n import N_, Refusal
from core.terminal.keyboard import on_latin_layout, on_russian_layout
from core.text import tidy

DATA = Path(__file__).parents[1] / "data"
LONGEST_WORD = 40
SHORTEST_WORD = 2
JOINERS = ' -‐‑–—.…&!?,:/()"“”„«»'  # they may stand in a word, and count for nothing
APOSTROPHES = "'’‘ʼ´`′ʹ‛＇"
_LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS = {"en": _LATIN, "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя", "pl": _LATIN + "ąćęłńóśźż"}
_PLAIN = {language: re.compile(f"[{alphabet} ]*") for language, alphabet in ALPHABETS.items()}
# NUL passes through: `WordList` folds a whole list at once, with NUL between its words.
_NOT_PLAIN = {language: re.compile(f"[^{alphabet}й \0]") for language, alphabet in ALPHABETS.items()}
_FOLDED = dict.fromkeys(JOINERS, " ") | dict.fromkeys(APOSTROPHES, "") | {"ё": "е"}
_ONE_APOSTROPHE = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_UNACCENTED = {"ł": "l", "ø": "o", "ß": "ss", "æ": "ae", "œ": "oe"}


def unaccented(text: str) -> str:
    plain = "".join(_UNACCENTED.get(letter, letter) for letter in unicodedata.normalize("NFD", text))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


def plain_apostrophes(text: str) -> str:
    return text.translate(_ONE_APOSTROPHE)


def parts(word: str, language: str) -> list[str]:
    """The words of a phrase, in the letters that the dice use."""
    if _PLAIN[language].fullmatch(word):  # nearly every listed word
        return word.split()
    return _NOT_PLAIN[language].sub(_folded, unicodedata.normalize("NFC", word.lower())).split()


def _folded(found: re.Match[str]) -> str:
    return _FOLDED[found[0]] if found[0] in _FOLDED else unaccented(found[0])


def letters(word: str, language: str) -> str:
    """The word as it is compared and counted: no case, spaces or hyphens."""
    return "".join(parts(word, language))


def checked_word(typed: str, language: str) -> str:
    """The word as it will be shown. Raises Refusal if it cannot be a word of this language."""
    if len(typed) > LONGEST_WORD:
        raise Refusal(N_("A word can have {most} characters at most."), most=LONGEST_WORD)
    word = plain_apostrophes(tidy(typed).lower())
    key = letters(word, language)
    foreign = [letter for letter in key if letter not in ALPHABETS[language]]
    if foreign:
        _refuse_foreign(word, foreign, language, mixed=len(foreign) < len(key))
    if len(key) < SHORTEST_WORD:
        raise Refusal(N_("A word needs two letters or more."))
    return word


def _refuse_foreign(word: str, foreign: list[str], language: str, *, mixed: bool) -> None:
    other_alphabet = ALPHABETS["en" if language == "ru" else "ru"]
    letter = next((letter for letter in foreign if letter in other_alphabet), None)
    if letter is None:
        raise Refusal(N_("“{letter}” is not a letter of this game."), letter=foreign[0])
    if mixed and language == "ru":
        raise Refusal(N_("Mixed alphabets: “{letter}” is a Latin letter."), letter=letter)
    if mixed:
        raise Refusal(N_("Mixed alphabets: “{letter}” is a Russian letter."), letter=letter)
    if language == "ru":
        raise Refusal(N_("The keyboard is on a Latin layout. Meant “{word}”?"), word=on_russian_layout(word))
    raise Refusal(N_("The keyboard is on the Russian layout. Meant “{word}”?"), word=on_latin_layout(word))
