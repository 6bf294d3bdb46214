"""What every way in shares while somebody hosts: the lobby, the code and the limits."""

import gc
from collections.abc import Callable
from typing import NamedTuple, Protocol

from core.hosting.guest import Guest
from core.hosting.join_code import JoinCodeGate, random_code
from core.hosting.limits import Limits
from core.hosting.lobby import Lobby
from core.hosting.relay_address import RelayAddress
from core.hosting.troubles import Troubles
from core.i18n import N_, Refusal
from core.store.hosts import HostMemory, StoredHost
from core.store.user_data import UserData
from core.timer import Clock, Reminder

TIDY_WAIT = 2.0
KEEP_EVERY = 5.0
# A search of 64 guests' widgets for garbage stops them all for 0.7 s. So it is due after this many small ones, where
# Python's own figure is 10, and then waits for a moment when no sand runs, unless it is overdue.
FULL_COLLECTION_DUE, FULL_COLLECTION_OVERDUE = 50, 1000


class Invitation(NamedTuple):
    line: str  # to send to a friend; empty while there is none that works
    remark: str = ""  # yet to be translated
    said: tuple[str, ...] = ()  # by a relay, and made safe to show


class Host:
    def __init__(
        self,
        home: UserData,
        clock: Clock,
        write_report: Callable[[Exception], str],
        code: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        """`write_report` files a fault, and gives the line that tells of it."""
        self.home, self.clock = home, clock
        self.limits = limits or Limits()
        self.gate = JoinCodeGate(code, self.limits)
        self.inside: set[object] = set()  # the connections that have been let in, by whichever way
        self.troubles = Troubles(home.folder, clock)
        self.stored = StoredHost()
        self.lobby = Lobby(clock, home.database, self.limits, self.report, self.troubles.tell)
        self.troubles.watchers.append(self.lobby.tell)
        self._write_report, self._given_code = write_report, code
        self._tidying, self._keeping = Reminder(clock), Reminder(clock)
        self._kept: object = None
        self._restored = False
        gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_OVERDUE)

    @property
    def full(self) -> bool:
        return len(self.inside) >= self.limits.guests

    def report(self, error: Exception) -> None:
        self.troubles.tell(Refusal(N_("A table or a screen has stopped. {report}"), report=self._write_report(error)))

    # Starting again as it was.

    def recall(self, asked: int) -> None:
        """Takes up the code and the bans of the last host on this port."""
        self.lobby.memory = memory = HostMemory(self.home.database, asked, self.troubles.tell)
        self.stored = memory.host()
        self.gate.code = self._given_code or self.stored.code or self.gate.code
        self.gate.banned_keys |= memory.bans()

    def keep(self, **changes: int) -> None:
        """Stores the code, the bans and these ports, and again whenever they are found not to be stored."""
        self.stored = StoredHost(**{**self.stored._asdict(), "code": self.gate.code, **changes})
        database, memory = self.home.database, self.lobby.memory
        wanted = self.stored, set(self.gate.banned_keys), database.losses
        if memory and wanted != self._kept and memory.keep(*wanted[:2]):
            self._kept = wanted
        database.patient = False
        self._keeping.set(KEEP_EVERY, self._keep_house)

    def _keep_house(self) -> None:
        self.keep()
        if gc.get_count()[2] > FULL_COLLECTION_DUE:
            self.tidy_soon()

    def restore_tables(self) -> None:
        if (memory := self.lobby.memory) and not self._restored:
            self._restored, live = True, self.home.live_games()
            for game_id, number in memory.tables():
                try:
                    if game_id not in live:
                        self.lobby.restore_room(self.home.history.load(game_id), number)
                except Refusal as trouble:
                    self.troubles.tell(trouble)

    def forget(self) -> None:
        """The evening is over: the next has a new code, and no tables."""
        if self.lobby.memory:
            self.lobby.memory.forget()

    def close(self) -> None:
        self._keeping.cancel()
        self._tidying.cancel()
        self.home.database.patient = True
        self.lobby.close()
        self._restored = False

    # The host's powers.

    def new_code(self) -> None:
        self.gate.code = random_code()
        self.keep()

    def remove(self, guest: Guest) -> None:
        # A key that others share, as on one account, cannot stand for one person.
        if guest.key and sum(other.key == guest.key for other in self.lobby.guests) == 1:
            self.gate.banned_keys.add(guest.key)
            self.keep()
        self.lobby.depart(guest, on_purpose=True)
        guest.send_off(N_("The host has removed you."))

    def tidy_soon(self) -> None:
        """A closed app is a tangle of cycles. Collecting it stops everything for a moment, so not while sand runs."""
        if not self._tidying.pending:
            self._tidying.set(TIDY_WAIT, self._tidy)

    def _tidy(self) -> None:
        if any(room.table and room.table.timed and not room.table.held for room in self.lobby.rooms):
            self.tidy_soon()
        else:
            gc.collect()


class Listener(Protocol):
    """A way in over the network, as the host's screens know it."""

    host: Host
    bind: str
    port: int
    via: str

    @property
    def invitation(self) -> Invitation: ...

    @property
    def web_invitation(self) -> Invitation:
        """Its line is the link. It has neither line nor remark unless browsers are wanted."""

    async def listen_for_browsers(self, port: int | None) -> None:
        """Wherever it listens for SSH; with None, no longer. Raises Refusal."""

    async def listen_through(self, address: RelayAddress | None) -> None:
        """Listen on this SSH server too. Raises Refusal."""

    async def listen(self, bind: str, port: int) -> None:
        """Listen here instead of where it did. Raises Refusal."""

    async def close(self) -> None: ...
