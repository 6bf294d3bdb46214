"""Runs Parlour on this terminal, and on those that share it."""

import contextlib
import functools
import gc
import os
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from core.i18n import N_, READER, Refusal
from core.store.user_data import UserData

if TYPE_CHECKING:
    from core.net.local.server import LocalServer
    from core.net.local.tmux import Survey, Tmux
    from core.ui.menu.group import TerminalGroup

MOST_RESTARTS = 5
Begin = Callable[["TerminalGroup"], object]


def need_a_terminal() -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(N_("This needs a terminal. Over SSH, connect with ssh -t."))


def launch(home: UserData, begin: Begin, language: str | None = None, screens: str = "auto") -> None:
    """`begin` says where everybody starts. It is called before any screen is up, so its refusal is one plain line."""
    need_a_terminal()
    if not language and home.settings.language != "auto":
        READER.get().language = home.settings.language
    gc.disable()  # what is imported stays, so searching it for garbage is a waste now and later
    tmux = survey = None
    if "TMUX" in os.environ and os.name == "posix":
        from core.net.local.tmux import Tmux

        tmux = Tmux(os.environ)
        survey = tmux.survey()  # before anything slow, while the last key pressed is still the command's Enter
    import asyncio

    import core.ui.app  # noqa: F401

    gc.freeze()
    try:
        # A library's warning would land on the screen.
        with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(nowhere):  # noqa: PTH123
            parting_lines = asyncio.run(_run(home, begin, language, screens, tmux, survey))
    finally:
        home.database.close()
    for text in parting_lines:
        print(text)


async def _run(
    home: UserData, begin: Begin, language: str | None, screens: str, tmux: "Tmux | None", survey: "Survey | None"
) -> list[str]:
    import asyncio
    import copy

    from core.cli.host import offer_hosting
    from core.hosting.guest import Guest, origin_of
    from core.ui.app import ParlourApp
    from core.ui.menu.group import Screens, TerminalGroup

    def start(app: ParlourApp) -> None:
        group.show(main, app)
        if home.trouble:
            app.complain(str(home.trouble))
        if group.multiplexer:
            tmux_screens.fit_the_smallest()

    async def settle_in() -> None:
        gc.enable()
        if pane:
            local_server().open()

    @functools.cache
    def local_server() -> "LocalServer":
        from core.net.local.server import LocalServer

        server = LocalServer(group, language)
        group.before_leaving.append(server.close)
        return server

    loop, env, pane = asyncio.get_running_loop(), _environment(tmux, survey), None
    if os.name == "posix":  # elsewhere, Textual's own driver
        from core.terminal.posix import PosixTerminal

        pane = PosixTerminal()

    def new_app() -> ParlourApp:
        app = ParlourApp(start, copy.copy(home.settings), env, language=language, driver=pane and pane.stream.driver)
        app.stop_process = pane.suspend if pane else None
        return app

    def fail(error: Exception) -> None:
        group.report_screen = None
        app.fail(error)

    app = new_app()
    group = TerminalGroup(home, loop, fail, lambda: app.exit())
    group.wanted = Screens(screens)
    group.main = main = group.add(Guest(f"session {os.getsid(0)}" if pane else "console", origin=origin_of(env)))
    group.after_first_screen(settle_in)
    offer_hosting(group)
    if tmux and survey and pane:
        from core.net.local.tmux_screens import TmuxScreens

        group.multiplexer = tmux_screens = TmuxScreens(tmux, survey, local_server(), pane)
        group.before_leaving.insert(0, tmux_screens.close)
    try:
        begin(group)
        for lives in reversed(range(MOST_RESTARTS + 1)):
            with pane.held_by(app) if pane else contextlib.nullcontext():
                await app.play()
            if not (app.crash and group.report_screen and lives):
                break
            group.report_screen(app.crash)  # the host's own screen is one more guest's: the tables play on
            app = new_app()
    finally:
        await group.leave()
    if app.crash:
        raise app.crash
    return group.parting_lines


def _environment(tmux: "Tmux | None", survey: "Survey | None") -> Mapping[str, str]:
    if not tmux:
        return os.environ
    from core.net.local.tmux import shared_environment

    return shared_environment(os.environ, survey)
