"""`parlour host`."""

import asyncio
import contextlib
import signal
import sys

from core.household import Household
from core.launch import launch
from core.ssh.pages.host import Hosting
from core.ssh.server import Server
from core.ui.app import ParlourApp


def host(home: Household, bind: str, port: int, code: str | None, *, headless: bool, language: str | None) -> None:
    async def listening() -> Server:
        server = Server(home, code)
        await server.listen(bind, port)
        return server

    async def start(app: ParlourApp) -> None:
        Hosting(app, home, await listening()).begin()

    async def serve() -> None:
        server = await listening()
        stopped = asyncio.Event()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            with contextlib.suppress(NotImplementedError, AttributeError):  # Windows has Ctrl+C alone
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stopped.set)
        print(server.join_line, file=sys.__stdout__, flush=True)
        try:
            await stopped.wait()
        finally:
            await server.close()
            home.database.close()

    if headless:
        asyncio.run(serve())
    else:
        launch(home, start, language)
