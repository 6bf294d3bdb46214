"""What one game owes to those before it: a `match` bot's strength, the series score, and a fairer rematch."""

import functools
import time
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from core.engine.strength import REMEMBERED_GAMES, Result, fairer_handicaps, matched
from core.engine.table import Table
from core.game import Game
from core.i18n import Refusal
from core.options import SeatNumber, Setup, Value
from core.seats import Level, with_handicaps
from core.store.history import History, Record
from core.store.journal import GameJournal

LONGEST_BREAK = 4 * 3600  # seconds between two games of one evening
LONGEST_EVENING = 200  # games
TELLING_GAMES = 5  # for a handicap


def _games_of(history: History, game: Game, names: Iterable[str], limit: int) -> list[Record]:
    """The oldest first. Whoever cannot store games has been told so already."""
    try:
        records = {each.id: each for name in names for each in history.finished_by(game.name, name, limit)}
    except Refusal:
        return []
    return [records[number] for number in sorted(records)]


def with_bots_matched(game: Game, setup: Setup, history: History) -> Setup:
    if all(seat.bot != Level.MATCH for seat in setup.seats):
        return setup
    records = _games_of(history, game, (setup.seats[seat].name for seat in setup.people), REMEMBERED_GAMES)
    return matched(game, setup, [Result(each.setup.seats, each.summary) for each in records if each.summary.counts])


class Evening:
    """Shared by the screens of one table, and asked once its game is over."""

    def __init__(
        self, table: Table, journal: GameJournal, history: History, changed: Callable[[], object] = lambda: None
    ) -> None:
        self.accepted = False  # the offer
        self._table, self._journal, self._history, self._changed = table, journal, history, changed

    @functools.cached_property
    def _earlier(self) -> list[Record]:
        """The games of just these players."""
        names = [seat.name for seat in self._table.setup.seats]
        records = _games_of(self._history, self._table.game, names[:1], LONGEST_EVENING)
        return [each for each in records if set(each.players) == set(names) and each.id != self._journal.game_id]

    @functools.cached_property
    def series(self) -> list[int]:
        """Each seat's wins this evening."""
        seats, winner = self._table.setup.seats, self._table.summary.winner
        winners, later = [None if winner is None else seats[winner].name], time.time()
        for record in reversed(self._earlier):
            if later - record.started > LONGEST_BREAK:
                break
            winners.append(record.winner)
            later = record.started
        return [winners.count(seat.name) for seat in seats]

    @functools.cached_property
    def offer(self) -> tuple[int, ...] | None:
        """Other handicaps for the rematch."""
        table = self._table
        results = [Result(each.setup.seats, each.summary) for each in self._earlier]
        return fairer_handicaps(table.game, [*results, Result(table.setup.seats, table.summary)][-TELLING_GAMES:])

    def toggle_offer(self) -> None:
        self.accepted = not self.accepted
        self._changed()
        self._table.ask_again()

    @property
    def next_starter(self) -> dict[str, Value]:
        """The options that name a seat, each moved on by one."""
        setup, options = self._table.setup, self._table.game.options
        turning = (each for each in options if isinstance(each, SeatNumber) and each.name in setup.values)
        return {each.name: each.stepped(setup.values[each.name], 1, setup) for each in turning if each.applies(setup)}

    @property
    def next_setup(self) -> Setup:
        setup = self._table.setup
        seats = with_handicaps(setup.seats, self.offer) if self.accepted and self.offer else setup.seats
        return replace(setup, seats=seats, values={**setup.values, **self.next_starter})
