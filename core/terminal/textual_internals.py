"""Every private name of Textual that Parlour uses, each with its reason. Textual is pinned for their sake.

tests/core/terminal/test_textual_internals.py fails if one is gone or no longer called, or is used anywhere else.
"""

import sys
import time
from typing import Any, ClassVar

from rich.console import RenderableType
from textual._compositor import CompositorUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

# A frame as the compositor makes it. Rendered here, it can be recoloured, and left unsent if it is not new.
Frame = CompositorUpdate
WholeFrame = LayoutUpdate
_LONGEST_WRITE = 8192  # characters; a Windows console cuts a longer one short
CROWD = 12  # apps in one process; more than any one table seats
_BREATH = 0.005  # seconds; enough to answer the keys that came during a layout


class SequenceParser(XTermParser):
    """Names the key of an escape sequence. Textual's parser has no public name."""

    # Without Textual's cache, which is shared by all parsers and would keep every guest's app alive.
    _parse_extended_key = XTermParser._parse_extended_key.__wrapped__  # type: ignore[assignment]


class AppInternals(App[None], inherit_bindings=False, inherit_css=False):
    """Gives public names to what Parlour needs of the app."""

    playing: ClassVar[int] = 0  # how many run in this process

    def __init__(self, driver: Any = None) -> None:
        super().__init__(driver_class=driver)
        # Otherwise every screen mounts and styles a tooltip and a rack for toasts, which no page uses.
        self._disable_tooltips = self._disable_notifications = True
        self.crash: Exception | None = None
        self._discreet = False

    def frame_ready(self, screen: Screen[Any], frame: Frame) -> None:
        raise NotImplementedError

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        # Textual's own sends true colour for every cell, and throws away the frame that is ready while the app starts.
        if self.is_running and isinstance(renderable, Frame):
            self.frame_ready(screen, renderable)

    def _set_pointer_shape(self, shape: str) -> None:
        """Textual's own sends a sequence for every new screen, whose BEL rings in a terminal that does not know it."""

    def write(self, text: str) -> None:
        """Straight to the terminal. The driver has no public name."""
        if self._driver and self.is_running:
            for start in range(0, len(text), _LONGEST_WRITE):
                self._driver.write(text[start : start + _LONGEST_WRITE])
            self._driver.flush()

    @property
    def leaving(self) -> bool:
        """From then on Textual mounts nothing, so drawing a page that was just opening would crash."""
        return self._exit

    async def run_discreetly(self) -> None:
        """As a player's app runs: a fault is only kept in `crash`, and `sys.stdout` and `sys.stderr` are left alone."""
        self._discreet = True
        # Textual swaps these in while an app runs. Apps that overlap would swap them back in the wrong order.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        AppInternals.playing += 1
        try:
            await self.run_async()
        finally:
            AppInternals.playing -= 1

    def fail(self, error: Exception) -> None:
        """End the app for a fault. Under Pilot or `textual run`, Textual reports it as it does any other."""
        self.crash = self.crash or error
        if self._discreet:
            self._close_messages_no_wait()  # `exit` waits for the app's queue, which the fault may have stopped
        else:
            try:
                raise error
            except Exception:  # Textual takes the traceback from the exception being handled
                super()._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own prints every local variable, the game's secrets among them.
        self.fail(error)


class TakingTurns(Screen[None], inherit_css=False):
    """A table's screens change together, and laying them all out at one go would keep everybody else's keys waiting."""

    next_turn: ClassVar[float] = 0.0

    def _on_timer_update(self) -> None:
        # Textual's own lays out at once. Its timer runs on until that has been called.
        if not (self._layout_required and AppInternals.playing > CROWD):
            super()._on_timer_update()
        elif time.monotonic() >= TakingTurns.next_turn:
            super()._on_timer_update()
            TakingTurns.next_turn = time.monotonic() + _BREATH


def whole_frame(screen: Screen[Any]) -> Frame:
    """To tell that a frame shows nothing new: Textual paints every new page three times over."""
    return screen._compositor.render_full_update()


def visible_place(widget: Widget) -> Region | None:
    """Where the widget is, if it is wholly in view. `Widget.region` would lay out the hidden widgets too."""
    region, clip = widget.screen._compositor.visible_widgets.get(widget, (None, None))
    return region if region and clip and clip.contains_region(region) else None


def forget_lines(widget: Widget) -> None:
    """After painting it directly, or the next frame would bring its old lines back. `refresh` would paint it again."""
    widget._styles_cache.clear()


def release_widgets() -> None:
    """Textual keys this cache by widget, and so would keep the last thousand, with all that they painted."""
    StylesCache.get_inner_outer.cache_clear()
