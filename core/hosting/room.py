"""One hosted table: who has gathered at it, what they will play, and the game once it runs."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from core.engine.clock import GuardedClock
from core.engine.play_clock import Hold
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.hosting.guest import ChatLine, Guest
from core.i18n import language, reading_in
from core.options import Setup, Value, completed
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


class Player(Struct, eq=False):
    """A person's seat in the running game. It outlasts their connection."""

    seat: int
    name: str
    key: str | None
    guest: Guest | None
    replaced: bool = False  # by a bot, until they come back
    left: bool = False  # on purpose


class Room:
    def __init__(self, services: RoomServices, number: int, game: Game) -> None:
        self.number = number
        self.game = game
        self.guests: list[Guest] = []
        self.bots: list[Level] = []
        self.chosen: dict[str, Value] = {}
        self.chat: deque[ChatLine] = deque(maxlen=REMEMBERED_REMARKS)
        self.table: Table | None = None
        self.players: list[Player] = []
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
        with reading_in(self._language):
            seats = seat_all([guest.name for guest in self.seated], self.bots)
            return completed(self.game.options, Setup(seats, self.chosen, own_screens=True))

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
        self.table = Table(self.game, setup, GuardedClock(services.clock, self._abort), journal=journal)
        self.table.watch(self._notice_the_end)
        self.players = [Player(seat, guest.name, guest.key, guest) for seat, guest in enumerate(self.seated)]
        for guest in self.guests:
            guest.table, guest.ready = self.table, False
        open_when_prepared(self.table, self._abort)

    # During one.

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.summary.finished

    @property
    def awaited(self) -> list[Player]:
        """Those who have dropped out, and for whom the game stands still."""
        return [player for player in self.players if self.playing and not (player.guest or player.replaced)]

    def player_of(self, guest: Guest) -> Player | None:
        return next((player for player in self.players if player.guest is guest), None)

    def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        self.expiry.cancel()
        guest.room, guest.table, guest.ready = self, self.table if self.playing else None, False

    def give_seat(self, player: Player, guest: Guest) -> None:
        player.guest, player.left = guest, False
        if self.table and player.replaced:
            player.replaced = False
            self.table.hand_over(player.seat, None)
        self._wait_or_go_on()

    def part_with(self, guest: Guest, *, on_purpose: bool) -> None:
        self.guests.remove(guest)
        guest.room = guest.table = None
        if player := self.player_of(guest):
            player.guest, player.left = None, on_purpose
            self._wait_or_go_on()
            if on_purpose and any(other.guest for other in self.players):
                self._replace(player)
        if not self.playing:
            self.terms_changed()

    def go_on_without(self) -> None:
        for player in self.awaited:
            self._replace(player)
        self._services.tell()

    def _replace(self, player: Player) -> None:
        if self.table and self.playing:
            player.replaced = True
            self.table.hand_over(player.seat, Level.NORMAL)
            self._wait_or_go_on()

    def _wait_or_go_on(self) -> None:
        if self.table:
            (self.table.hold if self.awaited else self.table.release)(Hold.WAITING_FOR_PLAYERS)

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
        if self.table:
            self.table.close()
        self.table, self.players = None, []
