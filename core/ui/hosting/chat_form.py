"""What the lobby's pages share: a form on the left, the company and its chat on the right."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.widget import Widget

from core.hosting.limits import LONGEST_CHAT
from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, TextView, line, lines

if TYPE_CHECKING:
    from core.ui.hosting.host_session import HostSession
    from core.ui.hosting.navigator import LobbyNavigator


class ChatFormPage(FormPage):
    def __init__(self, navigator: "LobbyNavigator") -> None:
        super().__init__()
        self.navigator, self.lobby, self.guest = navigator, navigator.lobby, navigator.guest
        self._remark = Editor(LONGEST_CHAT)

    def company(self) -> list[Piece]:
        raise NotImplementedError

    def chat_row(self) -> Row:
        return Row(_("Say"), _("Type a line of chat, and press Enter."), editor=self._remark, apart=True)

    def enter(self, row: Row) -> Command:
        return on("enter", _("send"), self._say) if row.editor is self._remark else super().enter(row)

    def commands(self) -> Sequence[Command]:
        chat = on("f2", "", lambda: setattr(self, "cursor", [row.editor for row in self.rows()].index(self._remark)))
        return [*self.navigator.claim_commands(), chat, *super().commands()]

    def note(self, row: Row) -> Piece:
        if claim := self.navigator.claim_notice():
            return claim, "bold $gold"
        if self._remark.text and row.editor:
            return self._remark.text
        return with_join_line(row.about, self.navigator.hosting)

    def _say(self) -> None:
        self.lobby.say(self.guest, self._remark.text)
        self._remark.text = ""

    def aside(self) -> Widget:
        return TextView("company")

    def draw_aside(self) -> None:
        width, height = (60, 30) if self.wide else (32, 18 - self.short)
        shown = [*self.company()[: height - 4], ""]
        chat: list[Piece] = []
        for remark in self.lobby.chat_of(self.guest):
            chat += line((f"{remark.name}: ", "bold $wood"), remark.text).fold(width)
        self.text("company").show(lines([*shown, *chat[-(height - len(shown)) :]]))


def with_join_line(note: str, hosting: "HostSession | None") -> Piece:
    """Only the host is shown it."""
    return lines([note, (hosting.server.join_line, "bold $gold")]) if hosting else note


def wrapped_names(names: Sequence[str], width: int, most: int) -> list[Piece]:
    return list(textwrap.wrap(", ".join(names), width, max_lines=most, placeholder=" …"))
