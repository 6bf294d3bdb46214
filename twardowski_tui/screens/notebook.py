"""Picking a suspect. On a shared screen, a player's notebook can be opened for that while the others look away."""

from collections.abc import Sequence
from typing import Generic

from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.playing.scene import Phase
from core.ui.widgets.text_view import Piece
from twardowski_tui.screens.scene import InnScene


class NotebookScene(InnScene[Phase], Generic[Phase]):
    owner: int | None = None  # of the notebook that is asked for
    opened = False

    def with_notebooks(self, seats: Sequence[int]) -> list[int]:
        """Those whose notebook could be opened here. Apart, nobody can be seen to look away."""
        view = self.view
        able = self.sitting.shared and not view.config.coded
        return [seat for seat in seats if able and view.config.has_notebook(seat) and view.looked[seat]]

    def reader(self) -> int | None:
        return self.owner if self.opened else super().reader()

    @property
    def curtained(self) -> bool:
        return self.owner is not None and not self.opened

    def draw_curtain(self) -> None:
        self.show_mask(self.owner or 0)

    def curtain_prompt(self) -> Piece:
        return self.look_away(self.owner or 0)

    def curtain_commands(self) -> list[Command]:
        return [on(" ", _("open the notebook"), self._open), on("enter", "", self._open)]

    def _open(self) -> None:
        self.opened = True
        self.page.app.guard.new_screen(deaf=0)

    def covered(self) -> None:
        self.opened = False
