"""Asks tmux who is attached, and tells it what to do."""

import contextlib
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

_PATIENCE = 2.0
_CLIENT = ("client_name", "client_pid", "client_width", "client_height", "client_readonly", "client_control_mode",
           "status", "session_name", "window_id", "client_termname", "client_termfeatures")  # fmt: skip
_PANE = ("client_name", "session_id", "window_id", "pane_left", "pane_top", "destroy-unattached", "prefix")
_FEW_COLOURS = ("xterm", "xterm-color", "screen", "linux", "rxvt", "ansi", "vt100", "vt220")
_OWN_TO_A_CLIENT = ("SSH_CONNECTION", "LANG", "LC_ALL", "LC_MESSAGES", "NO_COLOR")


class Client(NamedTuple):
    name: str
    pid: int
    size: tuple[int, int]
    read_only: bool
    status_rows: int
    session_name: str
    window_id: str
    true_colour: bool
    few_colours: bool

    def environment(self) -> dict[str, str]:
        """Its colours as tmux knows them; and, where the system tells, the language and origin of its own login."""
        env = {name: os.environ[name] for name in _OWN_TO_A_CLIENT[1:] if name in os.environ}
        with contextlib.suppress(OSError):
            pairs = os.fsdecode(Path(f"/proc/{self.pid}/environ").read_bytes()).split("\0")
            own = {
                name: value for name, _, value in (pair.partition("=") for pair in pairs) if name in _OWN_TO_A_CLIENT
            }
            env = own if own.keys() & {"LANG", "LC_ALL"} else {**env, **own}
        # For a terminal without true colour tmux would map the colours itself, and turn brown to olive.
        term = "xterm" if self.few_colours else "xterm-256color"
        return {**env, "TERM": term, "COLORTERM": "truecolor" if self.true_colour else ""}

    @property
    def login(self) -> str:
        """Stays the same when somebody detaches and attaches again from one shell."""
        try:
            return f"session {os.getsid(self.pid)}"
        except OSError:
            return f"client {self.pid}"


class Survey(NamedTuple):
    """Parlour's own pane, and every terminal attached to the server."""

    typist: str  # the client on which a key was last pressed
    session_id: str
    window_id: str
    corner: tuple[int, int]  # of the pane in its window
    needs_a_client: bool  # the session is destroyed when the last one leaves it
    prefix: str
    clients: list[Client]

    @property
    def viewers(self) -> list[Client]:
        """Those that show Parlour's window, the typist first."""
        viewers = (client for client in self.clients if client.window_id == self.window_id)
        return sorted(viewers, key=lambda client: client.name != self.typist)


class Tmux:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._pane = env.get("TMUX_PANE", "")
        # The server's own program, since the one on the path may be of another version.
        server = Path("/proc", [*env["TMUX"].rsplit(",", 2), ""][1], "exe")
        self.program = "tmux"
        with contextlib.suppress(OSError):
            if server.readlink().name.startswith("tmux"):
                self.program = str(server)

    def run(self, *commands: Sequence[str]) -> str | None:
        """All in one go, so that nothing happens between them. None if one failed."""
        words = [word for command in commands for word in (*command, ";")][:-1]
        try:
            done = subprocess.run(
                [self.program, "-u", *words], stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
            )
        except (OSError, subprocess.TimeoutExpired):
            return None
        return None if done.returncode else done.stdout.decode(errors="replace")

    def survey(self) -> Survey | None:
        told = self.run(
            ("display-message", "-p", "-t", self._pane, _format(_PANE)), ("list-clients", "-F", _format(_CLIENT))
        )
        try:
            pane, *clients = (line.split("\t") for line in (told or "").splitlines())
            typist, session, window, left, top, destroy, prefix = pane
            found = [client for fields in clients if (client := _client(fields))]
            return Survey(typist, session, window, (int(left), int(top)), destroy not in ("0", "off"), prefix, found)
        except ValueError:
            return None


def _format(names: Sequence[str]) -> str:
    return "\t".join(f"#{{{name}}}" for name in names)


def _client(fields: Sequence[str]) -> Client | None:
    name, pid, width, height, read_only, control, status, session, window, term, features = fields
    if control == "1":  # a program, not a terminal
        return None
    status_rows = int(status) if status.isdigit() else int(status == "on")
    few = term in _FEW_COLOURS and "256" not in features
    size = int(width), int(height)
    return Client(name, int(pid), size, read_only == "1", status_rows, session, window, "RGB" in features, few)


def shared_environment(env: Mapping[str, str], survey: Survey | None) -> Mapping[str, str]:
    """Inside tmux, COLORTERM says nothing about the terminals that are attached now."""
    viewers = survey.viewers if survey else []
    return {**env, "COLORTERM": "truecolor" if viewers and all(client.true_colour for client in viewers) else ""}
