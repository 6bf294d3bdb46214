"""Games played at this terminal: new ones, rematches and saved ones."""

import gc
from collections.abc import Sequence
from random import Random

from core.engine.play_clock import Hold
from core.engine.preparation import open_when_prepared
from core.engine.table import Table
from core.game import Game
from core.i18n import _
from core.options import Setup
from core.store.history import SavedGame
from core.store.journal import GameJournal
from core.store.user_data import UserData
from core.ui.menu.settings import SettingsPage
from core.ui.pages.stack import PageStack
from core.ui.playing.sitting import MenuEntry, Sitting
from core.ui.widgets.text_view import Piece


class LocalSitting(Sitting):
    keeps_files = True

    def __init__(
        self, app: PageStack, home: UserData, table: Table, journal: GameJournal | None, seed: int | None = None
    ) -> None:
        super().__init__(table, table.setup.people)
        self.app, self.home = app, home
        self._journal = journal
        self._seed = seed

    def sit_down(self) -> None:
        self.app.go(self.table.game.page(self))
        self.app.painter.after_frame(lambda: open_when_prepared(self._table, self.app.fail))

    def leave(self) -> None:
        from core.ui.menu.main_menu import MenuPage

        self.app.go(MenuPage(self.home))

    def rematch(self) -> None:
        # A seeded evening stays repeatable, and still gets a new deal.
        seed = None if self._seed is None else Random(self._seed).getrandbits(64)
        start_game(self.app, self.home, self.table.game, self.table.setup, seed)
        self.app.painter.after_frame(gc.collect)  # closed pages are tangles of cycles, and would pile up

    def notice(self) -> Piece:
        return str(self._journal.trouble) if self._journal and self._journal.trouble else ""

    def menu(self) -> Sequence[MenuEntry]:
        return [(_("Settings"), lambda: self.app.open(SettingsPage(self.home))), (_("Start again"), self.rematch)]


def start_game(app: PageStack, home: UserData, game: Game, setup: Setup, seed: int | None = None) -> None:
    journal = GameJournal(home.database, game.name, setup)
    rules = game.rules(home.folder)
    table = Table(game, setup, app.clock, rules=rules, seed=seed, journal=journal, pauses_on_stall=True)
    LocalSitting(app, home, table, journal, seed).sit_down()


def resume_game(app: PageStack, home: UserData, saved: SavedGame) -> None:
    record, game, log = saved
    journal = GameJournal(home.database, game.name, record.setup, record.id, len(log))
    table = Table(
        game,
        record.setup,
        app.clock,
        rules=game.rules(home.folder),
        journal=journal,
        past=log,
        played=record.played,
        pauses_on_stall=True,
    )
    table.hold(Hold.PAUSED)
    LocalSitting(app, home, table, journal).sit_down()
