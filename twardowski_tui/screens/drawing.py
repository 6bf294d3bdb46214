"""Which drawing a screen shows. Seekers who race each other get the same one, for the whole turn."""

from core.ui.playing.page import PlayPage
from twardowski_tui.rules.model import Studying, View
from twardowski_tui.widgets.board import BROAD, DOUBLED, PLAIN, TRIMMED, WHOLE, Layout

LARGE_BYTES = 64_000
LONGEST_SENDING = 1.0  # seconds; a slower link gets the small drawing
_DECLARED = "can show the large drawing"
# The largest first, each with the window that it needs.
_LARGE = ((WHOLE, (147, 47)), (BROAD, (147, 43)), (TRIMMED, (120, 40)))
_SMALL = ((DOUBLED, (147, 44)),)


class DrawingChoice:
    def __init__(self, page: PlayPage[View]) -> None:
        self._page = page
        self._turn = 0
        self._large = self._quick = False

    def layout(self) -> Layout:
        page, view = self._page, self._page.view
        # Once anybody has finished studying, no window and no link may change what the others get.
        unsettled = isinstance(view.phase, Studying) and not page.table.ready
        if unsettled or not self._turn:
            self._quick = page.app.link.seconds_to_send(LARGE_BYTES) <= LONGEST_SENDING
        able = self._quick and self._fitting(_LARGE) is not None
        if unsettled or not page.table.declared(_DECLARED).keys() >= set(page.sitting.seats):
            page.table.declare(_DECLARED, able or page.app.settings.worded)
        agreed = view.has_large and able and all(self._racers_are_able())
        self._large = agreed and (self._large or unsettled or self._turn != view.turn)
        self._turn = view.turn
        return (self._fitting(_LARGE if self._large else _SMALL) if self._quick else None) or PLAIN

    def _racers_are_able(self) -> list[object]:
        page, changer = self._page, self._page.view.changer
        if set(page.sitting.seats) <= {changer}:
            return []
        return [able for seat, able in page.table.declared(_DECLARED).items() if seat != changer]

    def _fitting(self, layouts: tuple[tuple[Layout, tuple[int, int]], ...]) -> Layout | None:
        return next((layout for layout, window in layouts if self._page.has_room(*window)), None)
