"""How long the menu and the history take to open, with 10 stored games and with 10,000."""

import statistics
import tempfile
import time
from pathlib import Path

from core.options import Setup
from core.seats import seat_all
from core.store.journal import GameJournal
from core.store.user_data import UserData
from kwan_tui.game import KWAN
from tests.benchmarks.meters import as_users_have_it, ms_until
from tests.support.pty import Pty
from tests.support.tables import NAMES, table_of
from twardowski_tui.game import TWARDOWSKI


def fill(folder, count):
    """Twenty real games, stored again and again under eight people's names; every tenth is unfinished."""
    home = UserData(folder)
    tables = [table_of((KWAN, TWARDOWSKI)[seed % 2], (), ["hard"] * 2, seed) for seed in range(20)]
    fresh = [(table.log, table.summary) for table in tables]
    for table in tables:
        table.clock.advance(100_000)
    for number in range(count):
        table = tables[number % 20]
        seats = seat_all([NAMES[number % 8], NAMES[(number + 1 + number // 8 % 7) % 8]], [])
        journal = GameJournal(home.database, table.game.name, Setup(seats, table.setup.values))
        journal.record(*(fresh[number % 20] if number % 10 == 5 else (table.log, table.summary)))
    assert len(home.history.newest()) == count
    home.database.close()


def open_both(folder):
    start = time.perf_counter()
    with Pty("parlour", PARLOUR_HOME=str(folder), LC_ALL="C.UTF-8") as term:
        menu = ms_until(term, b"choose", start)
        term.idle(0.3)
        term.send(b"5")
        return menu, ms_until(term, b"replay")


if __name__ == "__main__":
    as_users_have_it()
    with tempfile.TemporaryDirectory() as root:
        few, many = Path(root, "few"), Path(root, "many")
        fill(few, 10)
        fill(many, 10_000)
        runs = [(*open_both(few), *open_both(many)) for _ in range(21)]
        menu, history, long_menu, long_history = map(statistics.median, zip(*runs, strict=True))
        print(f"menu: {menu:.0f} ms and {long_menu:.0f} ms, {long_menu / menu:.2f} x")
        print(f"history: {history:.0f} ms and {long_history:.0f} ms, {long_history / history:.2f} x")
