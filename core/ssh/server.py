"""The listening socket, the host key, and who is let in."""

import asyncio
import contextlib
import os
import socket
from typing import Any

import asyncssh

from core.clock import Clock
from core.home import touch_private, write_private
from core.household import Household
from core.i18n import N_, Refusal
from core.launch import crash_line
from core.ssh.door import Door, network_of
from core.ssh.guest import Guest
from core.ssh.limits import DEFAULT_BIND, Allowance, Limits
from core.ssh.lobby import Lobby
from core.ssh.session import GameSession

# Cheap for the server: a client could ask for a slow exchange again and again.
_KEY_EXCHANGES = "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,mlkem768x25519-sha*"
_ANY_ADDRESS = ("0.0.0.0", "::", "")


class Server:
    def __init__(
        self, home: Household, code: str | None = None, limits: Limits | None = None, clock: Clock | None = None
    ) -> None:
        self.limits = limits or Limits()
        self.door = Door(code, self.limits)
        self.clock = clock or asyncio.get_running_loop()
        self.lobby = Lobby(self.clock, home.database, self.limits, lambda error: crash_line(error, home.folder))
        self.connections: set[Connection] = set()
        self.bind, self.port = DEFAULT_BIND, 0
        self._key = _host_key(home)
        self._listener: asyncssh.SSHAcceptor | None = None

    async def listen(self, bind: str, port: int) -> None:
        """Listen here instead of where it did. Those who are in stay in."""
        before, self._listener = self._listener, None
        if before:
            before.close()
        try:
            self._listener = await self._listen(bind, port)
        except (OSError, UnicodeError) as error:
            if before:
                self._listener = await self._listen(self.bind, self.port)
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else getattr(error, "strerror", None) or error
            raise Refusal(
                N_("Cannot listen on {bind}, port {port}: {cause}."), bind=bind, port=port, cause=cause
            ) from None
        self.bind, self.port = bind, self._listener.sockets[0].getsockname()[1]

    def _listen(self, bind: str, port: int) -> Any:
        return asyncssh.listen(
            bind,
            port,
            server_factory=lambda: Connection(self),
            server_host_keys=[self._key],
            config=None,
            kex_algs=_KEY_EXCHANGES,
            compression_algs=["none"],
            gss_host=None,
            login_timeout=self.limits.login_seconds,
            keepalive_interval=10,
            keepalive_count_max=3,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
        )

    @property
    def join_line(self) -> str:
        host = socket.gethostname() if self.bind in _ANY_ADDRESS else self.bind
        return f"ssh -p {self.port} {self.door.code}@{host}"

    def remove(self, guest: Guest) -> None:
        # A key that others share, as on one account, cannot stand for one person.
        if guest.key and sum(other.key == guest.key for other in self.lobby.guests) == 1:
            self.door.banned_keys.add(guest.key)
        self.lobby.depart(guest, on_purpose=True)
        guest.send_off(N_("The host has removed you."))

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        self.lobby.close()
        sessions = [connection.session for connection in self.connections if connection.session]
        for session in sessions:
            session.send_off(N_("The host has stopped."))
        if running := [session.task for session in sessions if session.task]:
            await asyncio.wait(running, timeout=3)
        for connection in list(self.connections):
            connection.ssh.abort()


def _host_key(home: Household) -> asyncssh.SSHKey:
    path = home.folder / "ssh_host_key"
    try:
        if not path.exists():
            write_private(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        touch_private(path)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal(N_("Cannot use the host key {path}: {cause}."), path=path, cause=cause) from None


class Connection(asyncssh.SSHServer):
    """One client. asyncssh refuses every kind of forwarding unless a method here allows it, and none does."""

    def __init__(self, server: Server) -> None:
        self.session: GameSession | None = None
        self._server = server
        self._address = ""
        self._tried = self._admitted = self._inside = False
        self._key: str | None = None
        self._bytes = Allowance(server.limits.byte_rate, server.limits.byte_burst)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, limits = conn, self._server.limits
        self._address = network_of((conn.get_extra_info("peername") or ("0.0.0.0",))[0])
        waiting = [other._address for other in self._server.connections if not other._inside]
        if len(waiting) >= limits.logging_in or waiting.count(self._address) >= limits.logging_in_per_address:
            conn.abort()
            return
        self._server.connections.add(self)
        receive = conn.data_received

        def metered(data: bytes, datatype: int | None = None) -> None:
            """Before any decrypting, so that no kind of flood costs the others anything."""
            if self._bytes.spend(len(data), self._server.clock.time()):
                receive(data)
            else:
                conn.abort()

        conn.data_received = metered  # type: ignore[method-assign]

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        with contextlib.suppress(AttributeError):
            del self.ssh.data_received  # a cycle that would keep the connection's buffers alive

    async def begin_auth(self, username: str) -> bool:
        door, clock = self._server.door, self._server.clock
        first, self._tried, self._admitted = not self._tried, True, False
        while (wait := door.wait(self._address, clock.time())) and self in self._server.connections:
            await asyncio.sleep(min(wait, 0.25))
        if self not in self._server.connections:
            return True
        if not (first and door.opens(username, self._address, clock.time())):
            self._turn_away("That code is wrong.")
        elif self._full:
            self._turn_away("The parlour is full.")
        else:
            self._admitted = True
        return True

    @property
    def _full(self) -> bool:
        return sum(other._inside for other in self._server.connections) >= self._server.limits.guests

    def _turn_away(self, reason: str) -> None:
        self.ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, reason)

    # The code lets a guest in. A key, if they have one, only says who they are.

    def public_key_auth_supported(self) -> bool:
        return self._admitted

    kbdint_auth_supported = password_auth_supported = public_key_auth_supported

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._key = key.get_fingerprint()
        return self._admitted

    def validate_password(self, username: str, password: str) -> bool:
        self._key = None  # a key that was offered, but not proved, is anybody's
        return self._admitted

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self.validate_password(username, "")

    def auth_completed(self) -> None:
        if self._key in self._server.door.banned_keys:
            self._turn_away("The host has removed you.")
        elif self._full:
            self._turn_away("The parlour is full.")
        else:
            self._inside = True
            self._server.clock.call_later(self._server.limits.login_seconds, self._drop_if_idle)

    def _drop_if_idle(self) -> None:
        if not (self.session and self.session.task):
            self.ssh.abort()

    def session_requested(self) -> GameSession | bool:
        if self.session or not self._inside:
            return False
        self.session = GameSession(self._server, self.ssh, self._key)
        return self.session
