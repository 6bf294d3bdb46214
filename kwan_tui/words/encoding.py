"""Turns a saved file into text. A pack has too few words for a general detector, so it goes by our alphabets."""

import codecs
import re
from collections import Counter
from pathlib import Path

from core.i18n import N_, Refusal
from kwan_tui.words.notes import Notes

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16",
}  # fmt: skip
_RUSSIAN = dict.fromkeys("оеаинтсрвлк", 3.0) | dict.fromkeys("мдпуяыьгзб", 2.5) | dict.fromkeys("чйхжшцёющэфъ", 1.5)
_POLISH = dict.fromkeys("ąćęłńóśźż", 2.0)
_WESTERN = dict.fromkeys("éèàçñüöäóáí", 2.0) | dict.fromkeys("êâîôûïëúãõåøæœß", 1.5)
# What a letter says for each code page. Of equals, the first wins.
_CODE_PAGES = {
    "Windows-1252": _WESTERN, "Windows-1250": _POLISH, "Windows-1251": _RUSSIAN,
    "ISO-8859-2": _POLISH, "cp866": _RUSSIAN, "KOI8-R": _RUSSIAN, "Mac-Cyrillic": _RUSSIAN,
    "cp852": _POLISH, "Mac-Latin2": _POLISH, "Mac-Roman": _WESTERN, "cp850": _WESTERN,
}  # fmt: skip
_PUNCTUATION = "\xa0«»„“”‘’–—…•№£€°"
_ODD = -4.0
_WORDS_WEIGHED = 300


def decoded(data: bytes, path: Path, language: str, notes: Notes) -> str:
    try:
        text = data.decode(_unicode_form(data) or _code_page(data, language, notes))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise Refusal(N_("{path}, line {line}: unknown encoding. Save it as UTF-8."), path=path, line=line) from None
    return text.lstrip("\ufeff")


def _unicode_form(data: bytes) -> str | None:
    if marked := next((name for bom, name in _BOMS.items() if data.startswith(bom)), None):
        return marked
    if data.count(0) > 4:  # UTF-16 with no mark: separators and Latin letters each have a zero byte
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    as_utf8 = data.decode("utf-8", "replace")
    # A few bad bytes among good UTF-8 are damage to report, not another encoding.
    mostly_good = as_utf8.count("\ufffd") * 2 <= sum(not letter.isascii() for letter in as_utf8)
    return "utf-8" if mostly_good or data.startswith(codecs.BOM_UTF8) else None


def _code_page(data: bytes, language: str, notes: Notes) -> str:
    found = Counter(word for word in re.findall(rb"[A-Za-z\x80-\xff]+", data) if not word.isascii())
    sample = b" ".join(word[:50] for word, _count in found.most_common(_WORDS_WEIGHED))
    expected = {"ru": _RUSSIAN, "pl": _POLISH}.get(language, _WESTERN)
    texts = {name: sample.decode(name, "replace") for name in _CODE_PAGES}
    merits = {
        name: sum(_merit(word, letters) for word in re.findall(f"[^ {_PUNCTUATION}]+", texts[name]))
        + sum(map(texts[name].count, _PUNCTUATION))
        + 1.5 * (letters is expected)
        + 1.25 * name.startswith("Windows")
        for name, letters in _CODE_PAGES.items()
    }
    best = max(merits, key=merits.__getitem__)
    if merits[best] < sum(byte > 0x7F for byte in sample):
        return "utf-8"  # which fails, and so finds the line
    rivals = (name for name in merits if texts[name].lower() != texts[best].lower())
    if not best.startswith("Windows") or any(merits[best] - merits[name] < 2 for name in rivals):
        notes.add(0, N_("it was read as {name}; if its letters look wrong, save it as UTF-8"), name=best)
    return best


def _merit(word: str, letters: dict[str, float]) -> float:
    """How much it looks like a word: Russian ones have no Latin letter, and the others mostly have."""
    accented = [letter for letter in word.lower() if not letter.isascii()]
    unmixed = len(accented) == len(word)
    if (letters is _RUSSIAN and not unmixed) or (letters is not _RUSSIAN and unmixed and len(word) > 4):
        return _ODD * len(accented)
    merit = sum(letters.get(letter, _ODD) for letter in accented)
    if len(word) < 2 or word[1:].islower():
        return merit
    return merit - (0.25 if word.isupper() else 3) * len(accented)
