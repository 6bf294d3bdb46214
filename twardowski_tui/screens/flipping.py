"""The masks are on: the flip, and "three, four"."""

from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner
from core.graphics.pixels import blank, crop, enlarge
from core.i18n import _
from core.ui.pages.commands import Command
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, lines
from twardowski_tui.artwork import drama
from twardowski_tui.rules.actions import Flip
from twardowski_tui.rules.model import COUNT_SECONDS, Choosing, Counting, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.tiles import Look
from twardowski_tui.widgets.board import DOUBLED, PLAIN, board
from twardowski_tui.widgets.inn import SIZE


class ChoosingScene(InnScene[Choosing]):
    """On a shared screen nothing here depends on the changer's keys, not even the cursor."""

    def draw(self) -> None:
        if self.view.inn:
            self.show_inn()
        else:
            curtain = drama("curtain")
            pieces = [Look(crop(curtain, n % 4 * 16, n // 4 * 10, 16, 10), ()) for n in range(16)]
            keyed = board(pieces, DOUBLED if self.scale == 2 else PLAIN)
            self.show_room(keyed if self.plays(self.view.changer) else Canvas(enlarge(curtain, self.scale)), "curtain")

    def prompt(self) -> Piece:
        changer = self.view.changer
        name = self.names[changer]
        if not self.plays(changer):
            return self.page.about(changer, _("Masks on! {name} is turning a tile…", name=name))
        if not self.sitting.shared:
            return _("The others are masked. Turn over one tile!")
        told = self.page.about(changer, _("Masks on! {name}, press or click one tile to turn it over.", name=name))
        return lines([told, (_("The screen will not show which. The others: no peeking at the keyboard!"), "$muted")])

    def commands(self) -> Sequence[Command]:
        changer = self.view.changer
        return (
            self.tile_commands(_("turn it"), lambda tile: self.table.act(changer, Flip(tile)))
            if self.plays(changer)
            else ()
        )

    def explain(self) -> str:
        return _(
            "The changer turns over one tile. The keys lie as the tiles do: 1234, QWER, ASDF, ZXCV. "
            "On a shared screen the choice is blind, and the arrows move an unseen cursor that starts at tile 1."
        )

    def lesson_note(self) -> str:
        return (
            _("Press the key in the corner of any tile, or click it, to turn it over.")
            if self.plays(self.view.changer)
            else ""
        )


class CountingScene(InnScene[Counting]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        page.animate_frames(1, COUNT_SECONDS / 2)

    def draw(self) -> None:
        words = [banner(word, "y", SIZE[0]) for word in (_("Three,"), _("four!"))]
        canvas = Canvas(drama("drape"))
        canvas.put(blank(SIZE[0], 22, "k"), 0, 4.5)
        for row, word in enumerate(words[: 1 + self.page.animation.frame]):
            canvas.place(word, 0, 5 + 5 * row)
        self.show_room(Canvas(enlarge(canvas.picture, self.scale), canvas.labels), "drape")

    def prompt(self) -> Piece:
        return f"{_('Three,')} {_('four!')}"

    def lesson_note(self) -> str:
        return ""
