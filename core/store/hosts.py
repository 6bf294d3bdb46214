"""What a host keeps so that it can start again as it was. A failure never stops hosting: it goes to `told`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.i18n import Refusal
from core.store.database import Database


class StoredHost(NamedTuple):
    code: str = ""
    port: int = 0
    relay_port: int = 0


class HostMemory:
    """Hosts on different ports are apart, so that two can share a folder. Bans hold for all."""

    def __init__(self, database: Database, asked: int, told: Callable[[Refusal], object]) -> None:
        self.asked = asked
        self._database, self._told = database, told

    def host(self) -> StoredHost:
        rows = self._rows("SELECT code, port, relay_port FROM hosts WHERE asked = ?", self.asked)
        return StoredHost(*rows[0]) if rows else StoredHost()

    def bans(self) -> set[str]:
        return {key for (key,) in self._rows("SELECT key FROM bans")}

    def tables(self) -> list[tuple[int, int]]:
        """Each unfinished game's id, and its table's number."""
        return self._rows(
            "SELECT id, number FROM hosted_tables JOIN games ON id = game_id WHERE asked = ? AND NOT finished",
            self.asked,
        )

    def keep(self, host: StoredHost, bans: set[str]) -> bool:
        banning = (("INSERT OR IGNORE INTO bans VALUES (?)", (key,)) for key in bans)
        return self._write(("INSERT OR REPLACE INTO hosts VALUES (?, ?, ?, ?)", (self.asked, *host)), *banning)

    def forget_table(self, game_id: int | None) -> None:
        """It stays in the history."""
        self._write(("DELETE FROM hosted_tables WHERE game_id = ?", (game_id,)))

    def forget(self) -> None:
        self._write(*((f"DELETE FROM {table} WHERE asked = ?", (self.asked,)) for table in ("hosts", "hosted_tables")))

    def _write(self, *statements: tuple[str, tuple[object, ...]]) -> bool:
        try:
            with self._database.writing() as connection:
                for statement in statements:
                    connection.execute(*statement)
        except Refusal as trouble:
            self._told(trouble)
            return False
        return True

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._database.reading() as connection:
                return connection.execute(query, values).fetchall()
        except Refusal as trouble:
            self._told(trouble)
            return []
