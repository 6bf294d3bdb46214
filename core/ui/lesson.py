"""The guided first round: a real game against an easy bot, with a note at each new step."""

from collections.abc import Sequence

from core.game import Game
from core.household import Household
from core.i18n import _
from core.options import Setup, completed
from core.seats import seat_all
from core.table import Table
from core.ui.app import ParlourApp
from core.ui.commands import Command, on
from core.ui.local import LocalSitting
from core.ui.sitting import Entry


class LessonSitting(LocalSitting):
    teaching = True

    def __init__(self, app: ParlourApp, home: Household, table: Table) -> None:
        super().__init__(app, home, table, journal=None)
        self._given = {""}
        self._open_note = ""

    def note(self) -> str:
        """Each note is given once, and the game waits while it is read."""
        note = self.page.scene.lesson_note()
        if note not in self._given and not self.page.animation.running:
            self._given.add(note)
            self._open_note = note
            self.table.hold(LessonSitting)
        return self._open_note

    def intercepts(self, key: str) -> bool:
        """Any key puts the note away, and one that does what it asks for counts too."""
        if not self._open_note:
            return False
        self._open_note = ""
        self.table.release(LessonSitting)
        if swallowed := key in ("enter", "escape"):
            self.app.guard.new_screen(deaf=0, repeat=0.3)
        return swallowed

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        if self._open_note:
            return [on("enter", _("got it"), lambda: None)]
        return [on("enter", _("set up a real game"), self.leave)] if self.page.scene.ends_lesson() else playing

    def menu(self) -> Sequence[Entry]:
        return ()

    def leave(self) -> None:
        from core.ui.pages.menu import MenuPage
        from core.ui.pages.setup import SetupPage

        self.app.go(MenuPage(self.home), SetupPage(self.home, self.table.game))


def stop_offering_lesson(home: Household, game: Game) -> None:
    if game.name not in home.settings.learnt:
        home.settings.learnt.append(game.name)
        home.save_settings()


def start_lesson(app: ParlourApp, home: Household, game: Game, lesson: Setup) -> None:
    stop_offering_lesson(home, game)
    seats = seat_all([_("Newcomer")], [seat.bot for seat in lesson.seats if seat.bot])
    setup = completed(game.options, Setup(seats, lesson.values))
    LessonSitting(app, home, Table(game, setup, app.clock, pauses_on_stall=True)).sit_down()
