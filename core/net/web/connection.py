"""One browser's connection, from its first byte until it is let in or turned away."""

import asyncio
import contextlib
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from core.hosting.join_code import network_of
from core.hosting.limits import TokenBucket
from core.i18n import LANGUAGES, N_, _, reading_in
from core.net.crowd import pushed_out
from core.net.web.document import page_response
from core.net.web.messages import Hello, read_hello
from core.net.web.session import BrowserSession, key_of
from core.timer import Reminder

if TYPE_CHECKING:
    from core.net.web.server import WebServer

_WRONG_CODE = N_("That code is wrong. Ask the host for the link again.")


class Connection(ServerConnection):
    def __init__(self, owner: "WebServer", *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.session: BrowserSession | None = None
        self._owner, self._host = owner, owner.host
        self.address, self._since = "", self._host.clock.time()
        self._received = 0
        self._bytes = TokenBucket(self._host.limits.byte_rate, self._host.limits.byte_burst)
        self._logging_in = Reminder(self._host.clock)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        limits = self._host.limits
        self.address = network_of((transport.get_extra_info("peername") or ("0.0.0.0",))[0])
        if idlest := pushed_out(
            [other for other in self._owner.connections if not other.session], self.address, limits
        ):
            self._owner.connections.discard(idlest)
            idlest.transport.abort()
        self._owner.connections.add(self)
        self._logging_in.set(limits.start_seconds, self.transport.abort)  # a browser asks its user nothing

    @property
    def standing(self) -> tuple[bool, float]:
        return self.request is not None, self._since

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received <= self._host.limits.bytes_in_all and self._bytes.spend(len(data), self._host.clock.time()):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._owner.connections.discard(self)
        self._host.inside.discard(self)
        self._logging_in.cancel()
        super().connection_lost(exc)

    def route(self, request: Request) -> Response | None:
        """With no response, it becomes a socket."""
        path = request.path.partition("?")[0]  # messengers add a query to links
        if path == "/":
            return page_response(request.headers)
        if path != "/seat":
            return self.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        own = [[f"{scheme}://{host}"] for host in request.headers.get_all("Host")[:1] for scheme in ("http", "https")]
        if request.headers.get_all("Origin") not in own:
            return self.respond(HTTPStatus.FORBIDDEN, "Only Parlour's own page may connect.\n")
        return None

    async def attend(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            try:
                hello = read_hello(await self.recv())
            except (msgspec.DecodeError, UnicodeError):
                await self.close(CloseCode.POLICY_VIOLATION, "That is no greeting of Parlour's.")
                return
            gate, clock = self._host.gate, self._host.clock
            while (wait := gate.wait(self.address, clock.time())) and self in self._owner.connections:
                await asyncio.sleep(min(wait, 0.25))
            if self not in self._owner.connections:
                return
            if reason := self._refusal(hello):
                with reading_in(hello.language if hello.language in LANGUAGES else "en"):
                    news = {"farewell": _(reason), "wrongCode": reason == _WRONG_CODE}
                await self.send(msgspec.json.encode(news).decode())
                return
            self._logging_in.cancel()
            self._host.inside.add(self)
            self.session = BrowserSession(self._host, self, hello)
            await self.session.run()

    def _refusal(self, hello: Hello) -> str:
        host = self._host
        if not host.gate.opens(hello.code, self.address, host.clock.time()):
            return _WRONG_CODE
        if key_of(hello) in host.gate.banned_keys:
            return N_("The host has removed you.")
        return N_("The parlour is full.") if host.full else ""
