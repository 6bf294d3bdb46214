"""A challenged word: its caller's answer, and the vote."""

from collections.abc import Sequence

from core.i18n import _
from core.ui.pages.commands import Command, on
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.actions import Concede, Insist, Vote
from kwan_tui.rules.model import Challenged, Voting
from kwan_tui.rules.review import voters
from kwan_tui.screens.hearing import HearingScene


class ChallengeScene(HearingScene[Challenged]):
    def draw(self) -> None:
        self.draw_hearing(self.phase.call)

    def prompt(self) -> Piece:
        call = self.phase.round.calls[self.phase.call]
        asked = _("{name}, do you insist on “{word}”?", name=self.names[call.seat], word=call.word)
        objects = self.page.about(self.phase.objector, _("{name} objects.", name=self.names[self.phase.objector]))
        return line(objects, " ", self.page.about(call.seat, asked))

    def commands(self) -> Sequence[Command]:
        index = self.phase.call
        caller = self.phase.round.calls[index].seat
        answers = [
            on("enter", _("insist"), lambda: self.table.act(caller, Insist())),
            on("w", _("withdraw"), lambda: self.table.act(caller, Concede(index))),
        ]
        return answers if self.plays(caller) else []


class VoteScene(HearingScene[Voting]):
    def _undecided(self) -> list[int]:
        """This screen's own seats first."""
        waiting = voters(self.phase, self.table.people) - dict(self.phase.votes).keys()
        return sorted(waiting, key=lambda seat: (not self.plays(seat), seat))

    def draw(self) -> None:
        self.draw_hearing(self.phase.call)

    def prompt(self) -> Piece:
        word = self.phase.round.calls[self.phase.call].word
        for seat in self._undecided():
            return self.page.about(seat, _("{name}, does “{word}” count?", name=self.names[seat], word=word))
        return ""

    def commands(self) -> Sequence[Command]:
        seat = next(filter(self.plays, self._undecided()), None)
        if seat is None:
            return ()
        return [
            on("y", _("it counts"), lambda: self.table.act(seat, Vote(strike=False))),
            on("n", _("strike it out"), lambda: self.table.act(seat, Vote(strike=True))),
        ]
