"""Past games, each with its plot; the other tabs hold the records."""

import functools
import time
from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.widget import Widget

from core.engine.registry import game_named
from core.graphics.canvas import Canvas, sprite
from core.graphics.pixels import enlarge
from core.i18n import N_, _
from core.store.history import Record, title_of
from core.ui.menu.group import Member
from core.ui.menu.records import feat_lines, rivalry_lines
from core.ui.pages.commands import Command, each, on, steps
from core.ui.pages.page import Page
from core.ui.playing.replay import start_replay
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.plot import score_plot
from core.ui.widgets.text_view import Piece, TextView, buttons, clickable, column, line, lines
from core.ui.widgets.theme import seat_style

TABS = (N_("Games"), N_("Head to head"), N_("Best"))
BATCH = 30  # games are read as the cursor reaches them, so that any number opens at once


class HistoryPage(Page):
    def __init__(self, member: Member) -> None:
        super().__init__()
        self._group, self._home = member.group, member.home
        self._records = self._home.history.newest(BATCH)
        self._read = BATCH  # rows, with the damaged ones
        self._tab = self._cursor = 0
        self._report: list[Piece] = []

    def heading(self) -> tuple[Piece, str]:
        return line(_("History").upper(), "  ", (self._home.history.skipped, "bold $bad")).rstrip(), ""

    @property
    def _record(self) -> Record | None:
        return self._records[self._cursor] if self._records and not self._tab else None

    @property
    def _room(self) -> int:
        return (19 if self.wide else 11) if not self._tab else self.app.size.height - 5

    def commands(self) -> Sequence[Command]:
        commands = []
        if record := self._record:
            load = functools.partial(self._home.history.load, record.id)
            commands.append(on("enter", _("replay"), lambda: start_replay(self.app, load())))
            if not record.summary.finished:
                commands.append(on("c", _("continue"), lambda: self._group.resume(load())))
        return [
            *commands,
            steps("up", "down", _("move"), self._move),
            steps("wheel-up", "wheel-down", "", self._move),
            steps("pageup", "pagedown", "", lambda by: self._move(by * self._room)),
            steps("left", "right", _("tabs"), lambda by: self._open_tab((self._tab + by) % len(TABS))),
            on("tab", "", lambda: self._open_tab((self._tab + 1) % len(TABS))),
            each("123", self._open_tab),
            each(
                (f"row {index}" for index in range(len(self._records))), lambda index: self._move(index - self._cursor)
            ),
        ]

    def _move(self, by: int) -> None:
        if not self._tab and self._cursor + by + self._room > len(self._records):
            self._records += self._home.history.newest(BATCH, self._read)
            self._read += BATCH
        last = len(self._report) - self._room if self._tab else len(self._records) - 1
        self._cursor = max(0, min(last, self._cursor + by))

    def _open_tab(self, tab: int) -> None:
        self._report = (rivalry_lines, feat_lines)[tab - 1](self._home.history) if tab else []
        self._tab, self._cursor = tab, 0

    def body(self) -> Iterable[Widget]:
        yield TextView("tabs")
        yield TextView("records")
        yield Box(CanvasView("plot"), TextView("legend"), id="detail")

    def draw_body(self) -> None:
        tabs = {str(number): _(name) for number, name in enumerate(TABS, 1)}
        self.text("tabs").show(buttons(tabs, str(self._tab + 1)))
        rows = self._report[self._cursor :][: self._room] if self._tab else self._game_lines()
        self.text("records").show(lines(rows) if rows else (_("Nothing here yet. Finish a game first."), "$muted"))
        record = self._record
        room_for_trophy = len(rows) <= self.app.size.height - (20 if self.wide else 13)
        self.set_class(record is not None or room_for_trophy, "-detailed")
        trophy = Canvas(enlarge(sprite("trophy"), 1 + self.wide))
        size = (80, 14) if self.wide else (48, 8)
        self.picture("plot").show(score_plot(record.summary.totals, *size) if record else trophy)
        self.text("legend").show((self.complaint, "bold $bad") if self.complaint else self._legend(record))

    def _game_lines(self) -> list[Piece]:
        first = max(0, min(self._cursor - self._room // 2, len(self._records) - self._room))
        return [self._game_line(index) for index in range(first, min(first + self._room, len(self._records)))]

    def _game_line(self, index: int) -> Content:
        record, width = self._records[index], 114 if self.wide else 76
        if record.summary.finished:
            result = f"★ {record.winner}" if record.winner else _("nobody won")
        else:
            result = _("unfinished")
        row = line(
            column((str(record.id), "$muted"), 6),
            column(time.strftime("%Y-%m-%d", time.localtime(record.started)), 11),
            column(title_of(record.game), 18),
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
        return lines([(_(game.totals_title) if (game := game_named(record.game)) else "", "$muted"), *rows])
