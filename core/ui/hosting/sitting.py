"""A guest's place at a hosted table. The game is everybody's, so it does not stop for one screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.hosting.room import Room
from core.hosting.seating import Seating
from core.i18n import _
from core.ui.hosting.chat_form import chat_lines
from core.ui.menu.settings import SettingsPage
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.playing.margin import MOST_MARGIN_ROWS
from core.ui.playing.own_screen import OwnScreenSitting, in_front
from core.ui.playing.sitting import MenuEntry
from core.ui.widgets.text_view import Piece, line

if TYPE_CHECKING:
    from core.ui.hosting.navigator import LobbyNavigator

REMARK_SECONDS = 8.0


class GuestSitting(OwnScreenSitting):
    def __init__(self, navigator: "LobbyNavigator", room: Room, seating: Seating) -> None:
        super().__init__(seating, navigator.guest)
        self._navigator, self._room = navigator, room
        self.evening = room.evening
        self._chatting = bool(navigator.remark.text)
        self._fading = navigator.app.reminder()

    @property
    def paused(self) -> bool:
        return False  # the room counts everybody in again

    def release(self, reason: object) -> None:
        pass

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
        if urgent := self._navigator.claim_notice() or self._navigator.trouble():
            return urgent
        if self._room.chat and not self.page.margin_shown:
            remark = self._room.chat[-1]
            if (left := remark.at + REMARK_SECONDS - self._navigator.app.clock.time()) > 0:
                self._fading.set(left, self.page.draw_soon)
                return line(f"{remark.name}: ", (remark.text, "not bold $ink"))
        return super().notice()

    def menu(self) -> Sequence[MenuEntry]:
        app, hosting = self._navigator.app, self._navigator.hosting
        entries = [(_("Settings"), lambda: app.open(SettingsPage(hosting.home if hosting else None)))]
        return [*entries, (_("Hosting"), lambda: hosting.open_controls(app))] if hosting else entries

    def corner(self) -> str:
        player = self._player
        word = _("seat word: {word}", word=player.word) if player and not player.key else ""
        return " · ".join(filter(None, [word, "" if word and not self.page.wide else super().corner()]))

    def margin_lines(self, width: int) -> Sequence[Piece]:
        return chat_lines(list(self._room.chat)[-MOST_MARGIN_ROWS:], width)

    def editor(self) -> Editor | None:
        return self._navigator.remark if self._chatting else None

    def escape(self) -> Command | None:
        return on("escape", "", lambda: self._close_chat(said=False)) if self._chatting else None

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        if self._chatting:
            return [on("enter", "", lambda: self._close_chat(said=True))]
        urgent = self._navigator.claim_commands() or self.waiting_commands()
        # The footer has room for the game's keys or for these, so chat is named only where it fits.
        named = sum(bool(command.label) for command in playing) < (1 if urgent else 3)
        return [*in_front(urgent, playing), on("f2", _("chat") if named else "", self._open_chat)]

    def _open_chat(self) -> None:
        self._chatting = True

    def _close_chat(self, *, said: bool) -> None:
        self._chatting = False
        if said:
            self._navigator.say()
        self._navigator.remark.text = ""
