"""The table during a round: the card, the dice, the players and the feed of calls."""

import functools
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from core.graphics.canvas import Canvas
from core.i18n import _
from core.seats import Seat
from core.ui.widgets.bot_face import FACE_ROWS, Mood, bot_face
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, clickable, column, line, lines, starred_name
from core.ui.widgets.theme import seat_badge, seat_style
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.model import Round, View
from kwan_tui.rules.scoring import score, worth
from kwan_tui.widgets.card import CardView, headline
from kwan_tui.widgets.dice import DICE, DieView, RuleView, Taker


def marked_word(word: str, position: Position, style: str, letter: str = "") -> Content:
    """The word, with the letters that count standing out; of several middle ones, the die's letter if given."""
    places = [index for index, character in enumerate(word) if character.isalpha()]
    content = line((word, style))
    counting = position.places(places)
    for index in [index for index in counting if word[index] == letter][:1] or counting:
        content = content.stylize("bold $ground on $gold", index, index + 1)
    return content


class Measures(NamedTuple):
    """In cells, as kwan.tcss lays the board out."""

    card: tuple[int, int]  # for the large letters
    feed: tuple[int, int]
    line: int
    beside: int  # rows for the players and a bot's face
    zoom: int  # of the dice


SHORT = Measures((78, 4), (59, 2), 78, 8, 1)
USUAL = SHORT._replace(feed=(59, 3))
WIDE = Measures((118, 11), (95, 3), 118, 12, 2)
HUGE = WIDE._replace(card=(156, 22))
FEED_COLUMNS = 3
SIDE = 19


class Board(Box):
    def __init__(self) -> None:
        super().__init__()
        self.measures = USUAL
        self.dice = [DieView(number) for number in range(DICE)]
        self.card, self.rule, self.face = CardView(), RuleView("rule"), CanvasView("face")
        self.players, self.feed, self.entry = map(TextView, ("players", "feed", "entry"))

    def compose(self) -> Iterable[Widget]:
        side = Box(self.rule, self.players, self.face, id="side")
        yield from (self.card, Box(*self.dice, id="dice"), side, self.feed, self.entry)

    def show_dice(self, faces: Sequence[Face], takers: dict[int, Taker], lit: int | None = None) -> None:
        for number, (die, face) in enumerate(zip(self.dice, faces, strict=True)):
            die.show_die(face, self.measures.zoom, takers.get(number), lit=number == lit)

    def show_title(self, text: str) -> None:
        """On the card, in place of topics."""
        self.card.show([(text, "bold")], headline((text,), *self.measures.card))

    def show_card(self, round: Round, named: str | None) -> None:
        if not round.card:
            self.show_title(_("Any word you like!"))
            return
        topics = [
            clickable((f"▶ {topic} ◀", "bold $ink on $band") if topic == named else (topic, "bold"), f"topic {index}")
            if topic in round.topics
            else line((topic, "strike $faint"))
            for index, topic in enumerate(round.card)
        ]
        self.card.show(topics, headline(round.topics, *self.measures.card))

    def show_players(
        self, view: View, round: Round | None, typing: Collection[int] = (), passed: Collection[int] = ()
    ) -> None:
        rows, blank_rows = [], int(view.config.seats + FACE_ROWS < SHORT.beside)
        handicaps = view.config.handicaps or (0,) * view.config.seats
        for seat, (name, total) in enumerate(zip(view.config.names, view.standing, strict=True)):
            gained = score(round, seat).total if round else 0
            mark = "»" if seat in typing else "–" if seat in passed else " "
            rows.append((seat, mark, name, handicaps[seat], total, gained))
        self.players.styles.height = blank_rows + len(rows)
        self.players.show(_player_rows(blank_rows, *rows))

    def show_bot(self, seats: Sequence[Seat], bot: int | None, mood: Mood, said: str) -> None:
        """Its face goes under the players, if they leave room."""
        level = None if bot is None or len(seats) + FACE_ROWS > self.measures.beside else seats[bot].bot
        self.face.show(bot_face(level, bot, mood, said, SIDE) if level else Canvas(()))

    def show_feed(self, round: Round, names: Sequence[str]) -> None:
        """The latest calls, as many as fit."""
        width, rows = self.measures.feed[0] // FEED_COLUMNS, self.measures.feed[1]
        entries: list[Piece] = []
        for call in round.calls[-FEED_COLUMNS * rows :]:
            tail = line((" ?" * (not call.listed), "bold $gold"), (f" +{worth(round, call)}", "$muted"))
            head = line((round.faces[call.die].letter.upper(), seat_badge(call.seat)), " ")
            if self.measures.zoom > 1 and call.word:
                head = line(head, column((names[call.seat], seat_style(call.seat)), 9), " ")
            word = line((call.word or names[call.seat], seat_style(call.seat)))
            word = word.truncate(width - 1 - head.cell_length - tail.cell_length, ellipsis=True)
            entries.append(column(line(head, word, tail), width))
        self.feed.show(lines(line(*entries[row::rows]) for row in range(rows)))


@functools.lru_cache(maxsize=64)
def _player_rows(blank_rows: int, *players: tuple[int, str, str, int, int, int]) -> Content:
    """Every screen of a table shows the same, anew whenever somebody starts or stops typing."""
    return lines([*[""] * blank_rows, *(_player_row(*player) for player in players)])


@functools.lru_cache(maxsize=256)
def _player_row(seat: int, mark: str, name: str, handicap: int, total: int, gained: int) -> Content:
    row = line(
        (str(seat + 1), seat_badge(seat)),
        (mark, "bold"),
        starred_name(name, seat, handicap, 10),
        column(str(total), 3, right=True),
        column((f"+{gained}" if gained else "", "$good"), 4, right=True),
    )
    return clickable(row, str(seat + 1))
