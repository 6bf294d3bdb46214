import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.ui.pages.commands import command_for, digits, on, places
from core.ui.pages.editor import Editor
from kwan_tui.game import KWAN


def edited(text, keys):
    editor = Editor(40, text)
    for key in keys:
        editor.move(key) or editor.press(key)
    return editor


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        ("rdio", "left left left a", "ra|dio"),
        ("hair drier", "ctrl+w", "hair |"),
        ("hair drier ", "alt+backspace", "hair |"),
        ("hair drier", "alt+left ctrl+u", "|drier"),
        ("hair drier", "home ctrl+right ctrl+k", "hair|"),
        ("hair drier", "ctrl+a delete ctrl+e backspace", "air drie|"),
        ("packs/hats.csv", "ctrl+w", "packs/|"),
        ("zaba", "home right \u0307", "ż|aba"),
        ("за\u0301мок", "home right right backspace", "з|мок"),
    ],
)
def test_the_editing_keys(text, keys, result):
    editor = edited(text, keys.split())
    assert f"{editor.text[: editor.caret]}|{editor.text[editor.caret :]}" == result


@given(
    st.lists(st.sampled_from([*"aж界 ", "left", "right", "home", "alt+b", "alt+f", "delete", "ctrl+w"]), max_size=40)
)
def test_the_caret_is_always_in_view(keys):
    editor = edited("", keys)
    shown = editor.shown(8)
    (caret,) = (span for span in shown.spans if "$cursor" in span.style)
    assert shown.cell_length <= 8 and shown.plain[caret.start] == (editor.text + " ")[editor.caret]


@pytest.mark.parametrize(
    ("layout", "key", "done"),
    [("azerty", "a", 0), ("azerty", "й", 0), ("dvorak", "'", 0), ("dvorak", "c", "c"), ("qwerty", "É", "seat 1")],
)
def test_places_follow_the_layout_and_initials_do_not(layout, key, done):
    commands = [digits(range(4), "", "seat {}".format), places("qw", int), on("c", "", lambda: "c")]
    assert command_for(key, commands, layout)() == done


async def test_a_name_is_mended_in_place_and_no_chord_leaves_the_form(terminal):
    term = await terminal(start=lambda group: group.set_up(None, KWAN))
    form = term.page
    form.cursor = 1
    await term.press("Zoe x", "\x1b\x7f", "backspace", "\x1bb", "é", "\x1bx")
    assert term.page is form and form.row.editor.text == "éZoe"
    x, y = term.find("éZoe")
    assert term.cells[y][x + 1].bg != term.cells[y][x].bg == term.cells[y][x + 2].bg
    await term.press("up", "3")
    assert "changed with ← and →" in term.text


@pytest.mark.parametrize("enter", [b"\r\n", b"\r\r", b"\n\n"])
async def test_a_doubled_enter_insists_on_nothing(terminal, enter):
    term = await terminal(game=KWAN, no_special_die=True)
    await term.press("enter", "x", "escape", "&", "blaket")
    await term.send(enter, 0.5)
    assert not term.phase.round.calls and term.page.editor().text == "blaket"
    await term.press("enter")
    assert [(call.seat, call.word) for call in term.phase.round.calls] == [(0, "blaket")]
