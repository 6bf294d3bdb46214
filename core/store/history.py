"""Reads saved games back. Everything here may raise Refusal."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from core.engine.event_log import Entry, states
from core.engine.registry import game_named
from core.game import Game, Summary
from core.i18n import N_, Refusal, _
from core.options import Setup
from core.store.database import Database

_COLUMNS = "id, game, setup, started, played, summary"
_LATEST = 32e9  # seconds; Windows cannot name a date past the year 3000


def title_of(name: str) -> str:
    """A saved game may be of one that is no longer installed."""
    return _(game.title) if (game := game_named(name)) else name


def checked_log(game: Game, rows: Iterable[tuple[float, str, str]]) -> list[Entry]:
    """From each event's time, kind and facts. Raises ValueError unless they make a game."""
    rules = game.rules()
    kinds = {kind.__name__: kind for kind in rules.event_types}
    try:
        log = [Entry(at, msgspec.json.decode(facts, type=kinds[kind])) for at, kind, facts in rows]
        list(states(rules, log))
    except (LookupError, AttributeError, TypeError) as error:
        raise ValueError(error) from None
    return log


class Record(Struct, frozen=True):
    """The public facts of a saved game."""

    id: int
    game: str
    setup: Setup
    started: float
    played: float
    summary: Summary

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def winner(self) -> str | None:
        return None if self.summary.winner is None else self.players[self.summary.winner]


class SavedGame(NamedTuple):
    record: Record
    game: Game
    log: list[Entry]


class Rivalry(NamedTuple):
    game: str
    one: str
    other: str
    games: int
    one_won: int
    other_won: int


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.damaged: set[int] = set()  # the games that have been skipped

    @property
    def skipped(self) -> str:
        """Names them, if there are any."""
        ids = ", ".join(map(str, sorted(self.damaged)))
        return ids and _("Damaged, and left out: game {ids}.", ids=ids)

    def newest(self, limit: int = -1, skip: int = 0) -> list[Record]:
        return self._records("ORDER BY id DESC LIMIT ? OFFSET ?", limit, skip)

    def last_unfinished(self, skipping: Collection[int] = ()) -> Record | None:
        clause = f"WHERE NOT finished AND id NOT IN ({','.join('?' * len(skipping))}) ORDER BY touched DESC LIMIT 1"
        found = self._records(clause, *skipping)
        if not found and not self.damaged <= set(skipping):
            return self.last_unfinished({*skipping, *self.damaged})
        return next(iter(found), None)

    def finished_by(self, game: str, name: str, limit: int) -> list[Record]:
        """The latest games of somebody of this name, the newest first."""
        clause = "WHERE game = ? AND finished AND instr(setup, ?) ORDER BY id DESC LIMIT ?"
        return self._records(clause, game, f'"name":{msgspec.json.encode(name).decode()}', limit)

    def rivalries(self) -> list[Rivalry]:
        return [Rivalry(*row) for row in self._database.rows("SELECT * FROM rivalries ORDER BY games DESC, one, other")]

    def best_feats(self, game: str, limit: int) -> list[tuple[str, str]]:
        """Who did what, the best first."""
        return self._database.rows(
            "SELECT player, text FROM feats WHERE game = ? ORDER BY merit DESC LIMIT ?", game, limit
        )

    def load(self, game_id: int) -> SavedGame:
        found = self._records("WHERE id = ?", game_id) if 0 < game_id < 2**63 else []
        if game_id in self.damaged:
            raise self._unreadable(game_id)
        if not found:
            raise Refusal(N_("There is no saved game {id}."), id=game_id)
        record = found[0]
        if not (game := game_named(record.game)):
            raise Refusal(N_("Game {id} needs {game}, which is not installed."), id=game_id, game=record.game)
        rows = self._database.rows("SELECT at, kind, facts FROM events WHERE game_id = ? ORDER BY number", game_id)
        try:
            return SavedGame(record, game, checked_log(game, rows))
        except ValueError:
            raise self._unreadable(game_id) from None

    def _unreadable(self, game_id: int) -> Refusal:
        return Refusal(N_("Game {id} in {path} is damaged."), id=game_id, path=self._database.path)

    def _records(self, clause: str, *values: object) -> list[Record]:
        records = []
        for row in self._database.rows(f"SELECT {_COLUMNS} FROM games {clause}", *values):
            try:
                records.append(_record(*row))
                self.damaged.discard(row[0])
            except (ValueError, TypeError):
                self.damaged.add(row[0])
        return records


def _record(game_id: int, game: object, setup: str, started: float, played: float, summary: str) -> Record:
    """SQLite keeps anything in any column, so a row is checked for all that is done with it."""
    table, result = msgspec.json.decode(setup, type=Setup), msgspec.json.decode(summary, type=Summary)
    seats = len(table.seats)
    if not (
        isinstance(game, str)
        and 0 <= started < _LATEST
        and 0 <= played < _LATEST
        and result.winner in (None, *range(seats))
        and all(len(totals) == seats for totals in result.totals)
    ):
        raise ValueError(game_id)
    return Record(game_id, game, table, started, played, result)
