"""Makes text from users and their files safe to show."""

import unicodedata

# Controls, direction overrides and other invisible formatting, and what Unicode leaves undefined.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp"})
_MOST_MARKS = 2


def printable(text: str) -> str:
    """Composed text with nothing in it that a terminal would obey, or draw at a width of its own choosing."""
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
        elif category not in _UNSAFE and not "\ufe00" <= character <= "\ufe0f":
            marks = marks + 1 if category.startswith("M") else 0
            if marks <= _MOST_MARKS:
                kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))


def tidy(text: str) -> str:
    """Printable, with single spaces and none at the ends."""
    return " ".join(printable(text).split())
