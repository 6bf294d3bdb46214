"""The masks are on: the flip, and "three, four"."""

from collections.abc import Sequence

from core.i18n import _, localised
from core.ui.pages.commands import Command, on
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.rules.actions import Flip
from twardowski_tui.rules.model import COUNT_SECONDS, Choosing, Counting, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.tiles import COLUMNS, changed_phrases
from twardowski_tui.widgets.curtain import announcing, curtain


class MaskedScene(InnScene[Choosing]):
    """Somebody on another screen is choosing."""

    def draw(self) -> None:
        self.show_room(curtain(*self.board_size), "curtain")

    def prompt(self) -> Piece:
        changer = self.view.changer
        return self.page.about(changer, _("Masks on! {name} is turning a tile…", name=self.names[changer]))

    def explain(self) -> str:
        rows = " / ".join(self.labels[at : at + COLUMNS] for at in range(0, len(self.labels), COLUMNS))
        return _("The changer turns over one tile. The keys lie as the tiles do: {rows}.", rows=rows)

    def lesson_note(self) -> str:
        return ""


class BlindChoiceScene(MaskedScene):
    """On a shared screen nothing depends on the changer's keys, not even the cursor."""

    def draw(self) -> None:
        changer = self.view.changer
        edged = {tile: (key, SEAT_COLOURS[changer]) for tile, key in enumerate(self.labels)}
        self.show_inn(self.table.view(changer).inn, None, edged)  # as it was studied, so no secret

    def prompt(self) -> Piece:
        changer = self.view.changer
        told = _("Masks on! {name}, press or click one tile to turn it over.", name=self.names[changer])
        why = _("The screen will not show which. The others: no peeking at the keyboard!")
        return lines([self.page.about(changer, told), (why, "$muted")])

    def commands(self) -> Sequence[Command]:
        return self.tile_commands(_("turn it"), lambda tile: self.table.act(self.view.changer, Flip(tile)))

    def explain(self) -> str:
        blind = _("On a shared screen the choice is blind, and the arrows move an unseen cursor that starts at tile 1.")
        return f"{super().explain()} {blind}"


class OpenChoiceScene(MaskedScene):
    """On the changer's own screen, Space makes the tile under the cursor show its back."""

    _looking = False

    def draw(self) -> None:
        looks = list(self.view.inn or ())
        if self._looking and self.cursor is not None:
            looks[self.cursor] = self.view.backs[self.cursor]
        self.show_inn(looks, self.cursor, subject="choosing")

    def prompt(self) -> Piece:
        if not self._looking or self.cursor is None or not self.view.inn:
            how = _("To look at the tiles' backs before you choose, press Space.")
            return lines([_("The others are masked. Turn over one tile!"), (how, "$muted")])
        front, back = map(localised, changed_phrases(self.view.inn[self.cursor], self.view.backs[self.cursor]))
        told = _("This is the back of {key}. Enter turns it, or look at another.", key=self.labels[self.cursor])
        return lines([told, (f"{front} → {back}", "$gold")])

    def commands(self) -> Sequence[Command]:
        if not self._looking or self.cursor is None:
            return [
                *self.tile_commands(_("turn it"), self._flip),
                on(" ", _("backs"), lambda: self._look(self.cursor or 0)),
            ]
        tile = self.cursor
        return [
            *self.tile_keys(_("look"), self._look),
            self.arrows(),
            on("enter", _("turn it"), lambda: self._flip(tile)),
            on(" ", _("fronts"), lambda: self._look(None)),
        ]

    def _look(self, tile: int | None) -> None:
        self.cursor, self._looking = tile, tile is not None

    def _flip(self, tile: int) -> None:
        self.table.act(self.view.changer, Flip(tile))

    def explain(self) -> str:
        backs = _("After Space, the tile under the cursor shows its back, and Enter turns it.")
        return f"{super().explain()} {backs}"

    def lesson_note(self) -> str:
        told = _("Press the key in the corner of any tile, or click it, to turn it over.")
        return "" if self._looking else told


class CountingScene(InnScene[Counting]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        page.animate_frames(1, COUNT_SECONDS / 2)

    def draw(self) -> None:
        self.show_room(announcing(*self.board_size, (_("Three,"), _("four!")), 1 + self.page.animation.frame), "drape")

    def prompt(self) -> Piece:
        return f"{_('Three,')} {_('four!')}"

    def lesson_note(self) -> str:
        return ""
