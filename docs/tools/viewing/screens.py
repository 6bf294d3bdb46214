"""Pictures of the real screen in 256 colours: of a chosen deal, and of an earlier commit."""

import asyncio
import functools
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from core.engine.event_log import Entry
from core.engine.table import Table
from core.store.user_data import UserData
from tests.support.pty import Pty
from tests.support.tables import table_of
from tests.support.terminal import Terminal
from tests.twardowski_tui.screens import sit_down
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.tiles import Look

ROOT = Path(__file__).parents[3]
PIXEL = 10  # a cell is one wide and two high
Size = tuple[int, int]


@functools.cache
def _cell(text: str, ink: str, paper: str, bold: bool) -> Image.Image:
    image = Image.new("RGB", (PIXEL, 2 * PIXEL), f"#{paper}")
    if text in ("▀", "▄"):
        top = PIXEL * (text == "▄")
        image.paste(f"#{ink}", (0, top, PIXEL, top + PIXEL))
    elif text.strip():
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16)
        ImageDraw.Draw(image).text((0, 15), text, f"#{ink}", font, anchor="ls")
    return image


def _image(term: Terminal | Pty) -> Image.Image:
    rows = term.cells
    image = Image.new("RGB", (len(rows[0]) * PIXEL, len(rows) * 2 * PIXEL))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            image.paste(_cell(cell.data, cell.fg, cell.bg, cell.bold), (x * PIXEL, 2 * y * PIXEL))
    return image


def studying(room: str, looks: Sequence[Look], size: Size) -> tuple[Image.Image, tuple[int, int]]:
    """The screen on which these tiles are studied, and where on it the first begins, in the art's pixels."""
    twin = table_of(TWARDOWSKI, room=room)
    dealt = replace(twin.log[0].event, tiles=tuple((look, look) for look in looks))

    async def look(home: UserData) -> tuple[Image.Image, tuple[int, int]]:
        async with Terminal(home, size=size, env={"TERM": "xterm-256color"}) as term:
            await sit_down(term, Table(TWARDOWSKI, twin.setup, term.clock, past=[Entry(0, dealt)]), *twin.setup.people)
            x, y = term.page.query_one("#inn").region.offset
            return _image(term), (x, 2 * y)

    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(look(UserData(Path(folder))))


def played(room: str, seed: int, size: Size, commit: str | None = None) -> Image.Image:
    """The first screen of the `twardowski` command, as it is or as it was at a commit."""
    with tempfile.TemporaryDirectory() as folder:
        env = {"PARLOUR_HOME": f"{folder}/home", "TERM": "xterm-256color", "COLORTERM": ""}
        if commit:
            archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            env["PYTHONPATH"] = folder
        with Pty("twardowski", "--players", "Ann,Bob", "--room", room, "--seed", str(seed), size=size, **env) as term:
            term.expect("Look closely")
            term.idle(0.5)
            return _image(term)
