"""Playing a day's puzzle, and the page of its result."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from textual.widget import Widget

from core.engine.play_clock import Hold
from core.engine.preparation import open_when_prepared
from core.engine.puzzle import puzzle_seed, puzzle_setup
from core.engine.table import Table
from core.game import Outcome
from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row, sprite
from core.graphics.pixels import enlarge
from core.i18n import _, ngettext, reading_in
from core.store.puzzles import StoredPuzzle
from core.ui.pages.commands import Command, on
from core.ui.pages.page import Page
from core.ui.pages.stack import PageStack
from core.ui.playing.sitting import Sitting
from core.ui.widgets.box import Centred
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, line, lines

if TYPE_CHECKING:
    from core.ui.playing.page import PlayPage

WIDTH = 76
Copy = Callable[[str], object]


def days_running(count: int) -> str:
    return ngettext("{count} day running", "{count} days running", count)


def _share(app: PageStack, puzzle: StoredPuzzle, outcome: Outcome, copy: Copy) -> str:
    with reading_in(puzzle.language):
        head = f"Parlour {puzzle.game.name.capitalize()} {puzzle.day.isoformat()} {puzzle.language}"
        shared = f"{head}: {outcome.shared}, {days_running(puzzle.streak())}"
    copy(shared)
    if shared not in app.parting_lines:
        app.parting_lines.append(shared)
    return shared


def puzzle_page(app: PageStack, puzzle: StoredPuzzle, name: str, copy: Copy) -> Page:
    """Where the puzzle was left: at its start, paused in the middle, or at its result."""
    if puzzle.outcome:
        return ResultPage(puzzle, puzzle.outcome, copy)
    game, (past, played) = puzzle.game, puzzle.so_far()
    setup, seed = puzzle_setup(game, name, puzzle.language), puzzle_seed(game, puzzle.day, puzzle.language)
    table = Table(game, setup, app.clock, seed=seed, journal=puzzle, past=past, played=played, pauses_on_stall=True)
    if table.timed:
        table.hold(Hold.PAUSED)
    app.painter.after_frame(lambda: open_when_prepared(table, app.fail))
    page: Page = game.page(PuzzleSitting(table, puzzle, copy))
    return page


class PuzzleSitting(Sitting):
    def __init__(self, table: Table, puzzle: StoredPuzzle, copy: Copy) -> None:
        super().__init__(table, table.setup.people)
        self._puzzle, self._copy = puzzle, copy

    def attach(self, page: "PlayPage[Any]") -> None:
        super().attach(page)
        self._table.watch(self._follow_table)
        self._follow_table()

    def _follow_table(self) -> None:
        if self._table.summary.finished and not self._puzzle.outcome:
            with reading_in(self._puzzle.language):
                outcome = self._table.outcome
            self._puzzle.finish(outcome)
            _share(self.page.app, self._puzzle, self._puzzle.outcome or outcome, self._copy)

    def corner(self) -> str:
        return self._puzzle.day.isoformat()

    def notice(self) -> Piece:
        return str(self._puzzle.trouble or "")

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        return [on("enter", _("result"), self.leave)] if self._puzzle.outcome else playing

    def leave(self) -> None:
        app = self.page.app
        while app.page is not self.page:
            app.back()
        if self._puzzle.outcome:
            app.replace(ResultPage(self._puzzle, self._puzzle.outcome, self._copy))
        else:
            app.back()

    def closed(self) -> None:
        self._table.close()


class ResultPage(Page):
    def __init__(self, puzzle: StoredPuzzle, outcome: Outcome, copy: Copy) -> None:
        super().__init__()
        self._puzzle, self._outcome, self._copy, self._streak = puzzle, outcome, copy, puzzle.streak()
        self._shared = ""

    def on_mount(self) -> None:
        self._shared = _share(self.app, self._puzzle, self._outcome, self._copy)

    def heading(self) -> tuple[Piece, str]:
        return _(self._puzzle.game.title).upper(), f"{_('Daily puzzle')} · {self._puzzle.day.isoformat()}"

    def explain(self) -> str:
        return _("Everybody gets the same puzzle on one date and in one language, and it counts once.")

    def commands(self) -> Sequence[Command]:
        return [on("enter", _("done"), self.app.back), on("f3", _("copy the line"), lambda: self._copy(self._shared))]

    def body(self) -> Iterable[Widget]:
        yield Centred(CanvasView("score"))
        yield Centred(TextView("outcome", real_text=True))
        yield TextView("note")

    def draw_body(self) -> None:
        score = Canvas(enlarge(banner(self._outcome.score, "y", 20).picture, 2 + self.wide))
        picture = in_a_row([Canvas(enlarge(sprite("trophy"), 1 + self.wide)), score], 2)
        self.picture("score").show(in_a_column([Canvas.empty(1, 1), picture, Canvas.empty(1, 2 * self.wide)]))
        missed = [
            line((textwrap.shorten(text, WIDTH, placeholder=" …"), "$ink" if text.startswith(" ") else "$wood"))
            for text in self._outcome.missed
        ]
        rows: list[Piece] = [
            (days_running(self._streak), "bold $good"),
            (_("What you missed:") if missed else _("You missed nothing!"), "$muted"),
            *missed,
            "",
            (f" {self._shared} ", "bold $ground on $gold"),
        ]
        self.text("outcome").show(lines(rows))
        told = _("This line spoils nothing. It is copied, and is printed when you leave.")
        self.text("note").show((str(self._puzzle.trouble), "bold $bad") if self._puzzle.trouble else told)
