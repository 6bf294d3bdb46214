"""Checks every screen of a tour, at both sizes and in every language."""

import re

import pytest

from core.i18n import LANGUAGES
from tests.support.fitting import overflows, shortened_texts

SIZES = {"80x23": (80, 23), "120x40": (120, 40)}


def extent(term):
    """The width and height of what is drawn between the title and the footer."""
    rows = term.cells[1:-1]
    ground = "140c10"
    used = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell.data != " " or cell.bg != ground]
    return [max(axis) - min(axis) + 1 for axis in zip(*used, strict=True)]


async def stale_cells(term):
    """Small changes are painted outside Textual's compositor, so the two could come to disagree."""

    def seen():
        return [cell.bg if cell.data == " " else cell for row in term.cells for cell in row]

    before = seen()
    await term.send(b"\x0c")
    return seen() != before


def every_screen(tours):
    """Parametrizes a test that calls `check_tour`."""

    def decorate(test):
        for name, values in (("tour", tours), ("size", SIZES), ("language", LANGUAGES)):
            test = pytest.mark.parametrize(name, values)(test)
        return test

    return decorate


async def check_tour(tour, size, language, terminal, snapshot):
    faults, screens = [], []
    with shortened_texts() as shortened:
        async for name, term in tour(terminal, size=SIZES[size], language=language):
            faults += [f"{name}: {fault}" for fault in overflows(term.page)]
            if language == "en" and ", row" not in name:
                if await stale_cells(term):
                    faults.append(f"{name}: a whole repaint changes the screen")
                text = re.sub(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD", term.text)
                screens.append(f"=== {name}\n" + re.sub(r"\n{3,}", "\n\n", text))
                width, height = extent(term)
                if size == "120x40" and width <= 80 and height <= 22:
                    faults.append(f"{name}: uses only {width}x{height}")
    assert not faults + sorted(shortened), "\n".join(["", *faults, *sorted(shortened)])
    if screens:
        assert "\n".join(screens) == snapshot
