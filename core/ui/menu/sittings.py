"""A terminal's place at a game in the user's own Parlour: the one screen, or a screen of its own."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.play_clock import Hold
from core.hosting.seating import Seating
from core.i18n import _
from core.ui.pages.commands import Command, digits, on
from core.ui.playing.own_screen import OwnScreenSitting, in_front
from core.ui.playing.sitting import MenuEntry, Sitting
from core.ui.widgets.text_view import Piece

if TYPE_CHECKING:
    from core.ui.menu.group import Member
    from core.ui.menu.local_game import LocalGame


def _settings(sitting: Sitting, member: "Member") -> MenuEntry:
    def open_page() -> None:
        from core.ui.menu.settings import SettingsPage

        sitting.page.app.open(SettingsPage(member.home))

    return _("Settings"), open_page


class LocalSitting(Sitting):
    """This process's own terminal plays every person's seat. One that has joined watches."""

    keeps_files = True

    def __init__(self, member: "Member", game: "LocalGame") -> None:
        super().__init__(game.table, game.table.setup.people if member is member.group.main else ())
        self._member, self._game, self.may_leave = member, game, bool(self.seats)
        self.evening = game.evening

    def leave(self) -> None:
        self._member.group.to_menu()

    def rematch(self) -> None:
        self._game.rematch()

    def notice(self) -> Piece:
        if trouble := self._game.journal.trouble or self._game.journal.warning:
            return str(trouble)
        return "" if self.seats else _("{game}: you are watching", game=_(self.table.game.title))

    def menu(self) -> Sequence[MenuEntry]:
        entries = [_settings(self, self._member)]
        if not self.seats:
            return entries
        entries.append((_("Start again"), self.rematch))
        if len(self._member.group.terminals) > 1:
            entries.insert(0, (_("A screen each"), functools.partial(self._game.switch, own=True)))
        return entries


class LocalOwnSitting(OwnScreenSitting):
    """Among friends, so anybody's pause stops the game for all."""

    keeps_files = True

    def __init__(self, member: "Member", game: "LocalGame", seating: Seating) -> None:
        super().__init__(seating, member.guest)
        self._member, self._game, self.may_leave = member, game, bool(self.seats)
        self.evening = game.evening

    def hold(self, reason: object) -> None:
        if reason is Hold.PAUSED:
            super().hold(reason)
        elif self._player and self._player.guest is self._guest:
            self._holds.add(reason)
            self._seating.pause(self._player, (self, reason))

    def release(self, reason: object) -> None:
        if reason is Hold.PAUSED:
            super().release(reason)
        elif self._player:
            self._holds.discard(reason)
            self._seating.unpause(self._player, (self, reason))

    def leave(self) -> None:
        self._member.group.to_menu()

    def rematch(self) -> None:
        self.table.go_on(self.seats)

    def how_to_return(self) -> str:
        if self._takeable():
            return _("If that is you, press your number: {seats}", seats=self._numbered())
        if self._member.group.multiplexer:
            return _("The seat is theirs when they attach to this tmux session.")
        return _("The seat is theirs when they run: parlour join")

    def _takeable(self) -> dict[int, str]:
        able = not (self.seats or self._guest.read_only or self.table.summary.finished)
        return {player.seat: player.name for player in self._seating.players if player.absent and able}

    def _numbered(self) -> str:
        return ", ".join(f"{seat + 1} {name}" for seat, name in self._takeable().items())[:36]

    def _take(self, seat: int) -> None:
        self._game.take(self._member, next(player for player in self._seating.players if player.seat == seat))

    def notice(self) -> Piece:
        if trouble := self._game.journal.trouble or self._game.journal.warning:
            return str(trouble)
        fresh = self.table.step == 1 or self.table.paused or self._game.may_swap
        return super().notice() or (_("You are {name}", name=self._player.name) if self._player and fresh else "")

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        takeable = self._takeable()
        if takeable and self.cover():
            return [digits(takeable, _("take the seat"), self._take)]
        if takeable:
            return [on("f5", _("take the seat"), functools.partial(self._take, min(takeable))), *playing]
        return in_front(self.waiting_commands(), playing)

    def menu(self) -> Sequence[MenuEntry]:
        entries = [_settings(self, self._member)]
        if self._game.may_swap and not self._guest.read_only:
            others = (player for player in self._seating.players if player is not self._player)
            entries[:0] = [
                (_("No, I am {name}", name=player.name), functools.partial(self._take, player.seat))
                for player in others
            ]
        if not self.seats:
            return entries
        one_screen = _("One screen for all"), functools.partial(self._game.switch, own=False)
        return [one_screen, *entries, (_("Start again"), self._game.rematch)]
