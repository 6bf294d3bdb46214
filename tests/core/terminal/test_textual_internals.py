"""Each private name of Textual's that we use still does what it is there for."""

import sys
from collections import Counter

from core.terminal import textual_internals as internals
from core.terminal.input import InputReader
from core.terminal.textual_internals import AppInternals
from kwan_tui.game import KWAN


async def test_textual_still_calls_what_we_override_and_heeds_what_we_set(terminal, monkeypatch):
    overridden, called = [name for name in vars(AppInternals) if name[0] == "_" != name[1]], Counter()
    overridden = [name for name in overridden if callable(vars(AppInternals)[name])]
    for name, method in [(name, getattr(AppInternals, name)) for name in overridden]:

        def spy(app, *arguments, name=name, own=method):
            called[name] += 1
            return own(app, *arguments)

        monkeypatch.setattr(AppInternals, name, spy)
    streams = sys.stdout, sys.stderr
    term = await terminal(game=KWAN)
    assert (sys.stdout, sys.stderr) == streams and not term.page.query("Tooltip, ToastRack") and not term.app.leaving
    board = term.page.query_one("#players")
    assert (
        internals.visible_place(board) == board.region and internals.visible_place(term.page.text("too-small")) is None
    )
    assert "Ann" in internals.whole_frame(term.page).render_segments(term.app.console)
    assert board._styles_cache._cache and internals.StylesCache.get_inner_outer.cache_info().currsize
    internals.forget_lines(board)
    internals.release_widgets()
    assert not board._styles_cache._cache and not internals.StylesCache.get_inner_outer.cache_info().currsize
    term.page.call_later(lambda: 1 / 0)
    await term.task
    assert isinstance(term.app.crash, ZeroDivisionError) and len(overridden) == 3 and set(called) == set(overridden)
    term.app.crash = None


async def test_in_a_crowd_a_layout_waits_for_its_turn_and_then_comes(terminal, monkeypatch):
    term = await terminal(game=KWAN)
    monkeypatch.setattr(internals, "CROWD", 0)
    monkeypatch.setattr(internals.TakingTurns, "next_turn", float("inf"))
    term.page._layout_required = True
    term.page._on_timer_update()
    assert term.page._layout_required
    internals.TakingTurns.next_turn = 0.0
    await term.wait(0)
    assert not term.page._layout_required and internals.TakingTurns.next_turn > 0
    assert term.page._update_timer._callback.__func__ is internals.TakingTurns._on_timer_update


def test_the_parser_names_keys_and_keeps_no_cache():
    assert [key.key for key in InputReader().feed(b"\x1b[A\x1b[97;5u")] == ["up", "ctrl+a"]
    assert not hasattr(internals.SequenceParser._parse_extended_key, "cache_info")


async def test_apps_that_overlap_leave_the_standard_streams_alone(terminal):
    streams = sys.stdout, sys.stderr
    for term in (await terminal(), await terminal()):  # the first to come is the first to go
        term.app.exit()
        await term.task
    assert (sys.stdout, sys.stderr) == streams
