"""The app shell: a stack of pages on one terminal."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from rich.console import Console, RenderableType
from textual import events
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from core.clock import Clock, GuardedClock, Reminder
from core.i18n import READER, Reader, locale_language
from core.palette import ColourMode, detect_mode
from core.settings import Settings
from core.terminal.input import LongPaste
from core.ui.guard import KeyGuard
from core.ui.page import SMALLEST, Blank, Page
from core.ui.painter import Painter
from core.ui.theme import THEME

_LONGEST_WRITE = 8192  # characters; a Windows console cuts a longer one short


class ParlourApp(App[None], inherit_bindings=False, inherit_css=False):
    CSS_PATH = "parlour.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        start: Callable[["ParlourApp"], object],
        settings: Settings,
        env: Mapping[str, str],
        *,
        language: str | None = None,
        clock: Clock | None = None,
        driver: Any = None,
    ) -> None:
        super().__init__(driver_class=driver)
        self.console = Console(color_system="truecolor", file=self.console.file, force_terminal=True, _environ={})
        self.register_theme(THEME)
        self.set_reactive(App.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self._disable_tooltips = self._disable_notifications = True
        self.settings = settings
        self.clock: Clock = GuardedClock(clock or asyncio.get_running_loop(), self.fail)
        self.guard = KeyGuard(self.clock)
        self.painter = Painter(self)
        self.crash: Exception | None = None
        self.reader = Reader()
        self.before_leaving: list[Callable[[], Awaitable[None]]] = []
        self._env = env
        self._start = start
        self._pages: list[Page] = []
        self._last_key = ""
        self.follow_settings()
        self.reader.language = language or self.reader.language

    def follow_settings(self) -> None:
        language, colours = self.settings.language, self.settings.colours
        self.reader.language = locale_language(self._env) if language == "auto" else language
        self.painter.mode = detect_mode(self._env) if colours == "auto" else ColourMode(colours)

    async def play(self) -> None:
        """Run until the user leaves."""
        READER.set(self.reader)
        try:
            await self.run_async()
        finally:
            while self._pages:
                self._pages.pop().closed()
            for last_task in self.before_leaving:
                await last_task()

    @property
    def leaving(self) -> bool:
        """From then on Textual mounts nothing, so a page that was just opening stays without its widgets."""
        return self._exit

    def _thread_init(self) -> None:
        super()._thread_init()  # type: ignore[no-untyped-call]
        # From Python 3.12, Textual makes the whole loop's tasks eager, and asyncssh then drops new connections.
        asyncio.get_running_loop().set_task_factory(None)

    def reminder(self) -> Reminder:
        return Reminder(self.clock)

    def in_background(self, work: Callable[[], Awaitable[object]]) -> None:
        """Keys are taken meanwhile. A fault in it ends the app."""

        async def guarded() -> None:
            try:
                await work()
            except Exception as error:
                self.fail(error)

        self.run_worker(guarded)  # type: ignore[arg-type]

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.repaint())
        self.painter.ask_terminal()
        self._start(self)

    # Pages.

    def get_default_screen(self) -> Blank:
        return Blank()

    @property
    def page(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    def open(self, page: Page) -> None:
        if self.page:
            self.page.covered()
        self._pages.append(page)
        self.push_screen(page)
        self.guard.new_screen(deaf=0, repeat=0.3)

    def back(self) -> None:
        self._close_page()
        self.guard.new_screen(deaf=0, repeat=0.3)
        if self.page:
            self.page.uncovered()
            self.page.draw()
        else:
            self.exit()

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
        before, self._last_key = self._last_key, key
        if key in ("ctrl+q", "ctrl+c"):
            self.exit()
        elif key == "ctrl+z" and self.page and not self.before_leaving:  # a host's sleep would freeze the guests
            self.page.suspending()
            self.action_suspend_process()
        elif key == "ctrl+l":
            self.repaint()
        elif self.page and self._fits and self.guard.admits(key):
            if len(key) == len(before) == 1 and unicodedata.combining(key) and not self.page.editor():
                key = unicodedata.normalize("NFC", before + key)  # й is a tile's key, and may come in two parts
            self.page.press("enter" if key == "ctrl+j" else key)

    # Output.

    def on_resize(self) -> None:
        if self.painter.page:
            self.repaint()  # also when the size is the same, as when somebody attaches to the session
        if self.page:
            self.page.draw_soon()

    def repaint(self) -> None:
        self.painter.forget()
        self.screen.refresh(layout=True)

    def write(self, text: str) -> None:
        if self._driver and self._running:
            for start in range(0, len(text), _LONGEST_WRITE):
                self._driver.write(text[start : start + _LONGEST_WRITE])
            self._driver.flush()

    def on_cursor_position(self) -> None:
        self.painter.terminal_answered()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Unlike Textual's own, it does not throw away the frame that is ready while the app still starts."""
        page = self.page
        if self._driver and self._running and page and screen is page and isinstance(renderable, CompositorUpdate):
            self._begin_update()
            self.painter.send_frame(page, renderable)
            self._end_update()
            self._driver.flush()

    def _load_screen_css(self, screen: Screen[Any]) -> None:
        """For a new file, Textual's own would parse every style sheet anew."""
        self.stylesheet.read_all([path for path in screen.css_path if not self.stylesheet.has_source(str(path))])
        if screen.CSS:
            super()._load_screen_css(screen)

    def _set_pointer_shape(self, shape: str) -> None:
        """The pointer is left as the terminal has it."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()  # the painter does their work

    # Faults.

    def fail(self, error: Exception) -> None:
        self.crash = self.crash or error
        self._close_messages_no_wait()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, the game's secrets among them."""
        self.fail(error)
