"""A page of rows to choose, change or type in: the base of every menu and form."""

import functools
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from core.i18n import _
from core.pixels import Picture, enlarge
from core.ui.canvas import Canvas
from core.ui.commands import Command, each, on, steps
from core.ui.editor import Editor
from core.ui.page import Page
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines

LABEL, VALUE = 22, 18  # cells


class Row(Struct, frozen=True):
    """With `run` it is a button; with `step` a choice; with `editor` a text field, whose `value` is its default."""

    label: Piece
    about: str = ""
    value: str = ""
    run: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None
    editor: Editor | None = None
    apart: bool = False  # starts a new group


class FormPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def illustration(self) -> Picture | None:
        """At most 36x20 pixels."""
        return None

    def enter(self, row: Row) -> Command:
        if row.step:
            return on("enter", "", functools.partial(row.step, 1))
        return on("enter", _("choose"), row.run) if row.run else on("enter", "", lambda: self.move(1))

    def note(self, row: Row) -> Piece:
        return row.about

    @property
    def row(self) -> Row:
        rows = self.rows()
        self.cursor = min(self.cursor, len(rows) - 1)
        return rows[self.cursor]

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.rows())

    def editor(self) -> Editor | None:
        return self.row.editor

    def commands(self) -> Sequence[Command]:
        row, count = self.row, len(self.rows())
        commands = [
            self.enter(row),
            steps("up", "down", _("move"), self.move),
            steps("shift+tab", "tab", "", self.move),
            steps("wheel-up", "wheel-down", "", self.move),
            each((f"row {index}" for index in range(count)), functools.partial(self._click, 1)),
            each((f"label {index}" for index in range(count)), lambda index: self.move(index - self.cursor)),
            each((f"less {index}" for index in range(count)), functools.partial(self._click, -1)),
        ]
        if row.step:
            commands += [steps("left", "right", _("change"), row.step), on(" ", "", functools.partial(row.step, 1))]
        return commands

    def _click(self, direction: int, index: int) -> None:
        self.cursor = index
        if (row := self.row).run:
            row.run()
        elif row.step:
            row.step(direction)

    def aside(self) -> Widget:
        return Box(CanvasView("illustration"), id="illustration-frame")

    def body(self) -> Iterable[Widget]:
        yield Box(TextView("rows"), self.aside(), id="form")
        yield TextView("note")

    def draw_body(self) -> None:
        self._draw_rows(self.shell.size.height - 4)
        self.draw_aside()

    def draw_aside(self) -> None:
        picture = self.illustration()
        self.picture("illustration").show(Canvas(enlarge(picture, 1 + self.wide) if picture else ()))

    def _draw_rows(self, room: int) -> None:
        current, rows = self.row, self.rows()
        gaps = sum(row.apart for row in rows)
        airy = self.wide and 2 * len(rows) + gaps <= room
        first = max(0, min(self.cursor - room // 2, len(rows) - room))
        shown: list[Piece] = []
        for index, row in list(enumerate(rows))[first : first + room]:
            shown += [""] * ((row.apart and len(rows) + gaps <= room) + (airy and index > 0))
            shown.append(_row_line(row, index, current=index == self.cursor))
        self.text("rows").show(lines(shown))
        self.text("note").show((self.complaint, "bold $bad") if self.complaint else self.note(current))


def _row_line(row: Row, index: int, *, current: bool) -> Content:
    marker = ("▶ ", "$gold") if current else "  "
    if not (row.step or row.editor):
        label = column(row.label, LABEL + VALUE)
        return clickable(line(marker, label.stylize("bold $ground on $gold") if current else label), f"row {index}")
    label = line(column(row.label, LABEL - 1), " ").stylize_before("bold $gold" if current else "$ink")
    if row.editor:
        text = row.editor.text
        while cell_len(text) > VALUE - 2:
            text = text[1:]
        value = line(
            " ", (text, "bold $ink"), ("▏", "$cursor") if current else "", ("" if text else row.value, "$faint")
        )
        return clickable(line(marker, label, column(value, VALUE).stylize_before("on $shade")), f"row {index}")
    arrows = "bold $gold" if current else "$faint"
    value = column(row.value.center(VALUE - 2), VALUE - 2).stylize("bold $ground on $gold" if current else "$wood")
    return line(
        clickable(line(marker, label), f"label {index}"),
        clickable(("◀", arrows), f"less {index}"),
        clickable(line(value, ("▶", arrows)), f"row {index}"),
    )
