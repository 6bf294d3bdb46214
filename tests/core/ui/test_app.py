import asyncio
import re

import pytest

from core.i18n import Refusal
from core.seats import checked_name
from core.store.user_data import UserData
from core.ui.menu.main_menu import MenuPage
from core.ui.playing.pause import PausePage
from kwan_tui.game import KWAN
from kwan_tui.rules import model as kwan
from tests.support.fitting import overflows
from tests.support.tables import fitting_words, saved_table
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules import model as inn
from twardowski_tui.suspects import AS_TWARDOWSKI

both_games = pytest.mark.parametrize("game", [KWAN, TWARDOWSKI], ids=["kwan", "twardowski"])
ODD_NAMES = ["[/]", "[b]x\\", "{name}%s", "猫猫猫猫猫猫猫猫猫猫猫猫", "🐱 Tom", "WWWWWWWWWWWW"]


async def run_clock(term):
    """Into the part of either game in which the sand runs."""
    await term.press("enter")
    if term.table.game is TWARDOWSKI:
        await term.press("s", pause=2)


def left(table):
    return table.view(None).phase.hourglass.left(table.now)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_twardowski_by_mouse_alone(terminal, size):
    term = await terminal(size=size)
    for text in ("2  Pan Twardowski", "I know the game"):
        await term.click(text)
    x, y = term.find("Difficulty")
    await term.click(x + 39, y)
    await term.click("Start")
    assert term.table.setup.values["difficulty"] == "hard"
    await term.click("ready")
    x, y = term.page.query_one("#inn").region.center
    await term.click(int(x) + 2, int(y) + 1)
    await term.wait(2)
    await term.click(int(x) + 2, int(y) + 1)
    assert (term.phase.tile, term.phase.reader) == (10, 1)
    await term.click("to the hints")
    await term.click("  4  ")
    for text in (
        "show the card",
        "I will remember",
        "suspects, accuse",
        "6 ",
        "Player 2",
        "yes, accuse him",
        "2 ",
        "skip",
    ):
        suspects = term.table.view(None).suspects
        await term.click(text + suspects[int(text[0]) - 1].name if text[0].isdigit() else text)
    assert (term.phase.accuser, term.phase.portraits, term.table.view(None).looked[1]) == (1, (5, 1), {3})
    for text in ("go on", "skip", "go on", "rematch", "menu", "Leave the game"):
        await term.click(text)
    assert isinstance(term.page, MenuPage)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_kwan_by_mouse_but_for_the_words(terminal, size):
    term = await terminal(game=KWAN, size=size, target=1, no_special_die=True)
    await term.click("roll")
    round = term.phase.round
    for name, die in (("Bob", 0), ("Ann", 1), ("Bob", 2)):
        x, y = term.page.query_one("#players").region.offset
        await term.click(x + 3, y + 1 + (name == "Bob"))
        await term.click(*map(int, term.page.query_one("#topic-2").region.center))
        await term.press(round.faces[die].letter + "xqzj" + "j" * die)
        await term.click("call")
        await term.click("insist")
    await term.wait(60)
    assert [(call.seat, call.topic) for call in term.phase.round.calls] == [(seat, round.card[2]) for seat in (1, 0, 1)]
    for text in ("xqzjj ", "object", "withdraw", "score", "go on"):
        await term.click(text)
    assert term.phase == kwan.Over(1) and term.table.view(None).standing[0] == 0


@both_games
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_odd_names_are_shown_as_typed_and_the_layout_holds(terminal, game, size):
    term = await terminal(game=game, people=ODD_NAMES, size=size)
    assert all(name in term.text for name in ODD_NAMES[:3])
    for keys in (["enter"], ["s", "s", "s", "1"], ["4"], ["1[b]x\\", "enter"], ["enter"], ["f1"]):
        await term.press(*keys)
        assert not list(overflows(term.page))


def test_a_name_loses_what_a_terminal_would_obey():
    assert checked_name("\x1b]0;x\x07A\u202eb\x9b\n c") == "]0;xAb c"
    for name in ("\x1b\x07", "x" * 13):
        with pytest.raises(Refusal):
            checked_name(name)


@both_games
@pytest.mark.parametrize("key", ["escape", "f1"])
async def test_a_dialog_key_pressed_twice_opens_one_dialog_and_the_clock_stops(terminal, game, key):
    term = await terminal(game=game)
    await run_clock(term)
    table, before = term.table, left(term.table)
    await term.send({"escape": b"\x1b\x1b\x1b[Z", "f1": b"\x1bOP\x1bOP"}[key], pause=99)
    assert len(term.app.screen_stack) == 3 and left(table) == before
    await term.press("escape", pause=1)
    assert term.table is table and left(table) == pytest.approx(before - 1, abs=0.1)


@both_games
async def test_a_small_terminal_says_what_it_needs_waits_and_recovers(terminal, game):
    term = await terminal(game=game)
    await run_clock(term)
    before = left(term.table)
    for size in ((79, 24), (80, 22), (1, 1), (60, 10)):
        await term.resize_to(*size)
    await term.press("s", "escape", pause=99)
    assert "needs 80x23 or more. This window is 60x10" in term.text and left(term.table) == before
    for size in ((150, 45), (200, 60), (100, 30), (80, 24)):
        await term.resize_to(*size)
        assert not list(overflows(term.page))
    await term.wait(1)
    assert left(term.table) == pytest.approx(before - 1) and "F1 help" in term.text


@both_games
@pytest.mark.parametrize(
    ("env", "allowed"),
    [
        ({"TERM": "xterm-256color"}, r"[34]8;5;\d+"),
        ({"TERM": "screen"}, r"\b(?:[349]|10)[0-7]\b"),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, r"[34]8;5;(?:16|2(?:3[1-9]|[45]\d))"),
        ({"TERM": "xterm", "NO_COLOR": "1"}, r"\b(?:[349]|10)[07]\b"),
    ],
)
async def test_each_terminal_gets_only_colours_that_it_has_and_a_cursor_that_shows(terminal, game, env, allowed):
    term = await terminal(game=game, env=env)
    await run_clock(term)
    before = term.cells[1:16]
    await term.press(*(["right"] if game is TWARDOWSKI else ["1", next(fitting_words(term.table.view(None)))]))
    assert (
        sum(a != b for old, new in zip(before, term.cells[1:16], strict=True) for a, b in zip(old, new, strict=True))
        > 8
    )
    styles = b";".join(re.findall(rb"\x1b\[([\d;]*)m", term.raw)).decode()
    assert set(re.sub(allowed, "", styles).split(";")) <= {"", "0", "1", "9", "22"}


async def test_settings_act_at_once_and_are_kept(terminal, home):
    term = await terminal()
    await term.click("Settings")
    await term.press("right", "right", "down", "right", "right")
    start = len(term.raw)
    await term.press("down", "enter")
    assert "НАСТРОЙКИ" in term.text and b"38;2;" not in term.raw[start:] and b"38;5;" in term.raw[start:]
    kept = UserData(home.folder).settings
    assert (kept.language, kept.colours, kept.animations) == ("ru", "256", False)


@pytest.mark.parametrize("animations", [True, False])
async def test_any_key_skips_an_animation_and_a_setting_turns_them_off(terminal, home, animations):
    home.settings.animations = animations
    term = await terminal(game=TWARDOWSKI)
    await term.press("tab", "1", "1", "enter", "2")
    assert ("is Twardowski!" in term.text) is not animations
    await term.press("k")
    assert "is Twardowski!" in term.text


async def test_set_up_remembers_so_that_playing_again_is_one_key(terminal, home):
    term = await terminal()
    await term.press(
        "1", "down", "enter", "Ann", "enter", "Юля", "down", "right", "down", "right", *["down"] * 5, "right", "enter"
    )
    first = term.table.setup
    assert [seat.name for seat in first.seats] == ["Ann", "Юля", "Fox"] and first.values["seconds"] == 65
    again = await terminal(home=UserData(home.folder))
    await again.press("1", "enter")
    assert again.table.setup == first


@both_games
async def test_the_menu_offers_to_continue_and_the_game_comes_back_paused(terminal, home, game):
    term = await terminal(game=game)
    await run_clock(term)
    await term.wait(5)
    await term.group.leave()
    again = await terminal(home=UserData(home.folder))
    assert "Continue" in again.text
    await again.press("enter", pause=60)
    assert isinstance(again.page, PausePage)
    await again.press("enter", pause=0)
    assert again.phase == term.phase and left(again.table) == pytest.approx(left(term.table), abs=0.5)


async def test_a_replay_steps_both_ways_and_an_unfinished_game_keeps_its_secrets(terminal, home):
    term = await terminal(game=TWARDOWSKI, people=["Ann"], bots=["easy"], first=2, notebook=True)
    await term.press("enter", pause=4)
    await term.press("1234qwerasdfzxcv"[term.table.view(1).flipped], "enter", "1", "enter", "enter")
    await term.press("q", pause=2)
    replay = await terminal(home=UserData(home.folder))
    await replay.click("History")
    await replay.press("enter")
    screens = [replay.text]
    for _ in range(10):
        await replay.press("right", pause=0)
        screens.append(replay.text)
    await replay.press("right", pause=0)
    assert isinstance(replay.phase, inn.Choosing), "it stops short of the search that can be resumed"
    assert not any(text in screen for screen in screens for text in (*AS_TWARDOWSKI.values(), "↻"))
    for screen in reversed(screens[:-1]):
        await replay.press("left", pause=0)
        assert replay.text == screen


async def test_history_reads_more_games_as_the_cursor_reaches_them(terminal, home):
    for _ in range(70):
        saved_table(home)
    term = await terminal()
    await term.click("History")
    assert len(term.page._records) < 70
    await term.press(*["down"] * 75, pause=0)
    assert re.search(r"▶ 1 ", term.text)


@both_games
@pytest.mark.parametrize("turns", (0, 2, 4, 8, 16))
async def test_quitting_while_a_page_is_still_opening_is_no_crash(terminal, game, turns):
    term = await terminal(game=game)
    term.stream.feed(b"\x1bOP")
    for _ in range(turns):
        await asyncio.sleep(0)
    term.app.exit()
    await term.task
    assert term.app.crash is None
