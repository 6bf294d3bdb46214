"""The app. `textual run --dev core.ui.app:ParlourApp` and Pilot start it with no arguments, at the menu."""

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

            def start(app: ParlourApp) -> None:
                from core.ui.menu.main_menu import MenuPage

                app.open(MenuPage(home))

        super().__init__(settings or Settings(), env, language, clock, driver)
        self._start = start

    def on_mount(self) -> None:
        self.link.ask()
        self._start(self)
