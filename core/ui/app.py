"""The app shell: a stack of pages on one terminal."""

import asyncio
import inspect
import unicodedata
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from rich.console import Console, RenderableType
from textual import events
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen
from textual.strip import Strip

from core.clock import Clock, GuardedClock, Reminder
from core.i18n import READER, Reader, locale_language
from core.palette import ColourMode, detect_mode
from core.settings import Settings
from core.terminal.output import repainted
from core.ui.guard import KeyGuard
from core.ui.page import SMALLEST, Page
from core.ui.theme import THEME
from core.ui.widgets.canvas_view import CanvasView

_WHERE_IS_THE_CURSOR = "\x1b[6n"


class _Repainted(CompositorUpdate):
    def __init__(self, update: CompositorUpdate, mode: ColourMode) -> None:
        self._update, self._mode = update, mode

    def render_segments(self, console: Console) -> str:
        return repainted(self._update.render_segments(console), self._mode)


class ParlourApp(App[None], inherit_bindings=False):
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
        self.crash: Exception | None = None
        self.reader = Reader()
        self.before_leaving: list[Callable[[], Awaitable[None]]] = []
        self._env = env
        self._start = start
        self._pages: list[Page] = []
        self.painted: Page | None = None  # the page that the terminal shows
        self._cells: list[str] = []
        self._last_key = ""
        self._terminal_answers = False
        self._awaiting_paint: tuple[CanvasView, Callable[[], object]] | None = None
        self._awaiting_answer: list[Callable[[], object]] = []
        self.follow_settings()
        self.reader.language = language or self.reader.language

    def follow_settings(self) -> None:
        language, colours = self.settings.language, self.settings.colours
        self.reader.language = locale_language(self._env) if language == "auto" else language
        self.colour_mode = detect_mode(self._env) if colours == "auto" else ColourMode(colours)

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

    def _thread_init(self) -> None:
        super()._thread_init()  # type: ignore[no-untyped-call]
        # From Python 3.12, Textual makes the whole loop's tasks eager, and asyncssh then drops new connections.
        asyncio.get_running_loop().set_task_factory(None)

    def reminder(self) -> Reminder:
        return Reminder(self.clock)

    async def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.repaint())
        self._send(_WHERE_IS_THE_CURSOR)
        if inspect.isawaitable(starting := self._start(self)):
            await starting

    # Pages.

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
        self.painted = None
        self.pop_screen()

    # Input. It goes straight to the top page, so that keys act in the order in which they were typed.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self._press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.MouseDown) and event.button == 1 and self.page:
            self._press(self.page.key_at(event.screen_offset) or "click")
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._press("wheel-up" if isinstance(event, events.MouseScrollUp) else "wheel-down")
        elif isinstance(event, events.Paste):
            if self.page and self._fits and self.guard.admits("paste"):
                self.page.paste(event.text)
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

    def on_resize(self) -> None:
        if self.painted:
            self.painted = None
            self.repaint()  # also when the size is the same, as when somebody attaches to the session
        if self.page:
            self.page.draw_soon()

    # Output.

    def repaint(self) -> None:
        self.screen.refresh(layout=True)

    def when_shown(self, picture: CanvasView, callback: Callable[[], object]) -> None:
        """Call back once the picture, as it is now, has reached the terminal, however slow the link."""
        self._awaiting_paint = picture, callback
        self._ask_if_painted()

    def _ask_if_painted(self) -> None:
        if self._awaiting_paint and self._awaiting_paint[0].painted:
            (_, callback), self._awaiting_paint = self._awaiting_paint, None
            if self._terminal_answers:
                self._awaiting_answer.append(callback)
                self._send(_WHERE_IS_THE_CURSOR)  # the answer comes after all that was sent before
            else:
                self.call_later(callback)

    def send_cells(self, x: int, y: int, cells: Strip) -> None:
        """Paint these cells without a pass of the compositor, together with any others of this moment."""
        if not self._cells:
            asyncio.get_running_loop().call_soon(self._flush_cells)
        self._cells.append(f"\x1b[{y + 1};{x + 1}H{cells.render(self.console)}")

    def _flush_cells(self) -> None:
        cells, self._cells = self._cells, []
        if cells and self.painted is self.page:
            self._send(repainted("".join(cells), self.colour_mode))

    def _send(self, text: str) -> None:
        if self._driver and self._running:
            self._driver.write(text)
            self._driver.flush()

    def on_cursor_position(self) -> None:
        self._terminal_answers = True
        callbacks, self._awaiting_answer = self._awaiting_answer, []
        for callback in callbacks:
            callback()

    def _set_pointer_shape(self, shape: str) -> None:
        """The pointer is left as the terminal has it."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()  # `repainted` does their work

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if screen is self.page and isinstance(renderable, CompositorUpdate) and not self._batch_count:
            self._flush_cells()
            self.painted = self.page
            super()._display(screen, _Repainted(renderable, self.colour_mode))
            self._ask_if_painted()

    def fail(self, error: Exception) -> None:
        self.crash = self.crash or error
        self._close_messages_no_wait()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, the game's secrets among them."""
        self.fail(error)
