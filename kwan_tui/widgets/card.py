"""The topic card, in the largest letters that fit."""

import functools
from collections.abc import Iterable, Sequence

from textual.widget import Widget

from core.graphics.canvas import Canvas, lettering
from core.graphics.pixels import Picture, enlarge
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView
from kwan_tui.words.topics import TOPICS_ON_A_CARD

INKS = "RnG"
_PITCH = 7  # pixels; a line's tails share a row with the next one's accents
_TYPES = ((3, False), (2, False), (2, True), (1, False), (1, True))  # zoom, and whether narrow; the largest first


def _set(text: str, ink: str, narrow: bool, width: int) -> list[Picture] | None:
    """Its lines, broken between words."""
    rows: list[str] = []
    for word in text.split():
        longer = lettering(f"{rows[-1]} {word}", ink, narrow=narrow) if rows else None
        rows[-1:] = [f"{rows[-1]} {word}"] if longer and len(longer[0]) <= width else [*rows[-1:], word]
    pictures = [picture for row in rows if (picture := lettering(row, ink, narrow=narrow)) and len(picture[0]) <= width]
    return pictures if len(pictures) == len(rows) else None


@functools.lru_cache(maxsize=64)
def headline(topics: tuple[str, ...], width: int, height: int) -> Canvas | None:
    """None if they do not fit in so many cells, or the fonts lack a letter."""
    for zoom, narrow in (each for each in _TYPES if (_PITCH * len(topics) + 1) * each[0] <= 2 * height):
        blocks = [_set(topic, ink, narrow, width // zoom - 2) for topic, ink in zip(topics, INKS, strict=False)]
        rows = [row for block in blocks for row in block or ()]
        spare = 2 * height - (_PITCH * len(rows) + 1) * zoom
        if all(blocks) and spare >= 0:
            canvas = Canvas.empty(width, height, "x")
            for number, row in enumerate(rows):
                canvas.put_centred(enlarge(row, zoom), (spare // 2 + number * _PITCH * zoom) / 2)
            return canvas
    return None


class CardView(Box):
    """Under the large letters the topics stand once more, as text. With no room for those, each has a card."""

    def __init__(self) -> None:
        super().__init__(id="card")
        self._headline = CanvasView("headline")
        self._topics = [TextView(f"topic-{index}", real_text=True) for index in range(TOPICS_ON_A_CARD)]

    def compose(self) -> Iterable[Widget]:
        yield self._headline
        yield Box(*self._topics, id="topics")

    def show(self, texts: Sequence[Piece], large: Canvas | None = None) -> None:
        self.set_class(large is not None, "-lettered")
        self._headline.show(large or Canvas(()))
        for index, view in enumerate(self._topics):
            view.display = index < len(texts)
            view.show(texts[index] if index < len(texts) else "")
