"""Where the tiles are shown, and the tiles in words."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from core.graphics.canvas import Canvas, Spot
from core.graphics.palette import CURSOR
from core.graphics.pixels import blank
from core.i18n import localised
from core.ui.widgets.canvas_view import CanvasView
from twardowski_tui.tiles import COLUMNS, KEYS, Look
from twardowski_tui.widgets.board import CLICKS, PLAIN, Marks

SIZE = PLAIN.size


def worded_inn(looks: Sequence[Look], cursor: int | None, marks: Marks, labels: str = KEYS) -> Canvas:
    """A line for each tile, in the same room as the picture, and a gap after each row of tiles."""
    canvas = Canvas.empty(*SIZE, "k")
    for tile, (key, look) in enumerate(zip(labels, looks, strict=True)):
        y = tile + tile // COLUMNS
        canvas.write(0, y, "▶" if tile == cursor else " ", CURSOR)
        canvas.write(1, y, key.upper(), "k", CURSOR if tile == cursor else "y", bold=True)
        if tile in marks:
            canvas.write(2, y, marks[tile][0], "k", marks[tile][1], bold=True)
        canvas.write(4, y, set_cell_size("; ".join(map(localised, look.phrases)), SIZE[0] - 4))
        canvas.spots += (Spot(0, y, SIZE[0], 1, CLICKS[tile]),)
    return canvas


def framed(canvas: Canvas) -> Canvas:
    """A timber frame with painted corners, where the screen has room for one."""
    frame = Canvas.empty(canvas.width + 8, canvas.height + 4, "b")
    frame.put(blank(frame.width - 2, 2 * frame.height - 2, "B"), 1, 0.5)
    frame.put(blank(frame.width - 6, 2 * frame.height - 6, "k"), 3, 1.5)
    for x in (0, frame.width - 4):
        for y in (0, frame.height - 2):
            frame.put(("RRRR", "RyyR", "RyyR", "RRRR"), x, y)
    frame.place(canvas, 4, 2)
    return frame


class InnView(CanvasView):
    def __init__(self) -> None:
        super().__init__("inn")
        self._subject: object = None

    def show_subject(self, canvas: Canvas, subject: object) -> None:
        """A new subject is painted whole: if only the changed rows were sent, they would give the tile away."""
        self.show(canvas, whole=subject != self._subject)
        self._subject = subject
