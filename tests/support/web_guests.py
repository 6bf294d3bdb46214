"""Clients that speak to the real server as the page does, and keep every byte that they are sent."""

import asyncio
import contextlib
import json
import secrets

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Party, eventually
from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen, click_at
from tests.support.terminal import HUMAN_PAUSE


class WebClient(Screen):
    def __init__(self, party, socket, credential):
        super().__init__((80, 24))
        self.party, self.socket, self.connection, self.credential = party, socket, socket.transport, credential
        self.messages, self.outline = [], {}
        self.closed = self.silent = False
        self.session = None
        self._reading = asyncio.create_task(self._read_all())

    async def _read_all(self):
        with contextlib.suppress(ConnectionClosed):
            async for message in self.socket:
                self.messages.append(message)
                if isinstance(message, str):
                    self.outline.update(json.loads(message))
                else:
                    self.raw += message
                    if CURSOR_QUERY in message:
                        await self.socket.send(CURSOR_ANSWER * message.count(CURSOR_QUERY))
        self.closed = True

    @property
    def app(self):
        return self.session and self.session.terminal.app

    @property
    def buttons(self):
        return [button["label"] for button in self.outline["buttons"]]

    @property
    def prompt(self):
        return " ".join(words(self.outline["prompt"]))

    async def send(self, kind, pause=HUMAN_PAUSE, **message):
        await self.socket.send(json.dumps({"type": kind, **message}))
        await self.party.wait(pause)

    async def press(self, *keys, pause=HUMAN_PAUSE):
        for key in keys:
            await self.send("press", pause, key=key)

    async def write(self, text):
        await self.send("write", field=self.outline["field"]["number"], text=text)

    async def submit(self, text):
        await self.write(text)
        await self.send("press", key="enter", field=self.outline["field"]["number"])

    async def click(self, x, y):
        await self.socket.send(click_at(x, y))
        await self.party.wait(HUMAN_PAUSE)

    async def round_trip(self):
        with contextlib.suppress(ConnectionClosed):
            await (await self.socket.ping())

    def go_silent(self):
        self.silent = True
        self.connection.pause_reading()


def words(passage):
    return ["".join(run["text"] for run in line["runs"]).strip() for line in passage["lines"]] if passage else []


class WebParty(Party):
    async def __aenter__(self):
        await super().__aenter__()
        await self.server.listen_for_browsers(0)
        self.web, self.address = self.server.web, f"127.0.0.1:{self.server.web.port}"
        return self

    def open_socket(self, **options):
        options = {"origin": f"http://{self.address}", "ping_interval": None, "proxy": None, **options}
        return connect(f"ws://{self.address}/seat", **options)

    async def knock(self, credential=None, **hello):
        client = WebClient(self, await self.open_socket(), credential or secrets.token_hex(16))
        self.clients.append(client)
        hello = {"type": "hello", "code": self.code, "credential": client.credential, **hello}
        await client.socket.send(json.dumps(hello))
        return client

    async def browser(self, credential=None, **hello):
        """With a name, it is in the lobby."""
        client = await self.knock(credential, **hello)
        (connection,) = (each for each in self.web.connections if each.remote_address == client.socket.local_address)
        await eventually(lambda: client.closed or (connection.session and connection.session.terminal.app))
        client.session = connection.session
        await eventually(lambda: client.closed or client.app.page)
        await self.wait(HUMAN_PAUSE)
        return client
