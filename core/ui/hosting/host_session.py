"""A running server, at which every terminal of the user's own is a guest who may also manage it."""

import functools

from core.hosting.guest import OWN_ACCOUNT, Guest
from core.hosting.host import Listener
from core.hosting.limits import DEFAULT_BIND, EVERYWHERE
from core.timer import Reminder
from core.ui.hosting.navigator import LobbyNavigator
from core.ui.menu.group import Member, TerminalGroup
from core.ui.pages.stack import PageStack

COPIED_SECONDS = 3.0


class HostSession:
    def __init__(self, group: TerminalGroup, server: Listener) -> None:
        self.home, self.server, self._group = group.home, server, group
        self._guests: list[Guest] = []
        self._copied = Reminder(group.clock)

    @property
    def is_here_only(self) -> bool:
        return self.server.bind == DEFAULT_BIND and not self.server.via

    @property
    def just_copied(self) -> bool:
        return self._copied.pending

    def copy_line(self, app: PageStack, line: str) -> None:
        app.copy(line)
        if self._group.multiplexer:
            self._group.multiplexer.copy(line)
        self._copied.set(COPIED_SECONDS, self.server.host.lobby.tell)

    @property
    def seats_browsers(self) -> bool:
        return any(self.server.web_invitation)

    async def open_to_network(self) -> None:
        await self.server.listen(EVERYWHERE, self.server.port)
        self.server.host.lobby.tell()

    def open_web_invitation(self, app: PageStack) -> None:
        from core.ui.hosting.web_invitation import WebInvitationPage

        app.open(WebInvitationPage(self))

    def begin(self) -> None:
        group = self._group
        group.close()
        group.elsewhere, group.report_screen = self._admit, self.server.host.report
        group.before_leaving.append(self.server.close)
        group.changed()
        group.send_everybody()

    def _admit(self, member: Member) -> None:
        member.do(lambda app: app.in_background(functools.partial(self._arrive, member, app)))

    async def _arrive(self, member: Member, app: PageStack) -> None:
        lobby, way = self.server.host.lobby, member.guest
        if way.read_only:
            guest = Guest(read_only=True, name=f"({len(self._guests) + 1})", send_off=way.send_off)
        else:
            guest = Guest(f"{OWN_ACCOUNT}{way.key}", is_host=True, send_off=way.send_off)
        self._guests.append(guest)

        async def depart() -> None:
            lobby.depart(guest)

        app.before_leaving.append(depart)
        await lobby.arrive(guest)
        LobbyNavigator(app, lobby, guest, self if guest.is_host else None).follow()
        if self.seats_browsers and len(self._guests) == 1 and guest.is_host and not guest.table:
            self.open_web_invitation(app)

    def open_controls(self, app: PageStack, *, stopping: bool = False) -> None:
        from core.ui.hosting.controls import HostPage

        page = HostPage(self._group, self.server, self)
        page.cursor = len(page.rows()) - 1 if stopping else 0
        app.open(page)

    async def stop(self) -> None:
        group = self._group
        if group.elsewhere != self._admit:
            return
        group.elsewhere = group.report_screen = None
        group.before_leaving.remove(self.server.close)
        for guest in self._guests:
            self.server.host.lobby.depart(guest)
        await self.server.close()
        self.server.host.forget()
        group.changed()
        group.to_menu() if group.main else group.quit()
