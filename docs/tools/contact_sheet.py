"""Draws contact sheets of art files as PNGs, and lists what a room still lacks.

With no file it draws all of Parlour's art. Run as: python -m docs.tools.contact_sheet
"""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from core.errors import UserError
from core.graphics.artfile import CHOSEN, read_sprites
from core.graphics.canvas import Canvas
from core.graphics.palette import PALETTE, RGB
from core.graphics.pixels import CLEAR, Picture, blank, recolour
from docs.tools.room_faults import faults, most_bytes, some_looks
from docs.tools.sight import terminals
from twardowski_tui.room_file import DrawnTile, read_drawing
from twardowski_tui.rooms import read_room
from twardowski_tui.tiles import KEYS, LARGE
from twardowski_tui.widgets.board import PLAIN, TRIMMED, WHOLE, board

ROOT = Path(__file__).parents[2]
WIDTH, GAP, LABEL = 1500, 8, 12
Colours = dict[str, RGB]
Row = list[tuple[str, Canvas]]


def _image(canvas: Canvas, colours: Colours, zoom: int) -> Image.Image:
    picture = recolour(canvas.picture, {CLEAR: "k", CHOSEN: "u"})
    image = Image.new("RGB", (len(picture[0]), len(picture)))
    image.putdata([tuple(colours[pixel]) for pixel in "".join(picture)])
    image = image.resize((image.width * zoom, image.height * zoom), Image.NEAREST)
    pen = ImageDraw.Draw(image)
    for x, y, text, ink, paper, _ in canvas.labels:
        left, top, right, bottom = x * zoom, 2 * y * zoom, (x + len(text)) * zoom, 2 * (y + 1) * zoom
        pen.rectangle((left, top, right - 1, bottom - 1), tuple(colours[paper]))
        font = ImageFont.load_default(1.5 * zoom)
        pen.text(((left + right) / 2, (top + bottom) / 2), text.strip(), tuple(colours[ink]), font, "mm")
    return image


def draw(rows: list[Row], colours: Colours, zoom: int, path: Path) -> None:
    placed, y = [], GAP
    for row in rows:
        x, height = GAP, 0
        for label, canvas in row:
            image = _image(canvas, colours, zoom)
            if x + image.width > WIDTH:
                x, y, height = GAP, y + height, 0
            placed.append((x, y, label, image))
            x, height = x + max(image.width, 6 * len(label)) + GAP, max(height, image.height + LABEL + GAP)
        y += height
    sheet = Image.new("RGB", (WIDTH, y), "#303038")
    for x, y, label, image in placed:
        ImageDraw.Draw(sheet).text((x, y), label)
        sheet.paste(image, (x, y + LABEL))
    sheet.save(path)
    print(path)


def _states(tile: DrawnTile) -> list[tuple[str, Picture]]:
    """Each state of each thing, with the other things in their first."""
    first = (0,) * len(tile.things)
    return [
        (name, tile.picture((*first[:number], state, *first[number + 1 :])))
        for number, thing in enumerate(tile.things)
        for state, name in enumerate(thing.names)
    ]


def draw_room(path: Path, colours: Colours, out: Path, seed: int) -> list[str]:
    drawing = read_drawing(path)
    large = drawing.shape == LARGE
    stem = f"{path.stem}-large" if large else path.stem
    deals = [some_looks(drawing, seed + deal) for deal in range(4)]
    if large:
        draw([[("", board(deals[0], WHOLE))]], colours, 10, out / f"{stem}.png")
        draw([[("at 120x40", board(deals[1], TRIMMED))]], colours, 10, out / f"{stem}-trimmed.png")
    else:
        draw([[("", board(looks, PLAIN)) for looks in deals]], colours, 10, out / f"{stem}.png")
    rows = [[(name, Canvas(picture)) for name, picture in _states(tile)] for tile in drawing.tiles]
    for start in range(0, len(KEYS), 4):
        draw(rows[start : start + 4], colours, 7 if large else 10, out / f"{stem}-{KEYS[start : start + 4]}.png")
    print(f"{path}: at most {most_bytes(drawing)} bytes to send")
    found = list(faults(drawing))
    try:
        read_room(path.parents[1] / path.name if large else path)
    except UserError as error:
        found.append(str(error))
    return found


def _sheet(path: Path) -> Row:
    if path.stem == "palette":
        return [(letter, Canvas(blank(12, 8, letter))) for letter in PALETTE]
    return [(name, Canvas(picture)) for name, picture in read_sprites(path).items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--terminal", choices=list(terminals()), default="256")
    parser.add_argument("--seed", type=int, default=0, help="of the deals that are drawn")
    parser.add_argument("--out", type=Path, default=Path("contact-sheets"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    colours = terminals()[args.terminal]
    problems = []
    for path in args.files or sorted([*ROOT.glob("*/art/**/*.txt"), *ROOT.glob("core/*/art/*.txt")]):
        try:
            if path.parent.name in ("rooms", "large"):
                problems += [f"{path}: {fault}" for fault in draw_room(path, colours, args.out, args.seed)]
            else:
                draw([_sheet(path)], colours, 8, args.out / f"{path.stem}.png")
        except (UserError, OSError) as error:
            problems.append(str(error))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
