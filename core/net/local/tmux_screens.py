"""Gives each terminal attached to Parlour's tmux session a screen of its own.

Each is switched to a session of its own, whose one pane runs a pump. Nothing of the user's own sessions or options is
touched, and a terminal is taken back when its pump ends, so even `kill -9` leaves nothing behind.

Sessions are killed by name, never by `destroy-unattached`: with that option, tmux 3.3a crashes if any client, even a
command's, ends while the session's client is detaching.
"""

import asyncio
import functools
import itertools
import os
import sys

from core.hosting.guest import Guest, origin_of
from core.i18n import _
from core.net.local import pump
from core.net.local.prefix_key import PrefixKey
from core.net.local.server import LocalServer, LocalTerminal
from core.net.local.tmux import Client, Survey, Tmux
from core.terminal.codes import ARE_YOU_THERE_BEHIND_TMUX
from core.terminal.posix import PosixTerminal
from core.ui.app import ParlourApp
from core.ui.menu.group import Member

LOOK_EVERY = 0.5  # tmux tells a pane nothing of who attaches


# The shell outlives a pump that is killed. Its facts come in the environment, so that `pkill -f parlour` spares it.
# It then waits for the answer to any last question, which would be typed into the user's shell.
_PUMP_AND_RETURN = """"$PYTHON" -I -S "$PUMP" "$SOCKET" "$OWN" || sleep 1
"$PROGRAM" switch-client -E -c "$CLIENT" -t "$BACK"; "$PROGRAM" kill-session -t "=$OWN\""""


class TmuxScreens:
    def __init__(self, tmux: Tmux, survey: Survey, server: LocalServer, pane: PosixTerminal) -> None:
        self.is_split = False
        self._tmux, self._survey, self._server, self._pane = tmux, survey, server, pane
        self._group = server.group
        self._first = {client.name: client.login for client in survey.viewers}.get(survey.typist)
        self._own: dict[str, tuple[Client, LocalTerminal]] = {}  # by the name of the session made for it
        self._numbers = itertools.count(1)
        self._commands = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._changes = 0
        self._possible = not survey.needs_a_client and (len(survey.viewers) < 2 or server.open())
        self._watching = asyncio.create_task(self._watch())

    @property
    def terminals(self) -> list[bool]:
        return [not client.read_only for client in self._attached()] if self._possible else []

    def _attached(self) -> list[Client]:
        """Those at Parlour's own window or at one of its sessions, first whoever started it."""
        prefix = f"parlour-{os.getpid()}-"
        others = [client for client in self._survey.clients if client.session_name.startswith(prefix)]
        return sorted([*self._survey.viewers, *others], key=lambda client: client.login != self._first)

    def split(self) -> None:
        if self._possible and self._server.open():
            self.is_split = True
            self._pane.park(_("Parlour is giving each terminal a screen of its own…"))
            self._give_screens()

    def unsplit(self) -> None:
        self.is_split = False
        for _client, terminal in self._own.values():
            terminal.send_off()
        self._own.clear()
        self._pane.unpark()

    def copy(self, text: str, member: Member | None = None) -> None:
        theirs = [client for client, terminal in self._own.values() if terminal.member is member]
        if clients := self._attached() if member in (None, self._group.main) else theirs:
            self._tmux.run(*(("set-buffer", "-w", "-t", client.name, "--", text) for client in clients))

    async def close(self) -> None:
        self._watching.cancel()
        for _client, terminal in self._own.values():
            terminal.send_off()
        await asyncio.gather(*self._tasks)

    def fit_the_smallest(self) -> None:
        """On one screen the window follows whoever typed last, and a smaller terminal sees its top left corner."""
        viewers, (left, top) = self._survey.viewers, self._survey.corner
        rooms = [(client.size[0] - left, client.size[1] - client.status_rows - top) for client in viewers]
        if self._group.main and (app := self._group.main.app):
            app.status_rows = max((client.status_rows for client in viewers), default=0)
        smallest = (
            (max(1, min(room[0] for room in rooms)), max(1, min(room[1] for room in rooms))) if rooms[1:] else None
        )
        self._pane.limit_to(smallest)

    async def _watch(self) -> None:
        try:
            while True:
                await asyncio.sleep(LOOK_EVERY)
                async with self._commands:
                    changes, survey = self._changes, await asyncio.to_thread(self._tmux.survey)
                if survey and changes == self._changes and not self._tasks:  # else it is out of date already
                    self._follow(survey)
        except Exception as error:
            self._group.fail(error)

    def _follow(self, survey: Survey) -> None:
        before, self._survey = self.terminals, survey
        if self.is_split:
            if not self._end_forsaken_sessions() and self._give_screens():
                self._group.changed()
            return
        self.fit_the_smallest()
        if self.terminals != before:
            self._group.terminals_attached()

    def _end_forsaken_sessions(self) -> bool:
        """Whoever attached to one meanwhile is sent home, and gets a screen at the next look."""
        home, places = self._survey.session_id, {client.pid: client.session_name for client in self._survey.clients}
        forsaken = [name for name, (client, _terminal) in self._own.items() if places.get(client.pid) != name]
        for name in forsaken:
            owner, terminal = self._own.pop(name)
            if owner.pid not in places:
                terminal.send_off()  # its pump may never have connected
            for stray in (client for client in self._survey.clients if client.session_name == name):
                self._later(terminal, ("switch-client", "-E", "-c", stray.name, "-t", home))
            self._later(terminal, ("kill-session", "-t", f"={name}"))
        return bool(forsaken)

    def _give_screens(self) -> bool:
        self._own = {name: pair for name, pair in self._own.items() if not pair[1].far.gone}
        served = {client.pid for client, _terminal in self._own.values()}
        fresh = [client for client in self._attached() if client.pid not in served]
        for client in fresh:
            name, env = f"parlour-{os.getpid()}-{next(self._numbers)}", client.environment()
            guest = Guest(client.login, read_only=client.read_only, origin=origin_of(env))
            terminal = self._server.expected[name] = self._server.add(guest, client.size, env)
            terminal.filter_keys = PrefixKey(self._survey.prefix, functools.partial(self._prefixed, client, terminal))
            terminal.start(
                self._server.language, _ask_the_real_terminal, functools.partial(self._quit, client, terminal)
            )
            self._own[name] = client, terminal
            self._changes += 1
            self._later(terminal, *self._move(client, name), undo=("kill-session", "-t", f"={name}"))
        return bool(fresh)

    def _move(self, client: Client, name: str) -> list[tuple[str, ...]]:
        home, own = self._survey.session_id, f"={name}:"
        home_exists = f"#{{S:#{{?#{{==:#{{session_id}},{home}}},1,}}}}"
        back = f"switch-client -E -c '{client.name}' -t '{home}'"
        facts = {"PYTHON": sys.executable, "PUMP": pump.__file__, "SOCKET": self._server.path, "OWN": name,
                 "PROGRAM": self._tmux.program, "CLIENT": client.name, "BACK": home}  # fmt: skip
        program = *(f"-e{key}={value}" for key, value in facts.items()), "/bin/sh", "-c", _PUMP_AND_RETURN
        options = {"status": "off", "mouse": "off"}
        if not client.read_only:  # whose keys never reach us, so that only tmux can detach it
            # No key of tmux's works here, or its list of sessions would show the others' secrets.
            options |= {"prefix": "None", "prefix2": "None", "key-table": "parlour"}
        return [
            ("new-session", "-d", "-E", "-s", name, "-x", str(client.size[0]), "-y", str(client.size[1]), *program),
            *(("set-option", "-t", own, option, value) for option, value in options.items()),
            ("set-option", "-w", "-t", own, "remain-on-exit", "on"),
            ("set-option", "-w", "-t", own, "window-size", "latest"),
            ("set-option", "-w", "-t", own, "pane-border-status", "off"),
            ("set-option", "-q", "-w", "-t", own, "allow-passthrough", "on"),  # always on before tmux 3.3
            (  # for a shell that is killed too; tmux does not always notice
                "set-hook",
                "-t",
                own,
                "pane-died",
                f"if-shell -F '{home_exists}' {{ {back} }} ; kill-session -t '={name}'",
            ),
            ("switch-client", "-E", "-c", client.name, "-t", own),
        ]

    def _later(self, terminal: LocalTerminal, *commands: tuple[str, ...], undo: tuple[str, ...] = ()) -> None:
        async def run() -> None:
            async with self._commands:
                if await asyncio.to_thread(self._tmux.run, *commands) is None and undo:
                    terminal.send_off()
                    await asyncio.to_thread(self._tmux.run, undo)

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)

    def _detach(self, client: Client, terminal: LocalTerminal) -> None:
        own = [("kill-session", "-t", f"={name}") for name, pair in self._own.items() if pair[1] is terminal]
        self._later(terminal, ("detach-client", "-t", client.name), *own)

    def _quit(self, client: Client, terminal: LocalTerminal) -> None:
        if self._group.only_watches(terminal.member):
            self._detach(client, terminal)
        else:
            self._group.quit()

    def _prefixed(self, client: Client, terminal: LocalTerminal, key: bytes) -> None:
        if key == b"d":
            self._detach(client, terminal)
        elif app := terminal.far.app:
            app.run_here(lambda: app.complain(_("Of tmux's keys, only d (detach) works while you have a screen each.")))


def _ask_the_real_terminal(app: ParlourApp) -> None:
    app.link.question = ARE_YOU_THERE_BEHIND_TMUX
