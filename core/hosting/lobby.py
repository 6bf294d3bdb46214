"""Everybody who is connected and every hosted table: names, comings and goings, and getting a seat back."""

import itertools
from collections import deque
from collections.abc import Callable, Iterator

from core.game import Game
from core.hosting.guest import ChatLine, Guest
from core.hosting.limits import Limits
from core.hosting.room import REMEMBERED_REMARKS, Room
from core.hosting.seating import Player
from core.i18n import N_, Refusal
from core.seats import checked_name
from core.store.database import Database
from core.text import tidy
from core.timer import Clock


class Lobby:
    def __init__(self, clock: Clock, database: Database, limits: Limits, report: Callable[[Exception], object]) -> None:
        self.clock, self.database, self.report = clock, database, report
        self.guests: list[Guest] = []
        self.rooms: list[Room] = []
        self.chat: deque[ChatLine] = deque(maxlen=REMEMBERED_REMARKS)
        self._limits = limits

    def tell(self) -> None:
        for guest in self.guests:
            guest.changed()

    # Names and seats.

    def _players(self) -> Iterator[tuple[Room, Player]]:
        return ((room, player) for room in self.rooms if room.playing for player in room.players if not player.left)

    def known_as(self, guest: Guest) -> str:
        """The name of a seat that this guest's key holds; one that is empty, if there is one."""
        players = [player for _, player in self._players() if guest.key and player.key == guest.key]
        return min(players, key=lambda player: player.guest is not None).name if players else ""

    async def arrive(self, guest: Guest) -> None:
        self.guests.append(guest)
        # Friends on one account share a key, so it seats its holder unasked only if one such seat has gone quiet.
        own = [(room, player) for room, player in self._players() if guest.key and player.key == guest.key]
        quiet = [(room, player) for room, player in own if not (player.guest and await player.guest.answers())]
        if len(quiet) == 1 and guest in self.guests and quiet[0] in self._players():
            self._seat(guest, *quiet[0])

    async def introduce(self, guest: Guest, text: str) -> None:
        """Takes a name; or, if a seat has it, takes or asks for the seat. Raises Refusal."""
        name = checked_name(text)
        guest.refusal = ""
        before = self._guest_called(name)
        same_key = bool(before and guest.key and before.key == guest.key)
        if before and not same_key and await before.answers():
            raise Refusal(N_("{name} is already here. Pick another name."), name=name)
        if guest.name or guest not in self.guests:
            return None  # settled while the other was being asked
        if self._guest_called(name) not in (before, None):
            raise Refusal(N_("{name} is already here. Pick another name."), name=name)
        for room, player in self._players():
            if player.name.casefold() == name.casefold():
                return self._return_to(guest, room, player)
        if before:
            self._displace(before)
        guest.name = name
        self.tell()
        return None

    def _guest_called(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.name.casefold() == name.casefold()), None)

    def _return_to(self, guest: Guest, room: Room, player: Player) -> None:
        if guest.key and guest.key == player.key:
            self._seat(guest, room, player)
        elif not self._judges(room, player):
            raise Refusal(N_("{name} has a seat, and nobody is there to let you back in."), name=player.name)
        else:
            guest.claim = player.name
            self.tell()

    def _judges(self, room: Room, claimed: Player) -> list[Guest]:
        """The other players; with none left, the host."""
        present = [player.guest for player in room.players if player.guest and player is not claimed]
        return present or [guest for guest in self.guests if guest.is_host and guest is not claimed.guest]

    def _claims(self) -> Iterator[tuple[Guest, Room, Player]]:
        for guest in (guest for guest in self.guests if guest.claim):
            yield from ((guest, room, player) for room, player in self._players() if player.name == guest.claim)

    def claim_for(self, judge: Guest) -> Guest | None:
        """Somebody who asks for a seat back, and whom this guest may let in."""
        return next((guest for guest, room, player in self._claims() if judge in self._judges(room, player)), None)

    def settle(self, claimant: Guest, *, granted: bool) -> None:
        claims = [(room, player) for guest, room, player in self._claims() if guest is claimant]
        claimant.claim = ""
        if granted and claims:
            self._seat(claimant, *claims[0])
        else:
            claimant.refusal = N_("The table did not let you in.")
            self.tell()

    def _seat(self, guest: Guest, room: Room, player: Player) -> None:
        for rival in (other for other in self.guests if other.claim == player.name):
            rival.claim, rival.refusal = "", N_("The table did not let you in.")
        room.enter(guest)
        if player.guest:
            self._displace(player.guest)
        guest.name = player.name
        room.give_seat(player, guest)
        self.tell()

    def _displace(self, guest: Guest) -> None:
        self.depart(guest)
        guest.send_off(N_("You have joined from somewhere else."))

    def depart(self, guest: Guest, *, on_purpose: bool = False) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self.leave_room(guest, on_purpose=on_purpose)

    # Tables.

    def open_room(self, guest: Guest, game: Game) -> None:
        if len(self.rooms) >= self._limits.tables:
            raise Refusal(N_("All {most} tables are in use."), most=self._limits.tables)
        number = next(n for n in itertools.count(1) if all(room.number != n for room in self.rooms))
        self.rooms.append(Room(self, number, game))
        self.join(guest, self.rooms[-1])

    def join(self, guest: Guest, room: Room) -> None:
        if guest.room is None and room in self.rooms:
            room.enter(guest)
            self.tell()

    def leave_room(self, guest: Guest, *, on_purpose: bool = True) -> None:
        if room := guest.room:
            room.part_with(guest, on_purpose=on_purpose)
            if room.playing and all(player.left or player.replaced for player in room.players):
                room.close()  # nobody is coming back, and watchers should not wait for them
                for watcher in room.guests:
                    watcher.table = None
            if not room.guests and room.playing:
                room.expiry.set(self._limits.empty_table_seconds, lambda: self._clear(room))
            elif not room.guests:
                self._clear(room)
        self.tell()

    def _clear(self, room: Room) -> None:
        room.close()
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
