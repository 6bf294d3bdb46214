"""A Textual driver for a terminal at the far end of a byte stream."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from core.terminal.codes import ENTER, LEAVE
from core.terminal.input import InputReader
from core.timer import Clock, Reminder


class Stream:
    """The far terminal. Give `driver` to the app as its driver class."""

    def __init__(
        self,
        send: Callable[[bytes], object],
        size: tuple[int, int],
        clock: Clock,
        admits: Callable[[], bool] = lambda: True,
    ) -> None:
        self._admits = admits
        self.send = send
        self.size = Size(*size)
        self.app: App[Any] | None = None
        self._reader = InputReader()
        self._silence = Reminder(clock)

    def driver(self, app: App[Any], **options: Any) -> Driver:
        return _StreamDriver(app, self)

    def feed(self, data: bytes) -> None:
        found = self._reader.feed(data)
        self._post(message for message in found if isinstance(message, events.CursorPosition) or self._admits())
        self._silence.cancel()
        if wait := self._reader.wait:
            self._silence.set(wait, lambda: self._post(self._reader.give_up()))

    def resize(self, columns: int, rows: int) -> None:
        self.size = Size(columns, rows)
        self._post([events.Resize(self.size, self.size)])

    def _post(self, found: Iterable[Message]) -> None:
        for message in found:
            if self.app:
                message.set_sender(self.app)
                self.app.post_message(message)


class _StreamDriver(Driver):
    def __init__(self, app: App[Any], stream: Stream) -> None:
        super().__init__(app, size=stream.size)
        self._stream = stream
        self._unsent: list[str] = []

    def write(self, data: str) -> None:
        self._unsent.append(data)

    def flush(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        if text:
            self._stream.send(text.encode(errors="replace"))

    def start_application_mode(self) -> None:
        self._stream.app = self._app
        self.write(ENTER)
        self.flush()
        asyncio.get_running_loop().call_soon(lambda: self._stream.resize(*self._stream.size))

    def disable_input(self) -> None:
        self._stream.app = None

    def stop_application_mode(self) -> None:
        self.write(LEAVE)
        self.flush()
