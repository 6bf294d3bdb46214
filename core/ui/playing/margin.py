"""Text in the rows that a game's scenery leaves empty. It lies over the scene's foot, and so moves nothing."""

from collections.abc import Sequence

from textual.widget import Widget

from core.ui.widgets.direct_paint import DirectPaintWidget
from core.ui.widgets.text_view import Piece, TextView, lines

MOST_MARGIN_ROWS = 6


class Margin(TextView):
    def __init__(self, id: str) -> None:
        super().__init__(id, real_text=True)

    def fill(self, scene: Widget, rows: Sequence[Piece]) -> None:
        """By the last layout, so to be called again after a new one."""
        regions = (widget.region for widget in scene.query(DirectPaintWidget) if widget is not self) if rows else ()
        bottom = scene.region.bottom
        room = bottom - max((region.bottom for region in regions if region), default=bottom)
        height = min(room, len(rows), MOST_MARGIN_ROWS) if room > 1 else 0
        self.display = bool(height)
        if height:
            self.styles.height = height
            self.show(lines(rows[-height:]))
