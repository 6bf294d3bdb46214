"""A saved game, one event at a time. It shows the public view, so an unfinished game keeps its secrets."""

from collections.abc import Sequence

from core.engine.event_log import Entry, states
from core.engine.table import Table
from core.game import Game
from core.i18n import _
from core.store.history import SavedGame
from core.ui.pages.commands import Command, each, steps
from core.ui.pages.stack import PageStack
from core.ui.playing.sitting import Sitting
from core.ui.widgets.text_view import Piece


class ReplaySitting(Sitting):
    replaying = True

    def __init__(self, app: PageStack, saved: SavedGame) -> None:
        record, game, log = saved
        self._log = log if record.summary.finished else _unspoiling(game, log)
        super().__init__(Table(game, record.setup, app.clock, past=self._log[:1]), seats=())
        self._app = app
        self._step = 1

    def leave(self) -> None:
        self._app.back()

    def notice(self) -> Piece:
        return _(
            "REPLAY  {game}  {step} of {steps}", game=_(self.table.game.title), step=self._step, steps=len(self._log)
        )

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        return [
            steps("left", "right", _("step"), self._move),
            steps("up", "down", _("ten steps"), lambda by: self._move(10 * by)),
            each(("enter", " "), lambda _index: self._move(1)),
            each(("home", "end"), lambda end: self._move((2 * end - 1) * len(self._log)), "Home/End", _("first/last")),
        ]

    def _move(self, by: int) -> None:
        self._step = max(1, min(len(self._log), self._step + by))
        self._table.wind_to(self._log[: self._step])


def _unspoiling(game: Game, log: list[Entry]) -> list[Entry]:
    """An unfinished game can be resumed, so its replay stops short of a secret that is still in play."""
    rules = game.rules()
    safe = (count for count, state in enumerate(states(rules, log), 1) if not rules.spoils(state))
    return log[: max(safe, default=1)]


def start_replay(app: PageStack, saved: SavedGame) -> None:
    app.open(saved.game.page(ReplaySitting(app, saved)))
