"""The rows with which a host offers files to the tables, and takes them back."""

import functools

from core.engine.registry import games
from core.game import Game
from core.hosting.lobby import Lobby
from core.i18n import _
from core.options import File
from core.ui.menu.file_browser import FileBrowser
from core.ui.pages.form import Row
from core.ui.pages.stack import PageStack


def offer_rows(app: PageStack, lobby: Lobby) -> list[Row]:
    def browse(game: Game, option: File) -> None:
        def offer(path: str) -> None:
            lobby.offers.add(game, option.name, path)
            lobby.tell()

        latest = next(reversed(lobby.offers.of(game, option.name).values()), "")
        app.open(FileBrowser(game, option, None, latest, offer))

    rows = []
    for game in games().values():
        for option in (each for each in game.options if isinstance(each, File)):
            about = _("For tables of {game}. Guests see the file's name, and not its path.", game=_(game.title))
            label = _("{what}: offer a file", what=_(option.label))
            rows.append(Row(label, about, run=functools.partial(browse, game, option)))
            rows += [
                Row(
                    _("Take back “{name}”", name=name),
                    _("A game in play keeps it."),
                    run=functools.partial(lobby.withdraw, game, option.name, name),
                    key=(game.name, option.name, name),
                )
                for name in lobby.offers.of(game, option.name)
            ]
    return rows
