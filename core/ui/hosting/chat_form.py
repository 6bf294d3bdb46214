"""What the lobby's pages share: a form on the left, the company and its chat on the right."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from textual.widget import Widget

from core.hosting.guest import ChatLine
from core.i18n import _
from core.ui.hosting.invitation import copying, with_join_line
from core.ui.pages.commands import Command, on
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, TextView, line, lines

if TYPE_CHECKING:
    from core.ui.hosting.navigator import LobbyNavigator


class ChatFormPage(FormPage):
    def __init__(self, navigator: "LobbyNavigator") -> None:
        super().__init__()
        self.navigator, self.lobby, self.guest = navigator, navigator.lobby, navigator.guest
        self._remark = navigator.remark
        if self._remark.text:
            self.call_next(self._point_at_chat)

    def _point_at_chat(self) -> None:
        self.cursor = [row.editor for row in self.rows()].index(self._remark)
        self.draw()

    def company(self) -> list[Piece]:
        raise NotImplementedError

    def chat_row(self) -> Row:
        return Row(_("Say"), _("Type a line of chat, and press Enter."), editor=self._remark, apart=True)

    def enter(self, row: Row) -> Command:
        return on("enter", _("send"), self.navigator.say) if row.editor is self._remark else super().enter(row)

    def commands(self) -> Sequence[Command]:
        chat = on("f2", "", self._point_at_chat)
        return [*self.navigator.claim_commands(), chat, *super().commands(), *copying(self, self.navigator.hosting)]

    def note(self, row: Row) -> Piece:
        if claim := self.navigator.claim_notice():
            return claim, "bold $gold"
        if self._remark.text and row.editor:
            return self._remark.text
        if trouble := self.navigator.trouble() or _(self.guest.refusal):
            return trouble, "bold $bad"
        return with_join_line(row.about, self.navigator.hosting, self.app.size.width, needed=bool(row.step))

    def aside(self) -> Widget:
        return TextView("company")

    def draw_aside(self) -> None:
        width, height = (60, 30) if self.wide else (32, 18 - self.short)
        shown = [*self.company()[: height - 4], ""]
        chat = chat_lines(self.lobby.chat_of(self.guest), width)
        self.text("company").show(lines([*shown, *chat[-(height - len(shown)) :]]))


def chat_lines(chat: Iterable[ChatLine], width: int) -> list[Piece]:
    return [row for each in chat for row in line((f"{each.name}: ", "bold $wood"), each.text).fold(width)]


def wrapped_names(names: Sequence[str], width: int, most: int) -> list[Piece]:
    return list(textwrap.wrap(", ".join(names), width, max_lines=most, placeholder=" …"))
