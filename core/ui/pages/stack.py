"""A stack of pages on one terminal, and the one way in for its keys."""

import asyncio
import contextvars
import functools
import sys
import unicodedata
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen

from core.graphics.palette import ColourMode
from core.i18n import READER, Reader, _, locale_language
from core.store.settings import Settings
from core.terminal.colours import GNU_SCREEN, QUESTIONS, ColourSense
from core.terminal.input import Answer, LongPaste
from core.terminal.painter import PaintedApp
from core.terminal.textual_internals import Frame
from core.timer import Alarm, Clock, Reminder
from core.ui.pages.key_guard import KeyGuard
from core.ui.pages.page import SMALLEST, BareScreen, Page
from core.ui.widgets.theme import THEME


class _AppClock:
    """Rings its alarms as the app's own work. It finds the event loop late, so that an app can be made without one."""

    def __init__(self, app: "PageStack", clock: Clock | None) -> None:
        self._app, self._clock = app, clock

    def time(self) -> float:
        return (self._clock or asyncio.get_running_loop()).time()

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm:
        ring = functools.partial(self._app.run_here, callback)
        return (self._clock or asyncio.get_running_loop()).call_later(delay, ring)


class PageStack(PaintedApp, inherit_bindings=False, inherit_css=False):
    """The app as its pages know it."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, settings: Settings, env: Mapping[str, str], language: str | None, clock: Clock | None, driver: Any
    ) -> None:
        super().__init__(_AppClock(self, clock), driver)
        self.register_theme(THEME)
        self.set_reactive(App.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.settings = settings
        self.guard = KeyGuard(self.clock)
        self.reader = Reader()
        self.before_leaving: list[Callable[[], Awaitable[None]]] = []
        self.stop_process: Callable[[], object] | None = None  # what Ctrl+Z does, where it may
        self.serves_others = False  # then stopping the process would freeze their screens
        self.status_rows = 0  # of the terminal, that a multiplexer keeps for itself
        self.parting_lines: list[str] = []  # to be printed once the terminal is as it was
        self._env, self._colours = env, ColourSense(env)
        self._pages: list[Page] = []
        self._last_key = ""
        self._own_context = contextvars.Context()
        self.follow_settings()
        self.reader.language = language or self.reader.language

    def follow_settings(self) -> None:
        """Take up the language and the colours that the settings now ask for."""
        language = self.settings.language
        self.reader.language = locale_language(self._env) if language == "auto" else language
        self.painter.mode = self._colour_mode()

    def _colour_mode(self) -> ColourMode:
        return self._colours.mode if self.settings.colours == "auto" else ColourMode(self.settings.colours)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from core.terminal.windows import ConsoleDriver

            return ConsoleDriver
        return super().get_driver_class()

    async def play(self) -> None:
        """Run until the user leaves. A fault is kept in `crash`."""
        READER.set(self.reader)
        try:
            await self.run_discreetly()
        finally:
            self._forget_pages()
            for last_task in self.before_leaving:
                await last_task()

    def on_load(self) -> None:
        READER.set(self.reader)
        self._own_context = contextvars.copy_context()
        # From Python 3.12, Textual makes the whole loop's tasks eager, and asyncssh then drops new connections.
        asyncio.get_running_loop().set_task_factory(None)

    def on_compose(self) -> None:
        """Before the first frame, which does not wait for the answers."""
        if self._colours.worth_asking:
            self.write(QUESTIONS)

    def on_answer(self, answer: Answer) -> None:
        self._colours.hear(answer.text)
        if answer.text.startswith(GNU_SCREEN):  # it has printed the questions where it cannot erase them by the line
            self.write("\x1b[2J")
        elif self.painter.mode is self._colour_mode():
            return
        self.painter.mode = self._colour_mode()
        self.repaint()

    def on_unmount(self) -> None:
        self._forget_pages()

    def _forget_pages(self) -> None:
        while self._pages:
            self._pages.pop().closed()

    def run_here(self, work: Callable[[], object]) -> None:
        """Do it at once as this app, whoever's turn it is: in its reader's language, and with any fault its own."""
        try:
            self._own_context.copy().run(work)
        except Exception as error:
            self.fail(error)

    def reminder(self) -> Reminder:
        """An alarm on the app's clock."""
        return Reminder(self.clock)

    def in_background(self, work: Callable[[], Awaitable[object]]) -> None:
        """Keys are taken meanwhile. A fault in it ends the app."""

        async def guarded() -> None:
            try:
                await work()
            except Exception as error:
                self.fail(error)

        self.run_worker(guarded)  # type: ignore[arg-type]

    def complain(self, text: str) -> None:
        """Say why a key did nothing."""
        if self.page:
            self.page.complaint = text
            self.page.draw()

    def copy(self, text: str) -> None:
        """To the clipboard, if the terminal allows it."""
        self.copy_to_clipboard(text)
        self.write("")  # Textual leaves it waiting for the next frame

    # Pages.

    def get_default_screen(self) -> BareScreen:
        return BareScreen()

    @property
    def page(self) -> Page | None:
        """The one on top."""
        return self._pages[-1] if self._pages else None

    def open(self, page: Page) -> None:
        """Lay a page over the others."""
        if self.page:
            self.page.covered()
        elif self._colours.linux_console and not (self._last_key or self.settings.worded):
            page.complaint = _("If this console garbles the pictures, turn on “Pictures in words” in Settings.")
        self._pages.append(page)
        self.push_screen(page)
        self.guard.new_screen(deaf=0, repeat=0.3)

    def back(self) -> None:
        """Close the top page; with the last one, the app."""
        self._close_page()
        self.guard.new_screen(deaf=0, repeat=0.3)
        if self.page:
            self.page.uncovered()
            self.page.draw()
        else:
            self.exit()

    def replace(self, page: Page) -> None:
        """Put this page in place of the top one."""
        self._close_page()
        self.open(page)

    def go(self, *pages: Page) -> None:
        """Put these pages in place of all that are open."""
        while self._pages:
            self._close_page()
        for page in pages:
            self.open(page)

    def _close_page(self) -> None:
        self._pages.pop().closed()
        self.painter.forget()
        self.pop_screen()

    # Input. It goes straight to the top page, so that keys act in the order in which they were typed.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self._press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.MouseDown) and event.button == 1 and self.page:
            self._press(self.page.key_at(event.screen_offset) or "click")
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._press("wheel-up" if isinstance(event, events.MouseScrollUp) else "wheel-down")
        elif isinstance(event, events.Paste | LongPaste):
            if self.page and self._fits and self.guard.admits("paste"):
                self.page.paste(event.text if isinstance(event, events.Paste) else None)
        elif not isinstance(event, events.InputEvent):
            await super().on_event(event)

    @property
    def _fits(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

    def _press(self, key: str) -> None:
        key = "enter" if key == "ctrl+j" else key
        before, self._last_key = self._last_key, key
        if key in ("ctrl+q", "ctrl+c"):
            self.exit()
        elif key == "ctrl+z" and self.page and self.stop_process and not self.serves_others:
            self.page.suspending()
            self.stop_process()
        elif key == "ctrl+z" and self.stop_process:
            self.complain(_("Ctrl+Z would freeze the other players' screens."))
        elif key == "ctrl+l":
            self.repaint()
        elif self.page and self._fits and self.guard.admits(key):
            if len(key) == len(before) == 1 and unicodedata.combining(key) and not self.page.editor():
                key = unicodedata.normalize("NFC", before + key)  # й is a tile's key, and may come in two parts
            self.page.press(key)
            if key == "enter" and self.page and self.page.complaint:  # it may offer a second Enter
                self.guard.question_asked()

    # Output.

    def on_resize(self) -> None:
        if self.painter.page:
            self.repaint()  # also when the size is the same, as when somebody attaches to the session
        if self.page:
            self.page.draw_soon()

    def frame_ready(self, screen: Screen[Any], frame: Frame) -> None:
        if screen is self.page:
            super().frame_ready(screen, frame)
