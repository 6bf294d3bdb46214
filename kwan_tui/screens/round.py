"""The board while the sand runs, whether words are typed or said aloud."""

import math

from core.i18n import _, language
from core.timer import Hourglass
from core.ui.playing.page import PlayPage
from core.ui.widgets.bot_face import STUCK_AFTER, Mood, remark
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Racing, View
from kwan_tui.rules.scoring import worth
from kwan_tui.rules.tips import tips
from kwan_tui.screens.scene import KwanScene
from kwan_tui.widgets.board import Board, marked_word
from kwan_tui.words.topics import topics_of

REACTION_SECONDS = 3.0


class RoundScene(KwanScene[Racing]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._drawn_from: dict[str, object] = {}
        self._examples: dict[int, str] = {}  # by the number of calls made
        self._next_second = page.app.reminder()
        self._last_call = len(self.phase.round.calls), self.table.now  # how many there were, and since when
        if self.table.now < self.phase.hourglass.turned + 1 and not self.table.held:
            page.ring()

    # For each way of calling to fill in.

    def lit_die(self) -> int | None:
        return None

    def named_topic(self) -> str | None:
        return None

    def entry(self) -> Piece:
        return ""

    def how_to_call(self) -> str:
        """For the lesson's first round."""
        return ""

    # The rest.

    def finish(self) -> None:
        self._next_second.cancel()

    def hourglass(self) -> Hourglass:
        return self.phase.hourglass

    def draw(self) -> None:
        board, view, round, now = self.board(), self.view, self.phase.round, self.table.now
        table, lit, topic = (self.table.step, board.measures, language()), self.lit_die(), self.named_topic()
        if self._changed("dice", table, lit):
            board.show_dice(round.faces, {call.die: (call.seat, self.names[call.seat]) for call in round.calls}, lit)
        if self._changed("round", table, topic):
            board.rule.show_rule(round.position, rolled=view.config.special_die, wide=self.page.wide)
            board.show_card(round, topic)
            board.show_feed(round, self.names)
        thinking = self.table.typing.union(self.bots)
        if self._changed("players", table, thinking):
            board.show_players(view, round, thinking, self.phase.passed)
        if self.bots:
            self._draw_bot(board)
        board.entry.show(self.entry())
        if (self.bots or self._head_start_left()) and not (self.table.held or self._next_second.pending):
            self._next_second.set(1.001 - (now - self.phase.hourglass.turned) % 1, self.page.draw_soon)

    def _changed(self, part: str, *facts: object) -> bool:
        """Most keys change the entry line alone, and a host draws for every key of every guest."""
        before, self._drawn_from[part] = self._drawn_from.get(part), facts
        return facts != before

    def _draw_bot(self, board: Board) -> None:
        """Of several, the one that called last."""
        calls, now, bots = self.phase.round.calls, self.table.now, self.bots
        if len(calls) != self._last_call[0]:
            self._last_call = len(calls), now
        quiet = now - self._last_call[1]
        bot = next((call.seat for call in reversed(calls) if call.seat in bots), bots[0])
        mood = Mood.STUCK if quiet > STUCK_AFTER else Mood.THINKING
        if calls and quiet < REACTION_SECONDS:
            mood = Mood.PLEASED if calls[-1].seat == bot else Mood.BEATEN
        board.show_bot(self.table.setup.seats, bot, mood, remark(mood, len(calls) + self.view.round_number, now))

    def _head_start_left(self) -> int:
        view, hourglass = self.view, self.phase.hourglass
        if not any(view.config.handicaps):
            return 0
        last = max(view.may_call_from(seat, hourglass) for seat in range(len(self.names)))
        return max(0, math.ceil(last - max(self.table.now, hourglass.turned)))

    def prompt(self) -> Piece:
        round, config = self.phase.round, self.view.config
        if left := self._head_start_left():
            seat = config.handicaps.index(max(config.handicaps))
            return self.page.about(seat, _("Head start for {name}: {seconds} s", name=self.names[seat], seconds=left))
        if self.sitting.teaching and (example := self._example()):
            return line((_("For example: "), "$muted"), marked_word(example, round.position, "bold $ink"))
        if passed := sorted(self.phase.passed):
            return _("Passed: {names}.", names=", ".join(self.names[seat] for seat in passed))[:78]
        if not round.calls:
            return ""
        call = round.calls[-1]
        word = f"{call.word} → {call.counted}" if call.counted else call.word or round.faces[call.die].letter.upper()
        said = _("{name}: “{word}”, +{points}", name=self.names[call.seat], word=word, points=worth(round, call))
        topic = f"  ({call.topic}{'' if call.listed else '?'})" if call.topic else ""
        return line(self.page.about(call.seat, said), (topic, "$muted")).truncate(
            self.page.app.size.width - 2, ellipsis=True
        )

    def _example(self) -> str:
        round, config = self.phase.round, self.view.config
        if len(round.calls) not in self._examples:
            words = (tip.word for tip in tips(round, topics_of(config.language, config.pack)))
            self._examples[len(round.calls)] = min(words, key=len, default="")
        return self._examples[len(round.calls)]

    def lesson_note(self) -> str:
        match self.phase.round.position:
            case Position.FIRST:
                return self.how_to_call()
            case Position.SECOND:
                return _("The white die shows 2. Now the SECOND letter of your word must be on a die. Take one!")
        return _("Now the white die asks for the LAST letter: your word must END with a die's letter. Take one!")
