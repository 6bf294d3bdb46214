"""The installed commands on a real pseudo-terminal, for faults that live below Textual."""

import contextlib
import fcntl
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import termios
import time
import weakref
from pathlib import Path

import pytest

from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen, keystrokes

_OPEN = weakref.WeakSet()
PATIENCE = 60  # only so that a failing test ends


def installed(command):
    return str(Path(sys.executable).parent / command)


def missing(program):
    """Whether to skip a test that needs it. In CI nothing is skipped."""
    return not (shutil.which(program) or os.environ.get("CI"))


def ssh_to(port, code, key=None, *options):
    """The stock client, told to touch none of the user's own files."""
    if missing("ssh"):
        pytest.skip("needs the OpenSSH client")
    settings = ("StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}", "IdentityAgent=none", "LogLevel=ERROR",
                "IdentitiesOnly=yes", f"IdentityFile={key}" if key else "PubkeyAuthentication=no")  # fmt: skip
    return [
        "ssh",
        "-F",
        os.devnull,
        *(f"-o{each}" for each in settings),
        *options,
        "-p",
        str(port),
        f"{code}@127.0.0.1",
    ]


class Pty(Screen):
    def __init__(self, *command, size=(80, 24), cwd=None, controlling=True, **env):
        super().__init__(size)
        self.master, self.slave = os.openpty()
        self.attended = True  # if not, it reads and answers only while a test waits for it
        _OPEN.add(self)
        self._set_size(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        program = installed(command[0]) if Path(installed(command[0])).exists() else command[0]
        self.process = subprocess.Popen(
            [program, *map(str, command[1:])],
            stdin=self.slave, stdout=self.slave, stderr=self.slave, cwd=cwd, start_new_session=True,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **env},
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )  # fmt: skip

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for name in ("master", "slave"):
            if (descriptor := getattr(self, name)) is not None:
                os.close(descriptor)
                setattr(self, name, None)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def resize_to(self, columns, rows):
        self.resize(columns, rows)
        self._set_size(columns, rows)

    def read(self, seconds):
        """What arrives within this time, as soon as it does. The other terminals keep answering meanwhile."""
        until = time.monotonic() + seconds
        while True:
            live = {term.master: term for term in _OPEN if term.master is not None and (term is self or term.attended)}
            ready = select.select(live, [], [], max(0, until - time.monotonic()))[0]
            received = {master: live[master].receive(os.read(master, 1 << 16)) for master in ready}
            if self.master in received or time.monotonic() >= until:
                return received.get(self.master, b"")

    def receive(self, data):
        self.raw += data
        self.send(CURSOR_ANSWER * self.raw[-len(data) - len(CURSOR_QUERY) + 1 :].count(CURSOR_QUERY))  # it may be cut
        self.send(b"\x1b[0n" * self.raw[-len(data) - 3 :].count(b"\x1b[5n"))
        return data

    def idle(self, seconds):
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self.read(left)

    def send(self, data):
        while data:
            data = data[os.write(self.master, data) :]

    def press(self, *keys):
        for data in keystrokes(keys):
            self.send(data)
            self.idle(0.1 if data == b"\x1b" else 0.02)
        return self

    def shows(self, pattern, within=0.0):
        until = time.monotonic() + within
        while not (match := re.search(pattern, self.text, re.MULTILINE)) and time.monotonic() < until:
            self.read(0.05)
        return match

    def expect(self, pattern):
        match = self.shows(pattern, PATIENCE)
        assert match, f"{pattern!r} never showed:\n{self.text}"
        return match

    def step(self, *keys, until):
        """Press keys on a new screen, once it listens, and wait for the next."""
        self.idle(0.8)
        self.press(*keys)
        return self.expect(until)

    def signal(self, number):
        self.process.send_signal(number)

    def finish(self):
        until = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < until:
            self.read(0.05)
        while self.read(0.05):
            pass
        return self.process.poll()

    @property
    def restored(self):
        """Whether the modes, the main screen, the cursor and the mouse are as they were."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", bytes(self.raw)))
        expected = {b"1049": b"l", b"25": b"h", b"1000": b"l", b"1006": b"l", b"2004": b"l", b"7": b"h"}
        return expected.items() <= last.items() and termios.tcgetattr(self.slave) == self.modes_before


@contextlib.contextmanager
def headless_host(code="test-code", prefix=()):
    """Yields the process and its port."""
    command = [*prefix, installed("parlour"), "host", "--headless", "--port", "0", "--code", code]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, int(re.fullmatch(rf"ssh -p (\d+) {code}@127\.0\.0\.1\n", process.stdout.readline())[1])
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(PATIENCE)


def dice_letters(screen):
    """The letters of the dice that are still on the table."""
    return re.findall(r"(?<!\S)(\w)   [1-4](?!\S)", "\n".join(row[:61] for row in screen.text.split("\n")[6:17]))
