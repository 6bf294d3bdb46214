"""The app. `textual run --dev core.ui.app:ParlourApp` and Pilot start it with no arguments, at the menu."""

import functools
import os
from collections.abc import Callable, Mapping
from typing import Any

from core.store.folder import home_folder
from core.store.settings import Settings
from core.store.user_data import UserData
from core.timer import Clock
from core.ui.pages.stack import PageStack


class ParlourApp(PageStack, inherit_bindings=False, inherit_css=False):
    """One terminal's screens. `start` opens the first page."""

    CSS_PATH = "parlour.tcss"

    def __init__(
        self,
        start: Callable[["ParlourApp"], object] | None = None,
        settings: Settings | None = None,
        env: Mapping[str, str] = os.environ,
        *,
        language: str | None = None,
        clock: Clock | None = None,
        driver: Any = None,
    ) -> None:
        if start is None:
            home = UserData(home_folder())
            settings = settings or home.settings

            start = functools.partial(_menu_alone, home)
        super().__init__(settings or Settings(), env, language, clock, driver)
        self._start = start

    def on_mount(self) -> None:
        self._start(self)
        self.link.ask()


def _menu_alone(home: UserData, app: ParlourApp) -> None:
    from core.hosting.guest import Guest
    from core.ui.menu.group import TerminalGroup

    group = TerminalGroup(home, app.clock, app.fail, app.exit)
    group.main = group.add(Guest())
    group.show(group.main, app)
