"""The paper between rounds: the review list and the score sheet."""

from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.widget import Widget

from core.graphics.canvas import Canvas, in_a_row
from core.i18n import _
from core.ui.widgets.box import Box, Centred
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines
from core.ui.widgets.theme import seat_badge, seat_style
from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Call, Reason, Round, Scored, View
from kwan_tui.rules.scoring import POSITION_BONUS, worth
from kwan_tui.widgets.board import marked_word
from kwan_tui.widgets.dice import COLOURS, die_canvas

WIDTH = 76


class Sheet(Box):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self._text = CanvasView(), TextView("sheet", real_text=True)

    def compose(self) -> Iterable[Widget]:
        yield Centred(self._picture)
        yield Centred(self._text)

    def show(self, picture: Canvas, rows: Iterable[Piece]) -> None:
        self._picture.show(picture)
        self._text.show(lines(rows))


def dice_row(round: Round, names: Sequence[str]) -> Canvas:
    calls = (round.taken_by(die) for die in range(len(round.faces)))
    takers = [(call.seat, names[call.seat]) if call and not call.struck else None for call in calls]
    return in_a_row([die_canvas(*each[:2], 1, each[2]) for each in zip(round.faces, COLOURS, takers, strict=True)])


def _status(call: Call) -> Piece:
    if call.kept and not call.struck:
        return _("to be kept"), "$good"
    if call.open_to_review:
        return _("? house word") if call.house else _("? unlisted"), "bold $gold"
    if call.ruling is None:
        return _("listed") if call.word else _("stands"), "$good"
    if call.struck and call.ruling.reason is Reason.TABLE:
        return _("handed back"), "$bad"
    return (_("struck out"), "$bad") if call.struck else (_("stands"), "$good")


def _outline(round: Round, call: Call) -> str:
    """All that is known of a word that was said aloud."""
    outline = {Position.FIRST: "{}···", Position.SECOND: "·{}··", Position.MIDDLE: "··{}··", Position.LAST: "···{}"}
    return outline[round.position].format(round.faces[call.die].letter)


def review_rows(round: Round, names: Sequence[str], current: int | None) -> list[Piece]:
    rows: list[Piece] = []
    for index, call in enumerate(round.calls):
        style = "strike $faint" if call.struck else "bold $cursor" if index == current else "$ink"
        row = line(
            ("▶ " if index == current else "  ", "$cursor"),
            (f" {round.faces[call.die].letter.upper()} ", seat_badge(call.seat)),
            " ",
            column((names[call.seat], seat_style(call.seat)), 12),
            " ",
            column((call.word or _outline(round, call), style), 21),
            " ",
            column((call.topic or "", "$muted"), 21),
            " ",
            column(_status(call), 13),
        )
        rows.append(clickable(row, f"call {index}"))
    return rows


def score_rows(view: View, scored: Scored, room: int) -> list[Piece]:
    """A line of arithmetic for each seat, with its words and its track where there is room."""
    round, names = scored.round, view.config.names
    heads = ((_("dice"), 24), (_("bonus"), 9), (_("12th die"), 10), (_("round"), 8), (_("total"), 10))
    rows: list[Piece] = [
        line(" " * 15, *(column((text, "$muted"), width, right=n > 0) for n, (text, width) in enumerate(heads)))
    ]
    tips, has_goal = _tip_rows(scored), not (view.config.daily or view.config.guided)
    each = (room - 1 - len(tips)) // len(names)
    for seat, score in enumerate(scored.scores):
        each_die = POSITION_BONUS[round.position] + view.config.bonus_of(seat)
        bonus = f"+ {len(score.dice)}×{each_die}" + "★" * bool(score.handicap_bonus) if each_die and score.dice else ""
        dice = " + ".join(map(str, score.dice)) or "0"
        rows.append(
            line(
                (str(seat + 1), seat_badge(seat)),
                " ",
                column((names[seat], seat_style(seat)), 13),
                column(dice if len(dice) <= 24 else dice.replace(" ", ""), 24),
                column(bonus, 9, right=True),
                column(f"+ {score.last_die_bonus}" if score.last_die_bonus else "", 10, right=True),
                column((f"= {score.total}", "bold"), 8, right=True),
                column(
                    line((str(view.standing[seat]), seat_style(seat)), (f"/{view.config.target}" * has_goal, "$faint")),
                    10,
                    right=True,
                ),
            )
        )
        words = [
            line((word, "strike $faint") if call.struck else (f"{word} {worth(round, call)}", "$muted"))
            for call in round.calls
            if call.seat == seat and (word := call.word or round.faces[call.die].letter.upper())
        ]
        indent = " " * 15
        said = _flowed(words, ", ", WIDTH - 15, max(1, min(3, each - 1 - has_goal)))
        more = [*said, *[_track(view.standing[seat], view.config.target, seat, WIDTH - 15)] * has_goal, Content()]
        rows += [line(indent, row) for row in more[: each - 1]]
    return rows + tips


def _flowed(items: Sequence[Content], gap: str, width: int, most: int) -> list[Content]:
    """Rows of whole items. An ellipsis stands for those that find no room."""
    rows = [Content()]
    for item in items:
        joined = line(rows[-1], (gap, "$muted"), item) if rows[-1] else item
        if joined.cell_length <= width - 2 or not rows[-1]:
            rows[-1] = joined
        elif len(rows) < most:
            rows.append(item)
        else:
            rows[-1] = line(rows[-1], (" …", "$muted"))
            break
    return rows


def _tip_rows(scored: Scored) -> list[Piece]:
    if not scored.tips:
        return []
    round = scored.round
    words = [marked_word(tip.word, round.position, "$ink", round.faces[tip.die].letter) for tip in scored.tips]
    return [(_("Words for the dice that nobody took:"), "$muted"), *_flowed(words, "  ", WIDTH, 3)]


def _track(points: int, target: int, seat: int, width: int) -> Content:
    """How far a seat has come."""
    done = min(width, round(width * points / target))
    return line(("━" * done, seat_style(seat)), ("─" * (width - done), "$faint"))
