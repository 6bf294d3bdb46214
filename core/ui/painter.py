"""Sends an app's frames, and the touch-ups between them, to its terminal."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from textual._compositor import CompositorUpdate, LayoutUpdate
from textual.strip import Strip

from core.palette import ColourMode
from core.terminal.output import repainted
from core.ui.widgets.canvas_view import CanvasView

if TYPE_CHECKING:
    from core.ui.app import ParlourApp
    from core.ui.page import Page

_WHERE_IS_THE_CURSOR = "\x1b[6n"
_Callback = Callable[[], object]


class Painter:
    """Textual paints every new page three times over. What the terminal has just been sent is not sent again."""

    def __init__(self, app: "ParlourApp") -> None:
        self.mode = ColourMode.ANSI
        self.page: Page | None = None  # the one that the terminal shows
        self._app = app
        self._last_sent = ""
        self._sent_whole = False
        self._cells: list[str] = []
        self._after_frame: list[_Callback] = []
        self._terminal_answers = False
        self._awaiting_paint: tuple[CanvasView, _Callback] | None = None
        self._awaiting_answer: list[_Callback] = []

    def forget(self) -> None:
        """What the terminal shows is no longer known."""
        self.page, self._last_sent, self._sent_whole = None, "", False

    def send_frame(self, page: "Page", update: CompositorUpdate) -> None:
        self._flush_cells()
        self.page, console = page, self._app.console
        if isinstance(update, LayoutUpdate):
            self._paint(update.render_segments(console), whole=True)
        elif not (self._sent_whole and self._last_sent == page.whole_frame().render_segments(console)):
            self._paint(update.render_segments(console))
        self._ask_if_painted()
        _call_all(self._after_frame)

    def send_cells(self, x: int, y: int, cells: Strip) -> None:
        """Paint these cells without a pass of the compositor, together with any others of this moment."""
        if not self._cells:
            asyncio.get_running_loop().call_soon(self._flush_cells)
        self._cells.append(f"\x1b[{y + 1};{x + 1}H{cells.render(self._app.console)}")

    def _flush_cells(self) -> None:
        cells, self._cells = self._cells, []
        if cells and self.page is self._app.page:
            self._paint("".join(cells))

    def _paint(self, output: str, *, whole: bool = False) -> None:
        if not self._last_sent.endswith(output):
            self._last_sent, self._sent_whole = output, whole
            self._app.write(repainted(output, self.mode))

    # Waiting for the terminal.

    def after_frame(self, callback: _Callback) -> None:
        """For slow work that would hold up the next frame."""
        self._after_frame.append(callback)

    def when_shown(self, picture: CanvasView, callback: _Callback) -> None:
        """Call back once the picture, as it is now, has reached the terminal, however slow the link."""
        self._awaiting_paint = picture, callback
        self._ask_if_painted()

    def _ask_if_painted(self) -> None:
        if self._awaiting_paint and self._awaiting_paint[0].painted:
            (_, callback), self._awaiting_paint = self._awaiting_paint, None
            if self._terminal_answers:
                self._awaiting_answer.append(callback)
                self.ask_terminal()
            else:
                self._app.call_later(callback)

    def ask_terminal(self) -> None:
        """Its answer comes after all that was sent before."""
        self._app.write(_WHERE_IS_THE_CURSOR)

    def terminal_answered(self) -> None:
        self._terminal_answers = True
        _call_all(self._awaiting_answer)


def _call_all(callbacks: list[_Callback]) -> None:
    due, callbacks[:] = list(callbacks), []
    for callback in due:
        callback()
