"""Runs the app on this terminal."""

import contextlib
import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.cli.host import offer_hosting
from core.i18n import N_, Refusal
from core.store.user_data import UserData

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def launch(home: UserData, start: Callable[["ParlourApp"], object], language: str | None = None) -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(N_("This needs a terminal. Over SSH, connect with ssh -t."))
    gc.disable()  # what is imported stays, so searching it for garbage is a waste now and later
    import asyncio

    from core.terminal.tmux import with_true_colour_checked
    from core.ui.app import ParlourApp

    gc.freeze()

    async def run() -> Exception | None:
        env = with_true_colour_checked(os.environ)
        holding: contextlib.AbstractContextManager[None]
        if os.name == "posix":
            from core.terminal.posix import PosixTerminal

            terminal = PosixTerminal()
            app = ParlourApp(start, home.settings, env, language=language, driver=terminal.stream.driver)
            app.stop_process = terminal.suspend
            holding = terminal.held_by(app)
        else:  # on Textual's own driver
            app, holding = ParlourApp(start, home.settings, env, language=language), contextlib.nullcontext()
        offer_hosting(app, home)
        app.painter.after_frame(gc.enable)
        with holding:
            await app.play()
        return app.crash

    try:
        # A library's warning would land on the screen.
        with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(nowhere):  # noqa: PTH123
            crash = asyncio.run(run())
    finally:
        home.database.close()
    if crash:
        raise crash
