"""Loads a language's offline dictionary, once."""

import functools
import threading

from kwan_tui.words.english import English
from kwan_tui.words.grammar import Dictionary
from kwan_tui.words.polish import PlainPolish, Polish
from kwan_tui.words.russian import Russian

_LOADING = threading.Lock()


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
            return PlainPolish()
    return English()
