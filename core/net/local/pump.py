"""Joins this terminal to a running Parlour, and knows nothing but bytes and its size.

tmux runs this file by its path, in an interpreter with no site packages, so that it starts in a few milliseconds.
Each message to Parlour is a letter, two bytes of length, and that many bytes.
"""

import contextlib
import os
import select
import signal
import socket
import struct
import sys
import termios
import tty
from collections.abc import Iterator

HELLO, KEYS, SIZE = b"H", b"K", b"S"
HEADER, SIZES = struct.Struct("!cH"), struct.Struct("!HH")
_LONGEST_ADDRESS = 100  # bytes; a socket's path has little room
_LAST_ANSWER_WAIT, _MOST_OPEN = 0.5, 4


@contextlib.contextmanager
def short_address(path: str) -> Iterator[str]:
    """Yields a name for the socket at this path, however deep its folder."""
    if len(os.fsencode(path)) <= _LONGEST_ADDRESS:
        yield path
    else:
        folder, name = os.path.split(path)
        with contextlib.chdir(folder):
            yield name


def connect(path: str) -> socket.socket:
    sock = socket.socket(socket.AF_UNIX)
    try:
        with short_address(path) as address:
            sock.connect(address)
    except OSError:
        sock.close()
        raise
    return sock


def _answers(typed: bytes) -> int:
    """Counted by their last bytes, since tmux hands one over key by key."""
    return typed.count(b"n") + typed.count(b"R")


def pump(sock: socket.socket, hello: dict[str, str]) -> bytes:
    """Until either side hangs up. Gives the last bytes that were shown."""

    def send(kind: bytes, data: bytes) -> None:
        sock.sendall(HEADER.pack(kind, len(data)) + data)

    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    for number in (signal.SIGWINCH, signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, lambda *_: None)
    modes, shown, asked = termios.tcgetattr(0), b"", 0
    tty.setraw(0)
    with contextlib.suppress(OSError):
        send(SIZE, SIZES.pack(*os.get_terminal_size(0)))
        send(HELLO, os.fsencode("\0".join(f"{name}={value[:200]}" for name, value in hello.items())))
        while True:
            ready = select.select([0, sock.fileno(), woken], [], [])[0]
            if woken in ready:
                if set(os.read(woken, 64)) != {signal.SIGWINCH}:
                    break
                send(SIZE, SIZES.pack(*os.get_terminal_size(0)))
            if 0 in ready:
                if not (typed := os.read(0, 4096)):
                    break
                asked = max(0, asked - _answers(typed))
                send(KEYS, typed)
            if sock.fileno() in ready:
                if not (data := sock.recv(1 << 16)):
                    break
                shown, asked = (shown + data)[-1024:], min(_MOST_OPEN, asked + data.count(b"[5n") + data.count(b"[6n"))
                sys.stdout.buffer.write(data)
                sys.stdout.flush()
    with contextlib.suppress(OSError, termios.error):
        # An answer that is still on its way would be typed into the shell.
        while asked > 0 and select.select([0], [], [], _LAST_ANSWER_WAIT)[0] and (typed := os.read(0, 4096)):
            asked -= _answers(typed)
        termios.tcsetattr(0, termios.TCSAFLUSH, modes)
    return shown


if __name__ == "__main__":
    with contextlib.suppress(OSError):
        pump(connect(sys.argv[1]), {"ticket": sys.argv[2]})
