"""What the scenes of a review share: the list of words, and the verdict below it."""

from typing import Generic, TypeVar

from core.graphics.canvas import banner, in_a_column
from core.i18n import _
from core.ui.widgets.text_view import Piece, line
from kwan_tui.rules.model import Call, Challenged, Reason, Reviewing, Round, Ruling, Voting
from kwan_tui.screens.scene import KwanScene, quoted
from kwan_tui.widgets.sheet import WIDTH, dice_row, review_rows
from kwan_tui.words.reasons import why_likely

Hearing = TypeVar("Hearing", Reviewing, Challenged, Voting)


def _told(call: Call, ruling: Ruling) -> str:
    word = quoted(call.word)
    match ruling.reason, ruling.stands:
        case Reason.CONCEDED, _stands:
            return _("“{word}” is withdrawn.", word=word)
        case Reason.TABLE, _stands:
            return ""
        case Reason.VOTE, True:
            return _("The vote keeps “{word}”.", word=word)
        case Reason.VOTE, False:
            return _("The vote strikes “{word}” out.", word=word)
        case Reason.UNKNOWN, _stands:
            return _("“{word}” is struck out: the dictionary does not know it.", word=word)
        case Reason.MISFIT, _stands:
            return _("“{word}” is struck out: the referee finds that it does not fit.", word=word)
        case Reason.OVERRULED, _stands:
            return _("“{word}” stands. This game stays out of the records.", word=word)
        case Reason.DOUBT, True:
            return _("“{word}” stands: its caller had the benefit of the doubt.", word=word)
        case Reason.DOUBT, False:
            return _("“{word}” falls: the objector had the benefit of the doubt.", word=word)
    why = why_likely(ruling.evidence) if ruling.evidence else _("it is listed")
    return _("“{word}” stands: {why}.", word=word, why=why)


class HearingScene(KwanScene[Hearing], Generic[Hearing]):
    def draw_hearing(self, current: int | None, ruled: int | None = None) -> None:
        """With the verdict on one call, if any."""
        round: Round = self.phase.round
        doubt = self.view.doubt
        notes: list[Piece] = [""]
        if ruled is not None and (ruling := round.calls[ruled].ruling):
            notes = [line((_told(round.calls[ruled], ruling), "$wood")).truncate(WIDTH, ellipsis=True)]
        if doubt is not None and len(self.table.people) == 2 and not self.sitting.teaching:
            holder = _("When the referee cannot tell, {name} has the benefit of the doubt.", name=self.names[doubt])
            notes.append(self.page.about(doubt, holder))
        title = banner(_("Review"), "y", WIDTH)
        picture = in_a_column([title, dice_row(round, self.names)], 1) if self.page.wide else title
        self.sheet().show(picture, [*[""] * self.page.wide, *review_rows(round, self.names, current), "", *notes])

    def wrong_word(self) -> Call | None:
        """The one that a lesson's bot has called, until it has been settled."""
        calls = self.phase.round.calls if self.sitting.teaching else ()
        return next((call for call in calls if call.seat in self.bots and call.open_to_review), None)

    def lesson_note(self) -> str:
        return ""

    def explain(self) -> str:
        return _(
            "Words marked “?” are not on our lists. They stand unless somebody objects. Then the caller may "
            "withdraw the word, or the others vote. With only one opponent the referee decides on merit, and if it "
            "cannot tell, whoever has the benefit of the doubt wins and passes it on. Bots object to what the "
            "referee would strike out. K keeps a word as a house word, which counts at once from then on."
        )
