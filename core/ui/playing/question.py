"""On a shared screen, asks who pressed a key."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from textual.content import Content

from core.i18n import _
from core.ui.pages.commands import Command, digits, each
from core.ui.widgets.text_view import clickable, line
from core.ui.widgets.theme import seat_badge, seat_style


class WhoQuestion(Struct, frozen=True):
    text: str
    seats: Sequence[int]
    answer: Callable[[int], object]

    def commands(self, answered: Callable[[int], object]) -> list[Command]:
        panel = each((f"seat {seat}" for seat in self.seats), lambda place: answered(self.seats[place]))
        return [digits(self.seats, _("who"), answered), panel]

    def prompt(self, names: Sequence[str], width: int, *, one_line: bool) -> Content:
        """The names are cut to the room there is."""
        room = (width - len(self.text) * one_line) // len(self.seats)
        buttons = []
        for seat in self.seats:
            button = line(" ", (f" {seat + 1} ", seat_badge(seat)), " ", (names[seat], seat_style(seat)))
            buttons.append(clickable(button.truncate(room), str(seat + 1)))
        return line(self.text, "" if one_line else "\n", *buttons)
