"""The set-up form. It starts as it was last left, so playing again is one key."""

import functools
from collections.abc import Mapping, Sequence

from core.game import Game
from core.graphics.pixels import Picture
from core.i18n import _
from core.options import File, Setup, Value, completed
from core.seats import LONGEST_NAME, Level, Seat, seat_all
from core.store.settings import LastSetup
from core.store.user_data import UserData
from core.ui.menu.option_rows import bot_rows, option_rows
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import seat_style

LONGEST_PATH = 1000


class SetupPage(FormPage):
    def __init__(
        self,
        home: UserData,
        game: Game,
        given: Mapping[str, Value] | None = None,
        bots: Sequence[Level] = (),
        seed: int | None = None,
    ) -> None:
        super().__init__()
        self._home, self._game, self._seed = home, game, seed
        last = home.settings.last.get(game.name, LastSetup(["", ""]))
        self._bots = list(bots or last.bots)[: game.most_seats - 1]
        people = (last.people or [""])[: 1 if bots and game.name not in home.settings.last else None]
        self._people = [Editor(LONGEST_NAME) for _name in people[: game.most_seats - len(self._bots)]]
        for editor, name in zip(self._people, people, strict=False):
            editor.insert(name[:LONGEST_NAME])
        self._chosen = {**last.values, **(given or {})}
        files = (option.name for option in game.options if isinstance(option, File))
        self._texts = {name: Editor(LONGEST_PATH, str(self._chosen.get(name, ""))) for name in files}
        self.cursor = 1

    def heading(self) -> tuple[Piece, str]:
        return _(self._game.title).upper(), _("New game")

    def illustration(self) -> Picture | None:
        return self._game.cover()

    def explain(self) -> str:
        here = _("Type the players' names, change any option with ← and →, and press Enter to start.")
        return f"{here}\n\n{_(self._game.how_to_play)}"

    def note(self, row: Row) -> Piece:
        if self._game.lesson and self._game.name not in self._home.settings.learnt and row.editor in self._people:
            return lines([row.about, (_("New here? F2 plays a guided round of about a minute."), "bold $gold")])
        return row.about

    def rows(self) -> Sequence[Row]:
        setup = self._setup([Seat(name) for name in self._names()] + list(seat_all((), self._bots)))
        return [
            Row(_("People"), _("How many people play at this screen."), str(len(self._people)), step=self._recount),
            *(
                Row(
                    (" " + _("{number} Name", number=seat + 1), seat_style(seat)),
                    _("Type a name."),
                    name,
                    editor=editor,
                )
                for seat, (editor, name) in enumerate(zip(self._people, self._names(), strict=True))
            ),
            *bot_rows(setup, self._bots, self._game.most_seats - len(self._people)),
            *option_rows(self._game, setup, self._chosen.__setitem__, self._texts),
            Row(_("Start"), run=self._start, apart=True),
        ]

    def enter(self, row: Row) -> Command:
        following = self._people[self.cursor : self.cursor + 1] if self.cursor else []
        if row.editor and row.editor.text and following and not following[0].text:
            return on("enter", _("next name"), lambda: self.move(1))
        return on("enter", _("start"), self._start)

    def commands(self) -> Sequence[Command]:
        commands = list(super().commands())
        if lesson := self._game.lesson:
            commands.append(on("f2", _("learn"), functools.partial(self._learn, lesson)))
        return commands

    def _learn(self, lesson: Setup) -> None:
        from core.ui.menu.lesson import start_lesson

        start_lesson(self.app, self._home, self._game, lesson)

    def _names(self) -> list[str]:
        return [editor.text or _("Player {number}", number=seat + 1) for seat, editor in enumerate(self._people)]

    def _recount(self, by: int) -> None:
        count = max(1, min(self._game.most_seats - len(self._bots), len(self._people) + by))
        self._people = [*self._people, Editor(LONGEST_NAME)][:count]
        if count + len(self._bots) < self._game.fewest_seats:
            self._bots.append(Level.NORMAL)

    def _setup(self, seats: Sequence[Seat]) -> Setup:
        self._chosen.update({name: editor.text.strip() for name, editor in self._texts.items()})
        return completed(self._game.options, Setup(tuple(seats), self._chosen))

    def _start(self) -> None:
        from core.ui.menu.local_sitting import start_game

        setup = self._setup(seat_all(self._names(), self._bots))
        self._game.check(setup)
        start_game(self.app, self._home, self._game, setup, self._seed)
        self._home.remember(self._game, [editor.text for editor in self._people], self._bots, self._chosen)
