"""What of a screen the page shows as real text and real buttons, and which part of the picture is left to paint.

It is read from what the screen has drawn and from its commands, never from a game, so it holds nothing that they hide.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from textual.geometry import Region
from textual.widget import Widget

from core.i18n import _
from core.net.web.buttons import Button, button, buttons
from core.net.web.fields import Field, field_row
from core.net.web.real_text import Passage, passage
from core.ui.pages.commands import Command
from core.ui.pages.form import FormPage, Row
from core.ui.pages.page import Page
from core.ui.pages.reading import ReadingPage
from core.ui.playing.page import PlayPage
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.countdown import Countdown
from core.ui.widgets.text_view import TextView, line

_IN_THE_HEADER = ("escape", "f2", "f1")
_Box = tuple[int, int, int, int]


class FormRow(Struct, omit_defaults=True):
    label: str
    key: str
    less: str = ""  # with this key, the row is a choice, and `key` steps the other way
    value: str = ""
    about: str = ""
    apart: bool = False
    current: bool = False


class Outline(Struct):
    title: str
    corner: str
    header: list[Button]
    field: Field | None
    kind: str = "picture"
    picture: _Box | None = None  # in cells
    countdown: _Box | None = None
    caption: str = ""
    passages: Sequence[Passage] = ()
    aside: Passage | None = None
    prose: Sequence[str] = ()
    rows: Sequence[FormRow] = ()
    prompt: Passage | None = None
    buttons: Sequence[Button] = ()


def outline_of(page: Page, field: Field | None) -> Outline:
    title, corner = page.heading()
    commands = page.all_commands()
    outline = Outline(line(title).plain, corner, _header(page, commands), field)
    shown = list(_leaves(page.query_one("#body")))
    commands = [command for command in commands if command.actions.keys().isdisjoint(_IN_THE_HEADER)]
    if isinstance(page, FormPage):
        shown = _read_form(page, outline, shown)
    elif isinstance(page, ReadingPage):
        outline.kind, outline.prose = "reading", page.prose.split("\n\n")
        shown = [widget for widget in shown if isinstance(widget, CanvasView)]
    elif isinstance(page, PlayPage):
        shown = _read_play(outline, shown, commands)
    if field or any(not row.less for row in outline.rows):  # Enter is then the field's button, or a tap on the row
        commands = [command for command in commands if "enter" not in command.actions]
    tappable = any(isinstance(widget, CanvasView) and widget.canvas.spots for widget in shown) or any(
        row.key for text in outline.passages for row in text.lines
    )
    outline.buttons = buttons(commands, pointing=tappable or outline.kind != "picture")
    if shown:
        outline.picture = _box(Region.from_union([widget.region for widget in shown]))
    return outline


def _header(page: Page, commands: Sequence[Command]) -> list[Button]:
    """A footer leaves these unnamed where it lacks room."""
    names = {"escape": _("cancel"), "f2": _("chat") if isinstance(page, PlayPage) else "", "f1": ""}
    found = (button(each, names[key]) for key in _IN_THE_HEADER for each in commands if key in each.actions)
    return [each for each in found if each.label]


def _leaves(widget: Widget) -> Iterator[Widget]:
    for child in widget.displayed_children:
        if child.children:
            yield from _leaves(child)
        elif child.visible and child.region.area:
            yield child


def _box(region: Region) -> _Box:
    return region.x, region.y, region.width, region.height


def _read_play(outline: Outline, shown: list[Widget], commands: Sequence[Command]) -> list[Widget]:
    """Gives the widgets that are left to paint."""
    working = {key for command in commands for key in command.actions}
    left, texts = [], dict[object, tuple[int, Passage]]()
    for widget in shown:
        if isinstance(widget, Countdown):
            outline.countdown = _box(widget.region)
        elif isinstance(widget, TextView) and widget.id == "prompt":
            outline.prompt = passage(widget)
        elif isinstance(widget, TextView) and widget.real_text:
            text = passage(widget, working)
            if widget.parent in texts and widget.region.y == texts[widget.parent][0]:  # side by side, so one passage
                texts[widget.parent][1].lines += text.lines
            else:
                texts[widget.parent] = widget.region.y, text
                outline.passages = [*outline.passages, text]
        else:
            left.append(widget)
    outline.caption = " ".join(each.caption for each in left if isinstance(each, CanvasView) and each.caption)
    return left


def _read_form(page: FormPage, outline: Outline, shown: list[Widget]) -> list[Widget]:
    """Gives the widgets that are left to paint."""
    outline.kind, typed_in, cursor = "form", field_row(page), page.cursor
    outline.rows = [
        _form_row(row, index, current=index == cursor)
        for index, row in enumerate(page.rows())
        if not (typed_in and row.editor is typed_in.editor)
    ]
    note = page.text("note")
    if not (page.row.run and note.content.plain == page.row.about):  # a button has that written on it
        outline.prompt = passage(note)
    asides = (each for each in shown if isinstance(each, TextView) and each.id not in ("rows", "note"))
    outline.aside = next(map(passage, asides), None)
    return [widget for widget in shown if not isinstance(widget, TextView)]


def _form_row(row: Row, index: int, *, current: bool) -> FormRow:
    return FormRow(
        line(row.label).plain,
        f"row {index}",
        f"less {index}" if row.step else "",
        (row.editor and row.editor.text) or row.value,
        row.about if row.run else "",
        row.apart,
        current,
    )
