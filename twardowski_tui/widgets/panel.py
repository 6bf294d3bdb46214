"""The players, the cards that each has looked at, and the notebook."""

import textwrap
from collections.abc import Mapping, Sequence

from msgspec import Struct
from textual.content import Content

from core.i18n import _, localised
from core.ui.widgets.text_view import Piece, clickable, column, line, lines, starred_name
from core.ui.widgets.theme import seat_badge, seat_style
from twardowski_tui.rules.model import PUZZLE_CHANGES, Seeking, View
from twardowski_tui.suspects import AS_TWARDOWSKI, HINT_CARDS, UNLIKE_TWARDOWSKI

NARROW, ROWS = 13, 20  # beside the small picture


class Panel(Struct):
    view: View
    names: Sequence[str]
    buzzers: Mapping[int, str]

    def beside(self, *, titled: bool, wanted_free: int) -> Content:
        """A narrow column. Where there is no title bar it also tells the turn and, if there is room, the room."""
        rows: list[Piece] = [self._heading(), *(row for player in self._players(NARROW - 3) for row in player)]
        aided = self.view.config.aid and len(rows) + len(self.view.suspects) + 2 <= ROWS
        rows += ["", *self._suspects()] if aided else ["", *self._notebook()] if self._notes() else []
        if titled:
            room = textwrap.wrap(localised(self.view.config.room), NARROW - 1)
            turn = (" " + _("Turn {number}", number=self.view.turn), "bold $gold")
            head: list[Piece] = [*((f" {part}", "$wood") for part in room), turn, ""]
            rows = (
                [*head, *rows]
                if len(head) + len(rows) <= ROWS - wanted_free
                else [turn, *(row for row in rows if row != "")]
            )
        return lines(rows)

    def over(self) -> Content:
        """Over the suspects: a line for each player, and two notes to a line."""
        notes = [line(column(line(" ", note), NARROW)) for note in self._notes()]
        pairs = [line(*notes[start : start + 2]) for start in range(0, len(notes), 2)]
        return lines([line(" " * 13, self._heading()), *(line(*player) for player in self._players(10)), *pairs])

    def under(self) -> Content:
        """Under the picture: a line for each player, and the notebook beside them."""
        left = [line(" " * 16, self._heading()), *(line(*player) for player in self._players(12))]
        notes = self._notebook() if self._notes() else []
        left += [Content()] * (len(notes) - len(left))
        return lines(line(column(row, 44), notes[n] if n < len(notes) else "") for n, row in enumerate(left))

    def _heading(self) -> Content:
        return line(" ", (_("Found") if self.view.config.daily else _("Hints seen"), "$muted"))

    def _players(self, name_width: int) -> list[tuple[Content, Content]]:
        config, players = self.view.config, []
        for seat, name in enumerate(self.names[:1] if config.daily else self.names):
            handicap = config.handicaps[seat] if config.handicaps else 0
            players.append(self._player(seat, starred_name(name, seat, handicap, name_width)))
        return players

    def _player(self, seat: int, name: Content) -> tuple[Content, Content]:
        view, looked = self.view, self.view.looked[seat]
        seen = [("■ ", seat_style(seat)) if card in looked else ("· ", "$faint") for card in range(HINT_CARDS)]
        if view.config.daily:
            marks = [("✓ ", "bold $good") if found else ("✗ ", "$bad") for found in view.found]
            seen = [*marks, *[("· ", "$faint")] * (PUZZLE_CHANGES - len(marks))]
        spent = isinstance(view.phase, Seeking) and not view.phase.may_guess(seat)
        badge = self.buzzers.get(seat, " ").upper() if self.buzzers else str(seat + 1)
        head = line("▶" if seat == view.changer else " ", (badge, seat_badge(seat)), " ", name)
        return clickable(head, f"seat {seat}"), line("  ", *seen, ("✗" if spent else " ", "bold $bad"))

    def _notes(self) -> list[Piece]:
        return [(_(AS_TWARDOWSKI[hint]), "$gold") for hint in self.view.hints if hint]

    def _suspects(self) -> list[Piece]:
        """What sets each apart, where their portraits have no room."""
        odd = (suspect.odd for suspect in self.view.suspects)
        marks = ((_(UNLIKE_TWARDOWSKI[each]), "strike $faint" if each in self.view.hints else "$gold") for each in odd)
        return [clickable(line(" ", row), "tab") for row in ((_("One suspect…"), "$muted"), *marks)]

    def _notebook(self) -> list[Piece]:
        return [line(" ", note) for note in ((_("Notebook"), "$muted"), *self._notes())]
