"""The hearing of unlisted words."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from core.graphics.canvas import banner, in_a_column
from core.i18n import _
from core.ui.pages.commands import Command, each, on, steps
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.actions import ChangeTopic, Concede, Insist, Object, Vote
from kwan_tui.rules.model import Call, Challenged, Reason, Reviewing, Ruling, View, Voting
from kwan_tui.rules.review import voters
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.sheet import WIDTH, dice_row, review_rows
from kwan_tui.words.referee import Ground

Hearing = TypeVar("Hearing", Reviewing, Challenged, Voting)


def _told(call: Call, ruling: Ruling) -> str:
    word, evidence = call.word[:20], ruling.evidence
    if ruling.reason is Reason.CONCEDED:
        return _("“{word}” is withdrawn.", word=word)
    if ruling.reason is Reason.VOTE:
        return (
            _("The vote keeps “{word}”.", word=word)
            if ruling.stands
            else _("The vote strikes “{word}” out.", word=word)
        )
    if ruling.reason is Reason.UNKNOWN:
        return _("“{word}” is struck out: the dictionary does not know it.", word=word)
    if ruling.reason is Reason.DOUBT:
        if ruling.stands:
            return _("“{word}” stands: its caller had the benefit of the doubt.", word=word)
        return _("“{word}” falls: the objector had the benefit of the doubt.", word=word)
    if evidence is None:
        return _("“{word}” stands: it is listed.", word=word)
    if evidence.ground is Ground.RELATED:
        return _("“{word}” stands: it is listed under “{name}”.", word=word, name=evidence.name)
    if evidence.ground is Ground.HEAD:
        return _("“{word}” stands: it is a kind of “{name}”.", word=word, name=evidence.name)
    return _("“{word}” stands: it is a diminutive of “{name}”.", word=word, name=evidence.name)


class HearingScene(KwanScene[Hearing], Generic[Hearing]):
    def draw_hearing(self, current: int | None) -> None:
        round, doubt = self.phase.round, self.view.doubt
        rows: list[Piece] = review_rows(round, self.names, current)
        told = [line((_told(call, call.ruling), "$wood")) for call in round.calls if call.ruling]
        notes: list[Piece] = list(told[-2:] if current is None or len(told) < 3 else told[-1:])
        if doubt is not None and len(self.table.people) == 2:
            notes.append(
                self.page.about(
                    doubt,
                    _("When the referee cannot tell, {name} has the benefit of the doubt.", name=self.names[doubt]),
                )
            )
        title = banner(_("Review"), "y", WIDTH)
        picture = in_a_column([title, dice_row(round, self.names)], 1) if self.page.wide else title
        self.sheet().show(picture, [*[""] * self.page.wide, *rows, "", *notes])

    def explain(self) -> str:
        return _(
            "Words marked “?” are not on our lists. They stand, and are listed from now on, unless somebody "
            "objects. Then the caller may withdraw the word, or the others vote. With only one opponent the "
            "referee decides, and if it cannot tell, whoever has the benefit of the doubt wins and passes it on."
        )


class ReviewScene(HearingScene[Reviewing]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._cursor = 0

    def _open_calls(self) -> list[int]:
        return [index for index, call in enumerate(self.phase.round.calls) if call.open_to_review]

    @property
    def _current(self) -> int | None:
        calls = self._open_calls()
        return calls[self._cursor % len(calls)] if calls and self.sitting.seats else None

    def draw(self) -> None:
        self.draw_hearing(self._current)

    def prompt(self) -> Piece:
        if not self._open_calls():
            return _("Every word is settled.")
        if len(self.table.people) == 1:
            return _("Do your “?” words fit? Those that you keep will score,\nand they are listed in later games too.")
        return _("Do the “?” words fit? Unless somebody objects, they score,\nand they are listed in later games too.")

    def commands(self) -> Sequence[Command]:
        commands, index = self.page.go_on(_("score")), self._current
        if index is None:
            return commands
        round = self.phase.round
        call = round.calls[index]
        objectors = [seat for seat in self.sitting.seats if seat != call.seat]
        if objectors:
            commands.append(on("x", _("object"), lambda: self._object(index, objectors)))
        if self.plays(call.seat):
            commands.append(on("w", _("withdraw"), lambda: self.table.act(call.seat, Concede(index))))
            if call.topic and len(round.topics) > 1:
                following = round.topics[(round.topics.index(call.topic) + 1) % len(round.topics)]
                commands.append(on("tab", _("topic"), lambda: self.table.act(call.seat, ChangeTopic(index, following))))
        calls = self._open_calls()
        commands.append(each((f"call {each}" for each in calls), lambda place: self._move(place - self._cursor)))
        return [*commands, steps("up", "down", _("word") if len(calls) > 1 else "", self._move)]

    def _move(self, by: int) -> None:
        self._cursor += by

    def _object(self, index: int, objectors: Sequence[int]) -> None:
        if len(objectors) == 1:
            self.table.act(objectors[0], Object(index))
        else:
            self.page.ask_who(_("Who objects?"), objectors, lambda seat: self.table.act(seat, Object(index)))

    def lesson_note(self) -> str:
        return _("A word marked “?” is not on our lists. If it does not really fit, press W to withdraw it.")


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
