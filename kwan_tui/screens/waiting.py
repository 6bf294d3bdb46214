"""Before the dice roll: the first screen, and the number for a fixed topic."""

from collections.abc import Sequence

from core.i18n import _, ngettext
from core.ui.pages.commands import Command, digits
from core.ui.widgets.text_view import Piece, clickable, line, lines
from kwan_tui.rules.actions import NameNumber
from kwan_tui.rules.dice import Face
from kwan_tui.rules.model import Gathering, Naming
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.board import Board

_IDLE_FACES = [Face(letter, 0) for letter in "SHOWME KWAN!"]


def _draw_idle(scene: KwanScene[Gathering] | KwanScene[Naming]) -> Board:
    board, wide = scene.board(), scene.page.wide
    board.show_dice(_IDLE_FACES, {}, wide=wide)
    board.rule.show_rule(None, rolled=scene.view.config.special_die, wide=wide)
    board.show_players(scene.view, None, wide=wide)
    board.entry.show("")
    return board


class GatheringScene(KwanScene[Gathering]):
    def draw(self) -> None:
        board, config = _draw_idle(self), self.view.config
        goal = ngettext("The first to {count} point wins", "The first to {count} points wins", config.target)
        board.card.show((_("Guided round") if self.sitting.teaching else goal, "bold"))
        steps = [
            _("Think of any word.") if config.children else _("Think of a word that fits a topic on the card."),
            _("It needs a die's letter where the white die says.")
            if config.special_die
            else _("It must start with the letter of a die."),
            _("Press your number, type it, and press Enter.")
            if self.sitting.shared
            else _("Type it, and press Enter."),
        ]
        board.feed.show(lines(line((f"{number}. ", "bold $gold"), step) for number, step in enumerate(steps, 1)))

    def prompt(self) -> Piece:
        return _("Ready? Enter turns the card and rolls the dice.") if self.sitting.seats else ""

    def commands(self) -> Sequence[Command]:
        return self.page.go_on(_("roll"))

    def explain(self) -> str:
        return _("The game is about to begin. Enter rolls the dice and turns the hourglass.")

    def lesson_note(self) -> str:
        return ""


class NamingScene(KwanScene[Naming]):
    def draw(self) -> None:
        board = _draw_idle(self)
        board.feed.show("")
        board.card.show(lines(clickable((f"{n}  · · · · · · ·", "bold"), str(n)) for n in (1, 2, 3)))

    def prompt(self) -> Piece:
        chooser = self.phase.chooser
        name = self.names[chooser]
        if self.plays(chooser):
            return self.page.about(chooser, _("{name}, name a number: that topic alone will count.", name=name))
        return self.page.about(chooser, _("{name} is naming a number…", name=name))

    def commands(self) -> Sequence[Command]:
        chooser = self.phase.chooser
        name_it = digits(range(3), _("topic"), lambda index: self.table.act(chooser, NameNumber(index + 1)))
        return [name_it] if self.plays(chooser) else []

    def explain(self) -> str:
        return _("Fixed topic: before the card is turned, one player names 1, 2 or 3. Only that topic counts.")
