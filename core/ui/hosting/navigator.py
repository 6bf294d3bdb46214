"""Keeps one guest's app on the page for where the lobby has them."""

from typing import TYPE_CHECKING

from core.hosting.guest import Guest
from core.hosting.limits import LONGEST_CHAT
from core.hosting.lobby import Lobby
from core.i18n import _
from core.ui.hosting.lobby import LobbyPage
from core.ui.hosting.name import NamePage
from core.ui.hosting.room import RoomPage
from core.ui.hosting.sitting import GuestSitting
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.page import Page
from core.ui.pages.stack import PageStack

if TYPE_CHECKING:
    from core.ui.hosting.host_session import HostSession


class LobbyNavigator:
    def __init__(self, app: PageStack, lobby: Lobby, guest: Guest, hosting: "HostSession | None" = None) -> None:
        self.app, self.lobby, self.guest, self.hosting = app, lobby, guest, hosting
        self.remark = Editor(LONGEST_CHAT)  # kept here, so that a line outlasts the page on which it was begun
        self._place: object = None
        self._due = False
        guest.changed = self._follow_soon

    def _follow_soon(self) -> None:
        self._due = self._due or self.app.call_later(self.follow)

    def follow(self) -> None:
        self._due, guest = False, self.guest
        if guest not in self.lobby.guests:
            return
        if guest.read_only:
            self._go_where_the_hosts_are()
        place = guest.table or guest.room or bool(guest.name)
        if place is not self._place:
            self._place = place
            self.app.go(self._page())
            if not self.remark.text:
                self.app.guard.new_screen()
        elif self.app.page:
            self.app.page.draw()

    def _go_where_the_hosts_are(self) -> None:
        """For a terminal that cannot press a key."""
        guest, rooms = self.guest, [each.room for each in self.lobby.guests if each.is_host and each.room]
        if guest.room and guest.room not in rooms:
            self.lobby.leave_room(guest)
        if rooms and not guest.room:
            self.lobby.join(guest, rooms[0])

    def _page(self) -> Page:
        room, table = self.guest.room, self.guest.table
        if room and table and room.seating:
            page: Page = table.game.page(GuestSitting(self, room, room.seating))
            return page
        if room:
            return RoomPage(self, room)
        return LobbyPage(self) if self.guest.name else NamePage(self)

    def trouble(self) -> str:
        """Only a host is told."""
        return str(self.hosting.server.host.troubles.latest or "") if self.hosting else ""

    def say(self) -> None:
        self.lobby.say(self.guest, self.remark.text)
        self.remark.text = ""

    def claim_notice(self) -> str:
        claimant = self.lobby.admission.claim_for(self.guest)
        return _("Somebody asks for the seat of {name}.", name=claimant.claim) if claimant else ""

    def claim_commands(self) -> list[Command]:
        if not (claimant := self.lobby.admission.claim_for(self.guest)):
            return []
        return [
            on("f5", _("let them in"), lambda: self.lobby.admission.settle(claimant, granted=True)),
            on("f6", _("refuse"), lambda: self.lobby.admission.settle(claimant, granted=False)),
        ]
