"""Gives Textual's true-colour output the palette's own colours for this terminal, in as few bytes as it can."""

import functools
import math
import re
from typing import NamedTuple

from core.graphics.palette import PALETTE, RGB, XTERM_NUMBERS, ColourMode

_CONTROL = re.compile(r"\x1b\[([0-9;]*)([mH])")
_BOLD, _NOT_BOLD = "1", "22"


class _Pen(NamedTuple):
    marks: tuple[str, ...] = ()
    ink: str = "39"
    paper: str = "49"


def _colour_code(rgb: RGB, mode: ColourMode, base: int) -> str:
    """`base` is 30 for ink and 40 for paper."""
    if mode is ColourMode.TRUE and rgb in XTERM_NUMBERS:  # the same colour in half the bytes
        return f"{base + 8};5;{XTERM_NUMBERS[rgb]}"
    if mode is ColourMode.TRUE:
        return "{};2;{};{};{}".format(base + 8, *rgb)
    number = min(PALETTE.values(), key=lambda paint: math.dist(paint.rgb, rgb)).numbers[mode]
    if mode in (ColourMode.XTERM, ColourMode.GREY):
        return f"{base + 8};5;{number}"
    return str(base + number if number < 8 else base + 52 + number)


@functools.lru_cache(maxsize=4096)
def _pen(parameters: str, mode: ColourMode) -> _Pen:
    """Textual resets the style after every run of text, so each of its sequences is a whole style."""
    marks, colours = [], {}
    codes = iter(parameters.split(";"))
    for code in codes:
        if code in ("38", "48"):
            _, red, green, blue = (int(next(codes)) for _ in range(4))
            colours["ink" if code == "38" else "paper"] = _colour_code((red, green, blue), mode, int(code) - 8)
        elif code not in ("", "0", "39", "49"):
            marks.append(code)
    if _BOLD in marks and colours.get("ink") == "30":  # many terminals turn bold black into grey
        marks.remove(_BOLD)
    return _Pen(tuple(marks), **colours)


def repainted(output: str, mode: ColourMode) -> str:
    """The same picture, with a colour sent only where it changes."""
    pieces = _CONTROL.split(output.replace("\n", ""))  # every row starts with a move, and a line feed could scroll
    sent = [pieces[0]]
    held = wanted = _Pen()
    move = ""
    for parameters, command, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if command == "H":
            move = f"\x1b[{parameters}H"  # of several in a row, the last counts
        else:
            wanted = _pen(parameters, mode)
        if not text:
            continue
        codes = []
        blank = text.isspace() and set(wanted.marks + held.marks) <= {_BOLD}
        if wanted.marks != held.marks and not blank:
            if held.marks == (_BOLD,):
                codes = [_NOT_BOLD]
            elif held.marks:
                codes, held = ["0"], _Pen()
            codes += wanted.marks
        if wanted.ink != held.ink and not blank:
            codes.append(wanted.ink)
        if wanted.paper != held.paper:
            codes.append(wanted.paper)
        held = _Pen(held.marks, held.ink, wanted.paper) if blank else wanted
        sent += move, f"\x1b[{';'.join(codes)}m{text}" if codes else text
        move = ""
    return "".join(sent) + "\x1b[m"
