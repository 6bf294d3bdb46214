"""Sends an app's frames, and the touch-ups between them, to its terminal."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from rich.console import Console
from textual.filter import LineFilter
from textual.screen import Screen
from textual.strip import Strip

from core.graphics.palette import ColourMode
from core.terminal.codes import BEGIN_FRAME, END_FRAME
from core.terminal.link import LinkMeter
from core.terminal.output import repainted
from core.terminal.textual_internals import AppInternals, Frame, WholeFrame, whole_frame
from core.timer import Clock

_Callback = Callable[[], object]


class Paintable(Protocol):
    painted: bool


class PaintedApp(AppInternals, inherit_bindings=False, inherit_css=False):
    """An app whose output goes through a painter."""

    def __init__(self, clock: Clock, driver: Any = None) -> None:
        super().__init__(driver)
        self.console = Console(color_system="truecolor", file=self.console.file, force_terminal=True, _environ={})
        self.clock = clock
        self.link = LinkMeter(self.write, clock)
        self.painter = Painter(self, self.link)

    def frame_ready(self, screen: Screen[Any], frame: Frame) -> None:
        self.painter.send_frame(screen, frame)

    def repaint(self) -> None:
        """Send the whole screen again."""
        self.painter.forget()
        self.screen.refresh(layout=True)

    def catch_up(self) -> None:
        """After output has been dropped."""
        self.link.forget()
        self.repaint()

    def on_cursor_position(self) -> None:
        self.link.answered()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return ()  # the painter does their work


class Painter:
    """Textual paints every new page three times over. What the terminal has just been sent is not sent again."""

    def __init__(self, app: AppInternals, link: LinkMeter) -> None:
        self.mode = ColourMode.ANSI
        self.page: Screen[Any] | None = None  # the one that the terminal shows
        self._app, self._link = app, link
        self._last_sent = ""
        self._sent_whole = False
        self._cells: list[str] = []
        self._after_frame: list[_Callback] = []
        self._awaiting_paint: tuple[Paintable, _Callback] | None = None

    def forget(self) -> None:
        """What the terminal shows is no longer known."""
        self.page, self._last_sent, self._sent_whole = None, "", False

    def send_frame(self, page: Screen[Any], frame: Frame) -> None:
        self._flush_cells()
        self.page, console = page, self._app.console
        whole, size = isinstance(frame, WholeFrame), 0
        if whole or not (self._sent_whole and self._last_sent == whole_frame(page).render_segments(console)):
            size = self._paint(frame.render_segments(console), whole=whole, at_once=True)
        self._ask_if_painted(size)
        _call_all(self._after_frame)

    def send_cells(self, x: int, y: int, cells: Strip) -> None:
        """Paint these cells without a pass of the compositor, together with any others of this moment."""
        if not self._cells:
            asyncio.get_running_loop().call_soon(self._flush_cells)
        self._cells.append(f"\x1b[{y + 1};{x + 1}H{cells.render(self._app.console)}")

    def _flush_cells(self) -> None:
        cells, self._cells = self._cells, []
        if cells and self.page and self.page in self._app.screen_stack[-1:]:
            self._paint("".join(cells))

    def _paint(self, output: str, *, whole: bool = False, at_once: bool = False) -> int:
        """Gives the number of bytes sent."""
        if not self._last_sent.endswith(output):
            self._last_sent, self._sent_whole = output, whole
            text = repainted(output, self.mode)
            self._app.write(BEGIN_FRAME + text + END_FRAME if at_once else text)
            return len(text.encode(errors="replace"))
        return 0

    # Waiting for the terminal.

    def after_frame(self, callback: _Callback) -> None:
        """For slow work that would hold up the next frame."""
        self._after_frame.append(callback)

    def when_shown(self, picture: Paintable, callback: _Callback) -> None:
        """Call back once the picture, as it is now, has reached the terminal, however slow the link."""
        self._awaiting_paint = picture, callback
        self._ask_if_painted()

    def _ask_if_painted(self, just_sent: int = 0) -> None:
        if self._awaiting_paint and self._awaiting_paint[0].painted:
            (_, callback), self._awaiting_paint = self._awaiting_paint, None
            if self._link.answers:
                self._link.ask(callback, behind=just_sent)
            else:
                self._app.call_later(callback)
        else:
            self._link.frame_sent(just_sent)


def _call_all(callbacks: list[_Callback]) -> None:
    due, callbacks[:] = list(callbacks), []
    for callback in due:
        callback()
