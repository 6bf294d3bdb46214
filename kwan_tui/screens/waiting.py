"""Before the dice roll: the first screen, and the number for a fixed topic."""

from collections.abc import Sequence

from core.i18n import _
from core.ui.pages.commands import Command, digits
from core.ui.widgets.bot_face import Mood, remark
from core.ui.widgets.text_view import Piece, clickable, line, lines
from kwan_tui.rules.actions import NameNumber
from kwan_tui.rules.dice import Face
from kwan_tui.rules.model import Gathering, Naming
from kwan_tui.screens.instructions import goal, steps
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.board import Board
from kwan_tui.widgets.card import headline

_IDLE_FACES = [Face(letter, 0) for letter in "SHOWME KWAN!"]


def _draw_idle(scene: KwanScene[Gathering] | KwanScene[Naming]) -> Board:
    board, view = scene.board(), scene.view
    board.show_dice(_IDLE_FACES, {})
    board.rule.show_rule(None, rolled=view.config.special_die, wide=scene.page.wide)
    board.show_players(view, None)
    if scene.bots:
        board.show_bot(scene.table.setup.seats, scene.bots[0], Mood.READY, remark(Mood.READY, view.round_number + 1))
    board.entry.show("")
    return board


class GatheringScene(KwanScene[Gathering]):
    def draw(self) -> None:
        board, config = _draw_idle(self), self.view.config
        title = _("Guided round") if config.guided else _("Daily puzzle") if config.daily else goal(config)
        told = steps(config, shared=self.sitting.shared)
        board.card.show([(title, "bold")], headline((title,), *board.measures.card) if self.page.wide else None)
        rows = [line((f"{number}. ", "bold $gold"), step) for number, step in enumerate(told, 1)]
        room = board.measures.feed[1]
        board.feed.show(lines(rows[:room]))
        board.entry.show(lines(rows[room:]))

    def prompt(self) -> Piece:
        config, about = self.view.config, " ".join(self.page.handicaps_told())
        ready = (
            _("Ready? Enter rolls the dice.")
            if config.children
            else _("Ready? Enter turns the card and rolls the dice.")
        )
        if config.daily:
            about = _("Three rounds. Only words on our lists count.")
        return lines(
            [
                ready * bool(self.sitting.seats),
                line((about, "$gold")).truncate(self.page.app.size.width - 2, ellipsis=True),
            ]
        )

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
        board.card.show([clickable((f"{n}  · · · · · · ·", "bold"), str(n)) for n in (1, 2, 3)])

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
