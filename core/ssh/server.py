"""The port, the door, and the guests as a whole."""

import asyncio
import gc
import importlib
import socket
from typing import TYPE_CHECKING

from core.clock import Clock, Reminder
from core.crash import crash_line
from core.household import Household
from core.i18n import N_, Refusal
from core.ssh.door import Door
from core.ssh.guest import Guest
from core.ssh.limits import DEFAULT_BIND, Limits
from core.ssh.lobby import Lobby
from core.ssh.port import open_port

if TYPE_CHECKING:
    from asyncssh import SSHAcceptor

    from core.ssh.connection import Connection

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
        self.bind, self.port = DEFAULT_BIND, 0  # 0 until it listens
        self._tidying = Reminder(self.clock)
        self._folder = home.folder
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
            from core.ssh.acceptor import accept_on, host_key

            key = host_key(self._folder)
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
        await self.answer()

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
        self.lobby.close()
        await self._stop_listening()
        sessions = [connection.session for connection in self.connections if connection.session]
        for session in sessions:
            session.send_off(N_("The host has stopped."))
        if running := [session.task for session in sessions if session.task]:
            await asyncio.wait(running, timeout=3)
        for connection in list(self.connections):
            connection.ssh.abort()
