"""Tells the page how many cells a character takes, so that it needs no table that could disagree with Rich's."""

import re

from rich.cells import cell_len

SECOND_CELL = "\x00"  # after a wide character
SAME_CELL = "\x08"  # before one that has no width
_NOT_SURELY_NARROW = re.compile("[^\x00-\u02ff\u0400-\u045f\u2500-\u259f]")


def _marked(found: re.Match[str]) -> str:
    return (SAME_CELL + found[0], found[0], found[0] + SECOND_CELL)[cell_len(found[0])]


def with_widths(output: bytes) -> bytes:
    return _NOT_SURELY_NARROW.sub(_marked, output.decode()).encode()
