"""A screen for each seat: times, the tiles' backs, and what goes on by itself."""

import pytest

from core.seats import Level
from core.store.settings import LastSetup
from tests.support.screen import CURSOR_ANSWER
from tests.support.tables import NAMES, table_of
from tests.twardowski_tui.screens import pass_time, screen_at
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip, Point
from twardowski_tui.rules.model import Choosing, PickingCard, Showing
from twardowski_tui.tiles import KEYS, changed_phrases


async def unmasked(terminal, *, stalled):
    """Tile S is turned, and the picture has just been sent to Bob and Cyd."""
    table = table_of(TWARDOWSKI, NAMES[:3], own_screens=True)
    screens = [await screen_at(terminal, table, seat) for seat in (1, 2)]
    table.everybody_goes_on()
    table.act(0, Flip(KEYS.index("s")))
    screens[stalled - 1].answers = False
    await pass_time(table, screens, 1.7)
    return table, screens


async def test_a_rivals_stalled_link_does_not_shorten_a_time(terminal):
    table, screens = await unmasked(terminal, stalled=2)
    await pass_time(table, screens, 2)
    await screens[0].press("s")
    assert table.phase.guesses[0].seconds == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize(("looked", "counted"), [(1.0, 1.0), (0.0, 2.0)])
async def test_a_time_counts_from_the_pictures_arrival_unless_the_key_came_with_it(terminal, looked, counted):
    table, screens = await unmasked(terminal, stalled=1)
    await pass_time(table, screens, 2)
    await screens[0].send(CURSOR_ANSWER * 2)
    await pass_time(table, screens, looked)
    await screens[0].press("s")
    assert table.phase.guesses[0].seconds == pytest.approx(counted, abs=0.15)


async def test_a_new_page_in_mid_search_does_not_start_the_time_again(terminal):
    table, screens = await unmasked(terminal, stalled=2)
    await pass_time(table, screens, 8)
    again = await screen_at(terminal, table, 1)
    await again.press("s")
    assert table.phase.guesses[0].seconds > 5


async def test_the_guided_round_counts_the_time_in_which_its_note_is_read(terminal, home):
    home.settings.last["twardowski"] = LastSetup([""], [Level.EASY])
    term = await terminal()
    await term.press("2", "enter", "enter")
    await term.wait(8)
    await term.press(KEYS[term.table.view(1).flipped])
    assert 4 < term.phase.guesses[0].seconds < 8


async def test_the_changer_looks_at_backs_and_the_seekers_screen_gets_no_byte(terminal):
    table = table_of(TWARDOWSKI, own_screens=True)
    changer, seeker = [await screen_at(terminal, table, seat) for seat in (0, 1)]
    table.everybody_goes_on()
    await pass_time(table, [changer, seeker], 1)
    start, view = len(seeker.raw), table.view(0)
    await changer.press("space", "v", "q", "right")
    await seeker.wait(0.1)
    was, now = changed_phrases(view.inn[5], view.backs[5])
    assert f"{was['en']} → {now['en']}" in changer.text and isinstance(table.phase, Choosing)
    assert not seeker.raw[start:]
    await changer.press("enter")
    assert table.view(0).flipped == 5


async def test_a_miss_is_the_changers_win_shows_both_tiles_and_moves_on_by_itself(terminal):
    table = table_of(TWARDOWSKI, own_screens=True)
    screens = changer, seeker = [await screen_at(terminal, table, seat) for seat in (0, 1)]
    table.everybody_goes_on()
    table.act(0, Flip(KEYS.index("s")))
    await pass_time(table, screens, 2)
    table.act(1, Point(KEYS.index("e")))
    await pass_time(table, screens, 5)
    assert isinstance(table.phase, Showing) and all(each in seeker.text for each in ("✓S", "✗E", "Bob pointed at E"))
    titles = [set("".join(each.page.picture("cards").canvas.picture[:8])) - {"."} for each in (changer, seeker)]
    assert titles == [{"y"}, {"P"}]
    await pass_time(table, screens, 1.1)
    assert isinstance(table.phase, PickingCard)


async def test_a_spectator_is_not_asked_to_accuse(terminal):
    spectator = await screen_at(terminal, table_of(TWARDOWSKI, own_screens=True))
    assert "accuse" not in spectator.text
    await spectator.press("tab")
    assert "One of these six" in spectator.text and "accuse" not in spectator.text
