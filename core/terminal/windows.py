"""The Windows console as a stream, so that its input passes the same guards as any terminal's."""

import asyncio
import codecs
import ctypes
import os
import sys
import threading
from collections.abc import Iterable
from typing import Any

from textual.app import App
from textual.driver import Driver

from core.terminal.stream import Stream

_KEY_EVENT, _ALT_KEY = 1, 0x12
_POLL_MS = 100
_MOST_RECORDS = 1024


class KeyRecords:
    """Turns the console's records, which hold UTF-16 a unit at a time, into the bytes that a terminal would send."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def bytes_of(self, records: Iterable[Any]) -> bytes:
        keys = (record.Event.KeyEvent for record in records if record.EventType == _KEY_EVENT)
        # A character typed by its number comes when Alt is let go.
        units = "".join(key.uChar.UnicodeChar for key in keys if key.bKeyDown or key.wVirtualKeyCode == _ALT_KEY)
        return self._decoder.decode(units.replace("\0", "").encode("utf-16-le", "surrogatepass")).encode()


def _window_size() -> tuple[int, int]:
    columns, rows = os.get_terminal_size(1)
    return columns, rows


if sys.platform == "win32":
    from textual.drivers import win32

    class ConsoleDriver(Driver):
        """A stream's driver, with the console set up around it."""

        def __init__(self, app: App[Any], **options: Any) -> None:
            self._console = open(1, "wb", closefd=False)  # noqa: SIM115 - Python writes to a console in UTF-16
            self._stream = Stream(self._send, _window_size(), asyncio.get_running_loop())
            super().__init__(app, size=self._stream.size)
            self._inner = self._stream.driver(app)
            self._done = threading.Event()
            self._reader = threading.Thread(target=self._read, daemon=True)

        def write(self, data: str) -> None:
            self._inner.write(data)

        def flush(self) -> None:
            self._inner.flush()

        def disable_input(self) -> None:
            self._inner.disable_input()

        def start_application_mode(self) -> None:
            self._restore = win32.enable_application_mode()
            self._inner.start_application_mode()
            self._reader.start()

        def stop_application_mode(self) -> None:
            self._inner.stop_application_mode()
            self._done.set()
            self._reader.join()
            self._restore()

        def _send(self, data: bytes) -> None:
            self._console.write(data)
            self._console.flush()

        def _read(self) -> None:
            handle, keys, size = win32.GetStdHandle(win32.STD_INPUT_HANDLE), KeyRecords(), _window_size()
            records, count = (win32.INPUT_RECORD * _MOST_RECORDS)(), ctypes.c_ulong()
            try:
                while not self._done.is_set():
                    if win32.wait_for_handles([handle], _POLL_MS) is not None:
                        if not win32.KERNEL32.ReadConsoleInputW(handle, records, _MOST_RECORDS, ctypes.byref(count)):
                            raise ctypes.WinError()
                        if data := keys.bytes_of(records[: count.value]):
                            self._loop.call_soon_threadsafe(self._stream.feed, data)
                    if size != (size := _window_size()):
                        self._loop.call_soon_threadsafe(self._stream.resize, *size)
            except OSError:  # the console is gone
                self._loop.call_soon_threadsafe(self._app.exit)
