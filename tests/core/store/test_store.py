import concurrent.futures
import datetime
import json
import shutil
import sqlite3
import subprocess
from pathlib import Path

import msgspec
import pytest

from core.engine.event_log import states
from core.i18n import Refusal
from core.store import database
from core.store.hosts import HostMemory
from core.store.journal import GameJournal
from core.store.live import stored_seats
from core.store.puzzles import StoredPuzzle
from core.store.user_data import UserData
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.support.pty import installed
from tests.support.tables import LoggedTable, finish, fitting_words, saved_table
from twardowski_tui.game import TWARDOWSKI

RELEASES = sorted((Path(__file__).parent / "releases").glob("*.db"))


def resumed(home, game_id):
    record, game, log = home.history.load(game_id)
    journal = GameJournal(home.database, game.name, record.setup, record.id, len(log))
    return LoggedTable(game, record.setup, journal=journal, past=log, played=record.played)


def call(table, seat=0):
    table.act(seat, CallWord(next(fitting_words(table.view(None)))))


def test_a_game_resumes_with_its_state_and_its_time(home):
    table, _ = saved_table(home)
    table.everybody_goes_on()
    call(table)
    table.clock.advance(25.3)
    again = resumed(UserData(home.folder), 1)
    assert again.view(None) == table.view(None) and again.now == pytest.approx(table.now, abs=0.5)


def test_a_game_replays_the_same_after_the_art_and_the_decks_are_gone(home, monkeypatch):
    tables = [saved_table(home, game, (), ["normal", "hard"])[0] for game in (KWAN, TWARDOWSKI)]
    for table in tables:
        finish(table)
    for source in (
        "twardowski_tui.rules.dealing.load_room",
        "kwan_tui.supplies.topics_of",
        "kwan_tui.supplies.letter_dice",
    ):
        monkeypatch.setattr(source, None)
    for number, table in enumerate(tables, 1):
        _, game, log = home.history.load(number)
        assert list(states(game.rules(), log))[-1] == table._state


def test_records_of_finished_games(home):
    winners = []
    for seed in range(3):
        table, _ = saved_table(home, people=("Bob", "Ann"), seed=seed)
        finish(table)
        winners.append(table.summary.winner)
    saved_table(home)
    assert home.history.rivalries() == [("kwan", "Ann", "Bob", 3, winners.count(1), winners.count(0))]
    points = [int(text.rpartition("+")[2]) for _, text in home.history.best_feats("kwan", 9)]
    assert len(points) == 6 and points == sorted(points, reverse=True)
    assert home.history.last_unfinished().id == 4


def test_everything_is_private_to_its_owner(home):
    saved_table(home)
    home.save_settings()
    modes = {path.name: path.stat().st_mode & 0o077 for path in (home.folder, *home.folder.iterdir())}
    assert "parlour.db-wal" in modes and not any(modes.values())


def test_two_processes_that_resume_one_game_each_keep_their_own(home):
    table, _ = saved_table(home)
    table.everybody_goes_on()
    twin = resumed(UserData(home.folder), 1)
    call(table, 0)
    call(twin, 1)
    assert [resumed(home, game_id).phase.round.calls[0].seat for game_id in (1, 2)] == [0, 1]


WRITER = """
from core.store.folder import home_folder
from core.store.user_data import UserData
from tests.support.tables import finish, saved_table
home = UserData(home_folder())
for seed in range(3):
    table, journal = saved_table(home, seed=seed)
    finish(table)
    assert not journal.trouble, journal.trouble
"""


def test_several_processes_write_at_once(home):
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        runs = pool.map(
            lambda _: subprocess.run([installed("python"), "-c", WRITER], cwd=Path(__file__).parents[3]), range(4)
        )
    assert [run.returncode for run in runs] == [0] * 4
    assert [home.history.load(record.id).record.summary.finished for record in home.history.newest()] == [True] * 12


def newer(path):
    with sqlite3.connect(path) as connection:
        connection.execute("PRAGMA user_version = 999")
    connection.close()


def foreign(path):
    path.unlink()
    with sqlite3.connect(path) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    connection.close()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "is from a newer Parlour"),
        (foreign, "is damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xaa")), "is damaged"),
    ],
)
async def test_a_newer_or_damaged_database_is_named_and_left_alone_and_play_goes_on(home, terminal, spoil, message):
    saved_table(home)
    home.database.close()
    spoil(home.database.path)
    before = home.database.path.read_bytes()
    with pytest.raises(Refusal, match=f"parlour.db {message}"):
        UserData(home.folder).history.newest()
    term = await terminal(game=KWAN)
    await term.press("enter", "escape")
    assert message in " ".join(term.text.split()) and term.page._sitting.table.view(None).round_number == 1
    home.database.close()
    assert home.database.path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "mend", "cause"),
    [("max_page_count = 1", "max_page_count = 9999", "full"), ("query_only = 1", "query_only = 0", "readonly")],
)
def test_a_full_or_read_only_disk_gives_a_warning_and_nothing_is_lost_once_it_is_mended(home, spoil, mend, cause):
    saved_table(home)
    with home.database.reading() as connection:
        connection.execute(f"PRAGMA {spoil}")
        table, journal = saved_table(home, TWARDOWSKI)
        assert cause in str(journal.trouble)
        connection.execute(f"PRAGMA {mend}")
    table.everybody_goes_on()
    assert not journal.trouble and len(home.history.load(2).log) == 2


async def test_a_home_that_cannot_be_made_gives_a_warning_on_the_screen(tmp_path, terminal):
    (tmp_path / "file").touch()
    term = await terminal(game=KWAN, home=UserData(tmp_path / "file" / "home"))
    await term.press("enter")
    assert "Games are not being saved" in term.text and term.phase.round


def test_a_damaged_game_is_named(home):
    saved_table(home)
    with home.database.writing() as connection:
        connection.execute("UPDATE events SET facts = '{}'")
    with pytest.raises(Refusal, match=r"Game 1 in .* is damaged"):
        home.history.load(1)


@pytest.mark.parametrize("succeeds", [True, False])
def test_a_migration_happens_whole_or_not_at_all(home, monkeypatch, succeeds):
    saved_table(home)
    home.database.close()
    step = ["ALTER TABLE rivalries ADD COLUMN note TEXT", "SELECT 1" if succeeds else "SELECT nothing"]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, step])
    if succeeds:
        assert len(home.history.newest()) == 1
    else:
        with pytest.raises(Refusal):
            home.history.newest()
    connection = sqlite3.connect(home.database.path)
    assert connection.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS) - 1 + succeeds,)
    assert len(connection.execute("PRAGMA table_info(rivalries)").fetchall()) == 6 + succeeds
    connection.close()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_whole(home, release):
    """Never change or remove a file in releases/: add one for each new format."""
    home.folder.mkdir()
    shutil.copy(release, home.database.path)
    shutil.copy(release.with_suffix(".settings.json"), home.folder / "settings.json")
    expected = json.loads(release.with_suffix(".json").read_text("utf-8"))
    assert len(home.history.newest()) == len(expected["games"])
    for game_id, facts in enumerate(expected["games"], 1):
        record, game, log = home.history.load(game_id)
        summary = game.rules().summary(list(states(game.rules(), log))[-1])
        assert summary == record.summary
        assert facts == json.loads(
            msgspec.json.encode([record.players, len(log), summary.totals, summary.winner, summary.finished])
        )
    assert [list(rivalry) for rivalry in home.history.rivalries()] == expected["rivalries"]
    for record in home.history.newest():
        finish(resumed(home, record.id))
    settings = UserData(home.folder).settings
    assert (settings.language, settings.last["kwan"].people, settings.last["kwan"].values) == (
        "pl",
        ["Ann", "Юля"],
        {"target": 30},
    )


def test_saves_work_where_the_write_ahead_log_does_not(home):
    saved_table(home)
    home.database.close()
    home.database.path.with_name("parlour.db-shm").symlink_to("nowhere/at/all")  # no shared memory, as over NFS
    _, journal = saved_table(home)
    assert not journal.trouble and len(UserData(home.folder).history.newest()) == 2


def test_a_game_deleted_by_hand_leaves_the_file_usable(home):
    saved_table(home)
    with home.database.writing() as connection:
        connection.execute("DELETE FROM games")
    _, journal = saved_table(home, TWARDOWSKI)
    assert not journal.trouble and home.history.load(journal.game_id).game is TWARDOWSKI


@pytest.mark.parametrize("statement", ["INSERT INTO bans VALUES ('a'), ('a')", "SELECT ?"])
def test_a_fault_of_our_own_is_not_called_a_damaged_file(home, statement):
    with pytest.raises((sqlite3.IntegrityError, sqlite3.ProgrammingError)), home.database.writing() as connection:
        connection.execute(statement)
    assert not saved_table(home)[1].trouble


def test_what_a_host_stored_in_format_2_opens_whole(home):
    home.folder.mkdir()
    shutil.copy(RELEASES[1], home.database.path)
    shutil.copy(RELEASES[1].with_suffix(".settings.json"), home.folder / "settings.json")
    memory = HostMemory(home.database, 0, pytest.fail)
    assert (memory.host().code, len(memory.bans()), memory.tables()) == ("test-code", 1, [(6, 1)])
    seats = [(bool(each.key), bool(each.word), each.replaced, each.stood_in) for each in stored_seats(home.database, 6)]
    assert seats == [(True, True, False, False), (False, True, False, False), (False, True, True, True)]
    assert UserData(home.folder).settings.names == {"192.0.2.1": "Ann", "192.0.2.2": "Юля"}


def test_the_third_format_keeps_its_handicaps_and_puzzles(home):
    home.folder.mkdir()
    shutil.copy(RELEASES[2], home.database.path)
    shutil.copy(RELEASES[2].with_suffix(".settings.json"), home.folder / "settings.json")
    assert [record.setup.handicaps for record in home.history.newest()] == [(0, 4), (0, 0), (0, 3, 0)]
    done, begun = (StoredPuzzle(home.database, "home ann", KWAN, datetime.date(2026, 3, day), "en") for day in (2, 3))
    assert done.outcome.shared.endswith("dice 1+1+1") and done.streak() == begun.streak() == 2
    log, played = begun.so_far()
    assert not begun.outcome and len(log) == 4 and played == pytest.approx(23, abs=0.5)
    settings = UserData(home.folder).settings
    assert (settings.bell, settings.solver, settings.last["kwan"].handicaps) == (True, "Ann", {"Юля": 3})
