"""The listening socket, the host key, and the guests as a whole."""

import asyncio
import gc
import os
import socket
from typing import Any

import asyncssh

from core.clock import Clock, Reminder
from core.home import touch_private, write_private
from core.household import Household
from core.i18n import N_, Refusal
from core.launch import crash_line
from core.ssh.connection import Connection
from core.ssh.door import Door
from core.ssh.guest import Guest
from core.ssh.limits import DEFAULT_BIND, Limits
from core.ssh.lobby import Lobby

# Cheap for the server: a client could ask for a slow exchange again and again.
_KEY_EXCHANGES = "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,mlkem768x25519-sha*"
TIDY_WAIT = 2.0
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
        self._tidying = Reminder(self.clock)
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

    def tidy_soon(self) -> None:
        """A closed app is a tangle of cycles. Collecting it stops everything for a moment, so not during a game."""
        if not self._tidying.pending:
            self._tidying.set(TIDY_WAIT, self._tidy)

    def _tidy(self) -> None:
        if not any(room.playing for room in self.lobby.rooms):
            gc.collect()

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
