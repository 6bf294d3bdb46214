"""The plain words that a word may be a diminutive of."""

from collections.abc import Iterator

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


def plain_forms(key: str, language: str) -> Iterator[str]:
    for ending, plain_endings in _DIMINUTIVES[language].items():
        stem = key.removesuffix(ending)
        if stem != key and len(stem) > 2:
            yield from (stem + end for end in plain_endings)
