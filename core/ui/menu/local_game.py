"""A game at the user's own Parlour, on one screen or on one each."""

import gc
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from core.engine.clock import GuardedClock
from core.engine.play_clock import Hold
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.hosting.evening import Evening, with_bots_matched
from core.hosting.guest import Guest
from core.hosting.seat_owners import seat_for
from core.hosting.seating import Player, Seating
from core.i18n import Refusal
from core.options import Setup
from core.store.history import SavedGame
from core.store.live import LiveJournal, StoredSeat, stored_seats
from core.ui.menu.group import Screens
from core.ui.menu.sittings import LocalOwnSitting, LocalSitting
from core.ui.pages.page import Page

if TYPE_CHECKING:
    from core.ui.menu.group import Member, TerminalGroup


class LocalGame:
    def __init__(self, group: "TerminalGroup", table: Table, journal: LiveJournal, seed: int | None = None) -> None:
        self.group, self.table, self.journal, self._seed = group, table, journal, seed
        self.seating: Seating | None = None  # None on one screen
        self.may_swap = False  # seats are given out by guesswork, and nobody has seen a secret of theirs yet
        self.owners: dict[int, str | None] = {}  # by seat, the key of the terminal that it was given to
        self.evening = Evening(table, journal, group.home.history)
        self._known: list[Member] = []
        self._opening = self._over = False
        table.watch(self._follow_table)

    @classmethod
    def new(cls, group: "TerminalGroup", game: Game, setup: Setup, seed: int | None) -> "LocalGame":
        setup = with_bots_matched(game, setup, group.home.history)
        journal = LiveJournal(group.home.database, group.clock, game.name, setup)
        rules, clock = game.rules(group.home.folder), GuardedClock(group.clock, group.fail)
        table = Table(game, setup, clock, rules=rules, seed=seed, journal=journal, pauses_on_stall=True)
        return cls(group, table, journal, seed)

    @classmethod
    def resumed(cls, group: "TerminalGroup", saved: SavedGame) -> "LocalGame":
        record, game, log = saved
        journal = LiveJournal(group.home.database, group.clock, game.name, record.setup, record.id, len(log))
        table = Table(
            game,
            record.setup,
            GuardedClock(group.clock, group.fail),
            rules=game.rules(group.home.folder),
            journal=journal,
            past=log,
            played=record.played,
            pauses_on_stall=True,
        )
        seats = stored_seats(group.home.database, record.id)
        table.stood_in.update(each.seat for each in seats if each.stood_in)
        table.hold(Hold.PAUSED)
        resumed = cls(group, table, journal)
        resumed.owners = {each.seat: each.key for each in seats if each.key}
        return resumed

    def page_for(self, member: "Member") -> Page:
        if member.app and not self._opening:
            member.app.painter.after_frame(self._open)
        sitting = LocalOwnSitting(member, self, self.seating) if self.seating else LocalSitting(member, self)
        page: Page = self.table.game.page(sitting)
        return page

    def _open(self) -> None:
        if not self._opening:
            self._opening = True
            open_when_prepared(self.table, self.group.fail)

    def close(self) -> None:
        self.table.close()
        self.journal.close()
        if self.seating:
            self.seating.close()

    # Seats.

    def seat(self, *, own: bool, holders: Sequence["Member | None"] = ()) -> None:
        """Gives out the seats, and sends everybody to theirs."""
        group, setup = self.group, self.table.setup
        if self.seating:
            self.seating.close()
        self.seating, self.may_swap = None, False
        group.arrange(own=own)
        if own:
            self.seating = Seating(
                self.table, [Player(seat, setup.seats[seat].name) for seat in setup.people], group.clock
            )
            self._give_out(self.seating, holders)
        self._known = group.shown
        group.send_everybody()

    def switch(self, *, own: bool) -> None:
        """In mid-game, to one screen or to one each. It holds for the games to come."""
        self.group.wanted = Screens.OWN if own else Screens.SHARED
        self._rearrange(own=own)

    def _rearrange(self, *, own: bool) -> None:
        if not self.table.summary.finished:
            self.table.hold(Hold.PAUSED)
        self.seat(own=own)

    def _give_out(self, seating: Seating, holders: Sequence["Member | None"]) -> None:
        free = self.group.players
        chosen = {seat: member for seat, member in enumerate(holders) if member and member in free}
        if self.table.paused:  # people have their seats already
            for place, player in enumerate(seating.players):
                if owner := next((each for each in free if self._owns(each.guest, player)), None):
                    chosen.setdefault(place, owner)
            self.may_swap = any(self.owners.get(each.seat) not in self._keys_here for each in seating.players)
        others = (member for member in free if member not in chosen.values() and not (holders and self.owners))
        for place, player in enumerate(seating.players):
            if member := chosen.get(place) or next(others, None):
                self.owners[player.seat] = member.guest.key
                self._give(seating, player, member.guest)
        if not self.table.paused:
            self._remember_names()

    @property
    def _keys_here(self) -> list[str]:
        return [member.guest.key or "" for member in self.group.players]

    def _owns(self, guest: Guest, player: Player) -> bool:
        if self.owners.get(player.seat) in self._keys_here or guest.key in self.owners.values():
            return self.owners.get(player.seat) == guest.key
        return self.group.home.name_of(guest.name, guest.origin) == player.name

    def _give(self, seating: Seating, player: Player, guest: Guest) -> None:
        guest.name = player.name
        if self.may_swap or player.seat not in self.owners:
            self.owners[player.seat] = guest.key
        seating.give_seat(player, guest)

    def _remember_names(self) -> None:
        self.group.home.remember_names([(member.guest.origin, member.guest.name) for member in self.group.players])

    def take(self, member: "Member", player: Player) -> None:
        """An empty seat, or their own; or, while `may_swap`, any, whose holder gets this member's."""
        theirs = self.owners.get(player.seat) == member.guest.key
        if not (seating := self.seating) or not (player.absent or theirs or self.may_swap):
            return
        own, other = seating.player_of(member.guest), player.guest
        if self.may_swap:
            self.table.hold(Hold.PAUSED)
        if own and other:
            self._give(seating, own, other)
        elif own:
            seating.vacate(own)
        self._give(seating, player, member.guest)
        if self.owners[player.seat] == member.guest.key:
            self._remember_names()
        self._send([each for each in self.group.shown if each.guest in (member.guest, other)])

    def follow_members(self) -> None:
        """Holds the game for those who have gone, and seats those who have come."""
        group, seating = self.group, self.seating
        newcomers, self._known = [member for member in group.shown if member not in self._known], group.shown
        if not seating:
            people = len(self.table.setup.people)
            if newcomers and people > 1 and group.wanted is Screens.AUTO and group.wants_own_screens(people):
                self._rearrange(own=True)  # they ran `parlour join`, and so ask for a seat
            return
        present = [member.guest for member in group.shown]
        for player in seating.players:
            if player.guest and player.guest not in present:
                seating.vacate(player)
        for member in newcomers:
            if not member.guest.read_only and (theirs := seat_for(member.guest, seating, self.owners)):
                self.take(member, theirs)

    def _send(self, members: Sequence["Member"]) -> None:
        for member in members:
            member.do(lambda app, member=member: app.go(self.page_for(member)))  # type: ignore[misc]

    # The next game.

    def _follow_table(self) -> None:
        self.may_swap = self.may_swap and self.table.held
        stood_in, seats = self.table.stood_in, sorted({*self.owners, *self.table.stood_in})
        self.journal.note_seats([StoredSeat(seat, self.owners.get(seat), stood_in=seat in stood_in) for seat in seats])
        # On own screens a rematch begins when everybody who is there has asked for it.
        if self.seating and self.table.summary.finished and not self._over:
            present = {player.seat for player in self.seating.players if not (player.absent or player.replaced)}
            if present and present <= self.table.ready:
                self._over = True
                GuardedClock(self.group.clock, self.group.fail).call_later(0, self._agreed_rematch)

    def _agreed_rematch(self) -> None:
        try:
            self.rematch()
        except Refusal as refusal:  # a pack may have gone
            self.group.to_menu()
            for member in self.group.shown:
                member.do(lambda app, refusal=refusal: app.complain(str(refusal)))  # type: ignore[misc]

    def rematch(self) -> None:
        group = self.group
        if group.game is not self:
            return
        # A seeded evening stays repeatable, and still gets a new deal.
        seed = None if self._seed is None else Random(self._seed).getrandbits(64)
        members: dict[Guest | None, Member] = {member.guest: member for member in group.shown}
        holders = [members.get(player.guest) for player in self.seating.players] if self.seating else []
        setup = self.evening.next_setup if self.table.summary.finished else self.table.setup
        group.start(self.table.game, setup, seed, holders, self.owners)
        # Closed pages are tangles of cycles, and would pile up.
        group.shown[0].do(lambda app: app.painter.after_frame(gc.collect))
