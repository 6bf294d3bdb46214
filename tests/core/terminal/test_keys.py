from types import SimpleNamespace as Fields
from typing import get_args

import pytest
from textual import events

from core.terminal.input import InputReader
from core.terminal.keyboard import Layout, labels_at, place_of
from core.terminal.windows import KeyRecords

TILES = "1234qwerasdfzxcv"


def heard(*packets):
    reader = InputReader()
    found = [message for packet in packets for message in reader.feed(packet)] + reader.give_up()
    return [message.key if isinstance(message, events.Key) else type(message).__name__ for message in found]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b\x7f", ["alt+backspace"]),
        (b"\x1b\x08", ["alt+backspace"]),
        (b"\x1bbx", ["alt+b", "x"]),
        (b"\x1b1", ["alt+1"]),
        (b"\x1b\r", ["alt+enter"]),
        (b"\x1b\t", ["shift+tab"]),
        ("\x1bжa".encode(), ["alt+ж", "a"]),
        (b"\x1b\x1b[D", ["alt+left"]),
        (b"\x1b[1;3C", ["alt+right"]),
        (b"\x1b\x11", ["ctrl+q"]),
        (b"\x1b\x1b", ["escape", "escape"]),
        (b"\x1b\x1b[3;9R", ["escape", "CursorPosition"]),
        (b"\x1b\x1b[0n", ["escape", "CursorPosition"]),
        (b"\x1b\x1b[200~a\x1b[201~", ["escape", "Paste"]),
        (b"\x1bP1+r5463\x1b\\\x1b[>83;40900;0ca", ["Answer", "Answer", "a"]),
        (b"a\r\nb\r\0", ["a", "enter", "b", "enter"]),
        (b"\r\n\r\n\r\r", ["enter"] * 4),
    ],
)
def test_chords_answers_and_line_ends_wherever_the_packets_are_cut(data, keys):
    for cut in range(len(data)):
        assert heard(data[:cut], data[cut:]) == keys


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("qwerty", TILES),
        ("qwertz", "1234qwerasdfyxcv"),
        ("azerty", "1234azerqsdfwxcv"),
        ("dvorak", "1234',.paoeu;qjk"),
        ("colemak", "1234qwfparstzxcv"),
    ],
)
def test_the_tiles_keys_lie_alike_under_every_layout(layout, labels):
    assert labels_at(TILES, layout) == labels
    for typed in (labels, labels.upper(), "1234йцукфывАячсм", "1234йцукфІваячсм"):
        assert "".join(place_of(key, layout) for key in typed) == TILES


@pytest.mark.parametrize("layout", get_args(Layout))
def test_no_other_letter_is_taken_for_a_tile(layout):
    others = set("abcdefghijklmnopqrstuvwxyzенгшщзхъпролджэитьбю") - set(labels_at(TILES, layout))
    assert not {place_of(key, layout) for key in others} & set(TILES)


def test_the_windows_console_gives_utf8_whatever_its_records_hold():
    def records(units, down=True, code=0):
        keys = (Fields(uChar=Fields(UnicodeChar=unit), bKeyDown=down, wVirtualKeyCode=code) for unit in units)
        return [Fields(EventType=1, Event=Fields(KeyEvent=key)) for key in keys]

    keys = KeyRecords()
    assert keys.bytes_of([*records("ż\0\udc00"), *records("ż", down=False), *records("\ud83d")]) == "ż".encode()
    assert keys.bytes_of([*records("\ude00"), *records("é", down=False, code=0x12)]) == "😀é".encode()
