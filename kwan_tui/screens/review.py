"""Going through the unlisted words: objecting, withdrawing, and keeping one as a house word."""

from collections.abc import Sequence

from core.i18n import _
from core.ui.pages.commands import Command, each, on, steps
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.actions import ChangeTopic, Concede, Keep, Object, Overrule
from kwan_tui.rules.model import Call, Reviewing, View
from kwan_tui.rules.review import may_overrule
from kwan_tui.screens.hearing import HearingScene
from kwan_tui.screens.scene import quoted
from kwan_tui.words.house import ANY_TOPIC


class ReviewScene(HearingScene[Reviewing]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._chosen: tuple[int | None, int] | None = None  # the call ruled last when the cursor moved, and whither
        self._keeping: tuple[int, str] | None = None  # a call, and the topic that awaits confirmation

    def _choices(self) -> list[int]:
        calls = enumerate(self.phase.round.calls)
        return [index for index, call in calls if call.open_to_review or call.may_be_kept or self._may_overrule(call)]

    def _may_overrule(self, call: Call) -> bool:
        return self.plays(call.seat) and may_overrule(call, self.table.people)

    @property
    def _moved_to(self) -> int | None:
        """Where the player has put the cursor since the last verdict."""
        return self._chosen[1] if self._chosen and self._chosen[0] == self.phase.ruled else None

    @property
    def _current(self) -> int | None:
        """After a verdict, the next open word."""
        choices, calls, ruled = self._choices(), self.phase.round.calls, self.phase.ruled
        if not (choices and self.sitting.seats):
            return None
        if wrong := self.wrong_word():
            return calls.index(wrong)
        if self._moved_to in choices:
            return self._moved_to
        if ruled is not None and self._may_overrule(calls[ruled]):
            return ruled
        return min(choices, key=lambda index: (not calls[index].open_to_review, index < (ruled or 0)))

    def draw(self) -> None:
        if self._keeping and not self.phase.round.calls[self._keeping[0]].may_be_kept:
            self._keeping = None  # withdrawn on another screen
        moved = self._moved_to
        settled = moved is not None and self.phase.round.calls[moved].ruling
        self.draw_hearing(self._current, moved if settled else self.phase.ruled)

    def prompt(self) -> Piece:
        calls, index = self.phase.round.calls, self._current
        if self._keeping:
            return self._asked_to_keep(calls[self._keeping[0]].word, self._keeping[1])
        if index is not None and self._may_overrule(call := calls[index]) and call.ruling:
            bot = call.ruling.bot or 0
            objected = self.page.about(bot, _("{name} objects.", name=self.names[bot]))
            return line(objected, "\n", _("You may overrule it, but then this game stays out of the records."))
        if not any(call.open_to_review for call in calls):
            return _("Every word is settled.")
        if len(self.table.people) == 1:
            return _("Do your “?” words fit? They score unless you withdraw them.")
        return _("Do the “?” words fit? They score unless somebody objects.")

    def _asked_to_keep(self, word: str, topic: str) -> Piece:
        if self.sitting.keeps_files:
            asked = _("Keep “{word}” as a house word for later games?", word=quoted(word))
        else:
            asked = _("Keep “{word}” as a house word until this game ends?", word=quoted(word))
        return line(asked, "\n", ("" if topic == ANY_TOPIC else f"▶ {topic} ◀", "bold $gold"))

    def escape(self) -> Command | None:
        return on("escape", _("cancel"), lambda: self._offer(None)) if self._keeping else None

    def commands(self) -> Sequence[Command]:
        if self._keeping:
            return self._keeping_commands(*self._keeping)
        commands, index = [] if self.wrong_word() else self.page.go_on(_("score")), self._current
        if index is None:
            return commands
        choices, call = self._choices(), self.phase.round.calls[index]
        if call.open_to_review:
            commands += self._open_word_commands(index, call)
        if self._may_overrule(call):
            commands.append(on("o", _("overrule"), lambda: self.table.act(call.seat, Overrule(index))))
        if call.may_be_kept and call.kept:
            commands.append(on("k", _("forget"), lambda: self._keep(index, None)))
        elif call.may_be_kept:
            commands.append(on("k", _("keep"), lambda: self._offer((index, call.topic or ANY_TOPIC))))

        def choose(place: int) -> None:
            self._chosen = self.phase.ruled, choices[place % len(choices)]

        commands.append(each((f"call {each}" for each in choices), choose))
        label = _("word") if len(choices) > 1 else ""
        return [*commands, steps("up", "down", label, lambda by: choose(choices.index(index) + by))]

    def _open_word_commands(self, index: int, call: Call) -> list[Command]:
        commands = []
        if objectors := [seat for seat in self.sitting.seats if seat != call.seat]:
            commands.append(on("x", _("object"), lambda: self._object(index, objectors)))
        if self.plays(call.seat):
            commands.append(on("w", _("withdraw"), lambda: self.table.act(call.seat, Concede(index))))
            if call.topic and len(self.phase.round.topics) > 1:
                change = ChangeTopic(index, self._topic_after(call.topic))
                # A shared screen's footer has no room left to name it.
                commands.append(on("tab", "" if objectors else _("topic"), lambda: self.table.act(call.seat, change)))
        return commands

    def _keeping_commands(self, index: int, topic: str) -> list[Command]:
        commands = [on("enter", _("keep"), lambda: self._keep(index, topic))]
        if len(self.phase.round.topics) > 1:
            commands.append(on("tab", _("topic"), lambda: self._offer((index, self._topic_after(topic)))))
        return commands

    def _topic_after(self, topic: str) -> str:
        topics = self.phase.round.topics
        return topics[(topics.index(topic) + 1) % len(topics)]

    def _offer(self, keeping: tuple[int, str] | None) -> None:
        self._keeping = keeping

    def _keep(self, index: int, topic: str | None) -> None:
        self._keeping = None
        self.page.app.guard.new_screen(deaf=0)  # a doubled Enter must not go on to score
        self.table.act(self.sitting.seats[0], Keep(index, topic))

    def _object(self, index: int, objectors: Sequence[int]) -> None:
        if len(objectors) == 1:
            self.table.act(objectors[0], Object(index))
        else:
            self.page.ask_who(_("Who objects?"), objectors, lambda seat: self.table.act(seat, Object(index)))

    def lesson_note(self) -> str:
        calls = self.phase.round.calls
        if call := self.wrong_word():
            told = {"name": self.names[call.seat], "word": call.word, "topic": call.topic}
            return _("{name} claims that “{word}” fits “{topic}”. It does not! Press X to object.", **told)
        if not any(call.open_to_review for call in calls):
            return _("A word that is struck out scores nothing.") if any(call.struck for call in calls) else ""
        return _("A word marked “?” is not on our lists. If it does not really fit, press W to withdraw it.")
