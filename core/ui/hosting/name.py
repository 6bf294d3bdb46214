"""A guest's first screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.registry import games
from core.graphics.pixels import Picture
from core.i18n import LANGUAGES, _
from core.seats import LONGEST_NAME
from core.ui.hosting.invitation import copying, with_join_line
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, lines

if TYPE_CHECKING:
    from core.ui.hosting.navigator import LobbyNavigator


LONGEST_SEAT_WORD = 30


class NamePage(FormPage):
    def __init__(self, navigator: "LobbyNavigator") -> None:
        super().__init__()
        self._navigator, self._guest = navigator, navigator.guest
        self._known_as = navigator.lobby.admission.known_as(navigator.guest)
        self._typed, self._word = Editor(LONGEST_NAME), Editor(LONGEST_SEAT_WORD)

    def heading(self) -> tuple[Piece, str]:
        return "PARLOUR", _("Welcome")

    def illustration(self) -> Picture | None:
        return next(filter(None, (game.cover() for game in games().values())), None)

    def rows(self) -> Sequence[Row]:
        if self._guest.claim:
            return [Row(_("The seat's word"), editor=self._word)]
        known = _("Enter takes your seat back. If you are somebody else, type your name.")
        return [
            Row(
                _("Your name"),
                known if self._known_as else _("Type a name, and press Enter. To get a seat back, type the same name."),
                self._known_as,
                editor=self._typed,
            ),
            Row(_("Language"), "Language · Язык · Język", LANGUAGES[self.app.reader.language], step=self._relanguage),
        ]

    def note(self, row: Row) -> Piece:
        if self._guest.claim:
            heard = self._navigator.lobby.admission.is_heard(self._guest)
            asked = (
                _("The table is being asked to let you back in…") if heard else _("Nobody is there to let you in yet.")
            )
            return lines(
                [(asked, "bold $gold"), _("The two words that stood in your screen's corner let you in at once.")]
            )
        if trouble := self._navigator.trouble():
            return trouble, "bold $bad"
        if claim := self._navigator.claim_notice():
            return claim, "bold $gold"
        if self._guest.refusal:
            return _(self._guest.refusal), "bold $bad"
        return with_join_line(row.about, self._navigator.hosting, self.app.size.width)

    def enter(self, row: Row) -> Command:
        return on("enter", _("go in"), self._go_in)

    def commands(self) -> Sequence[Command]:
        return [*self._navigator.claim_commands(), *super().commands(), *copying(self, self._navigator.hosting)]

    def _withdraw(self) -> None:
        self._guest.claim = ""
        self._navigator.lobby.tell()

    def escape(self) -> Command:
        if self._guest.claim:
            return on("escape", _("back"), self._withdraw)
        hosting = self._navigator.hosting
        return on("escape", _("leave"), (lambda: hosting.open_controls(self.app)) if hosting else self.app.exit)

    def _relanguage(self, by: int) -> None:
        codes = list(LANGUAGES)
        self.app.reader.language = codes[(codes.index(self.app.reader.language) + by) % len(codes)]

    def _go_in(self) -> None:
        admission = self._navigator.lobby.admission
        if not self._guest.claim:
            self.attempt_later(admission.introduce, self._guest, self._typed.text or self._known_as)
        elif self._word.text:
            admission.try_word(self._guest, self._word.text)
