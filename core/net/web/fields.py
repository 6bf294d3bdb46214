"""Joins the page's native text field to whichever editor the screen has open."""

import functools

from msgspec import Struct

from core.i18n import Refusal, _
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.pages.page import Page
from core.ui.widgets.text_view import line


class Field(Struct):
    number: int  # text that was typed for one editor never lands in the next
    text: str
    label: str
    default: str
    submit: str
    wanted: bool  # whether typing goes there now; otherwise it waits for a tap


def field_row(page: Page) -> Row | None:
    """The row of a form that the field stands for: the one that is pointed at, or else the first."""
    return next((row for row in (page.row, *page.rows()) if row.editor), None) if isinstance(page, FormPage) else None


class Fields:
    def __init__(self) -> None:
        self._editor: Editor | None = None
        self._number = 0

    def offered(self, page: Page) -> Field | None:
        row = field_row(page)
        editor = row.editor if row else page.editor()
        if editor is None:
            return None
        if editor is not self._editor:
            self._editor, self._number = editor, self._number + 1
        if row and isinstance(page, FormPage):
            label, default, submit = line(row.label).plain, row.value, page.enter(row).label
        else:
            label, default = _("Type here"), ""
            submit = next((command.label for command in page.all_commands() if "enter" in command.actions), "")
        return Field(self._number, editor.text, label, default, submit or _("send"), editor is page.editor())

    def enter(self, page: Page, number: int) -> Editor | None:
        """Makes typing go to this field, if it is still there."""
        if number != self._number or self._editor is None:
            return None
        if isinstance(page, FormPage) and self._editor in (editors := [row.editor for row in page.rows()]):
            page.cursor = editors.index(self._editor)
        return self._editor if self._editor is page.editor() else None

    def write(self, page: Page, number: int, text: str) -> None:
        if (editor := self.enter(page, number)) and text != editor.text:
            page.attempt(functools.partial(_rewrite, editor, text), page.edited)


def _rewrite(editor: Editor, text: str) -> None:
    before, editor.text = editor.text, ""
    try:
        editor.insert(text)
    except Refusal:
        editor.text = before
        raise
