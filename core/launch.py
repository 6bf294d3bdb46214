"""Runs the app on this terminal."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.household import Household
from core.i18n import N_, Refusal

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def launch(home: Household, start: Callable[["ParlourApp"], object], language: str | None = None) -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(N_("This needs a terminal. Over SSH, connect with ssh -t."))
    gc.disable()  # what is imported stays, so searching it for garbage is a waste now and later
    import asyncio

    from core.terminal.tmux import with_true_colour_checked
    from core.ui.app import ParlourApp

    gc.freeze()

    async def run() -> Exception | None:
        app = ParlourApp(
            start, home.settings, with_true_colour_checked(os.environ), language=language, driver=_driver()
        )
        app.painter.after_frame(gc.enable)
        await app.play()
        return app.crash

    try:
        crash = asyncio.run(run())
    finally:
        home.database.close()
    if crash:
        raise crash


def _driver() -> object:
    if os.name != "posix":
        return None  # Textual's own
    from core.terminal.posix import PosixDriver

    return PosixDriver
