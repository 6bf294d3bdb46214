"""`parlour host`."""

import contextlib
import signal
import sys
from typing import TYPE_CHECKING

from core.cli.crash import crash_line
from core.hosting.limits import Limits
from core.store.user_data import UserData
from core.terminal.codes import ENDING_SIGNALS
from core.timer import Clock

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer
    from core.ui.app import ParlourApp


def new_server(home: UserData, clock: Clock, code: str | None = None, limits: Limits | None = None) -> "SshServer":
    from core.hosting.host import Host
    from core.net.ssh.server import SshServer

    return SshServer(Host(home, clock, lambda error: crash_line(error, home.folder), code, limits))


def offer_hosting(app: "ParlourApp", home: UserData) -> None:
    """Gives the app's menu its Host entry."""

    def open_page() -> None:
        from core.ui.hosting.controls import HostPage

        app.open(HostPage(new_server(home, app.clock)))

    app.open_hosting = open_page


def host(home: UserData, bind: str, port: int, code: str | None, language: str | None) -> None:
    from core.cli.launch import launch

    def start(app: "ParlourApp") -> None:
        import asyncio

        from core.ui.hosting.host_session import HostSession

        server = new_server(home, asyncio.get_running_loop(), code)
        server.reserve(bind, port)
        HostSession(app, server).begin()
        app.painter.after_frame(lambda: app.in_background(server.answer))

    launch(home, start, language)


def host_headless(home: UserData, bind: str, port: int, code: str | None) -> None:
    import asyncio

    async def serve() -> None:
        server = new_server(home, asyncio.get_running_loop(), code)
        stopped = asyncio.Event()
        for name in ENDING_SIGNALS:
            with contextlib.suppress(NotImplementedError, AttributeError):  # Windows has Ctrl+C alone
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stopped.set)
        try:
            await server.listen(bind, port)
            print(server.join_line, file=sys.__stdout__, flush=True)
            await stopped.wait()
        finally:
            await server.close()
            home.database.close()

    asyncio.run(serve())
