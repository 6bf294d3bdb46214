"""The one palette, and what each of its colours becomes on each kind of terminal."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from core.files import data_lines

RGB = tuple[int, int, int]
CURSOR = "!"
GAP, CURSOR_GAP = "|", "/"


class ColourMode(StrEnum):
    """What a terminal can show."""

    TRUE = "truecolour"
    XTERM = "256"
    ANSI = "16"
    GREY = "grey"
    GREY_ANSI = "grey-16"


class Paint(Struct, frozen=True):
    """A colour, and its number in each mode with fewer."""

    rgb: RGB
    numbers: Mapping[ColourMode, int]

    @property
    def hex(self) -> str:
        """As a style sheet writes it."""
        return "#{:02x}{:02x}{:02x}".format(*self.rgb)


def _read(path: Path) -> dict[str, Paint]:
    paints = {}
    for _, line in data_lines(path):
        letter, colour, *numbers = line.split()[:6]
        red, green, blue = bytes.fromhex(colour)
        by_mode = dict(zip(list(ColourMode)[1:], map(int, numbers), strict=True))
        paints[letter] = Paint((red, green, blue), by_mode)
    return paints


PALETTE = _read(Path(__file__).parent / "art" / "palette.txt")


def _xterm_rgb(number: int) -> RGB:
    """Of a colour from 16 to 255. These, unlike the first sixteen, are the same on every terminal."""
    if number >= 232:
        return (grey := 8 + 10 * (number - 232)), grey, grey
    red, green, blue = (55 + 40 * step if step else 0 for step in ((number - 16) // 6**n % 6 for n in (2, 1, 0)))
    return red, green, blue


# A true colour that is exactly one of xterm's can be sent by its number, in half the bytes.
XTERM_NUMBERS = {_xterm_rgb(number): number for number in range(16, 256)}


def linear(colour: RGB) -> tuple[float, ...]:
    """sRGB channels as amounts of light."""
    shares = (channel / 255 for channel in colour)
    return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)


def luminance(light: tuple[float, ...]) -> float:
    """From 0 for black to 1 for white."""
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]


def lab(colour: RGB) -> tuple[float, float, float]:
    """CIELAB, in which distance is roughly what the eye sees."""
    r, g, b = light = linear(colour)
    shares = (0.4339 * r + 0.3762 * g + 0.1899 * b, luminance(light), 0.0177 * r + 0.1095 * g + 0.8728 * b)
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def detect_mode(env: Mapping[str, str]) -> ColourMode:
    """The richest mode that a terminal with this environment is sure to show."""
    term = env.get("TERM", "")
    direct = any(name in term for name in ("direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"))
    # GNU screen inherits COLORTERM from the outer terminal, but drops true colour.
    declared = env.get("COLORTERM") in ("truecolor", "24bit") and "STY" not in env
    if direct or declared or "WT_SESSION" in env:
        mode = ColourMode.TRUE
    elif "256" in term or "TMUX" in env:  # tmux takes 256 colours whatever TERM says
        mode = ColourMode.XTERM
    else:
        mode = ColourMode.ANSI
    if env.get("NO_COLOR"):
        return ColourMode.GREY_ANSI if mode is ColourMode.ANSI else ColourMode.GREY
    return mode
