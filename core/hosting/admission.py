"""Who a guest is: taking a name, and getting a seat back. The code alone never does that.

A seat comes back for a key that nobody else is known to hold, for the seat's word, or when its table says so.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.hosting.guest import OWN_ACCOUNT, Guest
from core.hosting.join_code import same_secret
from core.hosting.limits import TokenBucket
from core.hosting.room import Room
from core.hosting.seating import Player
from core.i18n import N_, Refusal
from core.seats import checked_name

if TYPE_CHECKING:
    from core.hosting.lobby import Lobby

FREE_TRIES = 3


class Admission:
    def __init__(self, lobby: "Lobby") -> None:
        self._lobby = lobby

    def _players(self) -> Iterator[tuple[Room, Player]]:
        rooms = (room for room in self._lobby.rooms if room.playing)
        return ((room, player) for room in rooms for player in room.players if not player.left)

    def _held_by(self, guest: Guest) -> list[tuple[Room, Player]]:
        return [(room, player) for room, player in self._players() if guest.key and player.key == guest.key]

    def known_as(self, guest: Guest) -> str:
        """The name of an empty seat that this guest's key holds."""
        return next((player.name for _, player in self._held_by(guest) if player.absent), "")

    async def seat_by_key(self, guest: Guest) -> None:
        own = self._held_by(guest)
        quiet = [(room, player) for room, player in own if not await _is_there(player.guest, player)]
        if len(quiet) == 1 and guest in self._lobby.guests and quiet[0] in self._players():
            self._seat(guest, *quiet[0])

    async def introduce(self, guest: Guest, text: str) -> None:
        """Takes a name; or, if a seat has it, takes or asks for the seat. Raises Refusal."""
        name = checked_name(text)
        guest.refusal = ""
        before = self._guest_called(name)
        if await _is_there(before, next((each for _, each in self._players() if each.guest is before), None)):
            raise Refusal(N_("{name} is already here. Pick another name."), name=name)
        if guest.name or guest not in self._lobby.guests:
            return  # settled while the other was being asked
        if self._guest_called(name) not in (before, None):
            raise Refusal(N_("{name} is already here. Pick another name."), name=name)
        for room, player in self._players():
            if player.name.casefold() == name.casefold():
                among_hosts = guest.is_host and (player.key or "").startswith(OWN_ACCOUNT)
                if among_hosts or (guest.key and guest.key == player.key):
                    self._seat(guest, room, player)
                else:
                    guest.claim = player.name
                    self._lobby.tell()
                return
        if before:
            self._displace(before)
        guest.name = name
        self._doubt_a_shared_key(guest)
        self._lobby.tell()

    def _doubt_a_shared_key(self, guest: Guest) -> None:
        """Friends on one account share a key, which then proves nothing. The host's own terminals are trusted."""
        guests = [other for other in self._lobby.guests if other.key == guest.key and other.name]
        seats = [(room, player) for room, player in self._held_by(guest) if player.guest is not guest]
        if guest.key and not guest.is_host and (len(guests) > 1 or seats or guest.shares_key):
            for other in guests:
                other.shares_key = True
            for room, player in self._held_by(guest):
                player.key = None
                room.store_seats()

    def _guest_called(self, name: str) -> Guest | None:
        return next((guest for guest in self._lobby.guests if guest.name.casefold() == name.casefold()), None)

    def _judges(self, room: Room, claimed: Player) -> list[Guest]:
        """The other players; with none left, the host."""
        present = [
            player.guest for player in room.players if player.guest and not player.absent and player is not claimed
        ]
        return present or [guest for guest in self._lobby.guests if guest.is_host and guest is not claimed.guest]

    def _claims(self) -> Iterator[tuple[Guest, Room, Player]]:
        for guest in (guest for guest in self._lobby.guests if guest.claim):
            yield from ((guest, room, player) for room, player in self._players() if player.name == guest.claim)

    def claim_for(self, judge: Guest) -> Guest | None:
        """Somebody who asks for a seat back, and whom this guest may let in."""
        claims = ((guest, room, player) for guest, room, player in self._claims() if guest is not judge)
        return next((guest for guest, room, player in claims if judge in self._judges(room, player)), None)

    def is_heard(self, claimant: Guest) -> bool:
        """Whether anybody is there who could let them in."""
        return any(self._judges(room, player) for guest, room, player in self._claims() if guest is claimant)

    def try_word(self, claimant: Guest, word: str) -> None:
        """Raises Refusal."""
        for player in [player for guest, _room, player in self._claims() if guest is claimant]:
            player.tries = player.tries or TokenBucket(1 / self._lobby.limits.seat_word_seconds, FREE_TRIES)
            if not player.tries.spend(1, self._lobby.clock.time()):
                raise Refusal(N_("Too many wrong words. Wait a few seconds."))
            if not same_secret("".join(filter(str.isalpha, word)), player.word.replace("-", "")):
                raise Refusal(N_("That is not this seat's word."))
            self.settle(claimant, granted=True)

    def settle(self, claimant: Guest, *, granted: bool) -> None:
        claims = [(room, player) for guest, room, player in self._claims() if guest is claimant]
        claimant.claim = ""
        if granted and claims:
            self._seat(claimant, *claims[0])
        else:
            claimant.refusal = N_("The table did not let you in.")
            self._lobby.tell()

    def _seat(self, guest: Guest, room: Room, player: Player) -> None:
        for rival in (other for other in self._lobby.guests if other.claim == player.name):
            rival.claim, rival.refusal = "", N_("The table did not let you in.")
        room.enter(guest)
        if player.guest:
            self._displace(player.guest)
        guest.name, guest.refusal = player.name, ""
        guest.shares_key = bool(guest.key) and player.key is None and not guest.is_host  # it may be why
        room.give_seat(player, guest)
        self._doubt_a_shared_key(guest)
        self._lobby.tell()

    def _displace(self, guest: Guest) -> None:
        self._lobby.depart(guest)
        guest.send_off(N_("You have joined from somewhere else."))


async def _is_there(guest: Guest | None, player: Player | None) -> bool:
    return bool(guest and not (player and player.silent) and await guest.answers())
