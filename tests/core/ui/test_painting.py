"""What is sent to the terminal, and how much."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.graphics.palette import PALETTE
from core.graphics.pixels import CLEAR, paste
from core.ui.widgets.canvas_view import _half_blocks
from tests.support.screen import CURSOR_QUERY
from twardowski_tui.game import TWARDOWSKI


@given(st.lists(st.tuples(st.sampled_from("kry"), st.sampled_from("kry")), max_size=12))
def test_half_blocks_show_the_pixels(cells):
    top, bottom = ("".join(cell[half] for cell in cells) for half in (0, 1))
    shown = []
    for text, style, _ in _half_blocks(top, bottom):
        ink, paper = style.color.triplet, style.bgcolor.triplet
        shown += [{" ": (paper, paper), "▀": (ink, paper), "▄": (paper, ink)}[glyph] for glyph in text]
    assert shown == [(PALETTE[upper].rgb, PALETTE[lower].rgb) for upper, lower in cells]


@given(st.integers(-5, 6), st.integers(-3, 4))
def test_a_sprite_is_cut_at_every_edge(x, y):
    ground, sprite = ("abcd", "efgh", "ijkl"), ("R.S", ".TU")
    over = {(x + a, y + b): pixel for b, row in enumerate(sprite) for a, pixel in enumerate(row) if pixel != CLEAR}
    expected = ["".join(over.get((a, b), pixel) for a, pixel in enumerate(row)) for b, row in enumerate(ground)]
    assert list(paste(ground, sprite, x, y)) == expected


@pytest.mark.parametrize("room", ["inn", "yard"])
@pytest.mark.parametrize(("env", "most"), [({"COLORTERM": "truecolor"}, 16_000), ({"TERM": "xterm-256color"}, 15_000)])
async def test_the_inn_comes_back_within_its_bytes(terminal, room, env, most):
    term = await terminal(game=TWARDOWSKI, env=env, room=room)
    await term.press("enter")
    await term.press("s", pause=1.2)
    start = len(term.raw)
    await term.wait(0.45)
    assert "has changed" in term.text and CURSOR_QUERY in term.raw[start:] and len(term.raw) - start <= most


async def test_a_new_page_is_sent_once_and_again_only_on_request(terminal):
    term = await terminal()
    await term.press("f1")
    assert term.raw.count(b"HELP") == 1
    await term.send(b"\x0c")
    assert term.raw.count(b"HELP") == 2


@pytest.mark.parametrize("room", ["inn", "yard"])
async def test_the_large_inn_comes_back_within_its_bytes(terminal, room):
    term = await terminal(game=TWARDOWSKI, size=(160, 50), room=room)
    await term.press("enter")
    await term.press("s", pause=1.2)
    start = len(term.raw)
    await term.wait(0.45)
    assert "has changed" in term.text and 20_000 < len(term.raw) - start <= 64_000
