"""What a terminal shows, given the bytes that it was sent."""

import re

import pyte

KEYS = {
    "enter": "\r", "escape": "\x1b", "tab": "\t", "backspace": "\x7f", "space": " ", "delete": "\x1b[3~",
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H", "end": "\x1b[F",
    "f1": "\x1bOP", "f2": "\x1bOQ", "f4": "\x1bOS", "f5": "\x1b[15~", "f6": "\x1b[17~",
    "ctrl+q": "\x11", "ctrl+c": "\x03", "ctrl+z": "\x1a", "ctrl+p": "\x10",
}  # fmt: skip
BROKEN = [
    b"\xff",
    b"\xea\xee\xf2",
    b"\x1b[M \xff\xff",
    b"\x1b[<32;NaN;NaNM",
    b"\x1b[<0;NaN;NaNm",
    b"\x1b[99;99;99z",
    b"\x1b[?1;2c",
    b"\x1b]11;rgb:1111/2222/3333\x07",
    b"\x1b[99999999999u",
    b"\x1b[48;0;0;0;0t",
    b"\x1b[" + b"1;" * 20 + b"m",
]
CURSOR_QUERY, CURSOR_ANSWER = b"\x1b[6n", b"\x1b[1;1R"
_QUERIES = re.compile(rb"\x1b\[\?\d+\$p|\x1b\[[<>]\d*u")  # pyte would print these
_PIXELS = str.maketrans(dict.fromkeys("▀▄▏▎▍▌▋▊▉", " "))


def keystrokes(keys):
    """Each is the name of a key, or text to type."""
    return [KEYS.get(key, key).encode() for key in keys]


def click_at(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode()


class Screen:
    def __init__(self, size):
        self.raw = bytearray()
        self.pyte = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.pyte)
        self._read = 0

    def catch_up(self):
        fresh = bytes(self.raw[self._read :])
        self._read += len(fresh)
        self._stream.feed(_QUERIES.sub(b"", fresh))

    def resize(self, columns, rows):
        self.catch_up()
        self.pyte.resize(rows, columns)

    @property
    def cells(self):
        self.catch_up()
        return [[self.pyte.buffer[y][x] for x in range(self.pyte.columns)] for y in range(self.pyte.lines)]

    @property
    def text(self):
        """The words on the screen, without the pictures."""
        return "\n".join("".join(cell.data for cell in row).translate(_PIXELS).rstrip() for row in self.cells)

    def find(self, text):
        """Where the text stands, the lowest place first."""
        for y, row in reversed(list(enumerate(self.cells))):
            if (x := "".join(cell.data or " " for cell in row).find(text)) >= 0:
                return x, y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")
