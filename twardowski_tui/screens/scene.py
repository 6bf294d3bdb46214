"""What Twardowski's scenes share: the room with its side panel, or the table with its cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic

from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row
from core.i18n import _
from core.seats import Level
from core.ui.pages.commands import Command, each, on, places
from core.ui.playing.page import PlayPage
from core.ui.playing.scene import Phase, Scene
from core.ui.playing.sitting import Sitting
from core.ui.widgets.bot_face import Mood, bot_face, remark
from core.ui.widgets.text_view import Piece
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.artwork import drama
from twardowski_tui.rules.model import View
from twardowski_tui.screens.drawing import DrawingChoice
from twardowski_tui.suspects import AS_TWARDOWSKI, Feature
from twardowski_tui.tiles import COLUMNS, KEYS, Look
from twardowski_tui.widgets.board import CLICKS, PLAIN, Layout, Marks, board
from twardowski_tui.widgets.cards import gallery, hint_card, portrait
from twardowski_tui.widgets.inn import InnView, framed, worded_inn
from twardowski_tui.widgets.panel import NARROW, ROWS, Panel

SUSPECTS_BESIDE = (26, 47)  # the columns beside the picture, and the window's rows, that the portraits need


class InnPage(PlayPage[View]):
    """What outlasts a scene."""

    def __init__(self, sitting: Sitting) -> None:
        self.drawing = DrawingChoice(self)
        self.pointed_at: tuple[int, int] | None = None  # a seat and a portrait, from the last hint to the accusation
        super().__init__(sitting)


class InnScene(Scene[View, Phase], Generic[Phase]):
    page: InnPage
    cursor: int | None = None  # every scene starts without one

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self.reminder = page.app.reminder()

    def finish(self) -> None:
        self.reminder.cancel()

    @property
    def layout(self) -> Layout:
        return self.page.drawing.layout()

    @property
    def labels(self) -> str:
        """The tiles' keys on this player's keyboard."""
        return self.page.key_labels(KEYS).upper()

    @property
    def board_size(self) -> tuple[int, int]:
        return (PLAIN if self.page.app.settings.worded else self.layout).size

    def reader(self) -> int | None:
        """The seat whose secrets this screen may show just now."""
        return self.sitting.seats[0] if len(self.sitting.seats) == 1 else None

    @property
    def hints(self) -> Sequence[Feature | None]:
        view: View = self.table.view(self.reader())
        return view.hints

    @property
    def crosses_out(self) -> bool:
        """Whether the screen does the thinking for its reader."""
        config, reader = self.view.config, self.reader()
        return config.aid or (reader is not None and config.has_notebook(reader))

    def portraits(
        self,
        captions: Collection[Feature] = tuple(Feature),
        chosen: int | None = None,
        held: Mapping[int, tuple[int, str]] | None = None,
    ) -> list[Canvas]:
        view, cleared, held = self.view, self.hints if self.crosses_out else (), held or {}
        return [
            portrait(
                each,
                n,
                captions,
                aid=view.config.aid,
                crossed=each.odd in cleared,
                chosen=n == chosen,
                holder=held.get(n),
            )
            for n, each in enumerate(view.suspects)
        ]

    def bot_mood(self) -> tuple[int, Mood]:
        """Which bot's face is shown, and how it looks. Asked only where there are bots."""
        changer = self.view.changer
        return (changer, Mood.SLY) if changer in self.bots else (self.bots[0], Mood.READY)

    def buzzers(self) -> Mapping[int, str]:
        """The keys that the panel shows in place of seats' numbers."""
        return {}

    def show_room(self, canvas: Canvas, subject: object, *, suspects: bool = True) -> None:
        """The panel and the suspects go wherever the picture leaves room."""
        page = self.page
        roomy = page.wide and canvas.width <= PLAIN.across * COLUMNS
        tall = page.has_room(canvas.width + SUSPECTS_BESIDE[0], SUSPECTS_BESIDE[1]) and not roomy
        page.remove_class("-cards", "-honours")
        page.set_class(roomy, "-roomy")
        page.set_class(tall, "-tall")
        page.query_one(InnView).show_subject(framed(canvas) if roomy else canvas, subject)
        panel = Panel(self.view, self.names, self.buzzers())
        face = self._face(26 if roomy or tall else NARROW)
        text = (
            panel.under()
            if roomy
            else panel.over()
            if tall
            else panel.beside(titled=page.short, wanted_free=face.height)
        )
        page.text("panel").show(text)
        fits = text.plain.count("\n") + face.height < (10 if roomy or tall else ROWS)
        page.picture("face").show(face if fits else Canvas(()))
        wall = Canvas(())
        if suspects and (roomy or tall):
            wall = gallery(self.portraits(), gap=3, rows=2) if roomy else gallery(self.portraits(()), gap=1, rows=3)
        page.picture("suspects").show(wall.clickable("tab"))  # here they are only to look at: the digits are tiles

    def _face(self, width: int) -> Canvas:
        if not self.bots:
            return Canvas(())
        seat, mood = self.bot_mood()
        level = self.table.setup.seats[seat].bot or Level.NORMAL
        return bot_face(level, seat, mood, remark(mood, self.view.turn, self.table.now), width)

    def show_inn(
        self, looks: Sequence[Look], cursor: int | None = None, marks: Marks | None = None, subject: object = None
    ) -> None:
        """Other looks are painted whole, unless they are said to be the same subject."""
        layout, worded = self.layout, self.page.app.settings.worded
        labels, marks = self.labels, marks or {}
        canvas = (
            worded_inn(looks, cursor, marks, labels) if worded else board(looks, layout, cursor, marks, labels=labels)
        )
        self.show_room(canvas, subject or looks)

    def show_cards(self, *rows: Canvas) -> None:
        self.page.set_class(True, "-cards")
        self.page.picture("cards").show(in_a_column(list(rows), 2 if self.page.wide else 1))

    def show_mask(self, reader: int) -> None:
        """What the others see as they look away."""
        name = banner(self.names[reader], SEAT_COLOURS[reader], 76)
        self.show_cards(Canvas(drama("mask")[:30]).clickable(" "), name)

    def look_away(self, reader: int) -> Piece:
        told = _("For the eyes of {name} alone. Everybody else, look away!", name=self.names[reader])
        return self.page.about(reader, told)

    def reminders(self) -> list[Canvas]:
        """What goes under the suspects when one is to be picked: the cards, or just the notebook's words."""
        hints = self.hints
        if self.page.wide:
            return [in_a_row(self.hint_cards(hints), self.gap)]
        notes = Canvas.empty(76, 1)
        notes.centre(0, " · ".join(_(AS_TWARDOWSKI[hint]) for hint in hints if hint), "y", bold=True)
        return [notes] if any(hints) else []

    def hint_cards(self, hints: Sequence[Feature | None]) -> list[Canvas]:
        looked = list(enumerate(self.view.looked))
        return [
            hint_card(hint, card, [(seat, self.names[seat]) for seat, cards in looked if card in cards])
            for card, hint in enumerate(hints)
        ]

    @property
    def gap(self) -> int:
        """Between cards in a row."""
        return 6 if self.page.wide else 1

    def tile_commands(self, label: str, act: Callable[[int], None]) -> list[Command]:
        """Enter is listed whether or not there is a cursor yet: behind the curtain, even that must not show."""
        return [
            *self.tile_keys(label, act),
            self.arrows(_("and Enter")),
            on("enter", "", lambda: None if self.cursor is None else act(self.cursor)),
        ]

    def tile_keys(self, label: str, act: Callable[[int], None]) -> list[Command]:
        return [places(KEYS, act, _("Tile key"), label), each(CLICKS, act)]

    def arrows(self, label: str = "") -> Command:
        return each(("left", "up", "down", "right"), self._move, "←↑↓→", label)

    def _move(self, arrow: int) -> None:
        if self.cursor is None:
            self.cursor = 0
        elif self.page.app.settings.worded:
            self.cursor = (self.cursor + (-COLUMNS, -1, 1, COLUMNS)[arrow]) % len(KEYS)
        else:
            row, column = divmod(self.cursor, COLUMNS)
            across, down = ((-1, 0), (0, -1), (0, 1), (1, 0))[arrow]
            self.cursor = (row + down) % COLUMNS * COLUMNS + (column + across) % COLUMNS
