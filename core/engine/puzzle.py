"""The day's puzzle is an ordinary game, dealt from a seed that only the date, the language and the game decide."""

import datetime
import zlib

from msgspec.structs import replace

from core.game import Game
from core.i18n import reading_in
from core.options import Setup, completed
from core.seats import seat_all


def puzzle_seed(game: Game, day: datetime.date, language: str) -> int:
    return zlib.crc32(f"{game.name} {day.isoformat()} {language}".encode())


def puzzle_setup(game: Game, name: str, language: str) -> Setup:
    daily = game.daily or Setup(())
    with reading_in(language):
        seats = seat_all([name], [seat.bot for seat in daily.seats if seat.bot])
        return completed(game.options, replace(daily, seats=seats, daily=True))
