"""Everybody studies the inn, and anybody may accuse."""

from collections.abc import Sequence

from core.i18n import _
from core.ui.pages.commands import Command, digits, on
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line, lines
from twardowski_tui.rules.actions import TakePortrait
from twardowski_tui.rules.model import PUZZLE_CHANGES, Studying, View
from twardowski_tui.screens.notebook import NotebookScene
from twardowski_tui.suspects import HINT_CARDS
from twardowski_tui.widgets.cards import gallery

LATE_ENTER = 2.5  # seconds; so long after a screen has gone, a partner's Enter may still be meant for it


class StudyScene(NotebookScene[Studying]):
    _at_suspects = False
    _accusation: tuple[int, int] | None = None  # seat and portrait, until it is confirmed
    _pointed: int | None = None

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        rematch = isinstance(page.app.page, PlayPage)  # the page that this one is about to replace
        if self.sitting.shared and (rematch or self.view.turn > 1):
            self.reminder.set(LATE_ENTER, page.draw_soon)
        self._accusation, self.page.pointed_at = self.page.pointed_at, None
        if self._accusation:
            self._at_suspects, self._pointed = True, self._accusation[1]

    def draw(self) -> None:
        if not self._at_suspects:
            self.show_inn(self.view.inn or ())
        elif self.curtained:
            self.draw_curtain()
        else:
            chosen = self._pointed if self._accusation or self.page.asking else None
            self.show_cards(gallery(self.portraits(chosen=chosen), gap=self.gap), *self.reminders())

    def prompt(self) -> Piece:
        if self.curtained:
            return self.curtain_prompt()
        if self.view.config.daily:
            which = _(
                "Change {number} of {count}. Look closely, and remember!", number=self.view.turn, count=PUZZLE_CHANGES
            )
            return lines([which, (_(self.table.game.daily_blurb) if self.view.turn == 1 else "", "$gold")])
        if self._accusation:
            seat, suspect = self._accusation[0], _(self.view.suspects[self._accusation[1]].name)
            asked = _("{name}, is {suspect} really Twardowski?", name=self.names[seat], suspect=suspect)
            return lines(
                [self.page.about(seat, asked), _("This ends the game: the others then each take another portrait.")]
            )
        if self._at_suspects:
            how = _("To accuse him, press his number.") if self.sitting.seats else ""
            notebook = _("Space opens a notebook, while the others look away.") if self._may_open else ""
            return lines([f"{_('One of these six is Twardowski.')} {how}".strip(), (notebook, "$gold")])
        changer = self.view.changer
        told = self.page.about(
            changer, _("Look closely, and remember! {name} will turn over one tile.", name=self.names[changer])
        )
        if self.sitting.seats == (changer,):
            told = line(_("It is your turn to change a tile. Press Enter, and the others are masked."))
        if not (sure := self._sure):
            helped = " ".join(self.page.handicaps_told()) if self.view.turn == 1 else ""
            width = self.page.app.size.width - 2
            return lines([told, line((helped, "$gold")).truncate(width, ellipsis=True)]) if helped else told
        return lines(
            [
                told,
                self.page.about(sure[0], _("{name} has seen all five hints. Tab to accuse!", name=self.names[sure[0]])),
            ]
        )

    @property
    def _sure(self) -> list[int]:
        return [seat for seat in self.sitting.seats if len(self.view.looked[seat]) == HINT_CARDS]

    @property
    def _may_open(self) -> list[int]:
        return [] if self.opened else self.with_notebooks(self.sitting.seats)

    def commands(self) -> Sequence[Command]:
        if self.curtained:
            return self.curtain_commands()
        if self.view.config.daily:
            return self.page.go_on(_("ready"))
        if self._accusation:
            seat, chosen = self._accusation
            return [on("enter", _("yes, accuse him"), lambda: self._confirm(seat, chosen))]
        if not self._at_suspects:
            ready = [] if self.reminder.pending else self.page.go_on(_("ready"))
            return [*ready, on("tab", _("suspects, accuse") if self.sitting.seats else _("suspects"), self._turn_round)]
        accuse = [digits(range(len(self.view.suspects)), _("accuse"), self._accuse)] if self.sitting.seats else []
        notebook = [on(" ", _("notebook"), self._ask_for_a_notebook)] * bool(self._may_open)
        return [*accuse, *notebook, on("tab", _("the picture"), self._turn_round), on("enter", "", self._turn_round)]

    def escape(self) -> Command | None:
        if self._accusation:
            return on("escape", _("no, wait"), lambda: setattr(self, "_accusation", None))
        return on("escape", _("back"), self._turn_round) if self._at_suspects else None

    def _turn_round(self) -> None:
        self._at_suspects, self.owner, self.opened = not self._at_suspects, None, False
        self.page.app.guard.new_screen(deaf=0)

    def _ask_for_a_notebook(self) -> None:
        self.page.app.guard.new_screen(deaf=0)
        if len(owners := self._may_open) > 1:
            self.page.ask_who(_("Whose notebook?"), owners, lambda seat: setattr(self, "owner", seat))
        else:
            self.owner = owners[0]

    def _confirm(self, seat: int, chosen: int) -> None:
        self._accusation = None  # a lesson may refuse it
        self.table.act(seat, TakePortrait(chosen))

    def _accuse(self, chosen: int) -> None:
        def confirm(seat: int) -> None:
            self._accusation = seat, chosen

        self._pointed = chosen
        if (reader := self.reader()) is None:
            self.page.ask_who(_("Who accuses?"), self.sitting.seats, confirm)
        else:
            confirm(reader)

    def explain(self) -> str:
        if self.view.config.daily:
            return _(
                "Study the picture, and press Enter. One of its sixteen tiles will change, and you have one guess."
            )
        return _(
            "Study the picture: one of its sixteen tiles is about to change. Press Enter when everybody is ready. "
            "Tab shows the suspects, and there anybody may accuse one."
        )

    def lesson_note(self) -> str:
        changer, sure = self.view.changer, self._sure
        if self._accusation or self.curtained or (self._at_suspects and not sure):
            return ""
        if self._at_suspects and self._may_open:
            return _(
                "{name}, press Space to open your notebook. It crosses out whom your hints clear.",
                name=self.names[sure[0]],
            )
        if self._at_suspects:
            return _("Five hints clear five noblemen. The one who is left is Twardowski: press his number!")
        if sure:
            return _("{name} has seen all five hints. Tab to accuse!", name=self.names[sure[0]])
        if self.sitting.seats == (changer,):
            return _("Now it is your turn to change a tile, and the bot will search. Press Enter.")
        return _(
            "{name} will secretly change ONE thing in this picture. Look well, then press Enter.",
            name=self.names[changer],
        )
