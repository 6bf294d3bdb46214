"""What a game written against the first release relies on. Never change the files in first_release/."""

import importlib
import importlib.util
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from core import aliases
from core.engine.simulation import play_out
from tests.support.tables import setup_of

FOLDER = Path(__file__).parent / "first_release"


def test_every_old_import_still_works():
    names = {}
    exec((FOLDER / "imports.txt").read_text(), names)
    assert names["PlayPage"] is importlib.import_module("core.ui.playing.page").PlayPage


@pytest.mark.parametrize("old", aliases.RENAMED)
def test_a_renamed_name_is_the_new_object(old):
    module = importlib.import_module(f"core.{old}")
    for name, target in aliases.RENAMED[old].items():
        assert getattr(module, name) is resolve_name(f"core.{target}")
    assert not hasattr(module, "no_such_name")


async def test_that_releases_pig_runs_unchanged(terminal, monkeypatch):
    spec = importlib.util.spec_from_file_location("old_pig", FOLDER / "pig.py")
    monkeypatch.setitem(sys.modules, "old_pig", module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    assert play_out(module.PIG, setup_of(module.PIG, (), ["easy", "hard"]), 1).finished
    term = await terminal(game=module.PIG, goal=1, size=(80, 23))
    while not term.table.summary.finished:
        await term.press("space", "b")
    assert "wins!" in term.text and term.page.shell is term.app
    await term.press("enter")
    assert not term.table.summary.finished
