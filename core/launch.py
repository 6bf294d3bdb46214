"""Runs the app on this terminal, and reports a crash in one line."""

import asyncio
import os
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from core.errors import UserError
from core.home import write_private
from core.household import Household
from core.i18n import N_, Refusal

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def launch(home: Household, start: Callable[["ParlourApp"], object], language: str | None = None) -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(N_("This needs a terminal. Over SSH, connect with ssh -t."))
    from core.terminal.tmux import with_true_colour_checked
    from core.ui.app import ParlourApp

    async def run() -> Exception | None:
        app = ParlourApp(
            start, home.settings, with_true_colour_checked(os.environ), language=language, driver=_driver()
        )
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


def crash_line(error: BaseException, folder: Path) -> str:
    """Writes the report. The line names no cause, since an error's text may hold a game's secret."""
    if isinstance(error, UserError):
        return str(error)
    path = folder / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    try:
        write_private(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    except OSError:
        return str(Refusal(N_("Sorry, Parlour has crashed ({kind})."), kind=type(error).__name__))
    return str(Refusal(N_("Sorry, Parlour has crashed. The report is in {path}"), path=path))
