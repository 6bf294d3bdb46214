"""Textual's POSIX driver, made to outlive broken input and a terminal that goes away."""

import contextlib
import os
import select
import signal
import sys
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from core.terminal.codes import ENDING_SIGNALS, MOUSE_ON
from core.terminal.input import InputReader


class _Output:
    """Standard output that never raises: Textual's writer thread would die, and the app hang behind it."""

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with contextlib.suppress(OSError):
            while data:
                try:
                    data = data[os.write(1, data) :]
                except BlockingIOError:  # another program has left the terminal non-blocking
                    select.select([], [1], [])

    def flush(self) -> None:
        pass


class PosixDriver(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._file = _Output()  # type: ignore[assignment]
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._leave_on_signals()

    def _leave_on_signals(self) -> None:
        for name in ENDING_SIGNALS:
            self._loop.add_signal_handler(getattr(signal, name), self._app.exit)

    def write(self, data: str) -> None:
        # The kitty keyboard protocol reports keys in a way of its own, and no key here needs it.
        if not (data.startswith(("\x1b[>", "\x1b[<")) and data.endswith("u")):
            super().write(data)

    def _enable_mouse_support(self) -> None:
        self.write(MOUSE_ON)

    def _query_in_band_window_resize(self) -> None:
        """SIGWINCH tells the size."""

    def _get_terminal_size(self) -> tuple[int, int]:
        """Textual's own trusts COLUMNS and LINES, which go stale."""
        with contextlib.suppress(OSError):
            columns, rows = os.get_terminal_size(self.fileno)
            if columns and rows:
                return columns, rows
        return 80, 24

    def _suspend(self) -> None:
        """Textual's own resumes at any SIGCONT, so after `bg` or `kill` it stops half way, and dies at `fg`."""
        if not self._app.is_running:  # it has left the screen already
            return
        self.suspend_application_mode()
        for name in ENDING_SIGNALS:  # the terminal is restored and the game saved, so these may end it as it is
            signal.signal(getattr(signal, name), signal.SIG_DFL)
        signal.raise_signal(signal.SIGSTOP)
        with contextlib.suppress(OSError):
            while os.tcgetpgrp(self.fileno) != os.getpgrp():
                signal.raise_signal(signal.SIGSTOP)
        self._leave_on_signals()
        self._must_signal_resume = True
        self.resume_application_mode()

    def _run_input_thread(self) -> None:
        """Textual's own would print a traceback."""
        try:
            self.run_input_thread()
        except Exception as error:
            self._app.call_later(self._app._handle_exception, error)

    def run_input_thread(self) -> None:
        reader = InputReader()
        quiet = 0.0
        while not self.exit_event.is_set():
            wait = min(reader.wait or 0.2, 0.2)
            if select.select([self.fileno], [], [], wait)[0]:
                try:
                    data = os.read(self.fileno, 4096)
                except BlockingIOError:
                    continue
                except OSError:
                    data = b""
                if not data:  # the terminal is gone, and SIGHUP may never come
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                found, quiet = reader.feed(data), 0.0
            else:
                quiet += wait
                found = reader.give_up() if quiet >= (reader.wait or sys.maxsize) else []
            for message in found:
                self.process_message(message)
