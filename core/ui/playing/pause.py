"""The pause menu. It hides the game, so that a pause is no time to think."""

from collections.abc import Sequence

from core.graphics.pixels import Picture
from core.i18n import _
from core.ui.pages.form import FormPage, Row
from core.ui.pages.reading import ReadingPage
from core.ui.playing.sitting import Sitting
from core.ui.widgets.text_view import Piece


class PausePage(FormPage):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._game = sitting.table.game

    def heading(self) -> tuple[Piece, str]:
        return _(self._game.title).upper(), _("Paused") if self._sitting.table.held else _("The game goes on")

    def illustration(self) -> Picture | None:
        return self._game.cover()

    def note(self, row: Row) -> Piece:
        return self._sitting.notice() or self._sitting.corner()

    def rows(self) -> Sequence[Row]:
        return [
            Row(_("Back to the game"), run=self.app.back),
            Row(_("How to play"), run=self._how_to_play),
            *(Row(label, run=run) for label, run in self._sitting.menu()),
            *[Row(_("Leave the game"), run=self._sitting.leave, apart=True)] * self._sitting.may_leave,
            Row(_("Quit"), run=self.app.exit, apart=not self._sitting.may_leave),
        ]

    def _how_to_play(self) -> None:
        self.app.open(ReadingPage(_(self._game.title), _(self._game.how_to_play), self._game.cover()))
