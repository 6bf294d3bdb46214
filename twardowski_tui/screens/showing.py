"""The two sides of the tile, named, and where it and the wrong guesses lie."""

import textwrap
from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row
from core.graphics.pixels import enlarge
from core.i18n import _, localised
from core.ui.pages.commands import Command, on
from core.ui.playing.page import PlayPage
from core.ui.widgets.bot_face import Mood, remark
from core.ui.widgets.text_view import Piece, line, lines
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.rules.model import Showing, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.screens.seeking import wrong_marks
from twardowski_tui.tiles import Look, Phrase, changed_phrases
from twardowski_tui.widgets.board import PLAIN, TRIMMED, Marks, board, key_map

SHOWN_SECONDS = 6.0  # where there are several screens, nobody has to press anything
WITH_LARGE_BOARD = (147, 48)


class ShowingScene(InnScene[Showing]):
    _at_picture = False

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        if self.sitting.seats and self.table.people - set(self.sitting.seats):
            step = self.table.step
            self.reminder.set(SHOWN_SECONDS, lambda: self.table.go_on(self.sitting.seats, step))

    @property
    def _found(self) -> bool:
        return self.phase.reader != self.view.changer

    @property
    def _marks(self) -> Marks:
        return wrong_marks(self.phase.guesses) | {self.phase.tile: ("✓", "g")}

    def draw(self) -> None:
        phase, looks = self.phase, self.view.inn or ()
        if self._at_picture and not self.page.wide:
            self.show_inn(looks, None, self._marks)
            return
        was, now = changed_phrases(phase.before, phase.after)
        sides = [self._side(_("before"), phase.before, was, "S"), self._side(_("now"), phase.after, now, "y")]
        if self.page.wide:
            layout = TRIMMED if self.layout.part and self.page.has_room(*WITH_LARGE_BOARD) else PLAIN
            self.show_cards(
                self._title(),
                _centred([board(looks, layout, None, self._marks, rim=1, labels=self.labels), in_a_column(sides)], 6),
            )
        else:
            self.show_cards(
                self._title(), _centred([sides[0], key_map(self._marks, self.labels).clickable("tab"), sides[1]], 2)
            )

    def _title(self) -> Canvas:
        if self._found:
            return banner(_("Found it!"), "g", 76)
        if self.plays(self.view.changer):
            return banner(_("Fooled!"), SEAT_COLOURS[self.view.changer], 76)
        return banner(_("Missed!"), "P", 76)

    def _side(self, when: str, look: Look, phrase: Phrase, ink: str) -> Canvas:
        picture = Canvas(look.large if self.layout.part else enlarge(look.picture, 2))
        head, foot = Canvas.empty(picture.width, 1), Canvas.empty(picture.width, 2)
        head.centre(0, f"{self.labels[self.phase.tile]}: {when}", "S")
        for row, text in enumerate(textwrap.wrap(localised(phrase), picture.width)):
            foot.centre(row, text, ink, bold=True)
        return in_a_column([head, picture, foot])

    def prompt(self) -> Piece:
        reader, guesses = self.phase.reader, self.phase.guesses
        name = self.names[reader]
        if self.view.config.daily:
            spotted = _("You spotted it in {seconds:.1f} s!", seconds=guesses[-1].seconds) if self._found else ""
            return spotted or self._wrong_guesses() or _("Time is up.") * (not guesses)
        if self._found:
            told = _("{name} spotted it in {seconds:.1f} s, and wins a hint!", name=name, seconds=guesses[-1].seconds)
            return lines([self.page.about(reader, told), self._reactions()])
        why = _("Time is up.") if len(guesses) < self.view.config.seats - 1 else _("Nobody found it.")
        told = _("Well hidden! {name} wins a hint.", name=name)
        return lines([line(why, " ", self.page.about(reader, told)), self._reactions()])

    def _reactions(self) -> Piece:
        wrong, reader = line(self._wrong_guesses()), self.phase.reader
        if not self.bots or wrong.cell_length > 40:
            return wrong
        bot = reader if reader in self.bots else self.bots[0]
        mood = Mood.BEATEN if bot != reader else Mood.PLEASED if self._found else Mood.SLY
        said = remark(mood, 1 if mood is Mood.SLY else self.view.turn)  # it is too late for "No peeking!"
        return line(wrong, "  " * bool(wrong), self.page.player(bot), (f": {said}", "$muted"))

    def _wrong_guesses(self) -> Piece:
        wrong = [(each.seat, each.tile) for each in self.phase.guesses if each.tile not in (None, self.phase.tile)]
        keys = [(seat, self.labels[tile]) for seat, tile in wrong if tile is not None]
        if len(keys) == 1:
            ((seat, key),) = keys
            return self.page.about(seat, _("{name} pointed at {key}.", name=self.names[seat], key=key))
        return line(*(line(f" ✗ {key} ", self.page.player(seat).truncate(10)) for seat, key in keys))

    def commands(self) -> Sequence[Command]:
        label = _("the tile") if self._at_picture else _("the picture")
        turn_round = on("tab", label, lambda: setattr(self, "_at_picture", not self._at_picture))
        onward = _("go on") if self.view.config.daily else _("to the hints")
        return [*self.page.go_on(onward), *([] if self.page.wide else [turn_round])]

    def explain(self) -> str:
        return _("These are the two sides of the tile that was turned. The winner of the turn now looks at one hint.")

    def lesson_note(self) -> str:
        return ""


def _centred(canvases: list[Canvas], gap: int) -> Canvas:
    """In a row, with their middles level."""
    height = max(each.height for each in canvases)
    boxes = [Canvas.empty(each.width, height) for each in canvases]
    for box, each in zip(boxes, canvases, strict=True):
        box.place(each, 0, (height - each.height) // 2)
    return in_a_row(boxes, gap)
