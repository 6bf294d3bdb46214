"""The guided first game: a short one, sitting as the players are about to, with a note at each new step."""

import functools
from collections.abc import Sequence

from core.engine.play_clock import Hold
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.i18n import _
from core.options import Setup, completed
from core.seats import Seat, seat_all
from core.store.user_data import UserData
from core.ui.menu.draft import Draft
from core.ui.menu.group import Member
from core.ui.pages.commands import Command, on
from core.ui.pages.stack import PageStack
from core.ui.playing.sitting import Sitting


class LessonSitting(Sitting):
    teaching = True

    def __init__(self, member: Member, table: Table) -> None:
        super().__init__(table, table.setup.people)
        self._member = member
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

    def leave(self) -> None:
        from core.ui.menu.main_menu import MenuPage

        member = self._member
        draft = member.group.set_up(member, self.table.game)
        self.page.app.go(MenuPage(member), draft.page_for(member))

    def closed(self) -> None:
        self._table.close()


def stop_offering_lesson(home: UserData, game: Game) -> None:
    if game.name not in home.settings.learnt:
        home.settings.learnt.append(game.name)
        home.save_settings()


def start_lessons(member: Member, coming: Draft) -> None:
    """Those who watch this member's set-up learn too, each at a table of their own and at their own pace."""
    learners, draft, game = [member], member.group.draft, coming.game
    if not (lesson := game.lesson_before(coming.preview())):
        return
    coming.keep_for_later()
    if draft and draft.picker is member:
        learners += [each for each in draft.watchers if not each.guest.read_only]
        draft.abandon()
    stop_offering_lesson(member.home, game)
    for learner in learners:
        learner.do(functools.partial(_sit_down, learner, game, lesson))


def _sit_down(member: Member, game: Game, lesson: Setup, app: PageStack) -> None:
    people = [lesson.seats[seat].name for seat in lesson.people] or [_("Novice")]
    seats = seat_all((), [seat.bot for seat in lesson.seats if seat.bot])
    setup = completed(game.options, Setup((*map(Seat, people), *seats), lesson.values, guided=True))
    table = Table(game, setup, app.clock, pauses_on_stall=True)
    app.go(game.page(LessonSitting(member, table)))
    app.painter.after_frame(lambda: open_when_prepared(table, app.fail))
