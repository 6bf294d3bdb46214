"""The guided first round: a real game against an easy bot, with a note at each new step."""

from collections.abc import Iterable, Sequence

from textual.widget import Widget

from core.game import Game
from core.household import Household
from core.i18n import _
from core.options import Setup, completed
from core.seats import seat_all
from core.table import Table
from core.ui.app import ParlourApp
from core.ui.commands import Command, on
from core.ui.local import LocalSitting
from core.ui.page import Page
from core.ui.sitting import Entry
from core.ui.widgets.text_view import Piece, TextView, clickable, line


class NotePage(Page):
    """A note laid over the game, which waits meanwhile."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._note = text

    def body(self) -> Iterable[Widget]:
        yield TextView("lesson-note")

    def heading(self) -> tuple[Piece, str]:
        return _("Guided round").upper(), ""

    def commands(self) -> Sequence[Command]:
        return [on("enter", _("got it"), self.shell.back)]

    def draw_body(self) -> None:
        self.text("lesson-note").show(clickable(line(self._note, "  ", (" Enter ", "bold $ground on $gold")), "enter"))


class LessonSitting(LocalSitting):
    teaching = True

    def __init__(self, app: ParlourApp, home: Household, table: Table) -> None:
        super().__init__(app, home, table, journal=None)
        self._given: set[str] = set()

    def drawn(self) -> None:
        note = self.page.scene.lesson_note()
        if note and note not in self._given and not self.page.animation.running:
            self._given.add(note)
            self.app.open(NotePage(note))
            self.app.guard.new_screen()

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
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
