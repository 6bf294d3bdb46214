"""Wording. English stands in the source; each package's locale/ holds the other languages."""

import contextlib
import functools
import gettext
import importlib.util
import io
import os
import sys
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path

from msgspec import Struct

from core.errors import UserError

LANGUAGES = {"en": "English", "ru": "Русский", "pl": "Polski"}
_packages = ["core"]


class Reader(Struct):
    """Whom the wording is for. Every app has its own, since guests of one host differ in language."""

    language: str = "en"


READER: ContextVar[Reader] = ContextVar("reader")


def language() -> str:
    """The code of the present reader's language."""
    return READER.get(Reader()).language


@contextlib.contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Inside the block, wording is in this language."""
    token = READER.set(Reader(code))
    try:
        yield
    finally:
        READER.reset(token)


def locale_language(env: Mapping[str, str] = os.environ) -> str:
    """The language that this environment asks for, or English if we lack it."""
    named = next((env[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if env.get(name)), "")
    if not named and env is os.environ:  # a guest's language is not the host's
        named = _system_language()
    return named[:2] if named[:2] in LANGUAGES else "en"


def _system_language() -> str:
    """Windows sets no LANG."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def use_wording_of(package: str) -> None:
    """Adds the catalogues in this package's locale/ folder. A `Game` does so for its own."""
    if package not in _packages:
        _packages.append(package)
        _catalogue.cache_clear()


@functools.cache
def _catalogue(code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    if code != "en":
        for package in _packages:
            spec = importlib.util.find_spec(package)
            for folder in (spec and spec.submodule_search_locations) or ():
                if (path := Path(folder, "locale", f"{code}.po")).exists():
                    catalogue.add_fallback(gettext.GNUTranslations(io.BytesIO(_shipped_or_compiled(path))))
    return catalogue


def _shipped_or_compiled(path: Path) -> bytes:
    """Compiling takes a tenth of the start, so our own catalogues come with their .mo files."""
    with contextlib.suppress(FileNotFoundError):
        return path.with_suffix(".mo").read_bytes()
    return compiled(path)


def compiled(path: Path) -> bytes:
    """A .po file as the bytes of a .mo file."""
    import polib

    return polib.pofile(str(path), encoding="utf-8").to_binary()


def _(text: str, /, **values: object) -> str:
    return _catalogue(language()).gettext(text).format(**values) if text else ""


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `_`, in the form that the count asks for. The text has it as {count}."""
    return _catalogue(language()).ngettext(singular, plural, count).format(count=count, **values)


def N_(text: str) -> str:
    """Marks wording that is translated later, where it is shown."""
    return text


def localised(phrase: Mapping[str, str]) -> str:
    """The reader's version of a phrase that data gives in several languages."""
    return phrase.get(language(), phrase["en"])


class Refusal(UserError):
    """Something that may not be done, and why. The reason is translated when it is shown."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def __str__(self) -> str:
        return _(self.reason, **self.values)
