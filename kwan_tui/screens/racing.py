"""While the sand runs."""

from collections.abc import Sequence
from random import Random

from textual.content import Content

from core.i18n import _, language
from core.timer import Hourglass
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, column, line
from core.ui.widgets.theme import seat_badge, seat_style
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.model import ROLL_SECONDS, View
from kwan_tui.rules.scoring import worth
from kwan_tui.rules.tips import tips
from kwan_tui.screens.calling import CallingScene
from kwan_tui.supplies import letter_dice
from kwan_tui.widgets.board import marked_word
from kwan_tui.widgets.dice import POSITION_NAMES
from kwan_tui.words.letters import LONGEST_WORD, letters
from kwan_tui.words.topics import topics_of

ROLL_FRAMES = 4


class RacingScene(CallingScene):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._examples: dict[int, str] = {}  # by the number of calls made
        self._drawn_from: dict[str, object] = {}
        if self.table.now < self.phase.hourglass.turned:
            page.animate_frames(ROLL_FRAMES, ROLL_SECONDS / ROLL_FRAMES)

    def hourglass(self) -> Hourglass:
        return self.phase.hourglass

    def draw(self) -> None:
        board, wide, view, round = self.board(), self.page.wide, self.view, self.phase.round
        faces, position = self._tumbling() if self.page.animation.running else (round.faces, round.position)
        typed = "" if self.floor.holder is None else letters(self.floor.word.text, view.config.language)
        lit, table = round.die_for(typed), (self.table.step, wide, language())
        if self._changed("dice", table, faces, lit):
            takers = {call.die: (call.seat, self.names[call.seat]) for call in round.calls}
            board.show_dice(faces, takers, lit, wide=wide)
        if self._changed("round", table, position, self.floor.topic):
            board.rule.show_rule(position, rolled=view.config.special_die, wide=wide)
            board.show_card(round, self.floor.topic)
            board.show_feed(round, self.names, wide=wide)
        if self._changed("players", table, self.table.typing):
            board.show_players(view, round, self.table.typing, self.phase.passed, wide=wide)
        board.entry.show(self._entry())

    def _changed(self, part: str, *facts: object) -> bool:
        """Most keys change the entry line alone, and a host draws for every key of every guest."""
        before, self._drawn_from[part] = self._drawn_from.get(part), facts
        return facts != before

    def _tumbling(self) -> tuple[Sequence[Face], Position | None]:
        """Mere show: the dice come to rest one after another."""
        frame, round, config = self.page.animation.frame, self.phase.round, self.view.config
        tumbled = letter_dice(config.language).roll(Position.MIDDLE, Random(frame + self.view.round_number))
        faces = [
            round.faces[die] if die % ROLL_FRAMES < frame else Face(face.letter, 0) for die, face in enumerate(tumbled)
        ]
        return faces, None if config.special_die else round.position

    def _entry(self) -> Piece:
        holder, text = self.floor.holder, self.floor.word.text
        if holder is None and text:
            return line((" ? ", "bold $ground on $bad"), " ", self.floor.word.shown(LONGEST_WORD + 1, "$muted"))
        if holder is None:
            return (_("Press your number, then type your word."), "$muted") if self.sitting.seats else ""
        word = self.floor.word.with_caret(marked_word(text, self.phase.round.position, "bold $ink"))
        entry = line((f" {self.names[holder]} ", seat_badge(holder)), " ", word)
        if not self.floor.queue:
            return entry
        room = (113 if self.page.wide else 78) - entry.cell_length
        names = (line(" ", (self.names[seat], seat_style(seat))) for seat in self.floor.queue)
        waiting = line((_("next:"), "$muted"), Content(",").join(names)).truncate(room - 2, ellipsis=True)
        return line(entry, column(waiting, room - 1, right=True))

    def prompt(self) -> Piece:
        round = self.phase.round
        if self.loss:
            return str(self.loss), "bold $gold"
        if self.sitting.teaching and (example := self._example()):
            return line((_("For example: "), "$muted"), marked_word(example, round.position, "bold $ink"))
        if passed := sorted(self.phase.passed):
            return _("Passed: {names}.", names=", ".join(self.names[seat] for seat in passed))[:78]
        if not round.calls:
            return ""
        call = round.calls[-1]
        word = f"{call.word} → {call.counted}" if call.counted else call.word
        said = _("{name}: “{word}”, +{points}", name=self.names[call.seat], word=word, points=worth(round, call))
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
