"""The score sheet after a round, and the winner."""

from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row, sprite
from core.graphics.pixels import enlarge
from core.i18n import _
from core.ui.pages.commands import Command
from core.ui.playing.honours import honour_lines, rematch_offer
from core.ui.widgets.plot import score_plot
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import SEAT_COLOURS
from kwan_tui.rules.model import SHORT_GAME, Over, Scored
from kwan_tui.screens.instructions import scoring
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.sheet import WIDTH, dice_row, score_rows


class ScoreScene(KwanScene[Scored]):
    @property
    def _decided(self) -> bool:
        return self.view.winner is not None

    def draw(self) -> None:
        picture = banner(_("Round {number}", number=self.view.round_number), "y", WIDTH)
        if self.page.wide:
            picture = in_a_column([picture, dice_row(self.phase.round, self.names), Canvas.empty(1, 0)], 1)
        room = self.page.app.size.height - 4 - picture.height
        self.sheet().show(picture, score_rows(self.view, self.phase, room))

    def prompt(self) -> Piece:
        if self.view.config.daily or self.view.config.guided:
            return ""
        if self._decided:
            return _("We have a winner!")
        if max(self.view.standing) >= self.view.config.target:
            return _("The leaders are level: one more round decides.")
        return ""

    def commands(self) -> Sequence[Command]:
        return self.page.go_on(_("go on") if self._decided else _("next round"))

    def explain(self) -> str:
        return scoring(self.view.config)

    def lesson_note(self) -> str:
        if self.view.round_number == 1:
            return _(
                "Each die scores the number in its corner, and the twelfth brings 3 more. "
                "A real round goes on until the sand has run out."
            )
        if self._decided:
            return _("A second letter brings 1 more a die, and a last letter 2. Now press Enter for the winner!")
        return _("No winner yet: one more round.") if self.view.round_number >= SHORT_GAME else ""


class WinnerScene(KwanScene[Over]):
    def draw(self) -> None:
        seat, wide = self.phase.winner, self.page.wide
        trophy = Canvas(enlarge(sprite("trophy"), 1 + wide))
        plot = score_plot(self.view.totals, 70 if wide else 54, trophy.height)
        name = banner(self.names[seat], SEAT_COLOURS[seat], WIDTH)
        if wide and not (narrow := banner(self.names[seat], SEAT_COLOURS[seat], 58)).labels:
            name = Canvas(enlarge(narrow.picture, 2))
        picture = in_a_column([name, in_a_row([trophy, plot], 6)], int(wide))
        rows = honour_lines(self.page, self.view.standing)
        spare = self.page.app.size.height - 4 - picture.height - len(rows)
        self.sheet().show(picture if spare >= 0 else name, [*[""] * (spare != 0), *rows])

    def prompt(self) -> Piece:
        won = self.page.about(self.phase.winner, _("{name} wins!", name=self.names[self.phase.winner]))
        return lines([won, *rematch_offer(self.page)][-2:])

    def commands(self) -> Sequence[Command]:
        return self.page.ending()
