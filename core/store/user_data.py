"""What belongs to the person who started Parlour: settings and saved games. Guests never get one."""

from collections.abc import Sequence
from pathlib import Path

from core.game import Game
from core.i18n import Refusal
from core.options import Setup
from core.seats import Level
from core.store.database import Database
from core.store.history import History, Record
from core.store.settings import LastSetup, Settings, read_settings, write_settings

REMEMBERED_NAMES = 32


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

    def live_games(self) -> set[int]:
        """Those that some Parlour is playing now."""
        from core.store.live import live_games

        return live_games(self.folder)

    def continuable(self) -> Record | None:
        """The latest unfinished game that nobody is playing. Raises Refusal."""
        return self.history.last_unfinished(self.live_games())

    def remember(self, game: Game, people: Sequence[str], bots: Sequence[Level], chosen: Setup) -> None:
        """`people` are the names as they were typed, which may be blank."""
        names = [option.name for option in game.options if option.remembered and option.name in chosen.values]
        handicaps = {name: steps for name, steps in zip(people, chosen.handicaps, strict=False) if name and steps}
        kept = {name: chosen.values[name] for name in names}
        self.settings.last[game.name] = LastSetup(list(people), list(bots), kept, handicaps)
        self.save_settings()

    def name_of(self, name: str, origin: str) -> str:
        """The name that somebody has today, or else the one last used from their address."""
        return name or self.settings.names.get(origin, "")

    def remember_names(self, people: Sequence[tuple[str, str]]) -> None:
        """Each by origin and name. An address that two of them share tells nothing."""
        origins = [origin for origin, _ in people]
        fresh = {origin: name for origin, name in people if origin and name and origins.count(origin) == 1}
        if len(people) > 1 and not fresh.items() <= self.settings.names.items():
            kept = [(origin, name) for origin, name in self.settings.names.items() if name not in fresh.values()]
            self.settings.names = dict([*kept, *fresh.items()][-REMEMBERED_NAMES:])
            self.save_settings()

    def save_settings(self) -> None:
        """A file that could not be read is left for its owner to mend."""
        if not self._unreadable:
            try:
                write_settings(self._settings_path, self.settings)
            except Refusal as trouble:
                self.trouble = trouble
