"""One person's screen at a table where everybody has their own, or a watcher's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from core.hosting.guest import Guest
from core.hosting.seating import ASKED_AFTER, AWAY_AFTER, Player, Seating
from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.playing.cover import Cover
from core.ui.playing.sitting import Sitting
from core.ui.widgets.text_view import Piece, lines

if TYPE_CHECKING:
    from core.ui.playing.page import PlayPage


def _names(players: Sequence[Player]) -> str:
    return ", ".join(player.name for player in players[:2]) + ("…" if players[2:] else "")


def in_front(urgent: Sequence[Command], playing: Sequence[Command]) -> list[Command]:
    """The footer has room for the urgent keys and one of the game's. The others still work."""
    if not urgent:
        return list(playing)
    return [*urgent, *playing[: 2 - len(urgent)], *(Command(command.actions) for command in playing[2 - len(urgent) :])]


class OwnScreenSitting(Sitting):
    def __init__(self, seating: Seating, guest: Guest) -> None:
        self._seating, self._guest, self._player = seating, guest, seating.player_of(guest)
        super().__init__(seating.table, [self._player.seat] if self._player else [])

    def attach(self, page: "PlayPage[Any]") -> None:
        super().attach(page)
        if self._player:
            page.app.link.probe(self._note_link)

    def closed(self) -> None:
        self.page.app.link.stop_probing(self._note_link)
        super().closed()

    def _note_link(self, round_trip: float, silent_for: float) -> None:
        if self._player and self._player.guest is self._guest:
            self._seating.note_link(self._player, round_trip, silent_for)

    def how_to_return(self) -> str:
        """Said of somebody who is not there."""
        return ""

    def cover(self) -> Cover | None:
        seating = self._seating
        if awaited := seating.awaited:
            if all(player.key is None and not player.guest and self.table.step == 1 for player in awaited):
                told = _("Waiting for {names}…", names=_names(awaited))
            else:
                told = _("Connection lost: {names}. Waiting…", names=_names(awaited))
            return Cover(lines([(told, "bold $gold"), self.how_to_return() or _("The clock stands still.")]))
        if pausing := [player for player in seating.pausing if player is not self._player]:
            return Cover(
                lines([(_("Paused by {names}.", names=_names(pausing)), "bold $gold"), _("The clock stands still.")])
            )
        if seating.count_in or self.table.paused:
            return Cover((_("Get ready!"), "bold $gold"), seating.count_in)
        return None

    def corner(self) -> str:
        lags = ((player.name, self._seating.shown_lag(player)) for player in self._seating.players)
        return " ".join([_("{name} {lag} ms", name=name, lag=lag) for name, lag in lags if lag][:2])

    def notice(self) -> Piece:
        if not self._player:
            return _("{game}: you are watching", game=_(self.table.game.title))
        if self._player.replaced:
            return _("A bot plays for you. Any key takes over.")
        others = any(not player.absent for player in self._seating.players if player is not self._player)
        return (
            _("Still there? Press any key.") if others and self._player in self._seating.idle_for(ASKED_AFTER) else ""
        )

    def intercepts(self, key: str) -> bool:
        was_replaced = bool(self._player and self._player.replaced)
        if self._player and self._player.guest is self._guest:
            self._seating.note_key(self._player)
        return was_replaced

    def waiting_commands(self) -> list[Command]:
        """What can be done about those whom the game waits for."""
        if self._seating.awaited and self.seats:
            return [on("f4", _("go on with a bot"), self._seating.go_on_without)]
        away = [player for player in self._seating.idle_for(AWAY_AFTER) if player is not self._player]
        if away and self.seats:
            return [on("f4", _("a bot for {name}", name=away[0].name), lambda: self._seating.replace(away[0]))]
        return []
