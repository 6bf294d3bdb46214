"""The example in docs/third-game gets everything by registering itself."""

import json
import subprocess
from pathlib import Path

import pytest

from core.cli import main
from core.engine import registry
from core.store.user_data import UserData
from tests.support.fitting import overflows
from tests.support.guests import Party
from tests.support.pty import installed


@pytest.fixture(autouse=True)
def pig(tmp_path_factory, monkeypatch):
    target = tmp_path_factory.getbasetemp() / "pig"
    if not target.exists():
        source = Path(__file__).parents[1] / "docs" / "third-game"
        subprocess.run(
            [installed("uv"), "pip", "install", "-q", "--python", installed("python"), "--target", target, source],
            check=True,
        )
    monkeypatch.syspath_prepend(target)
    registry._entries.cache_clear()
    yield
    registry._entries.cache_clear()


async def test_the_menu_saves_and_replay(terminal, home):
    term = await terminal()
    await term.press("right")
    assert "2  Pig" in term.text and not list(overflows(term.page))
    await term.press("right")
    assert "3  Pan Twardowski" in term.text
    await term.press("2", "enter", "space", "b", "space")
    played = term.table.view(None)

    await term.group.leave()
    again = await terminal(home=UserData(home.folder))
    await again.press("enter", "enter")
    assert again.table.view(None) == played
    while not again.table.summary.finished:
        await again.press("space", "space", "b", pause=0.3)
    end = again.table.view(None)
    await again.wait(1)
    await again.press("escape")
    await again.click("History")
    await again.press("enter", "end")
    assert again.table.view(None) == end and "wins!" in again.text


async def test_own_screens(home):
    async with Party(home) as party:
        ann, bob = await party.guest("Ann"), await party.guest("Bob")
        await party.play("twardowski", ann, bob)  # the second game in the list, which is now Pig
        assert "roll" in ann.text and "roll" not in bob.text
        await ann.press("b")
        assert "Bob has 0 to bank" in ann.text and "roll" in bob.text


def test_simulate(capsys):
    assert (
        main(["simulate", "pig", "--games", "50", "--bots", "easy,hard", "--goal", "100", "--seed", "1", "--json"]) == 0
    )
    easy, hard = json.loads(capsys.readouterr().out)["wins"]
    assert easy + hard == 50 and hard > easy
