"""One guest's terminal: the app, and the limits that keep it from troubling anybody else."""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import TYPE_CHECKING

import asyncssh

from core.hosting.guest import Guest
from core.hosting.limits import TokenBucket
from core.i18n import N_, _
from core.net.ssh.asyncssh_internals import ping, unsent_bytes
from core.store.settings import Settings
from core.terminal.stream import Stream
from core.timer import Reminder
from core.ui.app import ParlourApp
from core.ui.hosting.navigator import LobbyNavigator

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer

ANSWER_WAIT = 1.5
RESIZE_WAIT = 0.2
_HEEDED = ("LANG", "LC_ALL", "LC_MESSAGES", "COLORTERM", "NO_COLOR")


class GameSession(asyncssh.SSHServerSession[bytes]):
    """asyncssh refuses commands and subsystems, SFTP among them, unless a method here allows it."""

    def __init__(self, server: "SshServer", connection: asyncssh.SSHServerConnection, key: str | None) -> None:
        self.task: asyncio.Task[None] | None = None
        self.app: ParlourApp | None = None
        self._server, self._connection, self._limits = server, connection, server.host.limits
        self._guest = Guest(key, send_off=self.send_off, answers=self._answers)
        keys = TokenBucket(self._limits.key_rate, self._limits.key_burst)
        self._stream = Stream(self._send, (80, 24), server.host.clock, lambda: keys.spend(1, server.host.clock.time()))
        self._resizing, self._catching_up = Reminder(server.host.clock), Reminder(server.host.clock)
        self._behind_since: float | None = None
        self._farewell = ""
        self._gone = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(self, term_type: str, term_size: tuple[int, ...], term_modes: Mapping[int, int]) -> bool:
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if self._channel.get_terminal_type() is None:
            self._channel.write_stderr(b"Parlour needs a terminal. Connect with ssh -t.\r\n")
            self._channel.exit(1)
        else:
            self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        lobby, sent = self._server.host.lobby, self._channel.get_environment_bytes()
        env = {name: sent[name.encode()].decode(errors="replace") for name in _HEEDED if name.encode() in sent}
        env["TERM"] = self._channel.get_terminal_type() or ""
        self._resize()
        try:
            await lobby.arrive(self._guest)
            if not self._gone:
                self.app = ParlourApp(
                    self._navigator, Settings(), env, clock=self._server.host.clock, driver=self._stream.driver
                )
                await self.app.play()
                if self.app.crash:
                    raise self.app.crash
        except Exception as error:
            lobby.report(error)
            self._farewell = N_("Sorry, something went wrong. Join again to get your seat back.")
        finally:
            lobby.depart(self._guest)
            self._resizing.cancel()
            self._catching_up.cancel()
            self._guest.changed = lambda: None
            self.app = None
            self._close()
            self._server.host.tidy_soon()

    def _navigator(self, app: ParlourApp) -> None:
        if self._gone:
            app.exit()
        else:
            LobbyNavigator(app, self._server.host.lobby, self._guest).follow()

    def _close(self) -> None:
        with contextlib.suppress(OSError):
            if self._farewell:
                self._channel.write(f"{_(self._farewell)}\r\n".encode())
            self._channel.exit(0)
        self._server.host.clock.call_later(ANSWER_WAIT, self._connection.abort)

    def send_off(self, reason: str) -> None:
        self._farewell, self._gone = reason, True
        if self.app and self.app.page:
            self.app.call_later(self.app.exit)

    async def _answers(self) -> bool:
        try:
            await asyncio.wait_for(ping(self._connection), ANSWER_WAIT)
        except TimeoutError:
            return False
        return not self._gone

    # From the client.

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._stream.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if not self._resizing.pending:
            self._resizing.set(RESIZE_WAIT, self._resize)

    def _resize(self) -> None:
        columns, rows, *_pixels = self._channel.get_terminal_size()
        self._stream.resize(min(columns or 80, self._limits.columns), min(rows or 24, self._limits.rows))

    def eof_received(self) -> bool:
        self.send_off("")
        return True  # the terminal has yet to be restored

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.host.lobby.depart(self._guest)
        self.send_off("")

    # To the client.

    def _unread(self) -> int:
        return self._channel.get_write_buffer_size() + unsent_bytes(self._connection)

    def _send(self, data: bytes) -> None:
        if self._behind_since is None and self._unread() > self._limits.unread:
            self._behind_since = self._server.host.clock.time()
            self._catch_up()
        if self._behind_since is None and not self._channel.is_closing():
            self._channel.write(data)

    def _catch_up(self) -> None:
        """Frames are skipped until the client has read what it was sent; then it gets a whole one."""
        if not self._unread():
            self._behind_since = None
            if self.app:
                self.app.call_later(self.app.repaint)
        elif self._server.host.clock.time() - (self._behind_since or 0) > self._limits.unread_seconds:
            self._connection.abort()
        else:
            self._catching_up.set(0.5, self._catch_up)
