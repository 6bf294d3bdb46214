"""The SSH way in: its port and its connections."""

import asyncio
import importlib
import socket
from typing import TYPE_CHECKING

from core.hosting.host import Host
from core.hosting.limits import DEFAULT_BIND
from core.i18n import N_, Refusal
from core.net.port import open_port

if TYPE_CHECKING:
    from asyncssh import SSHAcceptor

    from core.net.ssh.connection import Connection

_ANY_ADDRESS = ("0.0.0.0", "::", "")


class SshServer:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.connections: set[Connection] = set()
        self.bind, self.port = DEFAULT_BIND, 0  # 0 until it listens
        self._unanswered: list[socket.socket] = []
        self._acceptors: list[SSHAcceptor] = []
        self._changing = asyncio.Lock()

    def reserve(self, bind: str, port: int) -> None:
        """Quick, and enough for the join line to work: guests wait in line until `answer`."""
        self._unanswered = open_port(bind, port)
        self.bind, self.port = bind, self._unanswered[0].getsockname()[1]

    async def answer(self) -> None:
        async with self._changing:
            await asyncio.to_thread(importlib.import_module, "asyncssh")  # it takes half as long as Textual
            from core.net.ssh.acceptor import accept_on, host_key

            key = host_key(self.host.home.folder)
            while self._unanswered:
                self._acceptors.append(await accept_on(self._unanswered.pop(), self, key))

    async def listen(self, bind: str, port: int) -> None:
        """Listen here instead of where it did. Those who are in stay in."""
        await self._stop_listening()
        try:
            self.reserve(bind, port)
        except Refusal:
            if self.port:
                self.reserve(self.bind, self.port)
                await self.answer()
            raise
        try:
            await self.answer()
        except Refusal:
            await self._stop_listening()
            self.port = 0
            raise

    async def _stop_listening(self) -> None:
        async with self._changing:
            for sock in self._unanswered:
                sock.close()
            for acceptor in self._acceptors:
                acceptor.close()
            self._unanswered, self._acceptors = [], []

    @property
    def join_line(self) -> str:
        host = socket.gethostname() if self.bind in _ANY_ADDRESS else self.bind
        return f"ssh -p {self.port} {self.host.gate.code}@{host}"

    async def close(self) -> None:
        self.host.lobby.close()
        await self._stop_listening()
        sessions = [connection.session for connection in self.connections if connection.session]
        for session in sessions:
            session.send_off(N_("The host has stopped."))
        if running := [session.task for session in sessions if session.task]:
            await asyncio.wait(running, timeout=3)
        for connection in list(self.connections):
            connection.ssh.abort()
