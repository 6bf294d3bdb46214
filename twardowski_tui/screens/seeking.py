"""The search for the tile that changed."""

from collections.abc import Sequence

from core.i18n import N_, Refusal, _
from core.timer import Hourglass
from core.ui.pages.commands import Command, on
from core.ui.playing.page import PlayPage
from core.ui.widgets.bot_face import STUCK_AFTER, Mood
from core.ui.widgets.text_view import Piece, line
from twardowski_tui.rules.actions import Point
from twardowski_tui.rules.model import Guess, Seeking, Unmasking, View
from twardowski_tui.screens.looking_time import LookingTime
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.widgets.board import Marks, darkened
from twardowski_tui.widgets.inn import InnView


def wrong_marks(guesses: Sequence[Guess]) -> dict[int, tuple[str, str]]:
    return {guess.tile: ("✗", "I") for guess in guesses if guess.tile is not None}


class SeekingScene(InnScene[Seeking | Unmasking]):
    _asked = _arrived = False

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        # A page that is opened in mid-search does not start from nothing.
        already = self.table.now - self.phase.since if isinstance(self.phase, Seeking) else 0.0
        self._timed_from_arrival = isinstance(self.phase, Unmasking)
        # A guided round shows the picture while the table's clock stands still.
        self._looking = LookingTime(page.app.clock.time if self.sitting.teaching else lambda: self.table.now, already)

    @property
    def seekers(self) -> list[int]:
        """This screen's seats that may still point."""
        phase = self.phase
        seats = (seat for seat in self.sitting.seats if seat != self.view.changer)
        return [seat for seat in seats if not isinstance(phase, Seeking) or phase.may_guess(seat)]

    @property
    def guesses(self) -> Sequence[Guess]:
        return self.phase.guesses if isinstance(self.phase, Seeking) else ()

    @property
    def marks(self) -> Marks:
        flipped = self.view.flipped
        return wrong_marks(self.guesses) | ({} if flipped is None else {flipped: ("↻", "y")})

    @property
    def too_soon(self) -> bool:
        """A key was typed behind the curtain, on a link that is still bringing the picture."""
        return not self._arrived and isinstance(self.phase, Unmasking)

    def hourglass(self) -> Hourglass | None:
        if isinstance(self.phase, Seeking):
            return self.phase.hourglass
        seconds = self.view.config.seconds_for(self.view.changer)
        return Hourglass(float("inf"), seconds) if seconds else None  # full, and not yet turned

    @property
    def _ruled_out(self) -> Sequence[int]:
        """A handicap's dark tiles, unless a rival would see them too."""
        seats = [seat for seat in self.sitting.seats if seat != self.view.changer]
        return self.table.view(seats[0]).ruled_out if len(seats) == 1 else ()

    def bot_mood(self) -> tuple[int, Mood]:
        phase, seekers = self.phase, [seat for seat in self.bots if seat != self.view.changer]
        if not seekers:
            return super().bot_mood()
        if self.guesses and self.guesses[-1].seat in seekers:
            return self.guesses[-1].seat, Mood.MISTAKEN
        stuck = isinstance(phase, Seeking) and self.table.now > phase.since + STUCK_AFTER
        looking = [seat for seat in seekers if all(guess.seat != seat for guess in self.guesses)]
        return (looking[0], Mood.STUCK if stuck else Mood.THINKING) if looking else (seekers[0], Mood.MISTAKEN)

    def draw(self) -> None:
        dark, looks = self._ruled_out, enumerate(self.view.inn or ())
        self.show_inn([darkened(look) if tile in dark else look for tile, look in looks], self.cursor, self.marks)
        if self.bots and self.bot_mood()[1] in (Mood.THINKING, Mood.STUCK) and not self.table.held:
            self.reminder.set(1.001 - self.table.now % 1, self.page.draw_soon)
        self._looking.run(True)
        if not self._asked:
            self._asked = True
            self.page.app.painter.when_shown(self.page.query_one(InnView), self._shown)

    def covered(self) -> None:
        self._looking.run(False)

    def _shown(self) -> None:
        self._arrived = True
        self.page.ring()  # look back now
        if self._timed_from_arrival:
            self._looking.arrived()
        if self.page.scene is self and isinstance(self.phase, Unmasking):
            self.table.go_on(self.sitting.seats)

    def waits_for_others(self) -> bool:
        return False

    def prompt(self) -> Piece:
        seekers = self.seekers
        if len(seekers) == 1:
            name = self.names[seekers[0]]
            if not self.guesses and self._ruled_out:
                return self.page.about(seekers[0], _("{name}, one of the bright tiles has changed! Which?", name=name))
            if self.view.config.daily:
                return _("Something has changed! Which tile?")
            if not self.guesses:
                return self.page.about(seekers[0], _("{name}, something has changed! Which tile?", name=name))
            return line(self.news(), " ", self.page.about(seekers[0], _("{name}, which tile?", name=name)))
        return line(self.news(), " ", _("The others may still point.")) if self.guesses else _("Will they find it?")

    def news(self) -> Piece:
        last = self.guesses[-1]
        name = self.names[last.seat]
        told = _("{name} passes.", name=name) if last.tile is None else _("{name} is wrong!", name=name)
        return self.page.about(last.seat, told)

    def commands(self) -> Sequence[Command]:
        if not self.seekers:
            phase, others = self.phase, self.table.people - {self.view.changer}
            only_bots = isinstance(phase, Seeking) and not any(map(phase.may_guess, others))
            return [on("enter", _("hurry the bots"), self.table.hurry)] if only_bots and self.sitting.seats else []
        return [*self.tile_commands(_("point"), self.point), on("0", _("pass"), lambda: self.point(None))]

    def point(self, tile: int | None) -> None:
        if tile in self._ruled_out:
            raise Refusal(N_("The dark tiles have not changed. Pick a bright one."))
        if not self.too_soon:
            self.guess(self.seekers[0], tile)

    def guess(self, seat: int, tile: int | None) -> None:
        self.cursor = None
        self.page.app.guard.new_screen(deaf=0)  # a held digit is also a tile
        self.table.act(seat, Point(tile, self._looking.seconds))

    def explain(self) -> str:
        return _(
            "One tile has changed. Press the key in its corner, or click it. Each seeker has one guess, and the "
            "first to be right may look at a hint. If nobody is, the changer may. 0 passes."
        )

    def lesson_note(self) -> str:
        told = _("What has changed? Press the key in that tile's corner, or click it. You have one guess.")
        return told if self.seekers else ""
