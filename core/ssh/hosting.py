"""A running server, with the host as its first guest."""

from core.household import Household
from core.ssh.guest import Guest
from core.ssh.server import Server
from core.ssh.visit import Visit
from core.ui.app import ParlourApp


class Hosting:
    def __init__(self, app: ParlourApp, home: Household, server: Server) -> None:
        self.app, self.home, self.server = app, home, server
        self._guest = Guest(is_host=True)

    def begin(self) -> None:
        self.app.before_leaving.append(self.server.close)
        self.server.lobby.guests.append(self._guest)
        Visit(self.app, self.server.lobby, self._guest, self).follow()

    def open_controls(self, *, stopping: bool = False) -> None:
        from core.ssh.pages.host import HostPage

        page = HostPage(self.home, self)
        page.cursor = len(page.rows()) - 1 if stopping else 0
        self.app.open(page)

    async def stop(self) -> None:
        from core.ui.pages.menu import MenuPage

        self.app.before_leaving.remove(self.server.close)
        self.server.lobby.depart(self._guest)
        await self.server.close()
        self.app.go(MenuPage(self.home))
