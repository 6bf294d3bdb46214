"""The tiles' keys and the buzzers lie in the same places on every keyboard."""

import pytest

from tests.support.tables import NAMES
from twardowski_tui.game import TWARDOWSKI

TILE_Q, TILE_Z = 4, 12


@pytest.mark.parametrize(
    ("layout", "key", "label", "tile", "buzzer"),
    [
        ("azerty", "a", "A", TILE_Q, "n"),
        ("qwertz", "y", "Y", TILE_Z, "n"),
        ("dvorak", "'", "'", TILE_Q, "b"),
        ("colemak", "я", "Z", TILE_Z, "k"),
    ],
)
async def test_keys_labels_and_clicks_follow_the_layout(terminal, layout, key, label, tile, buzzer):
    term = await terminal(game=TWARDOWSKI, people=NAMES[:3])
    term.app.settings.keyboard = layout
    await term.press("enter")
    await term.press("3", pause=2.5)
    await term.press(key)
    assert f"Who pointed at {label}?" in term.text and f" {buzzer.upper()}  {NAMES[1]}" in term.text
    await term.press("escape")
    y, row = next((y, row) for y, row in enumerate(term.text.splitlines()) if row.lstrip().startswith(label))
    await term.click(row.index(label), y)
    await term.wait(1)
    await term.press(buzzer)
    assert [(guess.seat, guess.tile) for guess in term.phase.guesses] == [(1, tile)]
