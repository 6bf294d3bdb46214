"""Opens the database, brings its schema up to date, and turns its failures into plain refusals."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from core.i18n import N_, Refusal
from core.store.folder import touch_private

APPLICATION_ID = 0x50524C52  # "PRLR"
LOCK_WAIT = 2.0

# Step n takes the schema from version n to n + 1. Add steps; never change one that was released.
MIGRATIONS = [
    [
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, setup TEXT NOT NULL, started REAL NOT NULL,
            touched REAL NOT NULL, played REAL NOT NULL, finished INTEGER NOT NULL, summary TEXT NOT NULL)""",
        "CREATE INDEX unfinished ON games (touched) WHERE NOT finished",
        """CREATE TABLE events (
            game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, at REAL NOT NULL,
            kind TEXT NOT NULL, facts TEXT NOT NULL, PRIMARY KEY (game_id, number))""",
        # The next two repeat what the games say, so that history opens at once however many there are.
        """CREATE TABLE rivalries (
            game TEXT NOT NULL, one TEXT NOT NULL, other TEXT NOT NULL, games INTEGER NOT NULL,
            one_won INTEGER NOT NULL, other_won INTEGER NOT NULL, PRIMARY KEY (game, one, other))""",
        "CREATE TABLE feats (game TEXT NOT NULL, merit REAL NOT NULL, player TEXT NOT NULL, text TEXT NOT NULL)",
        "CREATE INDEX best_feats ON feats (game, merit)",
    ],
]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._damage: Refusal | None = None

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self._damage:
            raise self._damage.with_traceback(None)
        try:
            self._connection = self._connection or self._open()
            yield self._connection
        except OSError as error:
            raise self._unusable(error.strerror) from None
        except sqlite3.OperationalError as error:  # full, read-only or locked: it may work next time
            raise self._unusable(error) from None
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):  # a fault of ours, not of the file
            raise
        except sqlite3.DatabaseError as error:
            self._damage = Refusal(
                N_("{path} is damaged ({cause}). It is left as it is, and games are not saved."),
                path=self.path,
                cause=error,
            )
            raise self._damage from None

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _unusable(self, cause: object) -> Refusal:
        return Refusal(N_("Games are not being saved ({cause}): {path}"), path=self.path, cause=cause)

    def _open(self) -> sqlite3.Connection:
        touch_private(self.path)
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
        try:
            if self._version(connection) < len(MIGRATIONS):
                self._migrate(connection)
            # With a write-ahead log, a commit survives a killed process without waiting for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise sqlite3.DatabaseError("not a Parlour database")
        if version > len(MIGRATIONS):
            raise Refusal(
                N_("{path} is from a newer Parlour. It is left as it is, and games are not saved."),
                path=self.path,
            )
        return int(version)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        # SQLite does not wait for the lock that this switch needs, and another first start may hold it.
        for tries_left in reversed(range(40)):
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(LOCK_WAIT / 40)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in MIGRATIONS[self._version(connection) :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
