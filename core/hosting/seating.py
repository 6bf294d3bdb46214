"""Who holds which seat of a game on own screens, and for whom it stands still."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.play_clock import Hold
from core.engine.table import Table
from core.hosting.guest import Guest
from core.hosting.limits import TokenBucket
from core.seats import Level
from core.timer import Clock, Reminder

COUNT_IN = 3  # seconds, before a clock that stood still runs on
# With no clock running and nothing happening, a player is asked whether they are there, and then no longer awaited.
ASKED_AFTER, AWAY_AFTER = 40.0, 60.0
_LAG_SHOWN_TO = 0.05


class Player(Struct, eq=False):
    """A person's seat in the running game. It outlasts their connection."""

    seat: int
    name: str
    key: str | None = None
    guest: Guest | None = None
    origin: str = ""
    word: str = ""  # at a hosted table, what gets the seat back where no key does
    replaced: bool = False  # by a bot, until they come back
    left: bool = False  # on purpose
    silent: bool = False  # connected, but their terminal has stopped answering
    tries: TokenBucket | None = None  # at the word
    active_at: float = 0.0  # their last key

    @property
    def absent(self) -> bool:
        return self.guest is None or self.silent


class Seating:
    def __init__(self, table: Table, players: Sequence[Player], clock: Clock) -> None:
        self.table, self.players = table, list(players)
        self.count_in = 0  # seconds until play goes on
        self._pauses: set[tuple[Player, object]] = set()
        self._counting = Reminder(clock)
        self._standing = False
        self._clock, self._idling = clock, Reminder(clock)
        self._last_event = table.step, clock.time()
        table.watch(self._follow_table)
        self._watch_for_idlers()
        self._update()

    @property
    def awaited(self) -> list[Player]:
        """Those who have dropped out, and for whom the game stands still."""
        return [player for player in self._in_play if player.absent and not player.replaced]

    @property
    def pausing(self) -> list[Player]:
        """Those who have stopped the game, or cannot see it."""
        return [player for player in self._in_play if any(player is who for who, _ in self._pauses)]

    def idle_for(self, seconds: float) -> list[Player]:
        """Who may be keeping the others waiting: for so long, they have pressed no key and nothing has moved."""
        since = self._clock.time() - seconds
        if self._last_event[1] > since or (self.table.timed and not self.pausing):
            return []
        present = (player for player in self.pausing or self._in_play if not (player.absent or player.replaced))
        return [
            each for each in present if each.active_at <= since and (self.pausing or each.seat not in self.table.ready)
        ]

    def note_key(self, player: Player) -> None:
        asked = player in self.idle_for(ASKED_AFTER)
        player.active_at = self._clock.time()
        if player.replaced and not player.absent:
            self._take_back(player)
        elif asked:
            self.table.announce()

    def _follow_table(self) -> None:
        if self.table.step != self._last_event[0]:
            self._last_event = self.table.step, self._clock.time()

    def _watch_for_idlers(self) -> None:
        if self.idle_for(ASKED_AFTER):
            self.table.announce()
        if self._in_play:
            self._idling.set(ASKED_AFTER / 8, self._watch_for_idlers)

    def count_in_again(self) -> None:
        """For a table that has paused by itself, and has nobody whose pause it is."""
        self._standing = True
        self.table.hold(Hold.WAITING_FOR_PLAYERS)
        self.table.release(Hold.PAUSED)
        self._update()

    @property
    def _in_play(self) -> list[Player]:
        return [] if self.table.summary.finished else self.players

    def player_of(self, guest: Guest) -> Player | None:
        return next((player for player in self.players if player.guest is guest), None)

    def give_seat(self, player: Player, guest: Guest) -> None:
        self._forget_screen(player)
        player.guest, player.left, key = guest, False, None if guest.shares_key else guest.key
        player.key, player.origin, player.active_at = key, guest.origin, self._clock.time()
        self._take_back(player)

    def vacate(self, player: Player, *, on_purpose: bool = False) -> None:
        self._forget_screen(player)
        player.guest, player.left = None, on_purpose
        self._update()
        if on_purpose and any(other.guest for other in self.players):
            self.replace(player)

    def replace(self, player: Player) -> None:
        """A bot plays the seat until its person is back."""
        if player in self._in_play:
            player.replaced = True
            self._pauses = {pause for pause in self._pauses if pause[0] is not player}
            self.table.hand_over(player.seat, Level.NORMAL)
            self._update()

    def go_on_without(self) -> None:
        for player in self.awaited:
            self.replace(player)

    def pause(self, player: Player, reason: object) -> None:
        if (player, reason) not in self._pauses and not player.replaced:
            self._pauses.add((player, reason))
            self._update()

    def unpause(self, player: Player, reason: object) -> None:
        if (player, reason) in self._pauses:
            self._pauses.remove((player, reason))
            self._update()

    def note_link(self, player: Player, round_trip: float, silent_for: float) -> None:
        """What the last question to this seat's terminal showed."""
        before = self.shown_lag(player)
        self.table.lag.credit(player.seat, 0.0 if silent_for else round_trip)
        if silent_for and not player.silent:
            was_running, player.silent = not self.table.held, True
            self._update()
            self.table.give_back(silent_for * was_running)
        elif player.silent and not silent_for:
            player.silent = False
            self._take_back(player)
        elif self.shown_lag(player) != before:
            self.table.announce()

    def shown_lag(self, player: Player) -> int:
        """In milliseconds, and coarse, so that it seldom changes."""
        return round(round(self.table.lag.by_seat.get(player.seat, 0.0) / _LAG_SHOWN_TO) * _LAG_SHOWN_TO * 1000)

    def close(self) -> None:
        """The seats are no longer on own screens."""
        self._counting.cancel()
        self._idling.cancel()
        self.table.unwatch(self._follow_table)
        players, self.players = self.players, []
        for player in players:
            self._forget_screen(player)
            if player.replaced:
                self.table.hand_over(player.seat, None)
        self.table.release(Hold.WAITING_FOR_PLAYERS)

    def _forget_screen(self, player: Player) -> None:
        player.silent = False
        self._pauses = {pause for pause in self._pauses if pause[0] is not player}
        self.table.lag.credit(player.seat, 0.0)

    def _take_back(self, player: Player) -> None:
        if player.replaced:
            player.replaced = False
            self.table.hand_over(player.seat, None)
        self._update()

    def _update(self) -> None:
        if self.awaited or self.pausing:
            self._standing, self.count_in = True, 0
            self._counting.cancel()
            self.table.hold(Hold.WAITING_FOR_PLAYERS)
        elif self._standing:
            self._standing = False
            self._count(COUNT_IN if self.table.timed else 0)
        self.table.announce()

    def _count(self, seconds: int) -> None:
        self.count_in = seconds
        if seconds:
            self._counting.set(1, lambda: self._count(seconds - 1))
            self.table.announce()
        else:
            self.table.release(Hold.WAITING_FOR_PLAYERS)
