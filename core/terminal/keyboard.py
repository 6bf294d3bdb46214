"""The same physical keys under the Russian and the Latin layout."""

_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюё"
_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
_TO_LATIN = str.maketrans(_RUSSIAN, _LATIN)
_TO_RUSSIAN = str.maketrans(_LATIN, _RUSSIAN)


def on_latin_layout(text: str) -> str:
    return text.lower().translate(_TO_LATIN)


def on_russian_layout(text: str) -> str:
    return text.lower().translate(_TO_RUSSIAN)
