"""A guest's place at a hosted table. The game is everybody's, so it does not stop for one screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.hosting.limits import LONGEST_CHAT
from core.hosting.room import Room
from core.hosting.seating import Seating
from core.i18n import _
from core.ui.menu.settings import SettingsPage
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.playing.own_screen import OwnScreenSitting
from core.ui.playing.sitting import MenuEntry
from core.ui.widgets.text_view import Piece, line

if TYPE_CHECKING:
    from core.ui.hosting.navigator import LobbyNavigator

REMARK_SECONDS = 8.0


class GuestSitting(OwnScreenSitting):
    def __init__(self, navigator: "LobbyNavigator", room: Room, seating: Seating) -> None:
        super().__init__(seating, navigator.guest)
        self._navigator, self._room = navigator, room
        self._remark: Editor | None = None
        self._fading = navigator.app.reminder()

    def hold(self, reason: object) -> None:
        pass

    def closed(self) -> None:
        self._fading.cancel()
        super().closed()

    def leave(self) -> None:
        if self.table.summary.finished:
            self._room.set_ready(self._navigator.guest, False)
        else:
            self._navigator.lobby.leave_room(self._navigator.guest)

    def rematch(self) -> None:
        self._room.set_ready(self._navigator.guest, True)

    def notice(self) -> Piece:
        if claim := self._navigator.claim_notice():
            return claim
        if self._room.chat:
            remark = self._room.chat[-1]
            if (left := remark.at + REMARK_SECONDS - self._navigator.app.clock.time()) > 0:
                self._fading.set(left, self.page.draw_soon)
                return line(f"{remark.name}: ", (remark.text, "not bold $ink"))
        return super().notice()

    def menu(self) -> Sequence[MenuEntry]:
        app, hosting = self._navigator.app, self._navigator.hosting
        entries = [(_("Settings"), lambda: app.open(SettingsPage(hosting.home if hosting else None)))]
        return [*entries, (_("Hosting"), lambda: hosting.open_controls(app))] if hosting else entries

    def editor(self) -> Editor | None:
        return self._remark

    def escape(self) -> Command | None:
        return on("escape", "", lambda: self._close_chat("")) if self._remark else None

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        if remark := self._remark:
            return [on("enter", "", lambda: self._close_chat(remark.text))]
        urgent = self._navigator.claim_commands() or self.waiting_commands()
        # The footer has room for the game's keys or for these, so chat is named only where it fits.
        chat = on(
            "f2", _("chat") if sum(bool(command.label) for command in playing) < 3 or urgent else "", self._open_chat
        )
        if not urgent:
            return [*playing, chat]
        return [*urgent, chat, *(Command(command.actions) for command in playing)]

    def _open_chat(self) -> None:
        self._remark = Editor(LONGEST_CHAT)

    def _close_chat(self, text: str) -> None:
        self._remark = None
        self._navigator.lobby.say(self._navigator.guest, text)
