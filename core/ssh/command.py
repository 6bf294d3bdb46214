"""`parlour host`."""

import contextlib
import signal
import sys
from typing import TYPE_CHECKING

from core.household import Household
from core.launch import launch
from core.terminal.codes import ENDING_SIGNALS

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def host(home: Household, bind: str, port: int, code: str | None, language: str | None) -> None:
    def start(app: "ParlourApp") -> None:
        from core.ssh.hosting import Hosting
        from core.ssh.server import Server

        server = Server(home, code)
        server.reserve(bind, port)
        Hosting(app, home, server).begin()
        app.painter.after_frame(lambda: app.in_background(server.answer))

    launch(home, start, language)


def host_headless(home: Household, bind: str, port: int, code: str | None) -> None:
    import asyncio

    from core.ssh.server import Server

    async def serve() -> None:
        server = Server(home, code)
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
