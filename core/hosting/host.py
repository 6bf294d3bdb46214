"""What every way in shares while somebody hosts: the lobby, the code and the limits."""

import gc
from collections.abc import Callable
from typing import Protocol

from core.hosting.guest import Guest
from core.hosting.join_code import JoinCodeGate
from core.hosting.limits import Limits
from core.hosting.lobby import Lobby
from core.i18n import N_
from core.store.user_data import UserData
from core.timer import Clock, Reminder

TIDY_WAIT = 2.0


class Host:
    def __init__(
        self,
        home: UserData,
        clock: Clock,
        report: Callable[[Exception], object],
        code: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.home, self.clock = home, clock
        self.limits = limits or Limits()
        self.gate = JoinCodeGate(code, self.limits)
        self.lobby = Lobby(clock, home.database, self.limits, report)
        self._tidying = Reminder(clock)

    def remove(self, guest: Guest) -> None:
        # A key that others share, as on one account, cannot stand for one person.
        if guest.key and sum(other.key == guest.key for other in self.lobby.guests) == 1:
            self.gate.banned_keys.add(guest.key)
        self.lobby.depart(guest, on_purpose=True)
        guest.send_off(N_("The host has removed you."))

    def tidy_soon(self) -> None:
        """A closed app is a tangle of cycles. Collecting it stops everything for a moment, so not during a game."""
        if not self._tidying.pending:
            self._tidying.set(TIDY_WAIT, self._tidy)

    def _tidy(self) -> None:
        if not any(room.playing for room in self.lobby.rooms):
            gc.collect()


class Listener(Protocol):
    """A way in over the network, as the host's screens know it."""

    host: Host
    bind: str
    port: int

    @property
    def join_line(self) -> str: ...

    async def listen(self, bind: str, port: int) -> None:
        """Listen here instead of where it did. Raises Refusal."""

    async def close(self) -> None: ...
