"""Reads art files: `@directive` lines, each followed by its rows of pixels. See docs/art.md."""

import functools
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from core.errors import DataError
from core.files import read_limited
from core.graphics.palette import CURSOR, CURSOR_GAP, GAP, PALETTE
from core.graphics.pixels import CLEAR, Picture, blank, paste

# Stands for a colour that is chosen in play: a suspect's coat, a letter's ink.
CHOSEN = "*"
LETTERS = frozenset(PALETTE) - {CURSOR, CURSOR_GAP, GAP} | {CLEAR}
LARGEST = 256  # any number in a file
LARGEST_KB = 256


class Block(Struct):
    """One directive of a file, with the numbered rows that follow it."""

    path: Path
    line: int
    directive: str
    text: str
    rows: list[tuple[int, str]] = []

    def error(self, cause: str, line: int | None = None) -> DataError:
        """To raise for a mistake in this block."""
        return DataError(self.path, line or self.line, cause)

    def fields(self, usage: str) -> list[str]:
        """The directive's arguments, one for each word of `usage`; the last takes the rest of the line."""
        count = len(usage.split())
        fields = self.text.split(maxsplit=count - 1)
        if len(fields) != count:
            raise self.error(f"expected @{self.directive} {usage}")
        return fields

    def number(self, text: str, least: int = -LARGEST) -> int:
        """Raises DataError unless the text is a whole number in range."""
        try:
            if least <= int(text) <= LARGEST:
                return int(text)
        except ValueError:
            pass
        raise self.error(f"{text!r} is not a whole number from {least} to {LARGEST}")

    def filled(self, width: str, height: str, colour: str) -> Picture:
        """A rectangle, from a directive's fields."""
        if colour not in LETTERS:
            raise self.error(f"{colour!r} is not in the palette")
        return blank(self.number(width, 1), self.number(height, 1), colour)

    def drawings(self, count: int, letters: frozenset[str] = LETTERS) -> list[Picture]:
        """The block's drawings, which stand side by side with spaces between them."""
        if not self.rows:
            raise self.error("no rows of pixels follow")
        width = len(self.rows[0][1].split()[0])
        for line, row in self.rows:
            parts = row.split()
            if len(parts) != count:
                raise self.error(f"{len(parts)} drawings in this row, expected {count}", line)
            for part in parts:
                if len(part) != width:
                    raise self.error(f"{part!r} is {len(part)} pixels wide, expected {width}", line)
                if strange := set(part) - letters:
                    raise self.error(f"{min(strange)!r} is not in the palette", line)
        return list(zip(*(row.split() for _, row in self.rows), strict=True))


def read_blocks(path: Path) -> list[Block]:
    """Raises DataError, with the line, for a mistake."""
    blocks: list[Block] = []
    for number, raw in enumerate(read_limited(path, LARGEST_KB).splitlines(), 1):
        try:
            line = raw.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise DataError(path, number, "the text is not UTF-8") from None
        if not line or line.startswith("#"):
            continue
        if line.startswith("@"):
            directive, _, text = line[1:].partition(" ")
            blocks.append(Block(path, number, directive, text.strip()))
        elif blocks:
            blocks[-1].rows.append((number, line))
        else:
            raise DataError(path, number, "pixels before the first @ line")
    return blocks


@functools.cache
def read_sprites(path: Path, *stand_ins: tuple[str, Picture]) -> Mapping[str, Picture]:
    """A file's `@sprite` drawings and the `@scene`s put together from them, by name. Stand-ins replace sprites."""
    sprites: dict[str, Picture] = {}
    scene = None
    for block in read_blocks(path):
        if block.directive == "sprite":
            names = [name.strip() for name in block.fields("NAME")[0].split("|")]
            sprites.update(zip(names, block.drawings(len(names), LETTERS | {CHOSEN}), strict=True))
            sprites.update(stand_ins)
        elif block.rows:
            raise block.error(f"@{block.directive} takes no pixels", block.rows[0][0])
        elif block.directive == "scene":
            scene, width, height, colour = block.fields("NAME WIDTH HEIGHT COLOUR")
            sprites[scene] = block.filled(width, height, colour)
        elif block.directive == "put" and scene:
            name, x, y = block.fields("NAME X Y")
            if name not in sprites:
                raise block.error(f"no sprite or scene above is called {name!r}")
            sprites[scene] = paste(sprites[scene], sprites[name], block.number(x), block.number(y))
        else:
            raise block.error(f"unexpected @{block.directive}; use @sprite, or @scene and then @put")
    return sprites
