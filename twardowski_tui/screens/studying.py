"""Everybody studies the inn, and anybody may accuse."""

from collections.abc import Sequence

from core.i18n import _
from core.ui.pages.commands import Command, digits, on
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line, lines
from twardowski_tui.rules.actions import TakePortrait
from twardowski_tui.rules.model import Studying, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.suspects import HINT_CARDS
from twardowski_tui.widgets.cards import gallery, portrait

LATE_ENTER = 2.5  # seconds; so long after a screen has gone, a partner's Enter may still be meant for it


class StudyScene(InnScene[Studying]):
    _at_suspects = False
    _accusation: tuple[int, int] | None = None  # seat and portrait, until it is confirmed
    _pointed: int | None = None

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        rematch = isinstance(page.app.page, PlayPage)  # the page that this one is about to replace
        if self.sitting.shared and (rematch or self.view.turn > 1):
            self.reminder.set(LATE_ENTER, page.draw_soon)

    def draw(self) -> None:
        if not self._at_suspects:
            self.show_inn(self.view.inn or ())
            return
        view, chosen = self.view, self._pointed if self._accusation or self.page.asking else None
        cards = [portrait(each, n, aid=view.config.aid, chosen=n == chosen) for n, each in enumerate(view.suspects)]
        self.show_cards(gallery(cards, gap=self.gap), *self.reminders())

    def prompt(self) -> Piece:
        if self._accusation:
            seat, suspect = self._accusation[0], _(self.view.suspects[self._accusation[1]].name)
            asked = _("{name}, is {suspect} really Twardowski?", name=self.names[seat], suspect=suspect)
            return lines(
                [self.page.about(seat, asked), _("This ends the game: the others then each take another portrait.")]
            )
        if self._at_suspects:
            how = _("To accuse him, press his number.") if self.sitting.seats else ""
            return f"{_('One of these six is Twardowski.')} {how}".strip()
        changer = self.view.changer
        told = self.page.about(
            changer, _("Look closely, and remember! {name} will turn over one tile.", name=self.names[changer])
        )
        if self.sitting.seats == (changer,):
            told = line(_("It is your turn to change a tile. Press Enter, and the others are masked."))
        sure = [seat for seat in self.sitting.seats if len(self.view.looked[seat]) == HINT_CARDS]
        if not sure:
            return told
        return lines(
            [
                told,
                self.page.about(sure[0], _("{name} has seen all five hints. Tab to accuse!", name=self.names[sure[0]])),
            ]
        )

    def commands(self) -> Sequence[Command]:
        if self._accusation:
            seat, chosen = self._accusation
            return [on("enter", _("yes, accuse him"), lambda: self.table.act(seat, TakePortrait(chosen)))]
        if not self._at_suspects:
            ready = [] if self.reminder.pending else self.page.go_on(_("ready"))
            return [*ready, on("tab", _("suspects, accuse") if self.sitting.seats else _("suspects"), self._turn_round)]
        accuse = [digits(range(len(self.view.suspects)), _("accuse"), self._accuse)] if self.sitting.seats else []
        return [*accuse, on("tab", _("the picture"), self._turn_round), on("enter", "", self._turn_round)]

    def escape(self) -> Command | None:
        if self._accusation:
            return on("escape", _("no, wait"), lambda: setattr(self, "_accusation", None))
        return on("escape", _("back"), self._turn_round) if self._at_suspects else None

    def _turn_round(self) -> None:
        self._at_suspects = not self._at_suspects
        self.page.app.guard.new_screen(deaf=0)

    def _accuse(self, chosen: int) -> None:
        def confirm(seat: int) -> None:
            self._accusation = seat, chosen

        self._pointed = chosen
        if self.sitting.shared:
            self.page.ask_who(_("Who accuses?"), self.sitting.seats, confirm)
        else:
            confirm(self.sitting.seats[0])

    def explain(self) -> str:
        return _(
            "Study the picture: one of its sixteen tiles is about to change. Press Enter when everybody is ready. "
            "Tab shows the suspects, and there anybody may accuse one."
        )

    def lesson_note(self) -> str:
        if self._accusation:
            return ""
        if self._at_suspects:
            return _("Each hint clears one nobleman. Press the number of one who fits your hints, then Enter.")
        if self.view.turn == 1:
            return _("The bot will secretly change ONE thing in this picture. Look well, then press Enter.")
        if self.view.turn == 2:
            return _("Now it is your turn to change a tile, and the bot will search. Press Enter.")
        return _("With all five hints you would be sure. For now, try your luck: press Tab to accuse somebody.")
