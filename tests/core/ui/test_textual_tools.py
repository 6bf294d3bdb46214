"""Pilot and `textual run` work on the app's class."""

import pytest

from core.engine.clock import ManualClock
from core.ui.app import ParlourApp
from core.ui.menu.history import HistoryPage
from core.ui.menu.learn import OfferPage
from tests.support.pty import Pty, installed


async def test_pilot_presses_clicks_and_reads_in_the_apps_language():
    app = ParlourApp(language="pl", clock=(clock := ManualClock()))
    async with app.run_test() as pilot:
        assert "Historia" in app.page.text("items").content.plain
        await pilot.press("1")
        assert isinstance(app.page, OfferPage)
        clock.advance(1)
        await pilot.press("escape")
        clock.advance(1)
        items = app.page.text("items")
        await pilot.click(items, offset=((80 - items.content.cell_length) // 2 + 2, 0))
        assert isinstance(app.page, HistoryPage)


@pytest.mark.parametrize("where", ["key", "alarm"])
async def test_a_crash_fails_a_pilot_test(where):
    app = ParlourApp(clock=(clock := ManualClock()))
    with pytest.raises(ZeroDivisionError):
        async with app.run_test() as pilot:
            if where == "key":
                app.page.press = lambda key: 1 / 0
                await pilot.press("x")
            else:
                app.reminder().set(1, lambda: 1 / 0)
                clock.advance(1)


def test_textual_run_starts_it_with_the_developer_tools():
    with Pty("textual", "run", "--dev", "core.ui.app:ParlourApp", PATH=installed("")) as term:
        term.expect("History")
        term.step("1", until="First time")
        assert term.press("ctrl+q").finish() == 0
