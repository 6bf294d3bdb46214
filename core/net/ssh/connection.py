"""One SSH client, from its first byte until it is let in or turned away."""

import asyncio
from typing import TYPE_CHECKING

import asyncssh

from core.hosting.join_code import network_of
from core.hosting.limits import TokenBucket
from core.net.crowd import pushed_out
from core.net.ssh.asyncssh_internals import meter, stop_metering
from core.net.ssh.session import GameSession

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer


_GREETING = 255  # bytes; a client that has sent more has begun to exchange keys


class Connection(asyncssh.SSHServer):
    """One client. asyncssh refuses every kind of forwarding unless a method here allows it, and none does."""

    def __init__(self, server: "SshServer", address: str = "") -> None:
        """`address` is given where the connection itself does not tell it."""
        self.session: GameSession | None = None
        self._server = server
        self.address, self._since = address, 0.0
        self._tried = self._admitted = self._inside = False
        self._key: str | None = None
        self._received = 0
        self._bytes = TokenBucket(server.host.limits.byte_rate, server.host.limits.byte_burst)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, limits = conn, self._server.host.limits
        self.address = self.address or network_of((conn.get_extra_info("peername") or ("0.0.0.0",))[0])
        self._since = self._server.host.clock.time()
        waiting = [other for other in self._server.connections if not other._admitted]
        if idlest := pushed_out(waiting, self.address, limits):
            self._server.connections.discard(idlest)
            idlest.ssh.abort()
        self._server.connections.add(self)
        meter(conn, self._admits_bytes)

    @property
    def standing(self) -> tuple[bool, float]:
        return self._received > _GREETING, self._since

    def _admits_bytes(self, count: int) -> bool:
        host = self._server.host
        self._received += count
        return self._received <= host.limits.bytes_in_all and self._bytes.spend(count, host.clock.time())

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        self._server.host.inside.discard(self)
        stop_metering(self.ssh)

    async def begin_auth(self, username: str) -> bool:
        gate, clock = self._server.host.gate, self._server.host.clock
        first, self._tried, self._admitted = not self._tried, True, False
        while (wait := gate.wait(self.address, clock.time())) and self in self._server.connections:
            await asyncio.sleep(min(wait, 0.25))
        if self not in self._server.connections:
            return True
        if not (first and gate.opens(username, self.address, clock.time())):
            self._turn_away("That code is wrong.")
        elif self._server.host.full:
            self._turn_away("The parlour is full.")
        else:
            self._admitted = True
        return True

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
        if self._key in self._server.host.gate.banned_keys:
            self._turn_away("The host has removed you.")
        elif self._server.host.full:
            self._turn_away("The parlour is full.")
        else:
            self._inside = True
            self._server.host.inside.add(self)
            self._server.host.clock.call_later(self._server.host.limits.start_seconds, self._drop_if_idle)

    def _drop_if_idle(self) -> None:
        if not (self.session and self.session.task):
            self.ssh.abort()

    def session_requested(self) -> GameSession | bool:
        if self.session or not self._inside:
            return False
        self.session = GameSession(self._server.host, self.ssh, self._key)
        return self.session
