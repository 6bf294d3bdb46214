"""The SSH way in: its port and its connections."""

import asyncio
import importlib
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.hosting.host import Host, Invitation
from core.hosting.limits import ANY_ADDRESS, DEFAULT_BIND
from core.hosting.relay_address import RelayAddress
from core.i18n import N_, Refusal
from core.net.port import open_port

if TYPE_CHECKING:
    from asyncssh import SSHAcceptor

    from core.net.ssh.connection import Connection
    from core.net.ssh.relay import Relay
    from core.net.web.server import WebServer


class SshServer:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.connections: set[Connection] = set()
        self.bind, self.port = DEFAULT_BIND, 0  # 0 until it listens
        self._unanswered: list[socket.socket] = []
        self._acceptors: list[SSHAcceptor] = []
        self._changing = asyncio.Lock()
        self.relay: Relay | None = None
        self.via = ""  # the relay that is wanted, whether or not it answers yet
        self.web: WebServer | None = None  # it listens wherever this does
        self.watchers: list[Callable[[], object]] = [host.lobby.tell]  # called when the invitation has changed

    def reserve(self, bind: str, port: int) -> None:
        """Quick, and enough for the join line to work: guests wait in line until `answer`."""
        last = 0
        if not self.port:
            self.host.recall(port)
            last = 0 if port else self.host.stored.port
        try:
            self._unanswered = open_port(bind, port or last)  # "any port" may as well be the one that friends have
        except Refusal:
            if not last:
                raise
            self._unanswered = open_port(bind, port)
        self.bind, self.port = bind, self._unanswered[0].getsockname()[1]
        self.host.keep(port=self.port)

    async def answer(self) -> None:
        async with self._changing:
            await asyncio.to_thread(importlib.import_module, "asyncssh")  # it takes half as long as Textual
            from core.net.ssh.acceptor import accept, host_key

            key = host_key(self.host.home.folder)
            while self._unanswered:
                self._acceptors.append(await accept(self, key, sock=self._unanswered.pop()))
            self.host.restore_tables()
            if self.web:
                await self.web.answer()

    async def listen(self, bind: str, port: int) -> None:
        """Listen here instead of where it did. Those who are in stay in."""
        if self.web:
            await self.web.move_to(bind)
        await self._stop_listening()
        try:
            self.reserve(bind, port)
        except Refusal:
            if self.web:
                await self.web.move_to(self.bind)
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

    async def listen_through(self, address: RelayAddress | None) -> None:
        """Listen on this SSH server too, instead of on any other. Raises Refusal."""
        if relay := self.relay:
            self.relay = None
            await relay.close()
        self.via = str(address or "")
        if address:
            from core.net.ssh.acceptor import host_key
            from core.net.ssh.relay import Relay

            relay = Relay(self, address, host_key(self.host.home.folder))
            self.changed()
            try:
                await relay.open(self.host.stored.relay_port or self.port, self.port, 0)
            except Refusal:
                self.via = ""
                raise
            if self.via != str(address) or self.relay:  # something else has been asked for meanwhile
                await relay.close()
                return
            self.relay = relay
            self.host.keep(relay_port=relay.port)
        self.changed()

    def reserve_for_browsers(self, port: int) -> "WebServer":
        from core.net.web.server import WebServer

        self.web = WebServer(self.host, self.bind, port)
        return self.web

    async def listen_for_browsers(self, port: int | None) -> None:
        """With None, no longer. Raises Refusal."""
        if web := self.web:
            self.web = None
            await web.close()
        if port is not None:
            web = self.reserve_for_browsers(port)
            await web.answer()
            if self.relay and self.relay.connection:
                await web.listen_through(self.relay.connection)
        self.changed()

    @property
    def web_invitation(self) -> Invitation:
        if not self.web:
            return Invitation("")
        if self.relay and self.relay.connection:
            return self.web.invitation_through(self.relay.public_host, self.relay.jump)
        return Invitation("", self.invitation.remark) if self.via else self.web.invitation

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher()

    @property
    def invitation(self) -> Invitation:
        if self.relay:
            return self.relay.invitation
        if self.via:
            return Invitation("", N_("Dialling the relay…"))
        host = socket.gethostname() if self.bind in ANY_ADDRESS else self.bind
        here_only = N_("This line works on this machine alone.") if self.bind == DEFAULT_BIND else ""
        return Invitation(f"ssh -p {self.port} {self.host.gate.code}@{host}", here_only)

    async def close(self) -> None:
        self.host.close()
        await self._stop_listening()
        sessions = [connection.session for connection in self.connections if connection.session]
        for session in sessions:
            session.send_off(N_("The host has stopped."))
        if running := [session.task for session in sessions if session.task]:
            await asyncio.wait(running, timeout=3)
        for connection in list(self.connections):
            connection.ssh.abort()
        await self.listen_for_browsers(None)
        await self.listen_through(None)
        self.port = 0
