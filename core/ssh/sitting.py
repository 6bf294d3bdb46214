"""A guest's place at a hosted table. The game is everybody's, so it does not stop for one screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.i18n import _
from core.ssh.limits import LONGEST_CHAT
from core.ssh.room import Room
from core.table import Table
from core.ui.commands import Command, on
from core.ui.editor import Editor
from core.ui.pages.settings import SettingsPage
from core.ui.sitting import MenuEntry, Sitting
from core.ui.widgets.text_view import Piece, line

if TYPE_CHECKING:
    from core.ssh.visit import Visit

REMARK_SECONDS = 8.0


class GuestSitting(Sitting):
    def __init__(self, visit: "Visit", room: Room, table: Table) -> None:
        player = room.player_of(visit.guest)
        super().__init__(table, [player.seat] if player else [])
        self._visit, self._room = visit, room
        self._remark: Editor | None = None
        self._fading = visit.app.reminder()

    def hold(self, reason: object) -> None:
        pass

    def release(self, reason: object) -> None:
        pass

    def closed(self) -> None:
        self._fading.cancel()

    def leave(self) -> None:
        if self.table.summary.finished:
            self._room.set_ready(self._visit.guest, False)
        else:
            self._visit.lobby.leave_room(self._visit.guest)

    def rematch(self) -> None:
        self._room.set_ready(self._visit.guest, True)

    def notice(self) -> Piece:
        if claim := self._visit.claim_notice():
            return claim
        if awaited := self._room.awaited:
            return _("Connection lost: {names}. Waiting…", names=", ".join(player.name for player in awaited))
        if self._room.chat:
            remark = self._room.chat[-1]
            if (left := remark.at + REMARK_SECONDS - self._visit.app.clock.time()) > 0:
                self._fading.set(left, self.page.draw_soon)
                return line(f"{remark.name}: ", (remark.text, "not bold $ink"))
        return "" if self.seats else _("{game}: you are watching", game=_(self.table.game.title))

    def menu(self) -> Sequence[MenuEntry]:
        app, hosting = self._visit.app, self._visit.hosting
        entries = [(_("Settings"), lambda: app.open(SettingsPage(hosting.home if hosting else None)))]
        return [*entries, (_("Hosting"), hosting.open_controls)] if hosting else entries

    def editor(self) -> Editor | None:
        return self._remark

    def escape(self) -> Command | None:
        return on("escape", "", lambda: self._close_chat("")) if self._remark else None

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        if remark := self._remark:
            return [on("enter", "", lambda: self._close_chat(remark.text))]
        urgent = self._visit.claim_commands()
        if not urgent and self._room.awaited and self.seats:
            urgent = [on("f4", _("go on with a bot"), self._room.go_on_without)]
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
        self._visit.lobby.say(self._visit.guest, text)
