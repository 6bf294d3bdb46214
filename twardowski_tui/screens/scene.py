"""What Twardowski's scenes share: the room with its side panel, or the table with its cards."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic

from core.graphics.canvas import Canvas, in_a_column, in_a_row
from core.i18n import _
from core.ui.pages.commands import Command, each, on
from core.ui.playing.scene import Phase, Scene
from twardowski_tui.rules.model import View
from twardowski_tui.suspects import AS_TWARDOWSKI, Feature
from twardowski_tui.tiles import COLUMNS, KEYS
from twardowski_tui.widgets.board import DOUBLED as TWICE
from twardowski_tui.widgets.board import PLAIN, Marks, board
from twardowski_tui.widgets.cards import gallery, hint_card, portrait
from twardowski_tui.widgets.inn import InnView, framed, worded_inn
from twardowski_tui.widgets.panel import panel

DOUBLED = (147, 44)
DOUBLED_WITH_SUSPECTS = (190, 44)


class InnScene(Scene[View, Phase], Generic[Phase]):
    cursor: int | None = None  # every scene starts without one

    @property
    def scale(self) -> int:
        return 2 if self.page.has_room(*DOUBLED) else 1

    def portraits(self, captions: Collection[Feature] = tuple(Feature)) -> list[Canvas]:
        view = self.view
        return [portrait(suspect, n, captions, aid=view.config.aid) for n, suspect in enumerate(view.suspects)]

    def show_room(self, canvas: Canvas, subject: object, *, suspects: bool = True) -> None:
        page = self.page
        roomy = page.wide and self.scale == 1
        page.set_class(False, "-cards")
        page.set_class(roomy, "-roomy")
        page.query_one(InnView).show_subject(framed(canvas) if roomy else canvas, subject)
        page.text("panel").show(panel(self.view, self.names, wide=roomy))
        beside = suspects and (roomy or page.has_room(*DOUBLED_WITH_SUSPECTS))
        # Here they are only to look at: the digits are tiles.
        wall = gallery(self.portraits(), gap=3, rows=2).clickable("tab") if beside else Canvas(())
        page.picture("suspects").show(wall)

    def show_inn(self, marks: Marks | None = None) -> None:
        looks = self.view.inn or ()
        if self.page.app.settings.worded:
            self.show_room(worded_inn(looks, self.cursor, marks or {}), looks)
        else:
            self.show_room(board(looks, TWICE if self.scale == 2 else PLAIN, self.cursor, marks), looks)

    def show_cards(self, *rows: Canvas) -> None:
        self.page.set_class(True, "-cards")
        self.page.picture("cards").show(in_a_column(list(rows), 2 if self.page.wide else 1))

    def reminders(self) -> list[Canvas]:
        """What goes under the suspects when one is to be picked: the cards, or just the notebook's words."""
        hints = self.view.hints
        if self.page.wide:
            return [in_a_row(self.hint_cards(hints), self.gap)]
        notes = Canvas.empty(76, 1)
        notes.centre(0, " · ".join(_(AS_TWARDOWSKI[hint]) for hint in hints if hint), "y", bold=True)
        return [notes] if any(hints) else []

    def hint_cards(self, hints: Sequence[Feature | None]) -> list[Canvas]:
        looked = list(enumerate(self.view.looked))
        return [
            hint_card(hint, card, [(seat, self.names[seat]) for seat, cards in looked if card in cards])
            for card, hint in enumerate(hints)
        ]

    @property
    def gap(self) -> int:
        """Between cards in a row."""
        return 6 if self.page.wide else 1

    def tile_commands(self, label: str, act: Callable[[int], None]) -> list[Command]:
        """Enter is listed whether or not there is a cursor yet: behind the curtain, even that must not show."""
        return [
            each(KEYS, act, _("Tile key"), label),
            each(("left", "up", "down", "right"), self._move, "←↑↓→", _("and Enter")),
            on("enter", "", lambda: None if self.cursor is None else act(self.cursor)),
        ]

    def _move(self, arrow: int) -> None:
        if self.cursor is None:
            self.cursor = 0
        elif self.page.app.settings.worded:
            self.cursor = (self.cursor + (-COLUMNS, -1, 1, COLUMNS)[arrow]) % len(KEYS)
        else:
            row, column = divmod(self.cursor, COLUMNS)
            across, down = ((-1, 0), (0, -1), (0, 1), (1, 0))[arrow]
            self.cursor = (row + down) % COLUMNS * COLUMNS + (column + across) % COLUMNS
