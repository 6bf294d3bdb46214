"""Pictures as rows of palette letters, one letter a pixel."""

from collections.abc import Mapping

Picture = tuple[str, ...]
CLEAR = "."


def blank(width: int, height: int, colour: str = CLEAR) -> Picture:
    """A picture of one colour."""
    return (colour * width,) * height


def paste(ground: Picture, sprite: Picture, x: int, y: int) -> Picture:
    """Lay a sprite over a picture. What falls outside is cut off."""
    rows, start = list(ground), max(0, x)
    for row, line in enumerate(sprite, y):
        if 0 <= row < len(rows):
            under = rows[row]
            over = line[start - x : max(0, len(under) - x)]
            if CLEAR in over:
                over = "".join([old if new == CLEAR else new for new, old in zip(over, under[start:], strict=False)])
            rows[row] = under[:start] + over + under[start + len(over) :]
    return tuple(rows)


def crop(picture: Picture, x: int, y: int, width: int, height: int) -> Picture:
    """The part with its top left corner at x, y."""
    return tuple(row[x : x + width] for row in picture[y : y + height])


def beside(*pictures: Picture, gap: str = "") -> Picture:
    """Pictures of one height, side by side. `gap` is the pixels between them in each row."""
    return tuple(gap.join(rows) for rows in zip(*pictures, strict=True))


def enlarge(picture: Picture, times: int) -> Picture:
    """Each pixel becomes a square of so many."""
    if times == 1:
        return picture
    return tuple(wide for row in picture for wide in ["".join([pixel * times for pixel in row])] * times)


def recolour(picture: Picture, changes: Mapping[str, str]) -> Picture:
    """With palette letters replaced by others."""
    table = str.maketrans(dict(changes))
    return tuple(row.translate(table) for row in picture)


def stretch(picture: Picture, width: int, height: int) -> Picture:
    """To any size. Pixels come out uneven, which suits only plain patterns."""
    rows = ["".join(row[x * len(row) // width] for x in range(width)) for row in picture]
    return tuple(rows[y * len(rows) // height] for y in range(height))
