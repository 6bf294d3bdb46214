"""What belongs to the person who started Parlour: settings and saved games. Guests never get one."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from core.game import Game
from core.i18n import Refusal
from core.options import Value
from core.seats import Level
from core.store.database import Database
from core.store.history import History
from core.store.settings import LastSetup, Settings, read_settings, write_settings


class UserData:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder / "parlour.db")
        self.history = History(self.database)
        self.trouble: Refusal | None = None
        self._settings_path = folder / "settings.json"
        self._unreadable = False
        try:
            self.settings = read_settings(self._settings_path)
        except Refusal as trouble:
            self.settings, self.trouble, self._unreadable = Settings(), trouble, True

    def remember(self, game: Game, people: Sequence[str], bots: Sequence[Level], chosen: Mapping[str, Value]) -> None:
        kept = {
            option.name: chosen[option.name] for option in game.options if option.remembered and option.name in chosen
        }
        self.settings.last[game.name] = LastSetup(list(people), list(bots), kept)
        self.save_settings()

    def save_settings(self) -> None:
        """A file that could not be read is left for its owner to mend."""
        if not self._unreadable:
            try:
                write_settings(self._settings_path, self.settings)
            except Refusal as trouble:
                self.trouble = trouble
