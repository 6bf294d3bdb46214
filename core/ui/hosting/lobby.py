"""The tables that are open, and a way to open another."""

import functools
from collections.abc import Sequence

from core.engine.registry import games
from core.hosting.room import Room
from core.i18n import _
from core.ui.hosting.chat_form import ChatFormPage, wrapped_names
from core.ui.menu.settings import SettingsPage
from core.ui.pages.commands import Command, on
from core.ui.pages.form import Row
from core.ui.widgets.text_view import Piece


class LobbyPage(ChatFormPage):
    def heading(self) -> tuple[Piece, str]:
        return _("Lobby").upper(), self.guest.name

    def explain(self) -> str:
        return _("Join a table, or open a new one. At a table whose game has begun, you watch. F2 is for chat.")

    def rows(self) -> Sequence[Row]:
        hosting, open_room = self.navigator.hosting, functools.partial(self.lobby.open_room, self.guest)
        rows = [self._table_row(room) for room in sorted(self.lobby.rooms, key=lambda room: room.playing)]
        rows += [
            Row(
                _("New table: {game}", game=_(game.title)),
                _(game.blurb),
                run=functools.partial(open_room, game),
                apart=bool(rows) and not n,
            )
            for n, game in enumerate(games().values())
        ]
        rows += [
            Row(_("Daily puzzle"), _("Today's puzzle: the same for everybody, and one go."), run=self._daily),
            self.chat_row(),
            Row(_("Settings"), run=lambda: self.app.open(SettingsPage(hosting.home if hosting else None))),
        ]
        if hosting:
            rows.append(
                Row(
                    _("Hosting"),
                    _("Who can join, the code, and the guests."),
                    run=lambda: hosting.open_controls(self.app),
                )
            )
        return [*rows, Row(_("Leave"), run=self._leave)]

    def _daily(self) -> None:
        from core.ui.menu.daily import DailyPage

        guest = self.guest
        # The host's own terminals have the streaks that the same names have at its menu.
        proved = None if guest.is_host or guest.shares_key else guest.key
        solver = f"key {proved}" if proved else f"{'home' if guest.is_host else 'guest'} {guest.name.casefold()}"
        self.app.open(DailyPage(self.lobby.database, solver, guest.name, self.app.copy))

    def _table_row(self, room: Room) -> Row:
        names = [player.name for player in room.players] if room.playing else [guest.name for guest in room.guests]
        values = {"number": room.number, "game": _(room.game.title)}
        label = (
            _("Watch table {number}: {game}", **values) if room.playing else _("Join table {number}: {game}", **values)
        )
        about = "".join(map(str, wrapped_names(names, 76, 1)))
        return Row(label, about, run=functools.partial(self.lobby.join, self.guest, room), key=room)

    def company(self) -> list[Piece]:
        names = [guest.name for guest in self.lobby.guests if guest.name]
        return [(_("Here now"), "$muted"), *wrapped_names(names, 60 if self.wide else 32, 5)]

    def escape(self) -> Command:
        return on("escape", _("leave"), self._point_at_the_door)

    def _point_at_the_door(self) -> None:
        """A second Escape leaves, so that one too many does not end the evening."""
        last = len(self.rows()) - 1
        if self.cursor == last:
            self._leave()
        self.cursor = last

    def _leave(self) -> None:
        if self.navigator.hosting:
            self.navigator.hosting.open_controls(self.app, stopping=True)
        else:
            self.app.exit()
