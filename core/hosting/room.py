"""One hosted table: who has gathered at it, what they will play, and the game once it runs."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Protocol

from core.engine.clock import GuardedClock
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.hosting.evening import Evening, with_bots_matched
from core.hosting.guest import ChatLine, Guest
from core.hosting.join_code import random_code
from core.hosting.offers import Offers
from core.hosting.seating import Player, Seating
from core.i18n import N_, Refusal, language, reading_in
from core.options import File, Setup, Value, choose, completed
from core.seats import Level, seat_all, with_handicaps
from core.store.database import Database
from core.store.history import History, SavedGame
from core.store.hosts import HostMemory
from core.store.live import LiveJournal, StoredSeat, stored_seats
from core.timer import Clock, Reminder

REMEMBERED_REMARKS = 30
SEAT_WORDS = 2
PATIENCE = 20.0  # with those who are not ready


class RoomServices(Protocol):
    """What a room needs of the lobby."""

    clock: Clock
    database: Database
    memory: HostMemory | None
    offers: Offers
    report: Callable[[Exception], object]
    warn: Callable[[Refusal], object]

    def tell(self) -> None: ...


class Room:
    def __init__(self, services: RoomServices, number: int, game: Game) -> None:
        self.number = number
        self.game = game
        self.guests: list[Guest] = []
        self.bots: list[Level] = []
        self.chosen: dict[str, Value] = {}
        self.handicaps: dict[Hashable, int] = {}  # by the keys in `owners`
        self.evening: Evening | None = None
        self.chat: deque[ChatLine] = deque(maxlen=REMEMBERED_REMARKS)
        self.seating: Seating | None = None
        self.expiry = Reminder(services.clock)
        self._services = services
        self._patience, self._waking = Reminder(services.clock), Reminder(services.clock)
        self._journal: LiveJournal | None = None
        self._ended = False
        self._language = language()  # the opener's: for the defaults and the bots' names

    # Before a game.

    @property
    def seated(self) -> list[Guest]:
        """Those who will play the next game. Any others will watch."""
        return [guest for guest in self.guests if not guest.watching][: self.game.most_seats - len(self.bots)]

    @property
    def owners(self) -> list[Hashable]:
        """For each seat, what its handicap stays with while others come and go."""
        return [*(guest.name for guest in self.seated), *range(len(self.bots))]

    @property
    def setup(self) -> Setup:
        files = (option.name for option in self.game.options if isinstance(option, File))
        paths = {name: self._services.offers.of(self.game, name).get(str(self.chosen.get(name)), "") for name in files}
        chosen = self.chosen | paths
        with reading_in(self._language):
            seats = seat_all([guest.name for guest in self.seated], self.bots)
            seats = with_handicaps(seats, [self.handicaps.get(owner, 0) for owner in self.owners])
            return completed(self.game.options, Setup(seats, chosen, own_screens=True))

    def choose(self, option: str, value: Value) -> None:
        choose(self.game.options, self.chosen, option, value)
        self.terms_changed()

    def switch(self, game: Game) -> None:
        self.game, self.chosen, self.handicaps = game, {}, {}
        del self.bots[max(0, game.most_seats - len(self.guests)) :]
        self.terms_changed()

    def terms_changed(self) -> None:
        for guest in self.guests:
            guest.ready = False
        self._services.tell()

    def set_ready(self, guest: Guest, ready: bool) -> None:
        """Raises Refusal if the game cannot be played as it is set up."""
        guest.table, guest.refusal = None, ""
        guest.watching = guest.watching and not ready
        self._services.tell()
        if ready:
            self._check()
            self._patience.set(PATIENCE, self._services.tell)
        guest.ready = ready
        self._start_if_ready()

    def _check(self) -> None:
        self.game.check(self.setup)
        try:
            self.game.check_files(self.setup)
        except Refusal:  # it names the path
            raise Refusal(N_("The host's file is in another language, or can no longer be read.")) from None

    def watch_only(self, guests: Sequence[Guest]) -> None:
        """Raises Refusal, and changes nothing, if the others are ready for a game that they are too few for."""
        for guest in guests:
            guest.watching, guest.ready = True, False
        try:
            if any(guest.ready for guest in self.seated):
                self._check()
        except Refusal:
            for guest in guests:
                guest.watching = False
            raise
        self._services.tell()
        self._start_if_ready()

    @property
    def dawdlers(self) -> list[Guest]:
        """Those for whom somebody who is ready has waited long enough."""
        waited = not self._patience.pending and any(guest.ready for guest in self.seated)
        return [guest for guest in self.seated if waited and not guest.ready]

    def _start_if_ready(self) -> None:
        if not self.playing and self.seated and all(each.ready for each in self.seated):
            setup, seated = with_bots_matched(self.game, self.setup, History(self._services.database)), self.seated
            self.close()
            players = [
                Player(seat, guest.name, None if guest.shares_key else guest.key, guest, word=random_code(SEAT_WORDS))
                for seat, guest in enumerate(seated)
            ]
            self._sit_down(setup, players)
            for guest in self.guests:
                guest.table, guest.ready, guest.watching = self.table, False, guest not in seated

    def restore(self, saved: SavedGame) -> None:
        """Raises Refusal."""
        record, setup = saved.record, saved.record.setup
        seats = [seat for seat in stored_seats(self._services.database, record.id) if seat.seat in setup.people]
        players = [
            Player(each.seat, setup.seats[each.seat].name, each.key, None, "", each.word, each.replaced, each.left)
            for each in seats
        ]
        self.bots, self.chosen = [seat.bot for seat in setup.seats if seat.bot], dict(setup.values)
        self._take_handicaps(setup)
        self._sit_down(setup, players, saved, {each.seat for each in seats if each.stood_in})

    def _take_handicaps(self, setup: Setup) -> None:
        people = len(setup.people)
        self.handicaps = {
            index - people if seat.bot else seat.name: seat.handicap
            for index, seat in enumerate(setup.seats)
            if seat.handicap
        }

    def _offer_answered(self) -> None:
        if self.evening:
            self._take_handicaps(self.evening.next_setup)
            self.terms_changed()

    def _sit_down(
        self, setup: Setup, players: Sequence[Player], saved: SavedGame | None = None, stood_in: Collection[int] = ()
    ) -> None:
        services, past = self._services, saved.log if saved else ()
        clock, played = GuardedClock(services.clock, self._abort), saved.record.played if saved else 0
        journal = LiveJournal(
            services.database, clock, self.game.name, setup, saved.record.id if saved else None, len(past)
        )
        journal.hosted = (services.memory.asked, self.number) if services.memory else None
        journal.told = services.warn
        journal.note_seats(_stored(players, stood_in))
        table = Table(self.game, setup, clock, journal=journal, past=past, played=played, pauses_on_stall=True)
        table.failed = self._abort
        table.stood_in.update(stood_in)
        for player in players:
            if player.replaced:
                table.hand_over(player.seat, Level.NORMAL)
        self.seating, self._journal = Seating(table, players, clock), journal
        self.evening = Evening(table, journal, History(services.database), self._offer_answered)
        self._ended = False
        table.watch(self._follow_table)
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
        guest.watching = self.playing or guest.read_only

    def give_seat(self, player: Player, guest: Guest) -> None:
        guest.watching = False
        if self.seating:
            self.seating.give_seat(player, guest)

    def part_with(self, guest: Guest, *, on_purpose: bool) -> None:
        seated = guest in self.seated
        self.guests.remove(guest)
        guest.room = guest.table = None
        if self.seating and (player := self.seating.player_of(guest)):
            self.seating.vacate(player, on_purpose=on_purpose)
        if seated and not self.playing:
            self.terms_changed()

    def store_seats(self) -> None:
        if self.seating and self._journal:
            self._journal.note_seats(_stored(self.seating.players, self.seating.table.stood_in))

    def _follow_table(self) -> None:
        self.store_seats()
        if not self.playing:
            if self.evening and not self._ended:
                self._ended = True
                self.chosen |= self.evening.next_starter
            self._services.tell()
        elif self.seating and self.seating.table.paused:  # the machine slept, or the process was stopped
            self._waking.set(0, self.seating.count_in_again)

    def _abort(self, error: Exception) -> None:
        """A fault in one game ends that game alone."""
        self._services.report(error)
        self.abandon()
        for guest in self.guests:
            guest.table, guest.refusal = None, N_("Sorry, something went wrong, and that game has ended.")
        self._services.tell()

    def abandon(self) -> None:
        """Closes the game for good: it does not come back when the host starts again."""
        journal, memory = self._journal, self._services.memory
        self.close()
        if journal and memory:
            memory.forget_table(journal.game_id)

    def close(self) -> None:
        for reminder in (self.expiry, self._patience, self._waking):
            reminder.cancel()
        seating, journal, self.seating, self._journal = self.seating, self._journal, None, None
        if seating and journal:
            seating.table.close()
            journal.close()
            seating.close()


def _stored(players: Sequence[Player], stood_in: Collection[int]) -> list[StoredSeat]:
    return [
        StoredSeat(each.seat, each.key, each.word, each.replaced, each.left, each.seat in stood_in) for each in players
    ]
