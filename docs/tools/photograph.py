"""Plays the installed games on a real pty and saves the README's pictures. Needs DejaVu Sans Mono.

Run as: python -m docs.tools.photograph
"""

import functools
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.support.pty import Pty
from tests.support.tables import fitting_words, table_of

FOLDER = Path(__file__).parents[1] / "pictures"
WIDTH, HEIGHT = 10, 20
# Blocks are drawn as boxes, since a font's own leave seams: left, top, right and bottom in eighths.
BLOCKS = {"▀": (0, 0, 8, 4), "▄": (0, 4, 8, 8), **{block: (0, 0, n, 8) for n, block in enumerate("▏▎▍▌▋▊▉", 1)}}


@functools.cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16)


def save(term: Pty, name: str) -> None:
    term.idle(0.3)
    rows = term.cells
    image = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    cells = [(x * WIDTH, y * HEIGHT, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    for x, y, cell in cells:
        image.paste(f"#{cell.bg}", (x, y, x + WIDTH, y + HEIGHT))
    for x, y, cell in cells:
        if box := BLOCKS.get(cell.data):
            left, top, right, bottom = (
                eighths * size // 8 for eighths, size in zip(box, (WIDTH, HEIGHT) * 2, strict=True)
            )
            image.paste(f"#{cell.fg}", (x + left, y + top, x + right, y + bottom))
        elif cell.data.strip():
            ImageDraw.Draw(image).text((x, y + 15), cell.data, f"#{cell.fg}", font(cell.bold), anchor="ls")
    image.save(FOLDER / f"{name}.png", optimize=True)


def kwan() -> None:
    twin = table_of(KWAN, ("Ann", "Bob", "Cyd"), seed=12)  # the same deal, to know the words
    twin.everybody_goes_on()
    with Pty("kwan", "--players", "Ann,Bob,Cyd", "--seed", "12") as term:
        term.expect("Ready")
        term.step("enter", until="your number")
        term.idle(12)
        for seat in (0, 1, 2, 1, 0):
            word = next(word for word in fitting_words(twin.view(None)) if len(word) > 4)
            term.step(str(seat + 1), word, until=f"  {word}")
            if len(twin.phase.round.calls) < 4:
                twin.act(seat, CallWord(word))
                term.press("enter")
        save(term, "kwan")


def twardowski() -> None:
    with Pty("twardowski", "--players", "Ann,Bob", "--seed", "312", "--room", "inn") as term:
        term.expect("Look closely")
        term.step("enter", until="Masks on")
        term.step("s", until="has changed")
        term.idle(3)
        save(term, "twardowski")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PARLOUR_HOME=home, LC_ALL="C.UTF-8")
        os.environ.pop("NO_COLOR", None)
        kwan()
        twardowski()
