"""The players, the cards that each has looked at, and the notebook."""

from collections.abc import Sequence

from textual.content import Content

from core.i18n import _
from core.ui.widgets.text_view import Piece, clickable, column, line, lines
from core.ui.widgets.theme import seat_badge, seat_style
from twardowski_tui.rules.model import Seeking, View
from twardowski_tui.suspects import AS_TWARDOWSKI, HINT_CARDS


def _player(view: View, seat: int, name: str) -> tuple[Content, Content]:
    seen = (("■ ", seat_style(seat)) if card in view.looked[seat] else ("· ", "$faint") for card in range(HINT_CARDS))
    spent = isinstance(view.phase, Seeking) and not view.phase.may_guess(seat)
    head = line(
        "▶" if seat == view.changer else " ",
        (str(seat + 1), seat_badge(seat)),
        " ",
        column((name, seat_style(seat)), 10),
    )
    return clickable(head, f"seat {seat}"), line("  ", *seen, ("✗" if spent else " ", "bold $bad"))


def _notes(view: View) -> list[Piece]:
    if not (view.config.notebook and any(view.hints)):
        return []
    return [(_("Notebook"), "$muted"), *((_(AS_TWARDOWSKI[hint]), "$gold") for hint in view.hints if hint)]


def panel(view: View, names: Sequence[str], *, wide: bool) -> Content:
    """Beside the inn it is a narrow column; under the inn, a line for each player."""
    players = [_player(view, seat, name) for seat, name in enumerate(names)]
    notes = _notes(view)
    if not wide:
        rows: list[Piece] = [(" " + _("Hints seen"), "$muted"), *(row for player in players for row in player), ""]
        return lines([*rows, *(line(" ", note) for note in notes)])
    left = [line(" " * 15, (_("Hints seen"), "$muted")), *(line(*player) for player in players)]
    left += [Content()] * (len(notes) - len(left))
    return lines(line(column(row, 44), notes[n] if n < len(notes) else "") for n, row in enumerate(left))
