"""A round in which words are typed."""

from textual.content import Content

from core.i18n import _
from core.ui.widgets.text_view import Piece, column, line
from core.ui.widgets.theme import seat_badge, seat_style
from kwan_tui.screens.calling import CallingScene
from kwan_tui.widgets.board import marked_word
from kwan_tui.widgets.dice import POSITION_NAMES
from kwan_tui.words.letters import LONGEST_WORD, letters


class RacingScene(CallingScene):
    def lit_die(self) -> int | None:
        typed = "" if self.floor.holder is None else letters(self.floor.word.text, self.view.config.language)
        return self.phase.round.die_for(typed)

    def named_topic(self) -> str | None:
        return self.floor.topic

    def entry(self) -> Piece:
        holder, text = self.floor.holder, self.floor.word.text
        if holder is None and text:
            return line((" ? ", "bold $ground on $bad"), " ", self.floor.word.shown(LONGEST_WORD + 1, "$muted"))
        if holder is None:
            return (_("Press your number, then type your word."), "$muted") if self.sitting.seats else ""
        word = self.floor.word.with_caret(marked_word(text, self.phase.round.position, "bold $ink"))
        entry = line((f" {self.names[holder]} ", seat_badge(holder)), " ", word)
        if not self.floor.queue:
            return entry
        room = self.board().measures.line - entry.cell_length
        names = (line(" ", (self.names[seat], seat_style(seat))) for seat in self.floor.queue)
        waiting = line((_("next:"), "$muted"), Content(",").join(names)).truncate(room - 2, ellipsis=True)
        return line(entry, column(waiting, room - 1, right=True))

    def prompt(self) -> Piece:
        return (str(self.loss), "bold $gold") if self.loss else super().prompt()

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

    def how_to_call(self) -> str:
        if self.sitting.shared:
            return _(
                "Press YOUR NUMBER, then type a word that fits ANY ONE of the topics and STARTS with a die's letter, "
                "then Enter. Take two dice!"
            )
        return _(
            "Type a word that fits ANY ONE of the topics and STARTS with a die's letter, then Enter. Take two dice!"
        )
