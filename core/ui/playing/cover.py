"""What a screen shows in place of a game that is held for somebody else."""

from typing import NamedTuple

from core.graphics.canvas import Canvas, lettering, sprite
from core.graphics.pixels import enlarge
from core.ui.widgets.text_view import Piece


class Cover(NamedTuple):
    text: Piece
    seconds: int = 0  # until the game goes on, once that is known

    def canvas(self, *, wide: bool) -> Canvas:
        number = lettering(str(self.seconds), "y") if self.seconds else None
        return Canvas(enlarge(enlarge(number, 3) if number else sprite("hourglass"), 1 + wide))
