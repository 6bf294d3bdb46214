"""`parlour host`."""

import contextlib
import os
import signal
from typing import TYPE_CHECKING

from core.cli.crash import crash_line
from core.hosting.limits import Limits
from core.store.user_data import UserData
from core.terminal.codes import ENDING_SIGNALS
from core.timer import Clock

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer
    from core.ui.menu.group import TerminalGroup
    from core.ui.pages.stack import PageStack


def new_server(home: UserData, clock: Clock, code: str | None = None, limits: Limits | None = None) -> "SshServer":
    from core.hosting.host import Host
    from core.net.ssh.server import SshServer

    return SshServer(Host(home, clock, lambda error: crash_line(error, home.folder), code, limits))


def offer_hosting(group: "TerminalGroup") -> None:
    """Gives the menu its Host entry."""

    def open_page(app: "PageStack") -> None:
        from core.ui.hosting.controls import HostPage

        app.open(HostPage(group, new_server(group.home, group.clock)))

    group.open_hosting = open_page


def host(home: UserData, bind: str, port: int, code: str | None, language: str | None, screens: str) -> None:
    from core.cli.launch import launch

    def begin(group: "TerminalGroup") -> None:
        from core.ui.hosting.host_session import HostSession

        server = new_server(home, group.clock, code)
        server.reserve(bind, port)
        group.arrange(own=group.wants_own_screens(1))
        HostSession(group, server).begin()
        group.after_first_screen(server.answer)

    launch(home, begin, language, screens)


def host_headless(home: UserData, bind: str, port: int, code: str | None) -> None:
    """`parlour join` gives its owner the host's screens."""
    import asyncio

    from core.ui.hosting.host_session import HostSession
    from core.ui.menu.group import TerminalGroup

    async def serve() -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        server = new_server(home, loop, code)
        group = TerminalGroup(home, loop, server.host.lobby.report, stopped.set)
        HostSession(group, server).begin()
        for name in ENDING_SIGNALS:
            with contextlib.suppress(NotImplementedError, AttributeError):  # Windows has Ctrl+C alone
                loop.add_signal_handler(getattr(signal, name), stopped.set)
        try:
            await server.listen(bind, port)
            if os.name == "posix":
                from core.net.local.server import LocalServer

                local = LocalServer(group, None)
                group.before_leaving.append(local.close)
                local.open()
            print(server.join_line, flush=True)
            await stopped.wait()
        finally:
            await group.leave()
            home.database.close()

    asyncio.run(serve())
