"""The real server on loopback with a fake clock, and SSH clients that keep every byte they are sent."""

import asyncio
import contextlib

import asyncssh

from core.cli.host import new_server
from core.engine.clock import ManualClock
from core.hosting.limits import Limits
from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen, click_at, keystrokes
from tests.support.terminal import HUMAN_PAUSE, frames_on_demand, rest_of_the_count, settle

CODE = "test-code"


async def eventually(condition):
    async with asyncio.timeout(60):  # only so that a failing test ends
        while not condition():
            await asyncio.sleep(0.002)


class Client(Screen, asyncssh.SSHClientSession):
    def __init__(self, party, size):
        super().__init__(size)
        self.party, self.closed, self.silent = party, False, False

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.raw += data
        if CURSOR_QUERY in data:
            self.channel.write(CURSOR_ANSWER * data.count(CURSOR_QUERY))

    def connection_lost(self, error):
        self.closed = True

    @property
    def app(self):
        return self.session.terminal and self.session.terminal.app

    async def press(self, *keys, pause=HUMAN_PAUSE):
        for data in keystrokes(keys):
            self.channel.write(data)
            await self.party.wait(pause)

    async def click(self, text):
        self.channel.write(click_at(*self.find(text)))
        await self.party.wait(HUMAN_PAUSE)

    async def round_trip(self):
        with contextlib.suppress(OSError, asyncssh.Error):
            await self.connection._make_global_request(b"ping@parlour.test")

    def go_silent(self):
        """As a laptop that has been shut: the connection lingers, and nothing is read from it."""
        self.silent = True
        self.connection._transport.pause_reading()


class Party:
    def __init__(self, home, code=CODE, **limits):
        self.clock, self.clients = ManualClock(), []
        self.server = new_server(home, self.clock, code, Limits(**limits))
        self.lobby = self.server.host.lobby

    async def __aenter__(self):
        self._patch = frames_on_demand()
        self._patch.start()
        await self.server.listen("127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        await self.server.close()
        for client in self.clients:
            client.connection.abort()
        self._patch.stop()

    @property
    def code(self):
        return self.server.host.gate.code

    @property
    def table(self):
        return self.lobby.rooms[0].table

    @property
    def phase(self):
        return self.table.view(None).phase

    def connect(self, code=None, key=None, **options):
        code = self.code if code is None else code
        options = {"client_keys": [key] if key else None, "password": "", **options}
        return asyncssh.connect(
            "127.0.0.1", self.server.port, username=code, known_hosts=None, config=None, agent_path=None, **options
        )

    async def arrive(self, key=None, size=(80, 24), term="xterm-256color", env=None, **options):
        client, before = Client(self, size), set(self.server.connections)
        client.connection = await self.connect(key=key, **options)
        await client.connection.create_session(
            lambda: client, term_type=term, term_size=size, encoding=None, env=env or {}
        )
        client.session = (self.server.connections - before).pop().session
        self.clients.append(client)
        await eventually(lambda: client.app and client.app.page)
        await self.wait(HUMAN_PAUSE)
        return client

    async def guest(self, name, **options):
        client = await self.arrive(**options)
        await client.press(name, "enter")
        return client

    async def play(self, game, *clients, **values):
        """The first opens a table, the others join it, and all say that they are ready."""
        first, *others = clients
        await first.press(*["down"] * (len(self.lobby.rooms) + (game == "twardowski")), "enter")
        self.lobby.rooms[-1].chosen.update(values)
        for client in others:
            await client.press("enter")
        for client in clients:
            await client.press("enter")

    async def wait(self, seconds):
        await self._let_pass(seconds)
        if seconds >= HUMAN_PAUSE and (more := rest_of_the_count(each.app for each in self.clients if each.app)):
            await self._let_pass(more)

    async def _let_pass(self, seconds):
        until = self.clock.now + seconds
        await self._settle()
        while self.clock.now < until:
            self.clock.advance(min(0.5 if seconds < 10 else 1, until - self.clock.now))
            await self._settle()

    async def _settle(self):
        """Until the apps are idle and nothing is on its way: a round trip on each connection flushes it."""
        received = None
        while received != (received := [len(client.raw) for client in self.clients]):
            for _ in range(2):
                for client in self.clients:
                    if not (client.closed or client.silent):
                        await client.round_trip()
                await settle(*(client.app for client in self.clients if client.app and not client.app.crash))


async def two(party, game, keys=(None, None), **values):
    ann, bob = await party.guest("Ann", key=keys[0]), await party.guest("Bob", key=keys[1])
    await party.play(game, ann, bob, **values)
    return ann, bob


async def all_press(key, *clients):
    for client in clients:
        await client.press(key)
