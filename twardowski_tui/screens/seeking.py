"""The search for the tile that changed."""

from collections.abc import Sequence

from core.i18n import _
from core.timer import Hourglass
from core.ui.pages.commands import Command, on
from core.ui.widgets.text_view import Piece, line
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.rules.actions import Point
from twardowski_tui.rules.model import Seeking, Unmasking
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.tiles import KEYS
from twardowski_tui.widgets.inn import InnView


class SeekingScene(InnScene[Seeking | Unmasking]):
    _asked = _arrived = False

    @property
    def _seekers(self) -> list[int]:
        """This screen's seats that may still point."""
        phase = self.phase
        seats = (seat for seat in self.sitting.seats if seat != self.view.changer)
        return [seat for seat in seats if not isinstance(phase, Seeking) or phase.may_guess(seat)]

    def hourglass(self) -> Hourglass | None:
        if isinstance(self.phase, Seeking):
            return self.phase.hourglass
        seconds = self.view.config.seconds_for(self.view.changer)
        return Hourglass(float("inf"), seconds) if seconds else None  # full, and not yet turned

    def draw(self) -> None:
        guesses = self.phase.guesses if isinstance(self.phase, Seeking) else ()
        marks = {guess.tile: ("✗", SEAT_COLOURS[guess.seat]) for guess in guesses if guess.tile is not None}
        if self.view.flipped is not None:
            marks[self.view.flipped] = ("↻", "y")
        self.show_inn(marks)
        if not self._asked:
            self._asked = True
            self.page.app.painter.when_shown(self.page.query_one(InnView), self._shown)

    def _shown(self) -> None:
        self._arrived = True
        if self.page.scene is self and isinstance(self.phase, Unmasking):
            self.table.go_on(self.sitting.seats)

    def waits_for_others(self) -> bool:
        return False

    def prompt(self) -> Piece:
        phase, seekers = self.phase, self._seekers
        if isinstance(phase, Seeking) and phase.guesses:
            last = phase.guesses[-1]
            name = self.names[last.seat]
            told = _("{name} passes.", name=name) if last.tile is None else _("{name} is wrong!", name=name)
            return line(self.page.about(last.seat, told), " ", _("The others may still point."))
        if len(seekers) == 1:
            return self.page.about(
                seekers[0], _("{name}, something has changed! Which tile?", name=self.names[seekers[0]])
            )
        return _("Something has changed! Which tile?") if seekers else _("Will they find it?")

    def commands(self) -> Sequence[Command]:
        if not self._seekers:
            phase, others = self.phase, self.table.people - {self.view.changer}
            only_bots = isinstance(phase, Seeking) and not any(map(phase.may_guess, others))
            return [on("enter", _("hurry the bots"), self.table.hurry)] if only_bots and self.sitting.seats else []
        return [*self.tile_commands(_("point"), self._point), on("0", _("pass"), lambda: self._point(None))]

    def _point(self, tile: int | None) -> None:
        if not self._arrived and isinstance(self.phase, Unmasking):
            return  # typed behind the curtain, on a link that is still bringing the picture
        seekers = self._seekers
        if len(seekers) > 1 or len(self.sitting.seats) > 2:
            self.cursor = tile
            question = _("Who passes?") if tile is None else _("Who pointed at {key}?", key=KEYS[tile].upper())
            self.page.ask_who(question, seekers, lambda seat: self._guess(seat, tile))
        else:
            self._guess(seekers[0], tile)

    def _guess(self, seat: int, tile: int | None) -> None:
        self.cursor = None
        self.page.app.guard.new_screen(deaf=0)  # a held digit is also a tile
        self.table.act(seat, Point(tile))

    def explain(self) -> str:
        return _(
            "One tile has changed. Press the key in its corner, or click it. Each seeker has one guess, and the "
            "first to be right may look at a hint. If nobody is, the changer may. 0 passes."
        )

    def lesson_note(self) -> str:
        return (
            _("What has changed? Press the key in that tile's corner, or click it. You have one guess.")
            if self._seekers
            else ""
        )
