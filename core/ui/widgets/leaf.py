"""A widget that can touch up its own cells."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from textual.geometry import Region
from textual.widget import Widget

if TYPE_CHECKING:
    from core.ui.page import Page


class Leaf(Widget, inherit_css=False):
    """Nothing is ever laid over one, so a change that moves nothing need not go through the compositor.

    That would wait for the next frame, render every widget near the change, and send each row from the widget's
    left edge: several times the work and the bytes, for every key of every guest.
    """

    def touch_up(self, parts: Iterable[Region]) -> None:
        """The parts are relative to the content's corner."""
        page = cast("Page", self.screen) if self.is_attached else None
        place = page.place_of(self) if page else None
        if not (page and place):
            self.refresh()
            return
        content = place.shrink(self.styles.gutter)
        self._styles_cache.clear()
        for part in parts:
            part = part.intersection(content.reset_offset)
            for y in part.line_range:
                cells = self.render_line(y).crop(part.x, part.right)
                page.shell.painter.send_cells(content.x + part.x, content.y + y, cells)
