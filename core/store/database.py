"""Opens the database, brings its schema up to date, and turns its failures into plain refusals."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.i18n import N_, Refusal
from core.store.folder import touch_private

APPLICATION_ID = 0x50524C52  # "PRLR"
LOCK_WAIT = 2.0
IMPATIENT_WAIT = 0.03  # enough for another Parlour's move, and too little to be felt
_NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)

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
    [
        # What a host needs to start again as it was. `asked` is the port that its command names, which may be 0.
        """CREATE TABLE hosts (
            asked INTEGER PRIMARY KEY, code TEXT NOT NULL, port INTEGER NOT NULL, relay_port INTEGER NOT NULL)""",
        "CREATE TABLE bans (key TEXT PRIMARY KEY)",
        """CREATE TABLE hosted_tables (
            game_id INTEGER PRIMARY KEY REFERENCES games, asked INTEGER NOT NULL, number INTEGER NOT NULL)""",
        """CREATE TABLE seats (
            game_id INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, key TEXT, word TEXT NOT NULL,
            replaced INTEGER NOT NULL, left INTEGER NOT NULL, stood_in INTEGER NOT NULL,
            PRIMARY KEY (game_id, seat))""",
    ],
    [
        # A puzzle's events are kept until it has an outcome. They stand apart from `games`, which History shows to all.
        """CREATE TABLE puzzles (
            solver TEXT NOT NULL, game TEXT NOT NULL, day TEXT NOT NULL, language TEXT NOT NULL, outcome TEXT,
            played REAL NOT NULL, events TEXT NOT NULL, PRIMARY KEY (solver, game, day, language))""",
    ],
]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._damage: Refusal | None = None
        self.patient = True  # a host is not: waiting for another program's lock would stall every table
        self.losses = 0  # how often the file has been deleted or replaced while it was open
        self._identity = (0, 0)
        self._locked = False

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if self._damage:
            raise self._damage.with_traceback(None)
        try:
            if self._connection and self._file_identity() != self._identity:  # writing on would go nowhere
                self.close()
                self.losses += 1
            self._connection = self._connection or self._open()
            yield self._connection
        except OSError as error:
            raise self._unusable(error.strerror) from None
        except sqlite3.OperationalError as error:  # full, read-only or locked: it may work next time
            self._locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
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
            wait = LOCK_WAIT if self.patient else 0 if self._locked else IMPATIENT_WAIT
            connection.execute(f"PRAGMA busy_timeout = {round(1000 * wait)}")
            connection.execute("BEGIN IMMEDIATE")
            self._locked = False
            yield connection

    def rows(self, query: str, *values: object) -> list[Any]:
        """Reading makes no file where there is none."""
        if not self.path.exists():
            return []
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _unusable(self, cause: object) -> Refusal:
        return Refusal(N_("Games are not being saved ({cause}): {path}"), path=self.path, cause=cause)

    def _file_identity(self) -> tuple[int, int]:
        try:
            facts = self.path.stat()
        except FileNotFoundError:
            return 0, 0
        return facts.st_dev, facts.st_ino

    def _open(self) -> sqlite3.Connection:
        touch_private(self.path)
        self._identity = self._file_identity()
        try:
            return self._connect(write_ahead=True)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _NO_SHARED_MEMORY:
                raise
            return self._connect(write_ahead=False)

    def _connect(self, *, write_ahead: bool) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
        try:
            if not write_ahead:  # as on a network file system; with the file to itself, SQLite can leave that mode
                for setting in ("locking_mode = EXCLUSIVE", "journal_mode = DELETE", "locking_mode = NORMAL"):
                    connection.execute(f"PRAGMA {setting}")
            if (version := self._version(connection)) < len(MIGRATIONS):
                if write_ahead and not version:
                    self._start_writing_ahead(connection)
                self._migrate(connection)
            # With a write-ahead log, a commit survives a killed process without waiting for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA cache_size = -256")  # KB; the usual 2 MB would fill with games never read again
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

    def _start_writing_ahead(self, connection: sqlite3.Connection) -> None:
        # SQLite does not wait for the lock that this switch needs, and another first start may hold it.
        for tries_left in reversed(range(40)):
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(LOCK_WAIT / 40)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in MIGRATIONS[self._version(connection) :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
