"""A person's settings, and what the set-up form remembers."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from core.files import read_limited
from core.i18n import N_, Refusal
from core.options import Value
from core.seats import Handicap, Level
from core.store.folder import write_private
from core.terminal.keyboard import Layout

LARGEST_KB = 64


class LastSetup(Struct):
    people: list[str] = []
    bots: list[Level] = []
    values: dict[str, Value] = {}
    handicaps: dict[str, Handicap] = {}  # by a person's name


class Settings(Struct):
    language: Literal["auto", "en", "ru", "pl"] = "auto"
    colours: Literal["auto", "truecolour", "256", "16", "grey", "grey-16"] = "auto"
    animations: bool = True
    worded: bool = False
    last: dict[str, LastSetup] = {}  # by game
    learnt: list[str] = []  # games that need no offer of a lesson
    names: dict[str, str] = {}  # who last played from each address, where people in one session have a screen each
    keyboard: Layout = "qwerty"
    bell: bool = False
    solver: str = ""  # the name under which the day's puzzle was last played


def read_settings(path: Path) -> Settings:
    data = read_limited(path, LARGEST_KB, if_missing=b"{}")
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Settings)
    except (ValueError, RecursionError) as error:
        raise Refusal(N_("Cannot read the settings in {path}: {cause}."), path=path, cause=error) from None


def write_settings(path: Path, settings: Settings) -> None:
    try:
        write_private(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise Refusal(N_("Cannot save the settings in {path}: {cause}."), path=path, cause=error.strerror) from None
