"""A page of rows to choose, change or type in: the base of every menu and form."""

import functools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from msgspec import Struct
from textual.content import Content
from textual.widget import Widget

from core.graphics.canvas import Canvas
from core.graphics.pixels import Picture, enlarge
from core.i18n import N_, Refusal, _
from core.ui.pages.commands import Command, each, on, steps
from core.ui.pages.editor import Editor
from core.ui.pages.page import Page
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines

LABEL, VALUE = 22, 18  # cells
SETTLING = 0.5  # a click so soon after the rows have shifted by themselves was aimed at another row


class Row(Struct, frozen=True):
    """With `run` it is a button; with `step` a choice; with `editor` a text field, whose `value` is its default."""

    label: Piece
    about: str = ""
    value: str = ""
    run: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None
    editor: Editor | None = None
    apart: bool = False  # starts a new group
    marked: bool = False  # somebody else points at it
    key: Hashable = None  # for a row that others can take away or reword; any other is known by its label


_NO_ROW = Row("")
_Identity = tuple[Hashable, str, int]  # the key, or the label; and how many rows above have the same


def _identities(rows: Sequence[Row]) -> list[_Identity]:
    seen: Counter[tuple[Hashable, str]] = Counter()
    found = []
    for row in rows:
        name = row.key, "" if row.key is not None else line(row.label).plain
        found.append((*name, seen[name]))
        seen[name] += 1
    return found


class FormPage(Page):
    """The cursor stays on its row while rows come and go. If a row with a key goes, the cursor is on none."""

    def __init__(self) -> None:
        super().__init__()
        self._index = 0  # where the row was last seen
        self._pointed: _Identity | None = None
        self._aimed = False  # until then the cursor is on whichever row is first, such as a table to join
        self._drawn: list[_Identity] = []
        self._shifted_at = float("-inf")
        self._pressing = False

    def rows(self) -> Sequence[Row]:
        """Asked for anew at every key and every drawing."""
        raise NotImplementedError

    def illustration(self) -> Picture | None:
        """At most 36x20 pixels."""
        return None

    def enter(self, row: Row) -> Command:
        """What Enter does on this row."""
        if row is _NO_ROW:
            return on("enter", "", lambda: None)
        if row.step:
            return on("enter", "", functools.partial(row.step, 1))
        return on("enter", _("choose"), row.run) if row.run else on("enter", "", lambda: self.move(1))

    def note(self, row: Row) -> Piece:
        """What stands under the form while the cursor is on this row."""
        return row.about

    @property
    def cursor(self) -> int:
        """The place of the row that is pointed at, or where it last was."""
        self._locate(self.rows())
        return self._index

    @cursor.setter
    def cursor(self, index: int) -> None:
        self._index, self._pointed, self._aimed = index, None, True

    @property
    def row(self) -> Row:
        """The row that is pointed at; an empty one if it has gone."""
        rows = self.rows()
        return _NO_ROW if (index := self._locate(rows)) is None else rows[index]

    def _locate(self, rows: Sequence[Row]) -> int | None:
        identities = _identities(rows)
        if self._pointed in identities:
            self._index = identities.index(self._pointed)
        elif self._pointed and self._pointed[0] is not None:
            return None
        self._index = min(self._index, len(rows) - 1)
        if self._aimed:
            self._pointed = identities[self._index]
        return self._index

    def move(self, by: int) -> None:
        """Move the cursor, round the ends."""
        rows = self.rows()
        into_the_gap = self._locate(rows) is None and by > 0
        self.cursor = (self._index + by - into_the_gap) % len(rows)
        self._locate(rows)

    def press(self, key: str) -> None:
        self._pressing = self._aimed = True
        try:
            super().press(key)
        finally:
            self._pressing = False

    def editor(self) -> Editor | None:
        return self.row.editor

    def unheeded(self, key: str) -> None:
        if len(key) == 1 and key.isalnum() and self.row.step:
            raise Refusal(N_("This row is changed with ← and →."))
        if len(key) == 1 and key.isalnum() and any(row.editor for row in self.rows()):
            raise Refusal(N_("To type, first move to a field with ↑ and ↓."))

    def commands(self) -> Sequence[Command]:
        row, count = self.row, len(self.rows())
        commands = [
            self.enter(row),
            steps("up", "down", _("move"), self.move),
            steps("shift+tab", "tab", "", self.move),
            steps("wheel-up", "wheel-down", "", self.move),
            each((f"row {index}" for index in range(count)), functools.partial(self._click, 1)),
            each((f"label {index}" for index in range(count)), functools.partial(self._click, 0)),
            each((f"less {index}" for index in range(count)), functools.partial(self._click, -1)),
        ]
        if row.step:
            commands += [steps("left", "right", _("change"), row.step), on(" ", "", functools.partial(row.step, 1))]
        return commands

    def _click(self, direction: int, index: int) -> None:
        """With no direction it only points."""
        if self.app.clock.time() < self._shifted_at + SETTLING or _identities(self.rows()) != self._drawn:
            return
        self.cursor = index
        if (row := self.row).run and direction:
            row.run()
        elif row.step and direction:
            row.step(direction)

    def aside(self) -> Widget:
        """The widget beside the rows; `draw_aside` fills it."""
        return Box(CanvasView("illustration"), id="illustration-frame")

    def body(self) -> Iterable[Widget]:
        yield Box(TextView("rows"), self.aside(), id="form")
        yield TextView("note")

    def draw_body(self) -> None:
        self._draw_rows(self.app.size.height - 4)
        self.draw_aside()

    def draw_aside(self) -> None:
        """Fill the widget beside the rows."""
        picture = self.illustration()
        self.picture("illustration").show(Canvas(enlarge(picture, 1 + self.wide) if picture else ()))

    def _draw_rows(self, room: int) -> None:
        rows = self.rows()
        cursor, identities = self._locate(rows), _identities(rows)
        if self._drawn and identities != self._drawn and not self._pressing:
            self._shifted_at = self.app.clock.time()
        self._drawn = identities
        gaps = sum(row.apart for row in rows)
        airy = self.wide and 2 * len(rows) + gaps <= room
        first = max(0, min(self._index - room // 2, len(rows) - room))
        shown: list[Piece] = []
        for index, row in list(enumerate(rows))[first : first + room]:
            shown += [""] * ((row.apart and len(rows) + gaps <= room) + (airy and index > 0))
            shown.append(_row_line(row, index, current=index == cursor))
        self.text("rows").show(lines(shown))
        self.text("note").show((self.complaint, "bold $bad") if self.complaint else self.note(self.row))


def _row_line(row: Row, index: int, *, current: bool) -> Content:
    marker = ("▶ ", "$gold") if current else ("▷ " if row.marked else "  ", "$cursor")
    if not (row.step or row.editor):
        label = column(row.label, LABEL + VALUE)
        return clickable(line(marker, label.stylize("bold $ground on $gold") if current else label), f"row {index}")
    label = line(column(row.label, LABEL - 1), " ").stylize_before("bold $gold" if current else "$ink")
    if row.editor:
        typed = (row.editor.text, "bold $ink") if row.editor.text else (row.value, "$faint")
        value = line(" ", row.editor.shown(VALUE - 1, placeholder=row.value) if current else typed)
        return clickable(line(marker, label, column(value, VALUE).stylize_before("on $shade")), f"row {index}")
    arrows = "bold $gold" if current else "$faint"
    value = column(row.value.center(VALUE - 2), VALUE - 2).stylize("bold $ground on $gold" if current else "$wood")
    return line(
        clickable(line(marker, label), f"label {index}"),
        clickable(("◀", arrows), f"less {index}"),
        clickable(line(value, ("▶", arrows)), f"row {index}"),
    )
