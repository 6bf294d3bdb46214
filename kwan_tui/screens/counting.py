"""The count of three: everybody reads the topics, while dice that mean nothing yet tumble."""

import math
from random import Random

from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row
from core.graphics.pixels import enlarge
from core.i18n import _
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.model import Counting, View
from kwan_tui.screens.scene import KwanScene
from kwan_tui.supplies import letter_dice
from kwan_tui.widgets.card import headline
from kwan_tui.widgets.dice import COLOURS, die_canvas
from kwan_tui.widgets.sheet import WIDTH

FRAMES_A_SECOND = 3
TUMBLING = 6
LARGEST_CARD = 156, 33


def _centred(text: str) -> Piece:
    content = line((text, "bold")).truncate(WIDTH, ellipsis=True)
    return line(" " * ((WIDTH - content.cell_length) // 2), content)


class CountingScene(KwanScene[Counting]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._next_frame = page.app.reminder()

    def finish(self) -> None:
        self._next_frame.cancel()

    def draw(self) -> None:
        frames = self.phase.hourglass.left(self.table.now) * FRAMES_A_SECOND
        if not self.table.held:
            self._next_frame.set((frames % 1 or 1) / FRAMES_A_SECOND + 0.001, self.page.draw_soon)
        topics, frame = self.phase.topics or (_("Any word you like!"),), max(1, math.ceil(frames))
        number = Canvas(banner(str(math.ceil(frame / FRAMES_A_SECOND)), "y", 7).picture[2:])
        with_dice, (width, height) = self._among_dice(number, frame), self.page.app.size
        for count in (with_dice, number):  # a long topic takes the dice's room
            if card := headline(topics, *map(min, (width - 2, height - 5 - count.height), LARGEST_CARD)):
                self.sheet().show(in_a_column([count, card]), [_centred("  ·  ".join(topics))])
                return
        self.sheet().show(with_dice, [row for topic in topics for row in ("", _centred(topic))])

    def _among_dice(self, number: Canvas, frame: int) -> Canvas:
        rolled = letter_dice(self.view.config.language).roll(Position.MIDDLE, Random(frame + self.view.round_number))
        shown = [face.letter for face in rolled] if self.page.app.settings.animations else "?" * TUMBLING
        dice = [die_canvas(Face(letter, 0), COLOURS[n], 1) for n, letter in enumerate(shown[:TUMBLING])]
        return in_a_row([*dice[: TUMBLING // 2], Canvas(enlarge(number.picture, 2)), *dice[TUMBLING // 2 :]])

    def prompt(self) -> Piece:
        return _("Read the topics! The dice are coming…") if self.phase.topics else _("The dice are coming…")

    def explain(self) -> str:
        return _("After a count of three the dice are rolled, for everybody at the same moment.")

    def lesson_note(self) -> str:
        return ""
