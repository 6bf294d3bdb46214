"""One SSH guest's terminal."""

import asyncio
import contextlib
from collections.abc import Mapping

import asyncssh

from core.hosting.guest import Guest
from core.hosting.host import Host
from core.net.far_terminal import FarTerminal
from core.net.ssh.asyncssh_internals import ping, unsent_bytes

ANSWER_WAIT = 1.5
_HEEDED = ("LANG", "LC_ALL", "LC_MESSAGES", "COLORTERM", "NO_COLOR")


class GameSession(asyncssh.SSHServerSession[bytes]):
    """asyncssh refuses commands and subsystems, SFTP among them, unless a method here allows it."""

    def __init__(self, host: Host, connection: asyncssh.SSHServerConnection, key: str | None) -> None:
        self.task: asyncio.Task[None] | None = None
        self.terminal: FarTerminal | None = None
        self._host, self._connection = host, connection
        self._guest = Guest(key, send_off=self.send_off, answers=self._answers)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(self, term_type: str, term_size: tuple[int, ...], term_modes: Mapping[int, int]) -> bool:
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        channel, sent = self._channel, self._channel.get_environment_bytes()
        if (kind := channel.get_terminal_type()) is None:
            channel.write_stderr(b"Parlour needs a terminal. Connect with ssh -t.\r\n")
            channel.exit(1)
            return
        env = {name: sent[name.encode()].decode(errors="replace") for name in _HEEDED if name.encode() in sent}
        size = channel.get_terminal_size()[:2]
        self.terminal = FarTerminal(self, size, {**env, "TERM": kind}, self._host.clock, self._host.limits)
        self.task = asyncio.create_task(self._run(self.terminal))

    async def _run(self, terminal: FarTerminal) -> None:
        try:
            await terminal.visit(self._host, self._guest)
        finally:
            with contextlib.suppress(OSError):
                if terminal.farewell:
                    self._channel.write(f"{terminal.farewell}\r\n".encode())
                self._channel.exit(0)
            self._host.clock.call_later(ANSWER_WAIT, self.abort)

    def send_off(self, reason: str) -> None:
        if self.terminal:
            self.terminal.send_off(reason)

    async def _answers(self) -> bool:
        try:
            await asyncio.wait_for(ping(self._connection), ANSWER_WAIT)
        except TimeoutError:
            return False
        return not (self.terminal and self.terminal.gone)

    # From the client.

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self.terminal:
            self.terminal.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.terminal:
            self.terminal.resize(width, height)

    def eof_received(self) -> bool:
        self.send_off("")
        return True  # the terminal has yet to be restored

    def connection_lost(self, exc: Exception | None) -> None:
        self._host.lobby.depart(self._guest)
        self.send_off("")

    # To the client.

    def write(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    def unread(self) -> int:
        return self._channel.get_write_buffer_size() + unsent_bytes(self._connection)

    def abort(self) -> None:
        self._connection.abort()
