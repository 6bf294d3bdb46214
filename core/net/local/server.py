"""Lets terminals of the same account into the user's own Parlour. The socket's private folder is their credential."""

import asyncio
import contextlib
import copy
import os
import socket
from collections.abc import Callable, Mapping

from core.hosting.guest import Guest, origin_of
from core.hosting.limits import Limits
from core.i18n import LANGUAGES, N_
from core.net.far_terminal import FarTerminal
from core.net.local import pump
from core.store.folder import running_folder
from core.ui.app import ParlourApp
from core.ui.menu.group import TerminalGroup

MOST_TERMINALS = 16
# They are the user's own, so a large window is drawn whole, and one that does not read is never cut off.
_LIMITS = Limits(columns=1000, rows=500, key_rate=1000, key_burst=4000, unread_seconds=float("inf"))
_FAREWELL_WAIT = 2.0


class LocalTerminal:
    """One of them. Its app starts at once, and its output waits until its pump has connected."""

    def __init__(self, group: TerminalGroup, guest: Guest, size: tuple[int, int], env: Mapping[str, str]) -> None:
        self.far = FarTerminal(self, size, env, group.clock, _LIMITS)
        self.member = group.add(guest)
        self.task: asyncio.Task[None] | None = None
        self.filter_keys: Callable[[bytes], bytes] = lambda keys: keys
        self._group = group
        self._transport: asyncio.WriteTransport | None = None
        self._waiting = b""
        guest.send_off = self.send_off

    def start(self, language: str | None, prepare: Callable[[ParlourApp], object], quit: Callable[[], object]) -> None:
        """`quit` is called if its own user ends it."""
        self.task = asyncio.create_task(self._run(language, prepare, quit))

    async def _run(
        self, language: str | None, prepare: Callable[[ParlourApp], object], quit: Callable[[], object]
    ) -> None:
        group = self._group

        def begin(app: ParlourApp) -> None:
            prepare(app)
            group.show(self.member, app)

        try:
            await self.far.run(begin, copy.copy(group.home.settings), language)
            if not self.far.gone:
                quit()
        except Exception as error:
            (group.report_screen or group.fail)(error)
        finally:
            self._leave_group()
            if self.far.farewell:
                self.write(f"{self.far.farewell}\r\n".encode())
            if self._transport:
                self._transport.close()

    def send_off(self, reason: str = "") -> None:
        self.far.send_off(reason)
        self._group.remove(self.member)

    def _leave_group(self) -> None:
        self._group.remove(self.member)
        self._group.changed()

    def connected(self, transport: asyncio.WriteTransport) -> None:
        self._transport = transport
        transport.write(self._waiting)
        if self.task and self.task.done():
            transport.close()

    def write(self, data: bytes) -> None:
        if not self._transport:
            self._waiting += data
        elif not self._transport.is_closing():
            self._transport.write(data)

    def unread(self) -> int:
        return self._transport.get_write_buffer_size() if self._transport else 0

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()


class LocalServer:
    def __init__(self, group: TerminalGroup, language: str | None) -> None:
        self.group, self.language = group, language
        self.path = running_folder(group.home.folder).absolute() / f"{os.getpid()}.socket"
        self.terminals: list[LocalTerminal] = []
        self.expected: dict[str, LocalTerminal] = {}  # by the ticket that its pump will show
        self._socket: socket.socket | None = None
        self._listening: asyncio.Task[asyncio.Server] | None = None

    def open(self) -> bool:
        """False where the user's folder cannot hold a socket."""
        if not self._socket:
            sock = socket.socket(socket.AF_UNIX)
            try:
                self.group.home.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.parent.mkdir(mode=0o700, exist_ok=True)
                self.path.parent.chmod(0o700)
                self.path.unlink(missing_ok=True)
                with pump.short_address(str(self.path)) as address:
                    sock.bind(address)
                self.path.chmod(0o600)
                sock.listen()
            except OSError:
                sock.close()
                return False
            self._socket = sock
            serve = asyncio.get_running_loop().create_unix_server(lambda: _PumpProtocol(self), sock=sock)
            self._listening = asyncio.create_task(serve)
        return True

    def add(self, guest: Guest, size: tuple[int, int], env: Mapping[str, str]) -> LocalTerminal:
        self.terminals = [each for each in self.terminals if not (each.task and each.task.done())]
        self.terminals.append(terminal := LocalTerminal(self.group, guest, size, env))
        return terminal

    def greet(self, hello: Mapping[str, str], size: tuple[int, int]) -> LocalTerminal | None:
        if "ticket" in hello:
            return self.expected.pop(hello["ticket"], None)
        if len(self.group.members) > MOST_TERMINALS:
            return None
        terminal = self.add(Guest(f"session {hello.get('session')}", origin=origin_of(hello)), size, hello)
        language = hello["language"] if hello.get("language") in LANGUAGES else self.language
        terminal.start(language, lambda app: None, lambda: None)  # whoever joined leaves alone
        self.group.changed()
        return terminal

    async def close(self) -> None:
        if self._listening:
            (await self._listening).close()
            with contextlib.suppress(OSError):
                self.path.unlink()
        for terminal in self.terminals:
            terminal.send_off(N_("The table has closed."))
        if running := [terminal.task for terminal in self.terminals if terminal.task]:
            await asyncio.wait(running, timeout=_FAREWELL_WAIT)


class _PumpProtocol(asyncio.Protocol):
    def __init__(self, server: LocalServer) -> None:
        self._server = server
        self._terminal: LocalTerminal | None = None
        self._size, self._pending = (80, 24), b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        self._pending += data
        while len(self._pending) >= pump.HEADER.size:
            kind, length = pump.HEADER.unpack_from(self._pending)
            if len(self._pending) < (end := pump.HEADER.size + length):
                return
            body, self._pending = self._pending[pump.HEADER.size : end], self._pending[end:]
            self._handle(kind, body)

    def _handle(self, kind: bytes, body: bytes) -> None:
        terminal = self._terminal
        if kind == pump.KEYS and terminal:
            terminal.far.feed(terminal.filter_keys(body))
        elif kind == pump.SIZE and len(body) == pump.SIZES.size:
            self._size = pump.SIZES.unpack(body)
            if terminal:
                terminal.far.resize(*self._size)
        elif kind == pump.HELLO and not terminal:
            hello = dict(pair.partition("=")[::2] for pair in os.fsdecode(body).split("\0"))
            self._terminal = self._server.greet(hello, self._size)
            self._terminal.connected(self._transport) if self._terminal else self._transport.close()
        else:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._terminal:
            self._terminal.send_off()
