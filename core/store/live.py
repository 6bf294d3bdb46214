"""A game that is being played now: other processes can tell, and a save that failed is tried again."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from core.engine.event_log import Entry
from core.game import Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.store.database import Database
from core.store.folder import running_folder, touch_private
from core.store.journal import GameJournal
from core.timer import Clock, Reminder

RETRY_EVERY = 1.0


class StoredSeat(NamedTuple):
    seat: int
    key: str | None = None
    word: str = ""
    replaced: bool = False
    left: bool = False
    stood_in: bool = False


def _lock(path: Path) -> sqlite3.Connection | None:
    """SQLite's lock on an empty file: it works alike on every system, and goes with a process that is killed."""
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        return None
    return connection


def live_games(home: Path) -> set[int]:
    live = set()
    for path in running_folder(home).glob("*.game"):
        with contextlib.suppress(OSError, ValueError, sqlite3.Error):
            if lock := _lock(path):
                lock.close()
                path.unlink()
            else:
                live.add(int(path.stem))
    return live


def stored_seats(database: Database, game_id: int) -> list[StoredSeat]:
    with database.reading() as connection:
        query = "SELECT seat, key, word, replaced, left, stood_in FROM seats WHERE game_id = ? ORDER BY seat"
        return [StoredSeat(*row[:3], *map(bool, row[3:])) for row in connection.execute(query, (game_id,))]


class LiveJournal(GameJournal):
    def __init__(
        self, database: Database, clock: Clock, game: str, setup: Setup, game_id: int | None = None, stored: int = 0
    ) -> None:
        super().__init__(database, game, setup, game_id, stored)
        self.hosted: tuple[int, int] | None = None  # the host's port as it was asked for, and the table's number
        self.told: Callable[[Refusal], object] = lambda trouble: None  # of each new trouble
        self.warning: Refusal | None = None  # of one that has passed
        self._retry = Reminder(clock)
        self._seats: list[StoredSeat] = []
        self._seats_stored = True
        self._last: tuple[Sequence[Entry], Summary] | None = None
        self._claimed: tuple[int | None, int] | None = None
        self._lock: tuple[sqlite3.Connection, Path] | None = None

    def note_seats(self, seats: list[StoredSeat]) -> None:
        if seats != self._seats:
            self._seats, self._seats_stored = seats, False
            self._catch_up()

    def record(self, log: Sequence[Entry], summary: Summary) -> None:
        self._last = log, summary
        self._catch_up()

    def note_time(self, played: float) -> None:
        before = self.trouble
        super().note_time(played)
        if self._losses != self._database.losses:
            self._catch_up()
        self._follow_up(before)

    def close(self) -> None:
        if self.trouble:
            self._catch_up()
        self._retry.cancel()
        self._last = None
        self._unlock()

    def _catch_up(self) -> None:
        if not self._last:
            return
        before, self.trouble, losses = self.trouble, None, self._losses
        super().record(*self._last)
        if not (self.trouble or self._seats_stored):
            try:
                with self._database.writing() as connection:
                    self._write_seats(connection, self.game_id)
                self._seats_stored = True
            except Refusal as trouble:
                self.trouble = trouble
        if self._losses != losses:
            self.warning = Refusal(N_("{path} was deleted. This game is saved anew."), path=self._database.path)
            self.told(self.warning)
        self._claim()
        self._follow_up(before)

    def _follow_up(self, before: Refusal | None) -> None:
        if self.trouble and self._last:
            if not self._retry.pending:
                self._retry.set(RETRY_EVERY, self._catch_up)
            if not before:
                self.told(self.trouble)

    def _write(self, connection: sqlite3.Connection, log: Sequence[Entry], summary: Summary) -> int | None:
        fresh = not self._is_ours(connection)
        game_id = super()._write(connection, log, summary)
        if fresh:
            self._write_seats(connection, game_id)
        if summary.finished:  # nobody needs a seat back
            for table in ("seats", "hosted_tables"):
                connection.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
        return game_id

    def _write_seats(self, connection: sqlite3.Connection, game_id: int | None) -> None:
        if self._last and not self._last[1].finished:
            rows = [(game_id, *seat) for seat in self._seats]
            connection.executemany("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            if self.hosted:
                connection.execute("INSERT OR REPLACE INTO hosted_tables VALUES (?, ?, ?)", (game_id, *self.hosted))

    def _claim(self) -> None:
        if self.game_id and self._claimed != (self.game_id, self._losses):
            # After a loss the games are numbered anew, and the old file's name may be another's by now.
            self._unlock(tidy=not self._claimed or self._claimed[1] == self._losses)
            self._claimed = self.game_id, self._losses
            path = running_folder(self._database.path.parent) / f"{self.game_id}.game"
            with contextlib.suppress(OSError, sqlite3.Error):
                touch_private(path)
                self._lock = (lock, path) if (lock := _lock(path)) else None

    def _unlock(self, *, tidy: bool = True) -> None:
        if self._lock:
            (lock, path), self._lock = self._lock, None
            lock.close()
            with contextlib.suppress(OSError):
                if tidy:
                    path.unlink()
