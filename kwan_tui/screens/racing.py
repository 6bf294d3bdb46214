"""While the sand runs."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from core.i18n import N_, Refusal, _
from core.timer import Hourglass
from core.ui.pages.commands import Command, digits, each, on
from core.ui.pages.editor import Editor
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line
from core.ui.widgets.theme import seat_badge
from kwan_tui.rules.actions import CallWord, Pass
from kwan_tui.rules.calling import UnknownWord
from kwan_tui.rules.dice import Face, Position, letter_dice
from kwan_tui.rules.model import ROLL_SECONDS, Racing, Reviewing, View
from kwan_tui.rules.scoring import worth
from kwan_tui.rules.tips import tips
from kwan_tui.screens.floor import Floor
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.board import marked_word
from kwan_tui.widgets.dice import DICE, POSITION_NAMES
from kwan_tui.words.letters import ALPHABETS, letters
from kwan_tui.words.topics import topics_of

ROLL_FRAMES = 4
_ANY_LETTER = sorted(set("".join(ALPHABETS.values())) - set(ALPHABETS["ru"]))  # commands see the Latin layout


class RacingScene(KwanScene[Racing]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._floor = Floor(self.sitting, page.app.reminder(), page.draw_soon)
        self._doubted: tuple[int, CallWord] | None = None  # an unknown word, which a second Enter insists on
        self._nearest = ""
        self._examples: dict[int, str] = {}  # by the number of calls made
        if self.table.now < self.phase.hourglass.turned:
            page.animate_frames(ROLL_FRAMES, ROLL_SECONDS / ROLL_FRAMES)

    def finish(self) -> None:
        ended = self.view.phase
        if self._floor.word.text and isinstance(ended, Reviewing) and len(ended.round.calls) == DICE:
            # Their Enter may be on its way, and will find no round to be refused by.
            self.page.complaint = _("{name} took the last die first.", name=self.names[ended.round.calls[-1].seat])
        self._floor.release()

    def hourglass(self) -> Hourglass:
        return self.phase.hourglass

    # Keys.

    def editor(self) -> Editor | None:
        return None if self._floor.holder is None else self._floor.word

    def edited(self) -> None:
        self._doubted = None
        self._floor.touch()

    def escape(self) -> Command | None:
        busy = self._floor.word.text or (self.sitting.shared and self._floor.holder is not None)
        return on("escape", _("clear"), self._floor.release) if busy else None

    def commands(self) -> Sequence[Command]:
        holder, round = self._floor.holder, self.phase.round
        insist = [on("enter", _("insist"), self._insist)] if self._doubted else []
        if holder is None:
            if not self.sitting.seats:
                return ()
            return [
                *insist,
                digits(self.sitting.seats, _("your number, then a word"), self._take),
                on("0", _("pass"), self._no_floor_to_pass),
                each(_ANY_LETTER, self._no_floor),
            ]
        commands = insist or [on("enter", _("call"), lambda: self._call(holder))]
        if self._doubted and self.sitting.shared:  # the call is made, so the race is open to all again
            commands.append(digits(self.sitting.seats, "", self._take))
        if self._doubted and self._nearest:
            commands.append(on("right", _("take the spelling"), self._respell))
        elif holder not in self.phase.passed:
            commands.append(on("0", _("pass"), lambda: self._pass(holder)))
        if len(round.topics) > 1:
            commands.append(on("tab", _("topic"), self._next_topic))
            commands.append(each((f"topic {index}" for index in range(len(round.card))), self._name_topic))
        return commands

    def _take(self, seat: int) -> None:
        self._floor.release()
        self._floor.take(seat)
        self.edited()

    def _no_floor(self, _letter: int) -> None:
        raise Refusal(N_("Press your number first, then type the word."))

    def _no_floor_to_pass(self) -> None:
        raise Refusal(N_("To pass, press your number and then 0."))

    def _name_topic(self, index: int) -> None:
        self._floor.topic = self.phase.round.topics[index]
        self._floor.touch()

    def _next_topic(self) -> None:
        topics = self.phase.round.topics
        self._name_topic((topics.index(self._floor.topic) + 1) % len(topics) if self._floor.topic else 0)

    def _respell(self) -> None:
        self._floor.word.text = self._nearest
        self.edited()

    def _pass(self, seat: int) -> None:
        self._floor.release()
        self.table.act(seat, Pass())

    def _call(self, seat: int) -> None:
        call, self._floor.word.text = CallWord(self._floor.word.text, self._floor.topic), ""
        try:
            if call.word:
                self.table.act(seat, call)
        except UnknownWord as doubt:
            self._doubted, self._nearest = (seat, call), str(doubt.values.get("nearest", ""))
            self._floor.word.text = call.word
            self._floor.touch()
            raise
        finally:
            if not self._doubted:
                self._floor.release()

    def _insist(self) -> None:
        if self._doubted:
            (seat, call), self._doubted = self._doubted, None
            topic = self._floor.topic or call.topic
            self._floor.release()
            self.table.act(seat, replace(call, topic=topic, insist=True))

    # Drawing.

    def draw(self) -> None:
        board, wide, view, round = self.board(), self.page.wide, self.view, self.phase.round
        faces, position = self._tumbling() if self.page.animation.running else (round.faces, round.position)
        typed = letters(self._floor.word.text, view.config.language)
        takers = {call.die: (call.seat, self.names[call.seat]) for call in round.calls}
        board.show_dice(faces, takers, round.die_for(typed), wide=wide)
        board.rule.show_rule(position, rolled=view.config.special_die, wide=wide)
        board.show_card(round, self._floor.topic)
        board.show_players(view, round, self.table.typing, self.phase.passed, wide=wide)
        board.show_feed(round, self.names, wide=wide)
        board.entry.show(self._entry())

    def _tumbling(self) -> tuple[Sequence[Face], Position | None]:
        """Mere show: the dice come to rest one after another."""
        frame, round, config = self.page.animation.frame, self.phase.round, self.view.config
        tumbled = letter_dice(config.language).roll(Position.MIDDLE, Random(frame + self.view.round_number))
        faces = [
            round.faces[die] if die % ROLL_FRAMES < frame else Face(face.letter, 0) for die, face in enumerate(tumbled)
        ]
        return faces, None if config.special_die else round.position

    def _entry(self) -> Piece:
        holder = self._floor.holder
        if holder is None:
            return (_("Press your number, then type your word."), "$muted") if self.sitting.seats else ""
        word = marked_word(self._floor.word.text, self.phase.round.position, "bold $ink")
        return line((f" {self.names[holder]} ", seat_badge(holder)), " ", word, ("▏", "$cursor"))

    def prompt(self) -> Piece:
        round = self.phase.round
        if self.sitting.teaching and (example := self._example()):
            return line((_("For example: "), "$muted"), marked_word(example, round.position, "bold $ink"))
        if passed := sorted(self.phase.passed):
            return _("Passed: {names}.", names=", ".join(self.names[seat] for seat in passed))[:78]
        if not round.calls:
            return ""
        call = round.calls[-1]
        said = _("{name}: “{word}”, +{points}", name=self.names[call.seat], word=call.word, points=worth(round, call))
        topic = f"  ({call.topic}{'' if call.listed else '?'})" if call.topic else ""
        return line(self.page.about(call.seat, said), (topic, "$muted")).truncate(
            self.page.app.size.width - 2, ellipsis=True
        )

    def _example(self) -> str:
        """Until the learner has taken two dice."""
        round, config = self.phase.round, self.view.config
        if sum(self.plays(call.seat) for call in round.calls) >= 2:
            return ""
        if len(round.calls) not in self._examples:
            words = (tip.word for tip in tips(round, topics_of(config.language, config.pack)))
            self._examples[len(round.calls)] = min(words, key=len, default="")
        return self._examples[len(round.calls)]

    def explain(self) -> str:
        place = _(POSITION_NAMES[self.phase.round.position])
        how = _("Press your number first.") if self.sitting.shared else ""
        return (
            _(
                "Type a word that fits the card, and press Enter. Its {place} must be on one of the dice. "
                "Nothing is lost by a wrong try. For a word that is not on our lists, Tab names its topic. 0 passes; "
                "the round ends when everybody has.",
                place=place,
            )
            + f" {how}".rstrip()
        )

    def lesson_note(self) -> str:
        return _(
            "Type a word that fits ANY ONE of the card's three topics and STARTS with a letter on a die. "
            "The die is yours!"
        )
