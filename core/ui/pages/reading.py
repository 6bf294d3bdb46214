"""A page of prose: help, and how to play."""

import textwrap
from collections.abc import Iterable, Sequence

from textual.widget import Widget

from core.graphics.canvas import Canvas, in_a_column, sprite
from core.graphics.pixels import Picture, enlarge
from core.i18n import _
from core.ui.pages.commands import Command, on, steps
from core.ui.pages.page import Page
from core.ui.widgets.box import Centred
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, lines

WIDTH = 76


class ReadingPage(Page):
    """The first paragraph is the one that matters, and stands out."""

    def __init__(self, title: str, text: str, picture: Picture | None = None) -> None:
        super().__init__()
        self._heading, self.prose = title, text
        self._picture = picture or sprite("hourglass")
        self._top = 0
        self._lines: list[Piece] = []
        for number, paragraph in enumerate(text.split("\n\n")):
            self._lines += [""] * (number > 0)
            self._lines += [(row, "$ink" if number else "bold $gold") for row in textwrap.wrap(paragraph, WIDTH)]

    @property
    def _hidden(self) -> int:
        return max(0, len(self._lines) - (self.app.size.height - 2))

    def heading(self) -> tuple[Piece, str]:
        return self._heading.upper(), ""

    def body(self) -> Iterable[Widget]:
        yield Centred(CanvasView("emblem"))
        yield Centred(TextView("prose"))

    def all_commands(self) -> list[Command]:
        return [*self.commands(), on("f1", "", self.app.back), self.escape()]

    def commands(self) -> Sequence[Command]:
        scrolling = [steps("up", "down", _("scroll"), self._scroll), steps("wheel-up", "wheel-down", "", self._scroll)]
        return [on("enter", _("go on"), self.app.back), *(scrolling if self._hidden else ())]

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._hidden, self._top + by))

    def draw_body(self) -> None:
        self._scroll(0)
        room = self.app.size.height - 2
        self.text("prose").show(lines(self._lines[self._top : self._top + room]))
        scale = next((scale for scale in (2, 1) if len(self._lines) + scale * len(self._picture) // 2 < room), 0)
        picture = enlarge(self._picture, scale)
        self.picture("emblem").show(in_a_column([Canvas(picture), Canvas.empty(1, 1)]) if scale else Canvas(()))
