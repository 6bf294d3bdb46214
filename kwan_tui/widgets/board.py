"""The table during a round: the card, the dice, the players and the feed of calls."""

import functools
from collections.abc import Collection, Iterable, Sequence

from textual.content import Content
from textual.widget import Widget

from core.i18n import _
from core.ui.widgets.box import Box
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines
from core.ui.widgets.theme import seat_badge, seat_style
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.model import Round, View
from kwan_tui.rules.scoring import score, worth
from kwan_tui.widgets.dice import DICE, DieView, RuleView, Taker


def marked_word(word: str, position: Position, style: str, letter: str = "") -> Content:
    """The word, with the letters that count standing out; of several middle ones, the die's letter if given."""
    places = [index for index, character in enumerate(word) if character.isalpha()]
    content = line((word, style))
    counting = position.places(places)
    for index in [index for index in counting if word[index] == letter][:1] or counting:
        content = content.stylize("bold $ground on $gold", index, index + 1)
    return content


class Board(Box):
    def __init__(self) -> None:
        super().__init__()
        self.dice = [DieView(number) for number in range(DICE)]
        self.rule = RuleView("rule")
        self.card = TextView("card", real_text=True)
        self.players, self.feed, self.entry = map(TextView, ("players", "feed", "entry"))

    def compose(self) -> Iterable[Widget]:
        yield from (self.card, self.rule, Box(*self.dice, id="dice"), self.players, self.feed, self.entry)

    def show_dice(self, faces: Sequence[Face], takers: dict[int, Taker], lit: int | None = None, *, wide: bool) -> None:
        for number, (die, face) in enumerate(zip(self.dice, faces, strict=True)):
            die.show_die(face, 1 + wide, takers.get(number), lit=number == lit)

    def show_card(self, round: Round, named: str | None) -> None:
        if not round.card:
            self.card.show((_("Any word you like!"), "bold"))
            return
        topics = (
            clickable((f"▶ {topic} ◀", "bold $band") if topic == named else (topic, "bold"), f"topic {index}")
            if topic in round.topics
            else line((topic, "strike $faint"))
            for index, topic in enumerate(round.card)
        )
        self.card.show(lines(topics))

    def show_players(
        self, view: View, round: Round | None, typing: Collection[int] = (), passed: Collection[int] = (), *, wide: bool
    ) -> None:
        rows = []
        for seat, (name, total) in enumerate(zip(view.config.names, view.standing, strict=True)):
            gained = score(round, seat).total if round else 0
            mark = "…" if seat in typing else "–" if seat in passed else " "
            rows.append(_player_row(seat, mark, name, total, gained, view.config.target if wide else None))
        self.players.show(lines(rows))

    def show_feed(self, round: Round, names: Sequence[str], *, wide: bool) -> None:
        entries: list[Piece] = []
        for call in round.calls:
            tail = line((" ?" * (not call.listed), "bold $gold"), (f" +{worth(round, call)}", "$muted"))
            head = line((round.faces[call.die].letter.upper(), seat_badge(call.seat)), " ")
            if wide:
                head = line(head, column((names[call.seat], seat_style(call.seat)), 9), " ")
            width = 32 if wide else 19
            word = line((call.word, seat_style(call.seat)))
            word = word.truncate(width - 1 - head.cell_length - tail.cell_length, ellipsis=True)
            entries.append(column(line(head, word, tail), width))
        rows = 6 if wide else 3
        self.feed.show(lines(line(*entries[row::rows]) for row in range(rows)))


@functools.lru_cache(maxsize=256)
def _player_row(seat: int, mark: str, name: str, total: int, gained: int, target: int | None) -> Content:
    """With a target, it is wide and has a track."""
    row = line(
        (str(seat + 1), seat_badge(seat)),
        (mark, "bold"),
        column((name, seat_style(seat)), 14 if target else 10),
        column(str(total), 3, right=True),
        column((f"+{gained}" if gained else "", "$good"), 4, right=True),
    )
    return clickable(line(row, "  ", track(total + gained, target, seat, 22)) if target else row, str(seat + 1))


def track(points: int, target: int, seat: int, width: int) -> Content:
    """How far a seat has come."""
    done = min(width, round(width * points / target))
    return line(("━" * done, seat_style(seat)), ("─" * (width - done), "$faint"))
