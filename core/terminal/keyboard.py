"""The same physical keys under different layouts. A key's place is named by what QWERTY has there."""

from typing import Literal

Layout = Literal["qwerty", "qwertz", "azerty", "dvorak", "colemak"]

_PLACES = "qwertyuiopasdfghjkl;zxcvbnm,./"
_LAYOUTS: dict[Layout, str] = {
    "qwerty": _PLACES,
    "qwertz": "qwertzuiopasdfghjklöyxcvbnm,.-",
    "azerty": "azertyuiopqsdfghjklmwxcvbn,;:!",
    "dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    "colemak": "qwfpgjluy;arstdhneiozxcvbkm,./",
}
_AZERTY_DIGITS = dict(zip("&é\"'(-§è_çà", "12345667890", strict=True))  # § on a Mac and in Belgium
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюё"
_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
_TO_LATIN = str.maketrans(_RUSSIAN + "іїєґў", _LATIN + "s]'\\o")  # then what Ukrainian and Belarusian have instead
_TO_RUSSIAN = str.maketrans(_LATIN, _RUSSIAN)


def on_latin_layout(text: str) -> str:
    return text.lower().translate(_TO_LATIN)


def on_russian_layout(text: str) -> str:
    return text.lower().translate(_TO_RUSSIAN)


def labels_at(places: str, layout: Layout) -> str:
    """What is printed on the keys in these places."""
    return places.translate(str.maketrans(_PLACES, _LAYOUTS[layout]))


def place_of(key: str, layout: Layout) -> str:
    """Where the key that typed this character lies. Cyrillic letters lie alike under every layout."""
    key = key.lower()
    if (index := _LAYOUTS[layout].find(key)) >= 0:
        return _PLACES[index]
    return digit_of(key) or on_latin_layout(key)


def digit_of(key: str) -> str | None:
    """The digit on the AZERTY key that types this without Shift."""
    return _AZERTY_DIGITS.get(key.lower())
