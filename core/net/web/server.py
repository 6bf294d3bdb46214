"""The browser's way in: its port, here and on a relay, and its connections."""

import asyncio
import contextlib
import socket
from typing import TYPE_CHECKING

from core.hosting.host import Host, Invitation
from core.hosting.limits import ANY_ADDRESS, DEFAULT_BIND
from core.i18n import N_, Refusal
from core.net.port import open_port
from core.net.web.address import address_for_phones, link

if TYPE_CHECKING:
    from asyncssh import SSHClientConnection, SSHListener
    from websockets.asyncio.server import Server

    from core.net.web.connection import Connection

FORWARD_WAIT = 10.0


class WebServer:
    def __init__(self, host: Host, bind: str, port: int) -> None:
        """Opens the port, which is enough for the link to work: browsers wait in line until `answer`."""
        self.host = host
        self.connections: set[Connection] = set()
        self._acceptors: list[Server] = []
        self._forwarding: SSHListener | None = None
        self._relay_port = 0  # the last that a relay granted
        self._reserve(bind, port)

    def _reserve(self, bind: str, port: int) -> None:
        self._unanswered: list[socket.socket] = open_port(bind, port)
        self._local = self._unanswered[0].getsockname()[:2]
        self.bind, self.port = bind, self._local[1]
        self._name = address_for_phones() if bind in ANY_ADDRESS else bind

    async def answer(self) -> None:
        from core.net.web.acceptor import accept_on

        while self._unanswered:
            self._acceptors.append(await accept_on(self._unanswered.pop(), self))

    async def move_to(self, bind: str) -> None:
        """Those who are in stay in. Raises Refusal."""
        self._stop_listening()
        try:
            self._reserve(bind, self.port)
        except Refusal:
            self._reserve(self.bind, self.port)
            raise
        finally:
            await self.answer()

    def _stop_listening(self) -> None:
        for sock in self._unanswered:
            sock.close()
        for acceptor in self._acceptors:
            acceptor.server.close()
        self._unanswered, self._acceptors = [], []

    async def listen_through(self, relay: "SSHClientConnection") -> None:
        """On the port that friends' links have, if the relay grants it. A refusal leaves the SSH side as it is."""
        import asyncssh

        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._local[0], self._local[0])
        self._forwarding = None
        for port in dict.fromkeys((self._relay_port or self.port, 0)):
            with contextlib.suppress(OSError, asyncssh.Error, asyncssh.ChannelListenError):
                async with asyncio.timeout(FORWARD_WAIT):
                    self._forwarding = await relay.forward_remote_port("0.0.0.0", port, address, self.port)
                self._relay_port = self._forwarding.get_port()
                return

    @property
    def invitation(self) -> Invitation:
        here_only = N_("This link works on this machine alone.") if self.bind == DEFAULT_BIND else ""
        return Invitation(link(self._name, self.port, self.host.gate.code), here_only)

    def invitation_through(self, public_host: str, jump: str) -> Invitation:
        """Given what is known of the relay: the name at which it is open to all, or else the account on it."""
        port, code = self._relay_port, self.host.gate.code
        if not self._forwarding:
            return Invitation("", N_("The relay has refused a second port, for browsers."))
        if public_host:
            return Invitation(link(public_host, port, code))
        if jump:
            why = N_("The relay keeps its ports to itself, so no phone can get in. A computer first opens a tunnel:")
            return Invitation(link("localhost", port, code), why, (f"ssh -NL {port}:localhost:{port} ssh://{jump}",))
        why = N_("No way in could be confirmed. If the relay names an address, put it in for HOST and PORT.")
        return Invitation(f"http://HOST:PORT/#{code}", why)

    async def close(self) -> None:
        self._stop_listening()
        if self._forwarding:
            self._forwarding.close()
        seated = {each.connection_lost_waiter: each.session for each in self.connections if each.session}
        for session in seated.values():
            session.terminal.send_off(N_("The host has stopped."))
        if seated:
            await asyncio.wait(seated, timeout=3)
        for connection in list(self.connections):
            connection.transport.abort()
