"""Writes one game's events as they happen."""

import itertools
import sqlite3
import time
from collections.abc import Sequence

import msgspec

from core.engine.event_log import Entry
from core.game import Summary
from core.i18n import Refusal
from core.options import Setup
from core.store.database import Database

# Past the events too: somebody may have deleted a game's row by hand, and left its events.
_NEXT_ID = """SELECT 1 + max(
    coalesce((SELECT max(game_id) FROM hosted_tables), 0), coalesce((SELECT max(game_id) FROM seats), 0),
    coalesce((SELECT max(id) FROM games), 0), coalesce((SELECT max(game_id) FROM events), 0))"""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def stored_entry(entry: Entry) -> tuple[float, str, str]:
    return entry.at, type(entry.event).__name__, _json(entry.event)


class GameJournal:
    """A failure never stops play: it is kept in `trouble`, and the next write catches up."""

    def __init__(
        self, database: Database, game: str, setup: Setup, game_id: int | None = None, stored: int = 0
    ) -> None:
        self.trouble: Refusal | None = None
        self.game_id = game_id
        self._database = database
        self._game = game
        self._setup = setup
        self._stored = stored
        self._losses = database.losses

    def record(self, log: Sequence[Entry], summary: Summary) -> None:
        if len(log) == self._stored and self._losses == self._database.losses:
            return
        try:
            with self._database.writing() as connection:
                game_id = self._write(connection, log, summary)
        except Refusal as trouble:
            self.trouble = trouble
        else:
            self.game_id, self._stored, self.trouble = game_id, len(log), None
            self._losses = self._database.losses

    def note_time(self, played: float) -> None:
        if self.trouble:
            return
        try:
            with self._database.writing() as connection:
                if self._is_ours(connection):
                    connection.execute("UPDATE games SET played = ? WHERE id = ?", (played, self.game_id))
        except Refusal as trouble:
            self.trouble = trouble

    def _is_ours(self, connection: sqlite3.Connection) -> bool:
        """False for a new game, one that another process has played on, and one whose file has been deleted."""
        last = connection.execute("SELECT max(number) FROM events WHERE game_id = ?", (self.game_id,))
        return self._losses == self._database.losses and last.fetchone()[0] == self._stored - 1

    def _write(self, connection: sqlite3.Connection, log: Sequence[Entry], summary: Summary) -> int | None:
        game_id, stored = self.game_id, self._stored
        if not self._is_ours(connection):
            game_id = connection.execute(_NEXT_ID).fetchone()[0]
            row = (game_id, self._game, _json(self._setup), time.time())
            connection.execute("INSERT INTO games VALUES (?, ?, ?, ?, 0, 0, 0, '')", row)
            stored = 0
        connection.executemany(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
            [(game_id, number, *stored_entry(entry)) for number, entry in enumerate(log[stored:], stored)],
        )
        connection.execute(
            "UPDATE games SET touched = ?, played = ?, finished = ?, summary = ? WHERE id = ?",
            (time.time(), log[-1].at, summary.finished, _json(summary), game_id),
        )
        if summary.finished and summary.counts:
            self._write_records(connection, summary)
        return game_id

    def _write_records(self, connection: sqlite3.Connection, summary: Summary) -> None:
        seats = self._setup.seats
        winner = None if summary.winner is None else seats[summary.winner].name
        for one, other in itertools.combinations(sorted(seat.name for seat in seats), 2):
            connection.execute(
                """INSERT INTO rivalries VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (game, one, other) DO UPDATE SET
                games = games + 1, one_won = one_won + excluded.one_won, other_won = other_won + excluded.other_won""",
                (self._game, one, other, one == winner, other == winner),
            )
        unaided = (feat for feat in summary.feats if not (seats[feat.seat].bot or seats[feat.seat].handicap))
        connection.executemany(
            "INSERT INTO feats VALUES (?, ?, ?, ?)",
            [(self._game, feat.merit, seats[feat.seat].name, feat.text) for feat in unaided],
        )
