"""The keys of a round: taking the floor, typing a word, and calling it."""

from collections.abc import Sequence

from core.i18n import N_, Refusal, _
from core.ui.pages.commands import Command, digits, each, on
from core.ui.pages.editor import Editor
from core.ui.playing.page import PlayPage
from kwan_tui.rules.actions import CallWord, Pass
from kwan_tui.rules.calling import UnknownWord, check_head_start
from kwan_tui.rules.model import Reviewing, View
from kwan_tui.screens.floor import Floor
from kwan_tui.screens.round import RoundScene
from kwan_tui.screens.scene import quoted


class CallingScene(RoundScene):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self.floor = Floor(self.sitting, page.app.reminder(), self._lapse)
        self.loss: Refusal | None = None  # what became of text that was typed and never called
        self._doubted = ""  # the word on the entry line, if it is unknown: a second Enter insists on it
        self._nearest = ""
        self._just_queued: int | None = None

    def finish(self) -> None:
        super().finish()
        ended, word = self.view.phase, self.floor.word.text
        if word and isinstance(ended, Reviewing):
            # Their Enter may be on its way, and will find no round to be refused by.
            calls = ended.round.calls
            if len(calls) == len(ended.round.faces):
                self.page.complaint = _("{name} took the last die first.", name=self.names[calls[-1].seat])
            else:
                self.page.complaint = _("The round ended before “{word}” was called.", word=quoted(word))
        self.floor.close()

    def editor(self) -> Editor | None:
        return self.floor.word if self.sitting.seats else None

    def edited(self) -> None:
        floor, doubted = self.floor, self._doubted
        self._doubted, self._just_queued = "", None
        if doubted and floor.queue and floor.word.text.startswith(doubted):
            # Its call is made, so a new word is that of whoever is next.
            begun, floor.word.text = floor.word.text.removeprefix(doubted), doubted
            self._drop()
            floor.word.text = begun.lstrip()
        floor.touch()
        if floor.holder is None and floor.word.text:
            raise Refusal(N_("Press your number first, then type the word."))

    def escape(self) -> Command | None:
        busy = self.floor.word.text or (self.sitting.shared and self.floor.holder is not None)
        return on("escape", _("clear"), self._drop if self.sitting.shared else self._release) if busy else None

    def commands(self) -> Sequence[Command]:
        holder, round = self.floor.holder, self.phase.round
        if not self.sitting.seats:
            return ()
        if holder is None:
            return [
                digits(self.sitting.seats, _("your number, then a word"), self._ask),
                on("0", _("pass"), self._pass),
                on("enter", "", self._call_for_nobody),
            ]
        commands = [on("enter", _("insist") if self._doubted else _("call"), lambda: self._call(holder))]
        if self._doubted and self._nearest:
            commands.append(on("right", _("take the spelling"), self._respell))
        may_pass = not self.floor.word.text and holder not in self.phase.passed
        commands.append(on("0", _("pass") if may_pass else "", self._pass))
        if self.sitting.shared:
            commands.append(digits(self.sitting.seats, "" if self._doubted else _("be next"), self._ask))
        if len(round.topics) > 1:
            commands.append(on("tab", _("topic"), self._next_topic))
            commands.append(each((f"topic {index}" for index in range(len(round.card))), self._name_topic))
        return commands

    def _release(self) -> None:
        self._doubted, self._just_queued = "", None
        self.floor.release()

    def _drop(self, why: str = N_("“{word}” was not called.")) -> None:
        """Releases the floor, and says so if that loses any text."""
        holder, word = self.floor.holder, self.floor.word.text
        if word:
            self.loss = Refusal(why, word=quoted(word), name="" if holder is None else self.names[holder])
        self._release()

    def _lapse(self) -> None:
        self.page.complaint = ""  # it may offer a second Enter
        self._drop(N_("{name} took too long: “{word}” was not called."))
        self.page.draw_soon()

    def _ask(self, seat: int) -> None:
        check_head_start(self.view, seat, self.phase.hourglass, self.table.now)  # or the floor would be a way to block
        if self.floor.holder is None or (self._doubted and seat == self.floor.holder):
            self.loss = None
            self._drop()
        self.floor.ask(seat)
        self._just_queued = seat if seat in self.floor.queue else None

    def _name_topic(self, index: int) -> None:
        self.floor.topic = self.phase.round.topics[index]
        self.floor.touch()

    def _next_topic(self) -> None:
        topics = self.phase.round.topics
        self._name_topic((topics.index(self.floor.topic) + 1) % len(topics) if self.floor.topic else 0)

    def _respell(self) -> None:
        self.floor.word.text, self._doubted = self._nearest, ""
        self.edited()

    def _pass(self) -> None:
        seat, self._just_queued = self._just_queued, None
        if seat is not None:
            self.floor.queue.remove(seat)
        elif self.floor.holder is None or self.floor.word.text:
            raise Refusal(N_("To pass, press your number and then 0."))
        else:
            seat = self.floor.holder
            self._release()
        if seat not in self.phase.passed:
            self.table.act(seat, Pass())

    def _call_for_nobody(self) -> None:
        word = self.floor.word.text
        self._release()
        if word:
            raise Refusal(N_("“{word}” was not called. Press your number first."), word=quoted(word))
        if not self.loss:
            raise Refusal(N_("Press your number first, then type the word."))

    def _call(self, seat: int) -> None:
        floor = self.floor
        call = CallWord(floor.word.text, floor.topic, insist=bool(self._doubted))
        if not call.word and floor.just_inherited:
            return
        check_head_start(self.view, seat, self.phase.hourglass, self.table.now)  # and the word stays, ready to be sent
        floor.word.text, self._doubted = "", ""
        try:
            if call.word:
                self.loss = None
                self.table.act(seat, call)
        except UnknownWord as doubt:
            self._doubted = floor.word.text = call.word
            self._nearest = str(doubt.values.get("nearest", ""))
            floor.touch()
            raise
        finally:
            if not self._doubted:
                self._release()
