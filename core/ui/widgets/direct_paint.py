"""A widget that can touch up its own cells."""

from collections.abc import Iterable

from textual.geometry import Region
from textual.widget import Widget

from core.terminal.painter import PaintedApp
from core.terminal.textual_internals import forget_lines, visible_place


class DirectPaintWidget(Widget, inherit_css=False):
    """Nothing is ever laid over one, so a change that moves nothing need not go through the compositor.

    That would wait for the next frame, render every widget near the change, and send each row from the widget's
    left edge: several times the work and the bytes, for every key of every guest.
    """

    def touch_up(self, parts: Iterable[Region]) -> None:
        """The parts are relative to the content's corner."""
        app = self.app if self.is_attached else None
        place = visible_place(self) if isinstance(app, PaintedApp) and app.painter.page is self.screen else None
        if not (isinstance(app, PaintedApp) and place):
            self.refresh()
            return
        content = place.shrink(self.styles.gutter)
        forget_lines(self)
        for part in parts:
            part = part.intersection(content.reset_offset)
            for y in part.line_range:
                cells = self.render_line(y).crop(part.x, part.right)
                app.painter.send_cells(content.x + part.x, content.y + y, cells)
