"""What every screen has: a title, a footer, help, and one way in for keys and clicks."""

import functools
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TYPE_CHECKING, cast

from textual.events import ScreenResume
from textual.geometry import Offset
from textual.widget import Widget

from core.errors import UserError
from core.i18n import N_, Refusal, _
from core.terminal.input import LONGEST_PASTE
from core.terminal.keyboard import digit_of, labels_at
from core.terminal.textual_internals import TakingTurns, release_widgets
from core.timer import Reminder
from core.ui.pages.bars import KeyBar, TitleBar
from core.ui.pages.commands import Command, command_for, on
from core.ui.pages.editor import Editor
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView

if TYPE_CHECKING:
    from core.ui.pages.stack import PageStack

SMALLEST = (80, 23)  # a stock terminal, less the status line of tmux
WIDE = (120, 40)


class BareScreen(TakingTurns, inherit_css=False):
    """A screen without Textual's styles for links, scroll bars and selections, which slow every start."""

    BLANK = True


class Page(BareScreen):
    """Keys change a page's own fields or act on the table; `draw` then hands its widgets what to show."""

    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        self._owner = cast("PageStack", super().app)
        super().__init__()
        self.complaint = ""  # why the last key was refused
        self._composed = False
        self._draw_due = False
        self._reminders: list[Reminder] = []

    @property
    def app(self) -> "PageStack":  # type: ignore[override]
        """The app that opened this page. Textual's own gives whichever app's task is running."""
        return self._owner

    shell = app  # its name in the first release

    # For each page to fill in.

    def body(self) -> Iterable[Widget]:
        """The widgets between the title and the footer, made once."""
        return ()

    def heading(self) -> tuple[Piece, str]:
        """The title, and what stands in the right corner."""
        return "PARLOUR", ""

    def commands(self) -> Sequence[Command]:
        """The keys that work now, besides F1 and Escape."""
        return ()

    def draw_body(self) -> None:
        """Hand the widgets what to show."""

    def explain(self) -> str:
        """What F1 says."""
        return _(
            "The bottom line always names the keys that work. You can click instead.\n\n"
            "Enter goes on, and the arrows move.\n\n"
            "Escape goes back. In a game, it pauses.\n\n"
            "F1 explains what is happening.\n\n"
            "Ctrl+Q quits at any time. A game in play is saved, and the menu offers to continue it."
        )

    def editor(self) -> Editor | None:
        """Where typing goes now, if anywhere."""
        return None

    def edited(self) -> None:
        """A key or a paste has changed the editor's text."""

    def unheeded(self, key: str) -> None:
        """The key does nothing here. Raise Refusal to say why, where it seems that it should."""

    def escape(self) -> Command:
        """What Escape does."""
        return on("escape", _("back"), self.app.back)

    def covered(self) -> None:
        """Another page has opened on top."""

    def uncovered(self) -> None:
        """The page on top has closed."""

    def suspending(self) -> None:
        """The process is about to be stopped."""

    def closed(self) -> None:
        """The page is gone for good."""
        for reminder in self._reminders:
            reminder.cancel()

    # Input.

    def all_commands(self) -> list[Command]:
        """With F1 and Escape, in the footer's order."""
        return [*self.commands(), on("f1", _("help"), self._open_help), self.escape()]

    def press(self, key: str) -> None:
        """Act on a key, and draw."""
        self.attempt(functools.partial(self._dispatch, key))

    def paste(self, text: str | None) -> None:
        """With None for one that was too long to keep."""

        def insert(editor: Editor) -> None:
            if text is None:
                raise Refusal(N_("A paste can have {most} bytes at most."), most=LONGEST_PASTE)
            editor.insert(text.strip())

        if text != "" and (editor := self.editor()):
            self.attempt(lambda: insert(editor), self.edited)

    def attempt(self, *steps: Callable[[], object]) -> None:
        """Do the steps, and draw. A refusal ends them, and is shown as the complaint."""
        self.complaint = ""
        try:
            for step in steps:
                step()
        except UserError as refusal:
            self.complaint = str(refusal)
        self.draw()

    def attempt_later(self, task: Callable[..., Awaitable[object]], *arguments: object) -> None:
        """For what has to wait. The app takes no further key until it is done."""

        async def attempt() -> None:
            if self.app.page is self:
                try:
                    await task(*arguments)
                except UserError as refusal:
                    self.complaint = str(refusal)
                self.draw()

        self.app.call_next(attempt)

    def _dispatch(self, key: str) -> None:
        layout = self.app.settings.keyboard
        if editor := self.editor():
            if not editor.begun and (digit := digit_of(key)) and command_for(digit, self.all_commands(), layout):
                key = digit
            if editor.move(key):
                return
            if editor.press(key):
                self.edited()
                return
        if action := command_for(key, self.all_commands(), layout):
            action()
        elif key.startswith("alt+") and not editor:  # tmux makes a chord of Escape and a key soon after it
            raise Refusal(N_("Alt does nothing here. After Escape, wait a moment before the next key."))
        else:
            self.unheeded(key)

    def key_labels(self, places: str) -> str:
        """What this player's keyboard has where QWERTY has these."""
        return labels_at(places, self.app.settings.keyboard)

    def key_at(self, offset: Offset) -> str | None:
        """The key that a click here counts as."""
        if not self._composed:
            return None
        for widget, region in self.get_widgets_at(*offset):
            if isinstance(widget, CanvasView):
                return widget.key_at(offset - region.offset)
        key: str | None = self.get_style_at(*offset).meta.get("key")
        return key

    def _open_help(self) -> None:
        from core.ui.pages.reading import ReadingPage

        self.app.open(ReadingPage(_("Help"), self.explain()))

    # Output.

    @property
    def wide(self) -> bool:
        """Whether the terminal has 120x40 or more."""
        return self.has_room(*WIDE)

    @property
    def short(self) -> bool:
        """Whether the terminal has 23 rows, and not the usual 24 or more."""
        return self.app.size.height <= SMALLEST[1]

    def has_room(self, columns: int, rows: int) -> bool:
        """Whether the terminal is at least this large."""
        return self.app.size.width >= columns and self.app.size.height >= rows

    def text(self, id: str) -> TextView:
        """The `TextView` with this id."""
        return self.query_one(f"#{id}", TextView)

    def picture(self, id: str) -> CanvasView:
        """The `CanvasView` with this id."""
        return self.query_one(f"#{id}", CanvasView)

    def reminder(self) -> Reminder:
        """One that is cancelled when the page closes. What it calls must end in `draw_soon`, not draw."""
        self._reminders.append(self.app.reminder())
        return self._reminders[-1]

    def compose(self) -> Iterable[Widget]:
        yield TitleBar("title")
        yield Box(*self.body(), id="body")
        yield KeyBar("keys")
        yield TextView("too-small")

    def on_mount(self) -> None:
        self._composed = True
        self.draw()

    def on_screen_resume(self, event: ScreenResume) -> None:
        event.refresh_styles = False  # the theme never changes, so Textual would only style every widget again

    def on_unmount(self) -> None:
        release_widgets()

    def draw_soon(self) -> None:
        """Safe from any task: the drawing is done in the page's own, and so in its reader's language."""
        if not self._draw_due:
            self._draw_due = self.call_later(self._draw_if_due)

    def _draw_if_due(self) -> None:
        if self._draw_due:
            self.draw()

    def draw(self) -> None:
        """Bring the whole page up to date now."""
        self._draw_due = False
        if not self._composed or self.app.page is not self or self.app.leaving:
            return
        self.set_class(self.wide, "-wide")
        self.set_class(self.short, "-short")
        self.set_class(not self.has_room(*SMALLEST), "-too-small")
        if not self.has_room(*SMALLEST):
            self.text("too-small").show(self._too_small())
            return
        self.query_one("#title", TitleBar).show_title(*self.heading(), self.app.size.width)
        self.draw_body()
        self.draw_keys(self.query_one("#keys", KeyBar))

    def _too_small(self) -> str:
        (width, height), lost = self.app.size, self.app.status_rows
        least = "{}x{}".format(*SMALLEST)
        told = _("Parlour needs {least} or more. This window is {size}.", least=least, size=f"{width}x{height}")
        if width >= SMALLEST[0] and height + lost >= SMALLEST[1]:
            cause = _("The status line of tmux takes the rest. Make the terminal taller, or turn that line off.")
            return f"{told}\n{cause}"
        return told

    def draw_keys(self, bar: KeyBar) -> None:
        """Fill the footer."""
        bar.show_keys(self.all_commands())
