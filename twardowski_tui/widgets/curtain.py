"""The curtain that hides the tiles, in whatever size they have."""

from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner
from core.graphics.pixels import blank, enlarge, stretch
from twardowski_tui.artwork import drama


def curtain(width: int, height: int) -> Canvas:
    canvas = Canvas(stretch(drama("drape"), width, 2 * height))
    mask = enlarge(drama("mask"), 1 + (height >= 36))
    canvas.put_centred(mask, (2 * height - len(mask)) // 2 / 2)
    return canvas


def announcing(width: int, height: int, words: Sequence[str], said: int) -> Canvas:
    """The first so many of the words, in big letters on the curtain."""
    zoom = 1 + (height >= 36)
    band = Canvas(blank(width // zoom + 1, 10 * len(words) + 2, "k"))
    for row, word in enumerate(words[:said]):
        band.place(banner(word, "y", width // zoom), 0, 1 + 5 * row)
    canvas = Canvas(stretch(drama("drape"), width, 2 * height))
    canvas.place(Canvas(enlarge(band.picture, zoom), band.labels), 0, (height - band.height * zoom) // 2)
    return canvas
