"""The day's puzzle."""

import base64
import datetime
import shutil
from pathlib import Path

import asyncssh
import pytest

from core.cli.parlour import main
from core.engine.clock import ManualClock
from core.engine.puzzle import puzzle_seed, puzzle_setup
from core.engine.table import Table
from core.store.user_data import UserData
from core.ui.menu.daily_game import ResultPage
from kwan_tui.game import KWAN
from tests.support.guests import Party, eventually
from tests.support.tables import fitting_words
from tests.support.terminal import daily_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.plainness import plainness
from twardowski_tui.tiles import KEYS

DAY = datetime.date(2026, 3, 1)


def dealt(game, day, language="en", name="Ann"):
    return Table(game, puzzle_setup(game, name, language), ManualClock(), seed=puzzle_seed(game, day, language))._state


async def pass_three_rounds(term):
    await term.press(*["enter", "0"] * 3)


def test_it_depends_on_the_date_and_the_language_alone():
    for game, part in ((KWAN, "puzzle"), (TWARDOWSKI, "tiles")):
        deals = [dealt(game, DAY), dealt(game, DAY.replace(day=2)), dealt(game, DAY, "pl")]
        assert getattr(dealt(game, DAY, name="Bob"), part) == getattr(deals[0], part)
        assert len({repr(getattr(deal, part)) for deal in deals}) == 3


def test_five_changes_grow_subtler():
    for day in range(1, 29):
        state = dealt(TWARDOWSKI, DAY.replace(day=day))
        plain = [plainness(*(side.picture for side in state.tiles[tile])) for tile in state.puzzle]
        assert len(set(state.puzzle)) == 5 and plain == pytest.approx(sorted(plain, reverse=True), abs=1e-6)


async def test_leaving_is_no_second_try(terminal):
    term = await terminal(start=daily_of(KWAN))
    await term.press("enter")
    await term.press(next(fitting_words(term.table.view(None))), "enter")
    await term.wait(30)
    round, now = term.phase.round, term.table.now
    term.app.exit()
    await term.task
    again = await terminal(start=daily_of(KWAN))
    await again.press("enter", pause=0)
    assert again.phase.round == round and again.table.now == pytest.approx(now, abs=0.6)
    await again.press("", "0", "enter")
    assert again.phase.round == dealt(KWAN, DAY).puzzle[1]


async def test_it_counts_once_and_its_line_spoils_nothing(terminal, home):
    term = await terminal(start=daily_of(KWAN))
    await term.press("enter")
    card, word = term.phase.round.card, next(fitting_words(term.table.view(None)))
    await term.press(word, "enter", "0", "enter", "0", "enter", "0")
    (shared,) = term.app.parting_lines
    assert shared.startswith("Parlour Kwan 2026-03-01 en: ") and shared.endswith("dice 1/36, 1 day running")
    assert b"]52;c;" + base64.b64encode(shared.encode()) in term.raw
    again = await terminal(start=daily_of(KWAN))
    assert isinstance(again.page, ResultPage) and shared in again.text and card[0] in again.text
    assert not home.history.newest() and not home.continuable()


async def test_junk_takes_no_die_though_nobody_is_there_to_object(terminal):
    term = await terminal(start=daily_of(KWAN))
    await term.press("enter")
    await term.press(term.phase.round.faces[0].letter + "qdq", "enter", "enter", "enter")
    assert not term.phase.round.calls


async def test_what_was_missed_is_named(terminal):
    term = await terminal(start=daily_of(TWARDOWSKI))
    for number in range(5):
        await term.press("tab", "enter", pause=3)
        await term.press("0" if number == 3 else KEYS[term.table.view(1).flipped], "enter")
    assert "■■■□■ 4/5" in term.text and "4. " in term.text and term.text.count("→") == 1


async def test_a_streak_in_a_home_of_the_first_format_grows_and_a_missed_day_ends_it(terminal, tmp_path):
    (folder := tmp_path / "old").mkdir()
    shutil.copy(Path(__file__).parent / "core/store/releases/format-1.db", folder / "parlour.db")
    for day, streak in ((1, "1 day"), (2, "2 days"), (3, "3 days"), (5, "1 day")):
        term = await terminal(home=(home := UserData(folder)), start=daily_of(KWAN, DAY.replace(day=day)))
        await pass_three_rounds(term)
        assert term.app.parting_lines[0].endswith(f"{streak} running") and home.history.newest()
        home.database.close()


@pytest.mark.parametrize("damage", ["outcome = 'x'", 'outcome = NULL, events = \'[[0, "Nonsense", "{}"]]\''])
async def test_a_damaged_row_is_played_again(terminal, home, damage):
    await pass_three_rounds(await terminal(start=daily_of(KWAN)))
    with home.database.writing() as connection:
        connection.execute(f"UPDATE puzzles SET {damage}")
    await pass_three_rounds(await terminal(start=daily_of(KWAN)))
    assert isinstance((await terminal(start=daily_of(KWAN))).page, ResultPage)


async def test_two_at_one_home_each_have_a_go(terminal):
    ann = await terminal()
    bob = await terminal(joins=ann)
    await ann.press("7", "enter")
    await pass_three_rounds(ann)
    await bob.press("7")
    assert "✓" not in bob.text
    await bob.press("up", "backspace", "1")
    assert "✓ 0" in bob.text


async def test_a_guests_go_stays_with_their_key_and_the_line_is_printed_on_leaving(home):
    async with Party(home) as party:
        ann = await party.guest("Ann", key=(key := asyncssh.generate_private_key("ssh-ed25519")))
        await ann.press("down", "down", "enter", "enter")
        await pass_three_rounds(ann)
        await ann.press("ctrl+q")
        await eventually(lambda: b"Parlour Kwan" in ann.raw.partition(b"\x1b[?1049l")[2])
        for name, proof, done in (("Ann", None, False), ("Annie", key, True)):
            guest = await party.guest(name, key=proof)
            await guest.press("down", "down", "enter")
            assert ("✓" in guest.text) is done


@pytest.mark.parametrize("wrong", [["--date", "2026-02-30"], ["--date", "20260301"], ["chess"]])
def test_a_wrong_call_is_named(wrong, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["daily", *wrong])
    assert wrong[-1] in capsys.readouterr().err
