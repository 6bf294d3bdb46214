"""A real tmux with stock settings, a shell in it, and real terminals attached. PARLOUR_TEST_TMUX names another tmux."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.pty import PATIENCE, Pty, missing

PROGRAM = os.environ.get("PARLOUR_TEST_TMUX", "tmux")
PROMPT = "ready>"
SMALL, LARGE = (80, 24), (150, 46)


class Session(contextlib.ExitStack):
    def __init__(self, login=()):
        """With `login`, the terminals attach from behind that ssh command."""
        if missing(PROGRAM):
            pytest.skip("needs tmux")
        super().__init__()
        self._login = login
        folder = self.enter_context(tempfile.TemporaryDirectory())  # pytest's own paths are too long for a socket
        self._tmux = [shutil.which(PROGRAM), "-S", f"{folder}/socket", "-f", os.devnull]
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        shell = ["env", f"PS1={PROMPT} ", f"PATH={path}", "bash", "--norc", "--noprofile", "+o", "history"]
        subprocess.run([*self._tmux, "new-session", "-d", "-s", "ours", *shell], check=True)
        self.callback(self.ask, "kill-server")

    def ask(self, *words):
        return subprocess.run([*self._tmux, *words], capture_output=True, text=True).stdout

    def attach(self, size=SMALL, *flags, features=(), kind=Pty):
        command = [*self._tmux, *features, "attach", *flags]
        if self._login:
            command = [self._login[0], "-t", "-oSendEnv=LANG", *self._login[1:], shlex.join(command)]
        return self.enter_context(kind(*command, size=size, COLORTERM=""))

    def pair(self, **options):
        clients = self.attach(SMALL, **options), self.attach(LARGE)
        for client in clients:
            client.expect(PROMPT)
        return clients

    def state(self):
        """All that Parlour must leave as it was."""
        options = (self.ask(command, *scope, "-t", "ours") for command in ("show-options", "show-hooks")
                   for scope in ((), ("-g",), ("-s",), ("-w",), ("-gw",), ("-p",)))  # fmt: skip
        return (
            self.ask("list-panes", "-a", "-F", "#{session_name} #{pane_id} #{pane_in_mode}"),
            sorted(self.ask("list-clients", "-F", "#{client_name} #{session_name} #{client_key_table}").splitlines()),
            self.ask("show-environment", "-t", "ours"),
            self.ask("list-keys"),
            *options,
        )

    def until(self, condition, client):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, client.text
            client.idle(0.1)

    def parlours_pid(self):
        shell = self.ask("display-message", "-p", "-t", "ours", "#{pane_pid}").strip()
        return int(subprocess.check_output(["pgrep", "-P", shell]))
