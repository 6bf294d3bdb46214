"""A running server, at which every terminal of the user's own is a guest who may also manage it."""

import functools

from core.hosting.guest import Guest
from core.hosting.host import Listener
from core.ui.hosting.navigator import LobbyNavigator
from core.ui.menu.group import Member, TerminalGroup
from core.ui.pages.stack import PageStack

OWN_ACCOUNT = "own account"  # the credential of the user's own terminals; no key's fingerprint looks like it


class HostSession:
    def __init__(self, group: TerminalGroup, server: Listener) -> None:
        self.home, self.server, self._group = group.home, server, group
        self._guests: list[Guest] = []

    def begin(self) -> None:
        group = self._group
        group.close()
        group.elsewhere = self._admit
        group.before_leaving.append(self.server.close)
        group.changed()
        group.send_everybody()

    def _admit(self, member: Member) -> None:
        member.do(lambda app: app.in_background(functools.partial(self._arrive, member, app)))

    async def _arrive(self, member: Member, app: PageStack) -> None:
        lobby, way = self.server.host.lobby, member.guest
        guest = Guest(OWN_ACCOUNT, is_host=True, send_off=way.send_off)
        self._guests.append(guest)

        async def depart() -> None:
            lobby.depart(guest)

        app.before_leaving.append(depart)
        await lobby.arrive(guest)
        LobbyNavigator(app, lobby, guest, self).follow()

    def open_controls(self, app: PageStack, *, stopping: bool = False) -> None:
        from core.ui.hosting.controls import HostPage

        page = HostPage(self._group, self.server, self)
        page.cursor = len(page.rows()) - 1 if stopping else 0
        app.open(page)

    async def stop(self) -> None:
        group = self._group
        if group.elsewhere != self._admit:
            return
        group.elsewhere = None
        group.before_leaving.remove(self.server.close)
        for guest in self._guests:
            self.server.host.lobby.depart(guest)
        await self.server.close()
        group.changed()
        group.to_menu() if group.main else group.quit()
