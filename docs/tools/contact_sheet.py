"""Draws contact sheets of art files as PNGs, and lists what a room still lacks.

With no file it draws all of Parlour's art. Run as: python -m docs.tools.contact_sheet
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from core.errors import UserError
from core.graphics.artfile import CHOSEN, read_sprites
from core.graphics.palette import RGB
from core.graphics.pixels import CLEAR, Picture, recolour
from docs.tools.sight import faintest, terminals
from twardowski_tui.difference import LEAST_PIXELS, visible_size
from twardowski_tui.rooms import Room, read_room
from twardowski_tui.tiles import KEYS, changed_phrases, whole_room

ROOT = Path(__file__).parents[2]
WIDTH, GAP, LABEL = 1500, 8, 12


def draw(rows: list[list[tuple[str, Picture]]], colours: dict[str, RGB], zoom: int, path: Path) -> None:
    placed, y = [], GAP
    for row in rows:
        x, height = GAP, 0
        for label, picture in row:
            width = len(picture[0]) * zoom
            if x + width > WIDTH:
                x, y, height = GAP, y + height, 0
            placed.append((x, y, label, recolour(picture, {CLEAR: "k", CHOSEN: "u"})))
            x, height = x + max(width, 6 * len(label)) + GAP, max(height, len(picture) * zoom + LABEL + GAP)
        y += height
    sheet = Image.new("RGB", (WIDTH, y), "#303038")
    for x, y, label, picture in placed:
        ImageDraw.Draw(sheet).text((x, y), label)
        image = Image.new("RGB", (len(picture[0]), len(picture)))
        image.putdata([tuple(colours[pixel]) for pixel in "".join(picture)])
        sheet.paste(image.resize((image.width * zoom, image.height * zoom), Image.NEAREST), (x, y + LABEL))
    sheet.save(path)
    print(path)


def faults(room: Room) -> Iterator[str]:
    for key, tile in zip(KEYS, room.tiles, strict=True):
        if len(tile.things) < 2 or len(tile.looks) < 6:
            yield f"tile {key}: needs two things and six looks"
        for level, pairs in tile.pairs.items():
            if not pairs:
                yield f"tile {key}: no {level} pair"
            for one, other in pairs:
                size, sight = faintest(one.picture, other.picture)
                if size < LEAST_PIXELS:
                    names = " / ".join(phrase["en"] for phrase in changed_phrases(one, other))
                    yield f"tile {key}: {names}: only {size} pixels differ in {sight}"


def draw_room(path: Path, colours: dict[str, RGB], out: Path) -> list[str]:
    room = read_room(path)
    looks = [list(tile.looks.values()) for tile in room.tiles]
    deals = [[each[(turn * 4 + turn // 3) % len(each)] for each in looks] for turn in range(4)]
    draw([[("", whole_room(deal)) for deal in deals]], colours, 11, out / f"{path.stem}.png")
    rows = [
        [(f"{key} {states}", look.picture) for states, look in tile.looks.items()]
        for key, tile in zip(KEYS, room.tiles, strict=True)
    ]
    draw(rows, colours, 7, out / f"{path.stem}-looks.png")
    for key, tile in zip(KEYS, room.tiles, strict=True):
        sizes = {
            level.value: sorted({visible_size(one.picture, other.picture) for one, other in pairs})
            for level, pairs in tile.pairs.items()
        }
        print(f"  tile {key}: {sizes}")
    return list(dict.fromkeys(faults(room)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--terminal", choices=list(terminals()), default="truecolour")
    parser.add_argument("--out", type=Path, default=Path("contact-sheets"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    colours = terminals()[args.terminal]
    problems = []
    for path in args.files or sorted(p for p in ROOT.glob("*/art/**/*.txt") if p.stem != "palette"):
        try:
            if path.parent.name == "rooms":
                problems += [f"{path}: {fault}" for fault in draw_room(path, colours, args.out)]
            else:
                draw([list(read_sprites(path).items())], colours, 8, args.out / f"{path.stem}.png")
        except (UserError, OSError) as error:
            problems.append(str(error))
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
