"""A person's settings, and what the set-up form remembers."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from core.home import write_private
from core.i18n import N_, Refusal
from core.options import Value
from core.seats import Level

LARGEST_FILE = 64 * 1024


class LastSetup(Struct):
    people: list[str] = []
    bots: list[Level] = []
    values: dict[str, Value] = {}


class Settings(Struct):
    language: Literal["auto", "en", "ru", "pl"] = "auto"
    colours: Literal["auto", "truecolour", "256", "16", "grey", "grey-16"] = "auto"
    animations: bool = True
    worded: bool = False
    last: dict[str, LastSetup] = {}  # by game
    learnt: list[str] = []  # games that need no offer of a lesson


def read_settings(path: Path) -> Settings:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ValueError(f"over {LARGEST_FILE // 1024} KB")
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refusal(N_("Cannot read the settings in {path}: {cause}."), path=path, cause=cause) from None


def write_settings(path: Path, settings: Settings) -> None:
    try:
        write_private(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise Refusal(N_("Cannot save the settings in {path}: {cause}."), path=path, cause=error.strerror) from None
