"""Listens through somebody's SSH server, finds out how friends can get there, and dials again when it is dropped."""

import asyncio
import contextlib
import hashlib
import ipaddress
import re
import secrets
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

import asyncssh

from core.hosting.host import Invitation
from core.hosting.join_code import RELAY
from core.hosting.relay_address import RelayAddress
from core.i18n import N_, Refusal
from core.net.ssh.acceptor import accept
from core.text import tidy

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer

DIAL_WAIT, TRY_WAIT, WORDS_WAIT = 20.0, 4.0, 0.5
FIRST_REDIAL, LONGEST_REDIAL = 0.5, 15.0
KEEPALIVE = 5  # seconds; a relay that misses three is dialled again
MOST_LINES, LONGEST_LINE, MOST_SAID = 6, 150, 16 * 1024
_CONTROLS = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)?|[ -/]*.?)")


class Relay(asyncssh.SSHClient):
    def __init__(self, server: "SshServer", address: RelayAddress, key: asyncssh.SSHKey) -> None:
        self.address = address
        self.connection: asyncssh.SSHClientConnection | None = None
        self.port = 0  # on the relay
        self._server, self._key = server, key
        self.public_host, self.jump = "", ""  # neither is known while the relay is down
        self._said = ""
        self._mark = f"Parlour_{secrets.token_hex(4)}"  # in our greeting, to know it from another server's
        self._keeping: asyncio.Task[None] | None = None

    @property
    def invitation(self) -> Invitation:
        lines = (tidy(line)[:LONGEST_LINE] for line in _CONTROLS.sub("", self._said).splitlines())
        said = tuple(dict.fromkeys(filter(None, lines)))[-MOST_LINES:]
        if not self.connection:
            return Invitation("", N_("The relay is not answering. Dialling again…"), said)
        # Others use the relay's ports in turn, each with a key of their own; and a dead link should end by itself.
        alias = f"parlour-{hashlib.sha256(self._key.public_data).hexdigest()[:8]}"
        options = f"-o HostKeyAlias={alias} -o ServerAliveInterval=5"
        code = self._server.host.gate.code
        if self.public_host:
            return Invitation(f"ssh -p {self.port} {code}@{self.public_host} {options}", "", said)
        if self.jump:
            why = N_("The relay keeps its ports to itself. Your friend needs an account there, to put after -J.")
            return Invitation(f"ssh -J {self.jump} -p {self.port} {code}@localhost {options}", why, said)
        why = N_("No way in could be confirmed. If the relay names an address, put it in for HOST and PORT.")
        return Invitation(f"ssh -p PORT {code}@HOST {options}", why, said)

    async def open(self, *ports: int) -> None:
        """On the first of these that the relay grants. Raises Refusal."""
        await self._dial(ports)
        self._keeping = asyncio.create_task(self._keep())

    async def close(self) -> None:
        if self._keeping:
            self._keeping.cancel()
        if self.connection:
            self.connection.close()

    def auth_banner_received(self, msg: str, lang: str) -> None:
        self._hear(msg)

    def _hear(self, text: str) -> None:
        if len(self._said) < MOST_SAID:
            self._said += text[:MOST_SAID]

    async def _keep(self) -> None:
        host, delay = self._server.host, FIRST_REDIAL
        while True:
            if self.connection:
                await self.connection.wait_closed()
                self.connection, delay = None, FIRST_REDIAL
                host.troubles.tell(Refusal(N_("The relay has dropped the connection. Dialling again…")))
                self._server.changed()
            await asyncio.sleep(delay)
            delay = min(2 * delay, LONGEST_REDIAL)
            with contextlib.suppress(Refusal):
                await self._dial((self.port,))  # any other would spoil the line that friends have
                self._server.changed()

    async def _dial(self, ports: tuple[int, ...]) -> None:
        self._said = ""
        options, connection = await self._log_in()
        try:
            await self._listen(connection, options, ports)
            if self._server.web:
                await self._server.web.listen_through(connection)
        except BaseException:
            connection.abort()
            raise
        self.connection = connection

    async def _log_in(self) -> tuple[Any, asyncssh.SSHClientConnection]:
        host, user, port = self.address
        try:
            # The user's own config, agent and known hosts are asyncssh's defaults.
            options = await asyncssh.SSHClientConnectionOptions.construct(
                config=(), host=host, port=port or (), username=user or (), ignore_encrypted=True
            )
            return options, await asyncssh.connect(
                host,
                port or (),
                username=user or (),
                client_factory=lambda: self,
                ignore_encrypted=True,
                password="",  # which public relays take
                agent_forwarding=False,
                x11_forwarding=False,
                connect_timeout=DIAL_WAIT,
                keepalive_interval=KEEPALIVE,
            )
        except asyncssh.HostKeyNotVerifiable:
            told = N_("The key of {relay} is not in your known hosts, or has changed. Connect to it once with ssh.")
            raise Refusal(told, relay=self.address) from None
        except asyncssh.PermissionDenied:
            told = N_("{relay} did not let you in. It needs a key; one with a passphrase must be in your agent.")
            raise Refusal(told, relay=self.address) from None
        except (OSError, ValueError, asyncssh.Error) as error:
            cause = tidy(getattr(error, "strerror", None) or str(error) or type(error).__name__)[:LONGEST_LINE]
            raise Refusal(N_("Cannot reach {relay}: {cause}."), relay=self.address, cause=cause) from None

    async def _listen(self, connection: asyncssh.SSHClientConnection, options: Any, ports: tuple[int, ...]) -> None:
        plain = "OpenSSH" in connection.get_extra_info("server_version")
        for port in dict.fromkeys(ports):
            with contextlib.suppress(OSError, asyncssh.Error, asyncssh.ChannelListenError):
                async with asyncio.timeout(DIAL_WAIT):
                    where = {"tunnel": connection, "host": "0.0.0.0", "port": port, "server_version": self._mark}
                    acceptor = await accept(self._server, self._key, RELAY, **where)
                self.port = acceptor.get_port()
                await self._find_the_way_in(connection, options)
                confirmed = self.public_host or self.jump
                if plain and not confirmed and port != ports[-1]:  # sshd grants a port that is free for IPv6 alone
                    acceptor.close()
                    continue
                if not (plain and confirmed):  # a plain sshd has nothing to say, and would start a login shell
                    await self._ask_what_it_says(connection)
                return
        raise Refusal(N_("{relay} does not allow remote forwarding."), relay=self.address)

    async def _find_the_way_in(self, connection: asyncssh.SSHClientConnection, options: Any) -> None:
        """With `GatewayPorts no` the port is granted all the same, but only on the relay's loopback. Trying tells."""
        outside = options.host
        with contextlib.suppress(ValueError, TypeError):
            if not options.tunnel and ipaddress.ip_address(connection.get_extra_info("peername")[0]).is_loopback:
                outside = "127.0.0.2"  # a relay on this machine answers there only if it answers everywhere
        self.public_host = self.jump = ""
        if await self._answers(lambda: asyncio.open_connection(outside, self.port)):
            self.public_host = options.host
        elif await self._answers(lambda: connection.open_connection("localhost", self.port)):
            self.jump = str(RelayAddress(options.host, options.username, options.port if options.port != 22 else 0))

    async def _ask_what_it_says(self, connection: asyncssh.SSHClientConnection) -> None:
        with contextlib.suppress(OSError, asyncssh.Error):
            async with asyncio.timeout(TRY_WAIT):
                await connection.create_session(lambda: _Listening(self._heard_more), errors="replace")
            await asyncio.sleep(WORDS_WAIT)

    def _heard_more(self, text: str) -> None:
        before = self.invitation
        self._hear(text)
        if self.connection and self.invitation != before:
            self._server.changed()

    async def _answers(self, connect: Callable[[], Awaitable[tuple[Any, Any]]]) -> bool:
        with contextlib.suppress(OSError, ValueError, asyncssh.Error):
            async with asyncio.timeout(TRY_WAIT):
                reader, writer = await connect()
                with contextlib.closing(writer):
                    return self._mark.encode() in await reader.read(256)
        return False


class _Listening(asyncssh.SSHClientSession[str]):
    def __init__(self, heard: Callable[[str], None]) -> None:
        self._heard = heard

    def data_received(self, data: str, datatype: int | None) -> None:
        self._heard(data)
