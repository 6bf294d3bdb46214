"""The first screen of `parlour`."""

import functools
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from textual.widget import Widget

from core.engine.registry import games
from core.game import Game
from core.graphics.canvas import Canvas, banner, in_a_column, in_a_row
from core.graphics.pixels import blank, enlarge
from core.i18n import Refusal, _
from core.store.history import Record, title_of
from core.ui.menu.group import Member
from core.ui.pages.commands import Command, each, on, steps
from core.ui.pages.page import Page
from core.ui.widgets.box import Centred
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import Piece, TextView, buttons

COVER = (36, 20)
SHELF = 2  # boxes shown at once


class Item(NamedTuple):
    label: str
    about: str
    run: Callable[[], object]


class MenuPage(Page):
    def __init__(self, member: Member) -> None:
        super().__init__()
        self._member, self._home = member, member.home
        self._games = list(games().values())
        self._unfinished: Record | None = None
        self._trouble = self._home.trouble
        try:
            self._unfinished = self._home.continuable()
        except Refusal as trouble:
            self._trouble = trouble
        self._cursor = len(self._games) if self._unfinished else 0

    def _items(self) -> list[Item]:
        """The pages behind these are imported when they are opened, so that the menu is up at once."""
        together = _("Everybody has a screen of their own. Whoever picks a game picks for all.")
        about = together if len(self._member.group.shown) > 1 else ""
        items = [Item(_(game.title), about, functools.partial(self._play, game)) for game in self._games]
        if record := self._unfinished:
            about = f"{title_of(record.game)}: {', '.join(record.players)}"
            items.append(Item(_("Continue"), about, functools.partial(self._resume, record.id)))
        if host := self._member.group.open_hosting:
            about = _("Friends join over SSH, each with a screen of their own.")
            items.append(Item(_("Host"), about, functools.partial(host, self.app)))
        return [
            *items,
            Item(_("History"), _("Past games, replays and records."), self._history),
            Item(_("How to play"), _("The rules, and a guided round of each game."), self._learn),
            Item(_("Settings"), _("Language (Язык, Język), colours and animations."), self._settings),
            Item(_("Daily"), _("Today's puzzle: the same for everybody, and one go."), self._daily),
        ]

    def heading(self) -> tuple[Piece, str]:
        return _("Tabletop games for the terminal"), ""

    def commands(self) -> Sequence[Command]:
        items = self._items()
        return [
            on("enter", _("choose"), items[self._cursor].run),
            steps("left", "right", _("move"), self._move),
            steps("shift+tab", "tab", "", self._move),
            each(("up", "down"), self._change_row),
            each("123456789"[: len(items)], self._choose),
            each((f"item {index}" for index in range(len(items))), self._choose),
        ]

    def escape(self) -> Command:
        return Command({"ctrl+q": self.app.exit}, "Ctrl+Q", _("quit"))

    def _move(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._items())

    def _change_row(self, down: int) -> None:
        if down and self._cursor < len(self._games):
            self._cursor = len(self._games)
        elif down:
            self._move(1)
        else:
            self._cursor = 0

    def _choose(self, index: int) -> None:
        self._cursor = index
        self._items()[index].run()

    def _play(self, game: Game) -> None:
        from core.ui.menu.learn import first_page

        self.app.open(first_page(self._member, game))

    def _resume(self, game_id: int) -> None:
        self._member.group.resume(self._home.history.load(game_id))

    def _daily(self) -> None:
        from core.ui.menu.daily import HomeDailyPage

        self.app.open(HomeDailyPage(self._member))

    def _history(self) -> None:
        from core.ui.menu.history import HistoryPage

        self.app.open(HistoryPage(self._member))

    def _learn(self) -> None:
        from core.ui.menu.learn import LearnPage

        self.app.open(LearnPage(self._member))

    def _settings(self) -> None:
        from core.ui.menu.settings import SettingsPage

        self.app.open(SettingsPage(self._home))

    def body(self) -> Iterable[Widget]:
        yield Centred(CanvasView("shelf"))
        yield TextView("items")
        yield TextView("note")

    def draw_body(self) -> None:
        self.picture("shelf").show(self._shelf())
        items = self._items()
        labels = {f"item {index}": item.label for index, item in enumerate(items) if index >= len(self._games)}
        self.text("items").show(buttons(labels, f"item {self._cursor}"))
        trouble = self.complaint or self._trouble
        self.text("note").show((str(trouble), "bold $bad") if trouble else items[self._cursor].about)

    def _shelf(self) -> Canvas:
        first = max(0, self._cursor - SHELF + 1) if self._cursor < len(self._games) else 0
        boxes = [self._box(index) for index in range(first, min(first + SHELF, len(self._games)))]
        title = banner("Parlour", "yoPvugt", 44)
        if self.wide:
            title = Canvas(enlarge(title.picture, 2))
        shelf = in_a_row(boxes, 8 if self.wide else 2)
        return in_a_column([title, shelf], int(self.wide))

    def _box(self, index: int) -> Canvas:
        game, chosen = self._games[index], index == self._cursor
        scale = 2 if self.has_room(160, 44) else 1
        width, height = COVER[0] * scale, COVER[1] * scale
        margin = 7 if self.wide and scale == 1 else 1
        box = Canvas.empty(width + 2 * margin, height // 2 + (10 if self.wide else 5))
        top = 2 if self.wide else 0.5
        box.put(blank(box.width, int(height + 4 * top + 1), "y" if chosen else "w"), 0, 0)
        if margin > 1:
            box.put(blank(box.width - 2, int(height + 4 * top - 2), "d"), 1, 0.5)
        box.put(enlarge(game.cover() or banner(_(game.title), "y", COVER[0]).picture, scale), margin, top)
        name_row = int(height // 2 + 2 * top)
        box.put(blank(box.width, 2, "y" if chosen else "w"), 0, name_row)
        box.centre(name_row, f"{'▶ ' * chosen}{index + 1}  {_(game.title)}", "k" if chosen else "x", bold=True)
        for row, text in enumerate(textwrap.wrap(_(game.blurb), box.width - 2), name_row + 1 + self.wide):
            box.centre(row, text, "x" if chosen else "S")
        return box.clickable(f"item {index}")
