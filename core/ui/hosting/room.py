"""A hosted table before its game: the game, the options, and who is ready."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.registry import games
from core.hosting.room import Room
from core.i18n import _
from core.options import Option
from core.ui.hosting.chat_form import ChatFormPage
from core.ui.menu.option_rows import bot_rows, handicap_rows, option_rows
from core.ui.pages.commands import Command, on
from core.ui.pages.form import Row
from core.ui.widgets.text_view import Piece, column, line
from core.ui.widgets.theme import seat_style

if TYPE_CHECKING:
    from core.ui.hosting.navigator import LobbyNavigator


class RoomPage(ChatFormPage):
    def __init__(self, navigator: "LobbyNavigator", room: Room) -> None:
        super().__init__(navigator)
        self._room = room

    def heading(self) -> tuple[Piece, str]:
        return _(self._room.game.title).upper(), _("Table {number}", number=self._room.number)

    def explain(self) -> str:
        here = _("The game starts when everybody at the table is ready. Anybody may change its options.")
        return f"{here}\n\n{_(self._room.game.how_to_play)}"

    def rows(self) -> Sequence[Row]:
        room = self._room
        setup, game = room.setup, room.game
        label = _("I am not ready after all") if self.guest.ready else _("I am ready")
        label = _("I want to play too") if self.guest.watching else label
        return [
            Row(label, _("The game starts when everybody is ready."), run=self._toggle_ready, key="ready"),
            *self._without(),
            Row(_("Game"), _(game.blurb), _(game.title), step=self._switch, apart=True),
            *bot_rows(setup, room.bots, game.most_seats - len(room.seated), room.terms_changed),
            *handicap_rows(game, setup, room.owners, room.handicaps, room.terms_changed),
            *option_rows(game, setup, room.choose, {}),
            *(self._offer_row(each) for each in game.options if self.lobby.offers.of(game, each.name)),
            self.chat_row(),
        ]

    def _offer_row(self, option: Option) -> Row:
        room = self._room
        names = ["", *self.lobby.offers.of(room.game, option.name)]
        place = next((place for place, name in enumerate(names) if name == room.chosen.get(option.name)), 0)
        return Row(
            _(option.label),
            _("One of those that the host offers."),
            names[place] or _("none"),
            step=lambda by: room.choose(option.name, names[(place + by) % len(names)]),
            key=option.name,
        )

    def _without(self) -> list[Row]:
        room = self._room
        if self.guest.ready and (dawdlers := room.dawdlers):
            label = _("Start without {name}", name=dawdlers[0].name) + "…" * (len(dawdlers) > 1)
            return [
                Row(label, _("Whoever is not ready will watch."), run=lambda: room.watch_only(dawdlers), key="without")
            ]
        return []

    def enter(self, row: Row) -> Command:
        return (
            on("enter", _("not ready") if self.guest.ready else _("ready"), self._toggle_ready)
            if not row.editor and row.key != "without"
            else super().enter(row)
        )

    def escape(self) -> Command:
        return on("escape", _("lobby"), lambda: self.lobby.leave_room(self.guest))

    def company(self) -> list[Piece]:
        seated = self._room.seated
        rows: list[Piece] = [(_("At the table"), "$muted")]
        for guest in self._room.guests:
            if guest not in seated:
                rows.append(line(column(guest.name, 14), (_("will watch"), "$muted")))
            else:
                state = (_("✓ is ready"), "bold $good") if guest.ready else (_("not yet"), "$muted")
                rows.append(line(column((guest.name, seat_style(seated.index(guest))), 14), state))
        return rows

    def _toggle_ready(self) -> None:
        if self.guest.room is self._room:
            self._room.set_ready(self.guest, not self.guest.ready)

    def _switch(self, by: int) -> None:
        choices = list(games().values())
        self._room.switch(choices[(choices.index(self._room.game) + by) % len(choices)])
