"""What Kwan's scenes share."""

from typing import Generic

from core.ui.playing.scene import Phase, Scene
from kwan_tui.rules.model import View
from kwan_tui.widgets.board import HUGE, SHORT, USUAL, WIDE, Board
from kwan_tui.widgets.sheet import Sheet

LONGEST_QUOTED = 20


def quoted(word: str) -> str:
    return word if len(word) <= LONGEST_QUOTED else f"{word[: LONGEST_QUOTED - 1]}…"


class KwanScene(Scene[View, Phase], Generic[Phase]):
    def board(self) -> Board:
        """Brings the board to the front."""
        page, board = self.page, self.page.query_one(Board)
        board.display, page.query_one(Sheet).display = True, False  # a class on the page would restyle every widget
        board.measures = HUGE if page.has_room(156, 50) else WIDE if page.wide else SHORT if page.short else USUAL
        board.set_class(board.measures is HUGE, "-huge")
        return board

    def sheet(self) -> Sheet:
        sheet = self.page.query_one(Sheet)
        self.page.query_one(Board).display, sheet.display = False, True
        return sheet
