"""Choosing one of the day's puzzles, at home or as a guest."""

import datetime
import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.engine.registry import games
from core.game import Game
from core.graphics.pixels import Picture
from core.i18n import _
from core.seats import LONGEST_NAME
from core.store.database import Database
from core.store.puzzles import StoredPuzzle
from core.text import tidy
from core.ui.menu.daily_game import Copy, days_running, puzzle_page
from core.ui.menu.main_menu import MenuPage
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.pages.page import Page
from core.ui.widgets.text_view import Piece, column, line, lines

if TYPE_CHECKING:
    from core.ui.menu.group import Member


class DailyPage(FormPage):
    def __init__(
        self, database: Database, solver: str, name: str, copy: Copy, day: datetime.date | None = None
    ) -> None:
        """`solver` says whose streak it is."""
        super().__init__()
        self._database, self._copy, self._day = database, copy, day or datetime.date.today()
        self.solver, self.solver_name = solver, name
        self._games = [game for game in games().values() if game.daily]

    def heading(self) -> tuple[Piece, str]:
        return _("Daily puzzle").upper(), self._day.isoformat()

    def explain(self) -> str:
        return _("Everybody gets the same puzzle on one date and in one language, and it counts once.")

    def illustration(self) -> Picture | None:
        return self._games[min(self.cursor, len(self._games) - 1)].cover()

    def _stored(self, game: Game) -> StoredPuzzle:
        return StoredPuzzle(self._database, self.solver, game, self._day, self.app.reader.language)

    def rows(self) -> Sequence[Row]:
        return [self._row(game) for game in self._games]

    def _row(self, game: Game) -> Row:
        puzzle = self._stored(game)
        state = f"✓ {puzzle.outcome.score}" if puzzle.outcome else _("begun") if puzzle.begun else ""
        play = functools.partial(self._play, game)
        return Row(line(column(_(game.title), 24), state), _(game.daily_blurb), run=play, key=game)

    def note(self, row: Row) -> Piece:
        streak = self._stored(row.key).streak() if isinstance(row.key, Game) else 0
        return lines([row.about, (days_running(streak) if streak else "", "bold $good")])

    def page_of(self, game: Game) -> Page:
        return puzzle_page(self.app, self._stored(game), self.solver_name or _("You"), self._copy)

    def _play(self, game: Game) -> None:
        self.app.open(self.page_of(game))


class HomeDailyPage(DailyPage):
    """Those who share a home are told apart by name."""

    def __init__(self, member: "Member", day: datetime.date | None = None) -> None:
        self._home, company = member.home, member.group.players
        self._alone = len(company) < 2 or member not in company
        name = self._home.name_of(member.guest.name, member.guest.origin)
        if self._alone:
            name = self._home.settings.solver or name
        elif not name or [self._home.name_of(each.guest.name, each.guest.origin) for each in company].count(name) > 1:
            name = _("Player {number}", number=company.index(member) + 1)
        self._field = Editor(LONGEST_NAME, tidy(name)[:LONGEST_NAME])
        super().__init__(self._home.database, "", "", member.copy, day)
        self._member = member
        self._follow_name()

    def rows(self) -> Sequence[Row]:
        about = _("Each name has a go and a streak of its own.")
        return [*super().rows(), Row(_("Who plays"), about, _("You"), editor=self._field, apart=True)]

    def edited(self) -> None:
        self._follow_name()
        self._member.guest.name = self.solver_name
        if self._alone:
            self._home.settings.solver = self.solver_name
            self._home.save_settings()

    def _follow_name(self) -> None:
        self.solver_name = tidy(self._field.text)
        self.solver = f"home {self.solver_name.casefold()}"


def opening_pages(member: "Member", game: Game | None, day: datetime.date | None) -> list[Page]:
    """For `parlour daily`. In company the menu lies under them, so that one who is done does not end it for all."""
    choosing = HomeDailyPage(member, day)
    return [*([MenuPage(member)] if member.group.shown[1:] else []), choosing.page_of(game) if game else choosing]
