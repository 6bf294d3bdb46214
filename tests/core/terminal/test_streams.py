import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from core.graphics.palette import PALETTE, ColourMode
from core.terminal.input import LONGEST_PASTE, InputReader, LongPaste
from core.terminal.output import repainted
from tests.support.screen import BROKEN, Screen


def keys(*packets):
    reader = InputReader()
    found = [message for packet in packets for message in reader.feed(packet)] + reader.give_up()
    return [
        message.character if message.is_printable else message.key
        for message in found
        if isinstance(message, events.Key)
    ]


@pytest.mark.parametrize("junk", BROKEN)
def test_broken_input_types_nothing_wherever_the_packets_are_cut(junk):
    data = b"a" + junk + "ж".encode() + b"\x1b[A"
    for cut in range(len(data)):
        assert keys(data[:cut], data[cut:]) == ["a", "ж", "up"]


def test_escape_alone_and_before_a_chord():
    assert keys(b"\x1b") == ["escape"]
    assert keys(b"\x1b\x1b1") == ["escape", "alt+1"]


def test_an_old_style_click_is_a_click():
    (click,) = InputReader().feed(b"\x1b[M " + bytes([32 + 100, 32 + 5]))
    assert (type(click), click.screen_offset) == (events.MouseDown, (99, 4))


def test_a_paste_is_bounded_and_cannot_hold_the_keyboard():
    reader = InputReader()
    assert reader.feed(b"\x1b[200~") + reader.feed(b"x" * 10**6) == []
    assert [type(paste) for paste in reader.give_up()] == [LongPaste]
    (longest,) = reader.feed(b"\x1b[200~" + b"x" * LONGEST_PASTE + b"\x1b[201~")
    assert longest.text == "x" * LONGEST_PASTE
    assert [paste.text for paste in reader.feed(b"\x1b[200~ab\x1b[20") + reader.feed(b"1~")] == ["ab"]


@given(
    st.lists(
        st.one_of(
            st.binary(max_size=9),
            st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", b"\x1b[200~", b"\x1bO", b";", b"0", b"M", b"u"]),
        )
    )
)
def test_after_any_bytes_and_a_silence_keys_work(packets):
    reader = InputReader()
    for packet in packets:
        reader.feed(packet)
    reader.give_up()
    assert [message.key for message in reader.feed(b"a\r")] == ["a", "enter"]


paints = st.sampled_from([paint.rgb for paint in PALETTE.values()][:4])


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "1;", "9;"]), paints, paints, st.sampled_from(["a", "  ", "▀", "\x1b[1;4H"])),
        max_size=12,
    )
)
def test_repainting_changes_the_bytes_but_not_the_picture(runs):
    output = "\x1b[1;1H" + "".join(
        "\x1b[{}38;2;{};{};{};48;2;{};{};{}m{}\x1b[0m".format(m, *ink, *paper, text) for m, ink, paper, text in runs
    )

    def seen(text):
        screen = Screen((30, 1))
        screen.raw += text.encode()
        return [cell.bg if cell.data == " " and not cell.strikethrough else cell for cell in screen.cells[0]]

    assert seen(repainted(output, ColourMode.TRUE)) == seen(output)


@pytest.mark.parametrize(
    ("mode", "codes"),
    [("256", "38;5;94;48;5;235"), ("16", "33;40"), ("grey", "38;5;240;48;5;235"), ("grey-16", "90;40")],
)
def test_colours_are_mapped_as_the_palette_says(mode, codes):
    assert repainted("\x1b[38;2;133;80;42;48;2;69;42;32mx\x1b[0m", ColourMode(mode)) == f"\x1b[{codes}mx\x1b[m"
