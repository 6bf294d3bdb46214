"""A search with several seekers at one keyboard, which cannot tell who pressed a key. So each has a buzzer."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from core.i18n import N_, Refusal, _
from core.ui.pages.commands import Command, each, on, places
from core.ui.widgets.text_view import Piece, clickable, line, lines
from core.ui.widgets.theme import SEAT_COLOURS, seat_badge
from twardowski_tui.rules.model import Seeking, check_head_start
from twardowski_tui.screens.seeking import SeekingScene
from twardowski_tui.widgets.board import face_down

BUZZERS = "pnukho"  # places on the keyboard, by seat: none is a tile's
BEATEN = 0.4  # seconds; a key that follows another so soon is a slower rival's


class Pointed(Struct, frozen=True):
    tile: int | None  # None passes


class BuzzingScene(SeekingScene):
    """A guess takes a buzzer and a tile, in either order. In between, time stands still and the tiles are blank."""

    _buzzed: int | None = None
    _pointed: Pointed | None = None

    def buzzers(self) -> Mapping[int, str]:
        return {seat: self.page.key_labels(BUZZERS[seat]) for seat in self.seekers} if len(self.seekers) > 1 else {}

    def draw(self) -> None:
        if self._buzzed is None and self._pointed is None:
            super().draw()
            return
        colour = "N" if self._buzzed is None else SEAT_COLOURS[self._buzzed]
        self.show_inn([face_down(look, colour) for look in self.view.inn or ()], self.cursor, self.marks)

    def prompt(self) -> Piece:
        if self._buzzed is not None:
            return self.page.about(self._buzzed, _("{name}, which tile?", name=self.names[self._buzzed]))
        if not self.buzzers():
            return super().prompt()
        if self._pointed:
            tile = self._pointed.tile
            asked = _("Who passes?") if tile is None else _("Who pointed at {key}?", key=self.labels[tile])
            return self._with_buzzers(line(asked, " ", _("Buzz!")))
        if self.guesses:
            return self._with_buzzers(self.news())
        return self._with_buzzers(_("Seen what changed? Buzz!"))

    def _with_buzzers(self, told: Piece) -> Piece:
        """The names are cut to the room there is: one line with an hourglass, and two without."""
        timed, buzzers = self.hourglass() is not None, self.buzzers()
        room = self.page.app.size.width - 2 - line(told).cell_length * timed
        buttons = []
        for seat, key in buzzers.items():
            button = line(" ", (f" {key.upper()} ", seat_badge(seat)), " ", self.page.player(seat))
            buttons.append(clickable(button.truncate(room // len(buzzers)), f"seat {seat}"))
        return line(told, *buttons) if timed else lines([told, line(*buttons)])

    def commands(self) -> Sequence[Command]:
        if self._buzzed is not None:
            return super().commands()
        seats, keys = self.seekers, "".join(BUZZERS[seat] for seat in self.seekers)
        cap, label = ",".join(self.page.key_labels(keys)).upper(), _("buzz") if self.buzzers() else ""
        buzzing = [
            places(keys, lambda n: self._buzz(seats[n])),
            each((f"seat {seat}" for seat in seats), lambda n: self._buzz(seats[n]), cap, label),
        ]
        # Pointing first works too, but the footer tells the better way.
        pointing = [replace(each, label="") if self.buzzers() else each for each in super().commands()]
        return buzzing if self._pointed else [*buzzing, *pointing]

    def escape(self) -> Command | None:
        """A buzz cannot be taken back, or it would be a free way to stop a rival."""
        return on("escape", _("cancel"), self._go_on) if self._pointed else None

    def point(self, tile: int | None) -> None:
        if self._buzzed is not None:
            self._answer(self._buzzed, tile)
        elif not self.buzzers():
            super().point(tile)
        elif not self.too_soon:
            self._pointed, self.cursor = Pointed(tile), tile
            self._stand_still()

    def _buzz(self, seat: int) -> None:
        if isinstance(self.phase, Seeking) and not (self._pointed and self._pointed.tile is None):
            check_head_start(self.view.config, self.phase, seat, self.view.changer, self.table.now)
        if self._pointed:
            self._answer(seat, self._pointed.tile)
        elif not self.too_soon:
            self._buzzed = seat
            self._stand_still()

    def _stand_still(self) -> None:
        self.sitting.hold(self)
        self.page.app.guard.new_screen(deaf=BEATEN)

    def _go_on(self) -> None:
        self._buzzed = self._pointed = self.cursor = None
        self.sitting.release(self)

    def _answer(self, seat: int, tile: int | None) -> None:
        if self._buzzed is not None and tile in self.marks:  # the floor stays with whoever buzzed
            raise Refusal(N_("That tile has been tried. Pick another."))
        self._go_on()
        self.guess(seat, tile)
        self.page.app.guard.new_screen(deaf=BEATEN)

    def finish(self) -> None:
        super().finish()
        self.sitting.release(self)

    def lesson_note(self) -> str:
        told = _("What has changed? Press your buzzer, the letter beside your name. Then press the tile's key.")
        return "" if self.guesses or self._buzzed is not None or self._pointed else told

    def explain(self) -> str:
        buzzers = _(
            "Each seeker has a buzzer: the letter beside their name. Press yours when you have seen the change. "
            "The picture goes blank, and you alone point."
        )
        return f"{buzzers}\n\n{super().explain()}"
