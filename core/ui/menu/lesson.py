"""The guided first round: a real game against an easy bot, with a note at each new step."""

from collections.abc import Sequence

from core.engine.play_clock import Hold
from core.engine.table import Table
from core.game import Game
from core.i18n import _
from core.options import Setup, completed
from core.seats import seat_all
from core.store.user_data import UserData
from core.ui.menu.local_sitting import LocalSitting
from core.ui.pages.commands import Command, on
from core.ui.pages.stack import PageStack
from core.ui.playing.sitting import MenuEntry


class LessonSitting(LocalSitting):
    teaching = True
    keeps_files = False

    def __init__(self, app: PageStack, home: UserData, table: Table) -> None:
        super().__init__(app, home, table, journal=None)
        self._read: set[str] = set()

    def note(self) -> str:
        note = self.page.scene.lesson_note()
        if note in self._read or self.page.animation.running:
            return ""
        if note and self.page.scene.hourglass():
            self.hold(Hold.LESSON_NOTE)  # until the note is read; it needs the countdown's room too
        return note

    @property
    def _waiting(self) -> bool:
        return bool(self.note() and self.page.scene.hourglass())

    def intercepts(self, key: str) -> bool:
        """Enter starts the clock, and so does a key that plays."""
        if key in ("escape", "f1") or not self._waiting:
            return False
        self._read.add(self.note())
        self.release(Hold.LESSON_NOTE)
        return key == "enter"

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        if self._waiting:
            return [on("enter", _("got it, start the clock"), lambda: None)]
        return [on("enter", _("set up a real game"), self.leave)] if self.page.scene.ends_lesson() else playing

    def menu(self) -> Sequence[MenuEntry]:
        return ()

    def leave(self) -> None:
        from core.ui.menu.main_menu import MenuPage
        from core.ui.menu.setup import SetupPage

        self.app.go(MenuPage(self.home), SetupPage(self.home, self.table.game))


def stop_offering_lesson(home: UserData, game: Game) -> None:
    if game.name not in home.settings.learnt:
        home.settings.learnt.append(game.name)
        home.save_settings()


def start_lesson(app: PageStack, home: UserData, game: Game, lesson: Setup) -> None:
    stop_offering_lesson(home, game)
    seats = seat_all([_("Novice")], [seat.bot for seat in lesson.seats if seat.bot])
    setup = completed(game.options, Setup(seats, lesson.values))
    LessonSitting(app, home, Table(game, setup, app.clock, pauses_on_stall=True)).sit_down()
