"""`parlour host`."""

import contextlib
import functools
import os
import select
import signal
import sys
from typing import TYPE_CHECKING, NamedTuple, TextIO

from core.cli.crash import crash_line
from core.hosting.limits import Limits
from core.hosting.relay_address import RelayAddress
from core.i18n import _
from core.store.user_data import UserData
from core.terminal.codes import ENDING_SIGNALS
from core.text import printable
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


class HostOptions(NamedTuple):
    bind: str
    port: int
    code: str | None
    via: RelayAddress | None
    web: int | None  # the port for browsers


def host(home: UserData, options: HostOptions, language: str | None, screens: str) -> None:
    from core.cli.launch import launch

    def begin(group: "TerminalGroup") -> None:
        from core.ui.hosting.host_session import HostSession

        server = new_server(home, group.clock, options.code)
        _reserve(server, options)
        server.via = str(options.via or "")  # so that no line for this machine is offered meanwhile
        group.arrange(own=group.wants_own_screens(1))
        HostSession(group, server).begin()
        group.after_first_screen(functools.partial(_answer, server, options))

    launch(home, begin, language, screens)


def _reserve(server: "SshServer", options: HostOptions) -> None:
    server.reserve(options.bind, options.port)
    if options.web is not None:
        server.reserve_for_browsers(options.web)


async def _answer(server: "SshServer", options: HostOptions) -> None:
    await server.answer()
    await server.listen_through(options.via)


def _qr_rows(link: str) -> list[str]:
    import io

    import segno

    segno.make_qr(link, error="L").terminal(drawn := io.StringIO(), compact=True)
    return drawn.getvalue().splitlines()


def _tell_of_changes(server: "SshServer") -> None:
    """The line and the link go to standard output whenever they are new, and all else to standard error."""
    printed: set[str] = set()

    def tell(text: str, stream: TextIO) -> None:
        with contextlib.suppress(OSError, ValueError):
            if os.name == "posix" and not select.select([], [stream], [], 0)[1]:
                return  # nobody reads it, and waiting would stop every table
            print(printable(text), file=stream, flush=True)

    def invite() -> None:
        line, remark, said = server.invitation
        told = [_(remark), *(_("The relay says:") + f" {each}" for each in said)] if server.relay else []
        link, remark, said = server.web_invitation
        told += [_(remark), *said] if server.relay else []
        for text in filter(None, [line, link, *told] if line else []):
            if text not in printed:
                printed.add(text)
                tell(text, sys.stdout if text in (line, link) else sys.stderr)
                if text is link and not remark and sys.stderr.isatty():
                    for row in _qr_rows(link):
                        tell(row, sys.stderr)

    def warn() -> None:
        if trouble := server.host.troubles.latest:
            tell(str(trouble), sys.stderr)

    server.watchers.append(invite)
    server.host.troubles.watchers.append(warn)
    invite()
    warn()


def host_headless(home: UserData, options: HostOptions) -> None:
    """`parlour join` gives its owner the host's screens."""
    import asyncio

    from core.ui.hosting.host_session import HostSession
    from core.ui.menu.group import TerminalGroup

    async def serve() -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        server = new_server(home, loop, options.code)
        group = TerminalGroup(home, loop, server.host.report, stopped.set)
        HostSession(group, server).begin()
        for name in ENDING_SIGNALS:
            with contextlib.suppress(NotImplementedError, AttributeError):  # Windows has Ctrl+C alone
                loop.add_signal_handler(getattr(signal, name), stopped.set)
        try:
            _reserve(server, options)
            await _answer(server, options)
            if os.name == "posix":
                from core.net.local.server import LocalServer

                local = LocalServer(group, None)
                group.before_leaving.append(local.close)
                local.open()
            _tell_of_changes(server)
            await stopped.wait()
        finally:
            await group.leave()
            home.database.close()

    asyncio.run(serve())
