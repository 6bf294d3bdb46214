"""Finds the Parlours that this account has running. Each listens on a socket in the user's private folder."""

import contextlib
import os
import socket
from pathlib import Path

from core.i18n import N_, Refusal
from core.store.folder import running_folder
from core.terminal.codes import LEAVE

_HEEDED = ("TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_MESSAGES", "TMUX", "STY", "SSH_CONNECTION")


def _newest(home: Path) -> socket.socket | None:
    from core.net.local.pump import connect

    found = []
    for path in running_folder(home).glob("*.socket"):
        with contextlib.suppress(OSError):
            found.append((path.stat().st_mtime, path))
    for _, path in sorted(found, reverse=True):
        with contextlib.suppress(OSError):
            try:
                return connect(str(path))
            except ConnectionRefusedError:  # left by a process that was killed
                path.unlink()
    return None


def join(home: Path, language: str | None) -> None:
    if os.name != "posix":
        raise Refusal(N_("parlour join needs Linux or macOS. Here, use parlour host and ssh."))
    from core.net.local.pump import pump

    if not (sock := _newest(home)):
        raise Refusal(N_("This account has no table open here. Start parlour, kwan or twardowski first."))
    hello = {name: os.environ[name] for name in _HEEDED if name in os.environ}
    with sock:
        shown = pump(sock, {**hello, "session": str(os.getsid(0)), "language": language or ""})
    if LEAVE.encode() not in shown:  # one of the two was killed
        with contextlib.suppress(OSError):
            os.write(1, LEAVE.encode())
