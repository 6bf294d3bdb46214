"""Everybody who is connected and every hosted table: comings and goings, and chat."""

import itertools
from collections import deque
from collections.abc import Callable

from core.game import Game
from core.hosting.admission import Admission
from core.hosting.guest import ChatLine, Guest
from core.hosting.limits import Limits
from core.hosting.offers import Offers
from core.hosting.room import REMEMBERED_REMARKS, Room
from core.i18n import N_, Refusal
from core.store.database import Database
from core.store.history import SavedGame
from core.store.hosts import HostMemory
from core.text import tidy
from core.timer import Clock


class Lobby:
    def __init__(
        self,
        clock: Clock,
        database: Database,
        limits: Limits,
        report: Callable[[Exception], object],
        warn: Callable[[Refusal], object],
    ) -> None:
        self.clock, self.database, self.limits, self.report, self.warn = clock, database, limits, report, warn
        self.memory: HostMemory | None = None
        self.guests: list[Guest] = []
        self.rooms: list[Room] = []
        self.chat: deque[ChatLine] = deque(maxlen=REMEMBERED_REMARKS)
        self.offers = Offers()
        self.admission = Admission(self)

    def tell(self) -> None:
        for guest in self.guests:
            guest.changed()

    async def arrive(self, guest: Guest) -> None:
        self.guests.append(guest)
        await self.admission.seat_by_key(guest)

    def depart(self, guest: Guest, *, on_purpose: bool = False) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self.leave_room(guest, on_purpose=on_purpose)

    # Tables.

    def open_room(self, guest: Guest, game: Game) -> None:
        if len(self.rooms) >= self.limits.tables:
            raise Refusal(N_("All {most} tables are in use."), most=self.limits.tables)
        number = next(n for n in itertools.count(1) if all(room.number != n for room in self.rooms))
        self.rooms.append(Room(self, number, game))
        self.join(guest, self.rooms[-1])

    def restore_room(self, saved: SavedGame, number: int) -> None:
        """It waits for its players as long as any table that they have all dropped out of."""
        room = Room(self, number, saved.game)
        room.restore(saved)
        self.rooms.append(room)
        room.expiry.set(self.limits.empty_table_seconds, lambda: self._clear(room))
        self.tell()

    def withdraw(self, game: Game, option: str, name: str) -> None:
        """Takes an offer back. A game in play keeps what it has read."""
        self.offers.of(game, option).pop(name, None)
        for room in self.rooms:
            if room.game is game and room.chosen.get(option) == name:
                room.choose(option, "")
        self.tell()

    def join(self, guest: Guest, room: Room) -> None:
        if guest.room is None and room in self.rooms:
            room.enter(guest)
            self.tell()

    def leave_room(self, guest: Guest, *, on_purpose: bool = True) -> None:
        if room := guest.room:
            room.part_with(guest, on_purpose=on_purpose)
            if room.playing and all(player.left or (player.replaced and not player.guest) for player in room.players):
                room.abandon()  # nobody is coming back, and watchers should not wait for them
                for watcher in room.guests:
                    watcher.table = None
            if not room.guests and room.playing:
                room.expiry.set(self.limits.empty_table_seconds, lambda: self._clear(room))
            elif not room.guests:
                self._clear(room)
        self.tell()

    def _clear(self, room: Room) -> None:
        room.abandon()
        self.rooms.remove(room)
        self.tell()

    def chat_of(self, guest: Guest) -> deque[ChatLine]:
        return guest.room.chat if guest.room else self.chat

    def say(self, guest: Guest, text: str) -> None:
        if text := tidy(text):
            self.chat_of(guest).append(ChatLine(guest.name, text, self.clock.time()))
            for listener in self.guests:
                if listener.room is guest.room:
                    listener.changed()

    def close(self) -> None:
        for room in self.rooms:
            room.close()
        self.rooms = [room for room in self.rooms if room.guests]
