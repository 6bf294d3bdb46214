"""What Kwan's scenes share."""

from typing import Generic

from core.ui.playing.scene import Phase, Scene
from kwan_tui.rules.model import View
from kwan_tui.widgets.board import Board
from kwan_tui.widgets.sheet import Sheet

LONGEST_QUOTED = 20


def quoted(word: str) -> str:
    return word if len(word) <= LONGEST_QUOTED else f"{word[: LONGEST_QUOTED - 1]}…"


class KwanScene(Scene[View, Phase], Generic[Phase]):
    def board(self) -> Board:
        """Brings the board to the front."""
        self.page.set_class(False, "-sheet")
        return self.page.query_one(Board)

    def sheet(self) -> Sheet:
        self.page.set_class(True, "-sheet")
        return self.page.query_one(Sheet)
