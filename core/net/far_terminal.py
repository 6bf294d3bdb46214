"""What every way in makes of a terminal: an app of its own, within limits that keep it from troubling anybody."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from core.hosting.guest import Guest
from core.hosting.host import Host
from core.hosting.limits import Limits, TokenBucket
from core.i18n import N_, _, reading_in
from core.store.settings import Settings
from core.terminal.backlog import FrameSkipper, Outlet
from core.terminal.stream import Stream
from core.timer import Clock, Reminder
from core.ui.app import ParlourApp

RESIZE_WAIT = 0.2


class Wire(Outlet, Protocol):
    """What a way in supplies to reach a terminal. It hands what comes back to `FarTerminal.feed` and `resize`."""

    def abort(self) -> None:
        """Cut it off at once."""


class FarTerminal:
    def __init__(self, wire: Wire, size: tuple[int, int], env: Mapping[str, str], clock: Clock, limits: Limits) -> None:
        """`env` has the terminal's TERM, and perhaps LANG, COLORTERM and NO_COLOR."""
        self.app: ParlourApp | None = None
        self.gone = False  # it has been sent off, or has hung up
        self._env, self._clock, self._limits = env, clock, limits
        self._skipper = FrameSkipper(wire, clock, self._caught_up, limits.unread)
        self._skipper.give_up_after(limits.unread_seconds, wire.abort)
        self._keys = TokenBucket(limits.key_rate, limits.key_burst)
        self._size = self._within_limits(*size)
        self._stream = Stream(self._skipper.send, self._size, clock, self.admits_key)
        self._resizing = Reminder(clock)
        self._reason, self._language = "", "en"
        self._parting_lines: list[str] = []

    @property
    def farewell(self) -> str:
        """What its app had to say on leaving, and why it was sent off, in its reader's language."""
        with reading_in(self._language):
            return "\r\n".join(filter(None, [*self._parting_lines, _(self._reason)]))

    def admits_key(self) -> bool:
        """Counts one towards the limit. `feed` does that for the keys that come as bytes."""
        return self._keys.spend(1, self._clock.time())

    def feed(self, data: bytes) -> None:
        self._stream.feed(data)

    def resize(self, columns: int, rows: int) -> None:
        self._size = self._within_limits(columns, rows)
        if not self._resizing.pending:
            self._resizing.set(RESIZE_WAIT, lambda: self._stream.resize(*self._size))

    def send_off(self, reason: str = "") -> None:
        """Ends the app. The reason is yet to be translated."""
        self._reason, self.gone = self._reason if self.gone else reason, True
        if self.app and self.app.is_running:
            self.app.call_later(self.app.exit)

    async def run(self, start: Callable[[ParlourApp], object], settings: Settings, language: str | None = None) -> None:
        """Until its user quits or it is sent off. Raises the app's fault."""
        if self.gone:
            return
        self.app = app = ParlourApp(
            lambda app: app.exit() if self.gone else start(app),
            settings,
            self._env,
            language=language,
            clock=self._clock,
            driver=self._stream.driver,
        )
        try:
            await app.play()
        finally:
            self._language, self._parting_lines, self.app = app.reader.language, app.parting_lines, None
            self._resizing.cancel()
            self._skipper.close()
        if app.crash:
            raise app.crash

    async def visit(self, host: Host, guest: Guest, arrived: Callable[[], Awaitable[None]] | None = None) -> None:
        """As a guest in the host's lobby. A fault is reported, and ends this terminal alone."""
        from core.ui.hosting.navigator import LobbyNavigator

        lobby = host.lobby
        try:
            await lobby.arrive(guest)
            if arrived:
                await arrived()
            await self.run(lambda app: LobbyNavigator(app, lobby, guest).follow(), Settings())
        except Exception as error:
            lobby.report(error)
            self._reason = N_("Sorry, something went wrong. Join again to get your seat back.")
        finally:
            lobby.depart(guest)
            guest.changed = lambda: None
            host.tidy_soon()

    def _within_limits(self, columns: int, rows: int) -> tuple[int, int]:
        return min(columns or 80, self._limits.columns), min(rows or 24, self._limits.rows)

    def _caught_up(self) -> None:
        if self.app:
            self.app.call_later(self.app.catch_up)
