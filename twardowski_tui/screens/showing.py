"""The two sides of the tile, named."""

import textwrap
from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row
from core.graphics.pixels import enlarge
from core.i18n import _, localised
from core.ui.pages.commands import Command
from core.ui.widgets.text_view import Piece, line
from twardowski_tui.rules.model import Showing
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.tiles import KEYS, Look, Phrase, changed_phrases


class ShowingScene(InnScene[Showing]):
    def draw(self) -> None:
        phase = self.phase
        phrases = changed_phrases(phase.before, phase.after)
        sides = [
            self._side(_("before"), phase.before, phrases[0], "S"),
            self._side(_("now"), phase.after, phrases[1], "y"),
        ]
        found = phase.reader != self.view.changer
        title = banner(_("Found it!") if found else _("Missed!"), "g" if found else "P", 76)
        self.show_cards(title, in_a_row(sides, 8))

    def _side(self, when: str, look: Look, phrase: Phrase, ink: str) -> Canvas:
        picture = Canvas(enlarge(look.picture, 3 if self.page.wide else 2))
        head, foot = Canvas.empty(picture.width, 1), Canvas.empty(picture.width, 2)
        head.centre(0, f"{KEYS[self.phase.tile].upper()}: {when}", "S")
        for row, text in enumerate(textwrap.wrap(localised(phrase), picture.width)):
            foot.centre(row + 1, text, ink, bold=True)
        return in_a_column([head, picture, foot])

    def prompt(self) -> Piece:
        reader, guesses = self.phase.reader, self.phase.guesses
        name = self.names[reader]
        if reader != self.view.changer:
            return self.page.about(
                reader,
                _("{name} spotted it in {seconds:.1f} s, and wins a hint!", name=name, seconds=guesses[-1].seconds),
            )
        why = _("Time is up.") if len(guesses) < self.view.config.seats - 1 else _("Nobody found it.")
        return line(why, " ", self.page.about(reader, _("The hint goes to the changer, {name}.", name=name)))

    def commands(self) -> Sequence[Command]:
        return self.page.go_on(_("to the hints"))

    def explain(self) -> str:
        return _("These are the two sides of the tile that was turned. The winner of the turn now looks at one hint.")

    def lesson_note(self) -> str:
        return ""
