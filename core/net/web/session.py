"""One browser's terminal."""

import asyncio
import contextlib
import hashlib

import msgspec
from textual import events
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from core.hosting.guest import Guest
from core.hosting.host import Host
from core.i18n import LANGUAGES, Refusal
from core.net.far_terminal import FarTerminal
from core.net.web.fields import Fields
from core.net.web.messages import Hello, Press, Resize, Write, read_message
from core.net.web.outline import outline_of
from core.net.web.widths import with_widths

ANSWER_WAIT = 1.5


def key_of(hello: Hello) -> str:
    """The host keeps only a digest, so that what it has stored opens no seat."""
    return f"browser:{hashlib.sha256(hello.credential.encode()).hexdigest()}"


class BrowserSession:
    """Sends the terminal's bytes as binary messages, and what has changed in the screen's outline as JSON."""

    def __init__(self, host: Host, socket: ServerConnection, hello: Hello) -> None:
        self._host, self._socket, self._hello = host, socket, hello
        language = hello.language if hello.language in LANGUAGES else "en"
        env = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": language}
        self.terminal = FarTerminal(self, (hello.columns, hello.rows), env, host.clock, host.limits)
        self._guest = Guest(key_of(hello), send_off=self.terminal.send_off, answers=self._answers)
        self._fields = Fields()
        self._unsent = bytearray()
        self._sending = False
        self._told: dict[str, object] = {}
        self._received = self._heard = 0  # presses and writes: how many have come, and how many have had their effect

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        try:
            await self.terminal.visit(self._host, self._guest, self._return)
            self._tell({"farewell": self.terminal.farewell})
        finally:
            listening.cancel()

    async def _return(self) -> None:
        """Outside a game no seat is kept, so it types the name and picks the table as the guest would have to."""
        lobby, guest = self._host.lobby, self._guest
        if self._hello.name and not guest.name:
            with contextlib.suppress(Refusal):
                await lobby.admission.introduce(guest, self._hello.name)
        if guest.name and (room := next((each for each in lobby.rooms if each.number == self._hello.table), None)):
            lobby.join(guest, room)
        tabs = [other for other in lobby.guests if other.key == guest.key and other is not guest]
        if not guest.name and tabs and await tabs[0].answers():  # a second player in one browser
            self._tell({"credentialInUse": True})

    async def _answers(self) -> bool:
        try:
            async with asyncio.timeout(ANSWER_WAIT):
                await (await self._socket.ping())
        except (TimeoutError, ConnectionClosed):
            return False
        return not self.terminal.gone

    # From the page.

    async def _listen(self) -> None:
        try:
            async for message in self._socket:
                self._receive(message)
        except msgspec.DecodeError:
            await self._socket.close(CloseCode.POLICY_VIOLATION, "That is no message of Parlour's.")
        except ConnectionClosed:
            pass
        finally:
            self._host.lobby.depart(self._guest)
            self.terminal.send_off()

    def _receive(self, data: str | bytes) -> None:
        if isinstance(data, bytes):
            self.terminal.feed(data)
            return
        message, app = read_message(data), self.terminal.app
        if isinstance(message, Resize):
            self.terminal.resize(message.columns, message.rows)
        elif isinstance(message, Press | Write):
            self._received += 1
            if app and app.is_running and self.terminal.admits_key():
                app.call_later(self._act, message, self._received)
        elif not self.unread():
            self._tell({})

    async def _act(self, message: Press | Write, number: int) -> None:
        if (app := self.terminal.app) and (page := app.page):
            if isinstance(message, Write):
                self._fields.write(page, message.field, message.text)
            elif not message.field or self._fields.enter(page, message.field):
                await app.on_event(events.Key(message.key, None))
        self._heard = number
        if self.unread() <= self._host.limits.unread:
            self._send_soon()

    # To the page.

    def write(self, data: bytes) -> None:
        self._unsent += with_widths(data)
        self._send_soon()

    def unread(self) -> int:
        return self._socket.transport.get_write_buffer_size()

    def abort(self) -> None:
        self._socket.transport.abort()

    def _send_soon(self) -> None:
        if not self._sending:
            self._sending = True
            asyncio.get_running_loop().call_soon(self._send)

    def _send(self) -> None:
        """The outline goes first, so that a probe's answer vouches for both."""
        output, self._unsent, self._sending = bytes(self._unsent), bytearray(), False
        if (app := self.terminal.app) and app.is_running:
            app.run_here(self._tell_changes)
        if output:
            broadcast([self._socket], output)  # unlike `send`, it never waits

    def _tell_changes(self) -> None:
        app, guest = self.terminal.app, self._guest
        if not app or app.leaving or app.painter.page is not app.page:
            return  # a page has no outline until it is laid out
        if (page := app.page) is None:
            return
        now = {
            **msgspec.structs.asdict(outline_of(page, self._fields.offered(page))),
            "size": tuple(app.size),
            "heard": self._heard,
            "language": app.reader.language,
            "name": guest.name,
            "table": guest.room.number if guest.room else 0,
        }
        changes = {name: value for name, value in now.items() if name not in self._told or self._told[name] != value}
        self._told = now
        if changes:
            self._tell(changes)

    def _tell(self, news: dict[str, object]) -> None:
        broadcast([self._socket], msgspec.json.encode(news).decode())
