"""Draws what a terminal shows. Needs DejaVu Sans Mono."""

import functools

from PIL import Image, ImageDraw, ImageFont

from tests.support.screen import Screen

WIDTH, HEIGHT = 10, 20
INK, GROUND = "#d0d0d0", "#101010"  # a terminal's own
# Blocks are drawn as boxes, since a font's own leave seams: left, top, right and bottom in eighths.
BLOCKS = {"▀": (0, 0, 8, 4), "▄": (0, 4, 8, 8), **{block: (0, 0, n, 8) for n, block in enumerate("▏▎▍▌▋▊▉█", 1)}}
_NAMED = {"black": "#000000", "green": "#00af00"}  # tmux's status line


@functools.cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16)


def _colour(name: str, default: str) -> str:
    return default if name == "default" else _NAMED.get(name, f"#{name}")


def image_of(screen: Screen) -> Image.Image:
    rows = screen.cells
    image = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    cells = [(x * WIDTH, y * HEIGHT, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    for x, y, cell in cells:
        image.paste(_colour(cell.bg, GROUND), (x, y, x + WIDTH, y + HEIGHT))
    for x, y, cell in cells:
        if box := BLOCKS.get(cell.data):
            left, top, right, bottom = (
                eighths * size // 8 for eighths, size in zip(box, (WIDTH, HEIGHT) * 2, strict=True)
            )
            image.paste(_colour(cell.fg, INK), (x + left, y + top, x + right, y + bottom))
        elif cell.data.strip():
            ImageDraw.Draw(image).text((x, y + 15), cell.data, _colour(cell.fg, INK), font(cell.bold), anchor="ls")
    return image
