"""Past games, head-to-head records and best feats."""

import time
from collections.abc import Iterable, Sequence

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from core.household import Household
from core.i18n import N_, _, ngettext
from core.pixels import enlarge
from core.registry import games
from core.store.history import Record
from core.ui.canvas import Canvas, sprite
from core.ui.commands import Command, each, on, steps
from core.ui.local import resume_game
from core.ui.page import Page
from core.ui.plot import score_plot
from core.ui.replay import start_replay
from core.ui.theme import seat_style
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines

TABS = (N_("Games"), N_("Head to head"), N_("Best"))
BATCH = 30  # games are read as the cursor reaches them, so that any number opens at once
BEST = 8


def _title(game: str) -> str:
    return _(games()[game].title) if game in games() else game


class HistoryPage(Page):
    def __init__(self, home: Household) -> None:
        super().__init__()
        self._home = home
        self._records = home.history.newest(BATCH)
        self._tab = self._cursor = 0
        self._report: list[Piece] = []

    def heading(self) -> tuple[Piece, str]:
        return _("History").upper(), ""

    @property
    def _record(self) -> Record | None:
        return self._records[self._cursor] if self._records and not self._tab else None

    @property
    def _room(self) -> int:
        return (19 if self.wide else 11) if not self._tab else self.shell.size.height - 5

    def commands(self) -> Sequence[Command]:
        commands = []
        if record := self._record:
            commands.append(
                on("enter", _("replay"), lambda: start_replay(self.shell, self._home.history.load(record.id)))
            )
            if not record.summary.finished:
                commands.append(
                    on(
                        "c",
                        _("continue"),
                        lambda: resume_game(self.shell, self._home, self._home.history.load(record.id)),
                    )
                )
        return [
            *commands,
            steps("up", "down", _("move"), self._move),
            steps("wheel-up", "wheel-down", "", self._move),
            steps("pageup", "pagedown", "", lambda by: self._move(by * self._room)),
            steps("left", "right", _("tabs"), lambda by: self._open_tab((self._tab + by) % len(TABS))),
            on("tab", "", lambda: self._open_tab((self._tab + 1) % len(TABS))),
            each("123", self._open_tab),
            each(
                (f"row {index}" for index in range(len(self._records))),
                lambda index: self._move(index - self._cursor),
            ),
        ]

    def _move(self, by: int) -> None:
        if not self._tab and self._cursor + by + self._room > len(self._records):
            self._records += self._home.history.newest(BATCH, len(self._records))
        last = len(self._report) - self._room if self._tab else len(self._records) - 1
        self._cursor = max(0, min(last, self._cursor + by))

    def _open_tab(self, tab: int) -> None:
        self._report = [] if not tab else self._rivalries() if tab == 1 else self._feats()
        self._tab, self._cursor = tab, 0

    def _rivalries(self) -> list[Piece]:
        return [
            line(
                column((_title(rivalry.game), "$muted"), 20),
                column((rivalry.one, seat_style(0)), 13, right=True),
                (f" {rivalry.one_won:>3} : {rivalry.other_won:<3} ", "bold"),
                column((rivalry.other, seat_style(1)), 14),
                (ngettext("{count} game", "{count} games", rivalry.games), "$muted"),
            )
            for rivalry in self._home.history.rivalries()
        ]

    def _feats(self) -> list[Piece]:
        report: list[Piece] = []
        for game in games().values():
            if feats := self._home.history.best_feats(game.name, BEST):
                report.append((f"{_(game.title)}: {_(game.feats_title)}", "bold $gold"))
                report += [
                    line((f"{n:>3}  ", "$muted"), column(who, 14), what) for n, (who, what) in enumerate(feats, 1)
                ]
                report.append("")
        return report

    def body(self) -> Iterable[Widget]:
        yield TextView("tabs")
        yield TextView("records")
        yield Horizontal(CanvasView("plot"), TextView("legend"), id="detail")

    def draw_body(self) -> None:
        tabs = (
            clickable(
                (f" {_(name)} ", "bold $ground on $gold" if tab == self._tab else "$ink on $shade"),
                str(tab + 1),
            )
            for tab, name in enumerate(TABS)
        )
        self.text("tabs").show(Content("  ").join(tabs))
        first = (
            self._cursor if self._tab else max(0, min(self._cursor - self._room // 2, len(self._records) - self._room))
        )
        rows = self._report[first : first + self._room] or [
            self._game_line(index)
            for index in range(first, min(first + self._room, len(self._records)))
            if not self._tab
        ]
        self.text("records").show(lines(rows) if rows else (_("Nothing here yet. Finish a game first."), "$muted"))
        record = self._record
        self.set_class(
            record is not None or len(rows) <= self.shell.size.height - (20 if self.wide else 13), "-detailed"
        )
        trophy = Canvas(enlarge(sprite("trophy"), 1 + self.wide))
        size = (80, 14) if self.wide else (48, 8)
        self.picture("plot").show(score_plot(record.summary.totals, *size) if record else trophy)
        self.text("legend").show((self.complaint, "bold $bad") if self.complaint else self._legend(record))

    def _game_line(self, index: int) -> Content:
        record, width = self._records[index], 114 if self.wide else 76
        if record.summary.finished:
            result = f"★ {record.winner}" if record.winner else _("nobody won")
        else:
            result = _("unfinished")
        row = line(
            column((str(record.id), "$muted"), 6),
            column(time.strftime("%Y-%m-%d", time.localtime(record.started)), 11),
            column(_title(record.game), 18),
            column(", ".join(record.players), width - 51),
            " ",
            column(result, 15),
        )
        current = index == self._cursor
        return clickable(
            line(("▶ " if current else "  ", "$gold"), row.stylize("bold $ground on $gold") if current else row),
            f"row {index}",
        )

    def _legend(self, record: Record | None) -> Content:
        if not (record and record.summary.totals):
            return Content()
        totals = zip(record.players, record.summary.totals[-1], strict=True)
        rows = (line(column((name, seat_style(seat)), 14), f"{total:>3}") for seat, (name, total) in enumerate(totals))
        return lines([(_(games()[record.game].totals_title) if record.game in games() else "", "$muted"), *rows])
