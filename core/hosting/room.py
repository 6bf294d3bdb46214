"""One hosted table: who has gathered at it, what they will play, and the game once it runs."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from core.engine.clock import GuardedClock
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.hosting.guest import ChatLine, Guest
from core.hosting.seating import Player, Seating
from core.i18n import language, reading_in
from core.options import File, Setup, Value, completed
from core.seats import Level, seat_all
from core.store.database import Database
from core.store.journal import GameJournal
from core.timer import Clock, Reminder

REMEMBERED_REMARKS = 30


class RoomServices(Protocol):
    """What a room needs of the lobby."""

    clock: Clock
    database: Database
    report: Callable[[Exception], object]

    def tell(self) -> None: ...


class Room:
    def __init__(self, services: RoomServices, number: int, game: Game) -> None:
        self.number = number
        self.game = game
        self.guests: list[Guest] = []
        self.bots: list[Level] = []
        self.chosen: dict[str, Value] = {}
        self.chat: deque[ChatLine] = deque(maxlen=REMEMBERED_REMARKS)
        self.seating: Seating | None = None
        self.expiry = Reminder(services.clock)
        self._services = services
        self._language = language()  # the opener's: for the defaults and the bots' names

    # Before a game.

    @property
    def seated(self) -> list[Guest]:
        """Those who will play the next game. Any others will watch."""
        return self.guests[: self.game.most_seats - len(self.bots)]

    @property
    def setup(self) -> Setup:
        files = {option.name for option in self.game.options if isinstance(option, File)}
        chosen = {name: value for name, value in self.chosen.items() if name not in files}
        with reading_in(self._language):
            seats = seat_all([guest.name for guest in self.seated], self.bots)
            return completed(self.game.options, Setup(seats, chosen, own_screens=True))

    def choose(self, option: str, value: Value) -> None:
        self.chosen[option] = value
        self.terms_changed()

    def switch(self, game: Game) -> None:
        self.game, self.chosen = game, {}
        del self.bots[max(0, game.most_seats - len(self.guests)) :]
        self.terms_changed()

    def terms_changed(self) -> None:
        for guest in self.guests:
            guest.ready = False
        self._services.tell()

    def set_ready(self, guest: Guest, ready: bool) -> None:
        """Raises Refusal if the game cannot be played as it is set up."""
        guest.table = None
        self._services.tell()
        if ready:
            self.game.check(self.setup)
        guest.ready = ready
        if not self.playing and all(each.ready for each in self.seated):
            self._start()

    def _start(self) -> None:
        setup, services = self.setup, self._services
        journal = GameJournal(services.database, self.game.name, setup)
        self.close()
        clock = GuardedClock(services.clock, self._abort)
        table = Table(self.game, setup, clock, journal=journal)
        table.watch(self._notice_the_end)
        players = [Player(seat, guest.name, guest.key, guest) for seat, guest in enumerate(self.seated)]
        self.seating = Seating(table, players, clock)
        for guest in self.guests:
            guest.table, guest.ready = table, False
        open_when_prepared(table, self._abort)

    # During one.

    @property
    def table(self) -> Table | None:
        return self.seating.table if self.seating else None

    @property
    def players(self) -> list[Player]:
        return self.seating.players if self.seating else []

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.summary.finished

    def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        self.expiry.cancel()
        guest.room, guest.table, guest.ready = self, self.table if self.playing else None, False

    def give_seat(self, player: Player, guest: Guest) -> None:
        if self.seating:
            self.seating.give_seat(player, guest)

    def part_with(self, guest: Guest, *, on_purpose: bool) -> None:
        self.guests.remove(guest)
        guest.room = guest.table = None
        if self.seating and (player := self.seating.player_of(guest)):
            self.seating.vacate(player, on_purpose=on_purpose)
        if not self.playing:
            self.terms_changed()

    def _notice_the_end(self) -> None:
        if not self.playing:
            self._services.tell()

    def _abort(self, error: Exception) -> None:
        """A fault in one game ends that game alone."""
        self._services.report(error)
        self.close()
        for guest in self.guests:
            guest.table = None
        self._services.tell()

    def close(self) -> None:
        self.expiry.cancel()
        if self.seating:
            self.seating.table.close()
        self.seating = None
