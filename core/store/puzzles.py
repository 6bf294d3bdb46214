"""Somebody's go at a day's puzzle. There is one for each, so leaving and coming back is no second try."""

import contextlib
import datetime
import itertools
from collections.abc import Sequence
from typing import Any

import msgspec

from core.engine.event_log import Entry
from core.game import Game, Outcome, Summary
from core.i18n import Refusal
from core.store.database import Database
from core.store.history import checked_log
from core.store.journal import stored_entry

_THIS_ONE = "solver = ? AND game = ? AND day = ? AND language = ?"


class StoredPuzzle:
    """A table's journal. A failure never stops play, and is kept in `trouble`; a damaged row counts as none."""

    def __init__(self, database: Database, solver: str, game: Game, day: datetime.date, language: str) -> None:
        self.game, self.day, self.language = game, day, language
        self.trouble: Refusal | None = None
        self.outcome: Outcome | None = None
        self._database, self._key = database, (solver, game.name, day.isoformat(), language)
        rows = self._read(f"SELECT outcome FROM puzzles WHERE {_THIS_ONE}", *self._key)
        self.begun = bool(rows)
        with contextlib.suppress(ValueError, TypeError, IndexError):
            self.outcome = msgspec.json.decode(rows[0][0], type=Outcome)

    def so_far(self) -> tuple[list[Entry], float]:
        """The events, and the time played."""
        with contextlib.suppress(ValueError, TypeError):
            ((events, played),) = self._read(f"SELECT events, played FROM puzzles WHERE {_THIS_ONE}", *self._key)
            return checked_log(self.game, msgspec.json.decode(events, type=list[tuple[float, str, str]])), float(played)
        return [], 0.0

    def streak(self) -> int:
        """Days running with a finished puzzle of this game, in any language: up to this one, or else the one before."""
        query = "SELECT day FROM puzzles WHERE solver = ? AND game = ? AND outcome IS NOT NULL"
        days = {day for (day,) in self._read(query, *self._key[:2])} | ({self._key[2]} if self.outcome else set())
        last = self.day.toordinal() - (self._key[2] not in days)
        back = (datetime.date.fromordinal(number).isoformat() for number in range(last, 0, -1))
        return len(list(itertools.takewhile(days.__contains__, back)))

    def record(self, log: Sequence[Entry], summary: Summary) -> None:
        events = msgspec.json.encode([stored_entry(entry) for entry in log]).decode()
        self._write(
            """INSERT INTO puzzles VALUES (?, ?, ?, ?, NULL, ?, ?) ON CONFLICT (solver, game, day, language)
            DO UPDATE SET played = excluded.played, events = excluded.events WHERE outcome IS NULL""",
            *self._key,
            log[-1].at,
            events,
        )

    def note_time(self, played: float) -> None:
        if not self.trouble:
            self._write(f"UPDATE puzzles SET played = ? WHERE {_THIS_ONE}", played, *self._key)

    def finish(self, outcome: Outcome) -> None:
        """If it was played on two screens at once, the first to finish counts."""
        self._write(
            f"""UPDATE puzzles SET outcome = ?, events = ''
            WHERE {_THIS_ONE} AND (outcome IS NULL OR NOT json_valid(outcome))""",
            msgspec.json.encode(outcome).decode(),
            *self._key,
        )
        stored = StoredPuzzle(self._database, self._key[0], self.game, self.day, self.language)
        self.outcome = stored.outcome or outcome

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.rows(query, *values)
        except Refusal as trouble:
            self.trouble = trouble
            return []

    def _write(self, statement: str, *values: object) -> None:
        try:
            with self._database.writing() as connection:
                connection.execute(statement, values)
            self.trouble = None
        except Refusal as trouble:
            self.trouble = trouble
