"""This process's own terminal as a stream. It outlives broken input, a terminal that goes away, and one that stalls."""

import asyncio
import contextlib
import os
import queue
import select
import signal
import termios
import threading
import tty
from collections.abc import Iterator

from core.terminal.backlog import FrameSkipper
from core.terminal.codes import ENDING_SIGNALS, ENTER, LEAVE
from core.terminal.painter import PaintedApp
from core.terminal.stream import Stream

_IN, _OUT = 0, 1
_LAST_WORDS_WAIT = 5.0
_ERASE_LINE = b"\r\x1b[K"


class StandardOutput:
    """Written by a thread, so that a terminal that does not read stops no table."""

    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[bytes | threading.Event] = queue.SimpleQueue()
        self._given = self._written = 0
        threading.Thread(target=self._work, daemon=True).start()

    def write(self, data: bytes) -> None:
        self._given += len(data)
        self._queue.put(data)

    def unread(self) -> int:
        return self._given - self._written

    def drain(self) -> None:
        self._queue.put(done := threading.Event())
        done.wait(_LAST_WORDS_WAIT)

    def _work(self) -> None:
        while True:
            item = self._queue.get()
            if isinstance(item, threading.Event):
                item.set()
                continue
            data = item
            with contextlib.suppress(OSError):  # the reader notices that the terminal is gone
                while data:
                    try:
                        data = data[os.write(_OUT, data) :]
                    except BlockingIOError:  # another program has left the terminal non-blocking
                        select.select([], [_OUT], [])
            self._written += len(item)


def window_size() -> tuple[int, int]:
    """Never from COLUMNS and LINES, which go stale."""
    with contextlib.suppress(OSError):
        columns, rows = os.get_terminal_size(_IN)
        if columns and rows:
            return columns, rows
    return 80, 24


class PosixTerminal:
    """Give `stream.driver` to the app, and run it inside `held_by`."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._output = StandardOutput()
        self._skipper = FrameSkipper(self._output, self._loop, self._caught_up)
        self.stream = Stream(self._send, window_size(), self._loop)
        self._limit: tuple[int, int] | None = None
        self._parked = self._held = False

    @contextlib.contextmanager
    def held_by(self, app: PaintedApp) -> Iterator[None]:
        self._app, self._modes = app, termios.tcgetattr(_IN)
        self._loop.add_signal_handler(signal.SIGTSTP, self.suspend)
        self._loop.add_signal_handler(signal.SIGWINCH, self._resize)
        self._held = True
        self._take()
        try:
            yield
        finally:
            self._held = False
            if self._parked:
                self._output.write(_ERASE_LINE)
            self._loop.remove_reader(_IN)
            self._skipper.close()
            self._give_back()

    def limit_to(self, size: tuple[int, int] | None) -> None:
        """Draw no further than this, as when somebody sees the window through a smaller terminal."""
        if size != self._limit:
            self._limit = size
            self._resize()

    def park(self, words: str) -> None:
        """Leave the terminal as a shell has it, but for one line: then even `kill -9` leaves nothing to put right."""
        if self._held:
            self._output.write(LEAVE.encode())
            self._give_back()
        self._parked = True
        self._output.write(words.encode())

    def unpark(self) -> None:
        self._parked = False
        self._output.write(_ERASE_LINE + ENTER.encode())
        self._give_back()
        self._take()
        self._caught_up()

    def _send(self, data: bytes) -> None:
        if not self._parked:
            self._skipper.send(data)

    def suspend(self) -> None:
        """Stop as at Ctrl+Z. After `bg` it stops again, and comes back only in the foreground."""
        if self._parked or not self._app.is_running:  # it has left the screen already
            return
        self._output.write(LEAVE.encode())
        self._give_back()
        for name in ENDING_SIGNALS:  # the terminal is restored and the game saved, so these may end it as it is
            signal.signal(getattr(signal, name), signal.SIG_DFL)
        signal.raise_signal(signal.SIGSTOP)
        with contextlib.suppress(OSError):
            while os.tcgetpgrp(_IN) != os.getpgrp():
                signal.raise_signal(signal.SIGSTOP)
        self._take()
        self._output.write(ENTER.encode())
        self._resize()

    def _take(self) -> None:
        for name in ENDING_SIGNALS:
            self._loop.add_signal_handler(getattr(signal, name), self._app.exit)
        with contextlib.suppress(termios.error):
            if not self._parked:
                tty.setraw(_IN, termios.TCSANOW)
        self._loop.add_reader(_IN, self._read)

    def _give_back(self) -> None:
        self._output.drain()
        with contextlib.suppress(termios.error):
            termios.tcsetattr(_IN, termios.TCSANOW, self._modes)
            termios.tcflush(_IN, termios.TCIFLUSH)  # keys typed at the game are not for the shell

    def _resize(self) -> None:
        columns, rows = window_size()
        most_columns, most_rows = self._limit or (columns, rows)
        if self._held and (columns > most_columns or rows > most_rows):
            self._app.write("\x1b[2J")  # nothing paints what lies outside
        self.stream.resize(min(columns, most_columns), min(rows, most_rows))

    def _caught_up(self) -> None:
        self._app.call_later(self._app.catch_up)

    def _read(self) -> None:
        try:
            data = os.read(_IN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if self._parked and (data or os.isatty(_IN)):
            return  # a line typed there, or Ctrl+D
        if not data:  # the terminal is gone, and SIGHUP may never come
            self._loop.remove_reader(_IN)
            self._app.exit()
            return
        try:
            self.stream.feed(data)
        except Exception as error:
            self._app.fail(error)
