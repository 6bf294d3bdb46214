"""A running server, with the host as its first guest."""

from core.hosting.guest import Guest
from core.hosting.host import Listener
from core.ui.hosting.navigator import LobbyNavigator
from core.ui.pages.stack import PageStack


class HostSession:
    def __init__(self, app: PageStack, server: Listener) -> None:
        self.app, self.home, self.server = app, server.host.home, server
        self._guest = Guest(is_host=True)

    def begin(self) -> None:
        self.app.before_leaving.append(self.server.close)
        self.app.serves_others = True
        self.server.host.lobby.guests.append(self._guest)
        LobbyNavigator(self.app, self.server.host.lobby, self._guest, self).follow()

    def open_controls(self, *, stopping: bool = False) -> None:
        from core.ui.hosting.controls import HostPage

        page = HostPage(self.server, self)
        page.cursor = len(page.rows()) - 1 if stopping else 0
        self.app.open(page)

    async def stop(self) -> None:
        from core.ui.menu.main_menu import MenuPage

        self.app.before_leaving.remove(self.server.close)
        self.app.serves_others = False
        self.server.host.lobby.depart(self._guest)
        await self.server.close()
        self.app.go(MenuPage(self.home))
