import asyncio
import socket

import pytest

from core.cli.host import new_server
from core.i18n import Refusal
from core.net.port import open_port


async def greeting(reader, writer):
    try:
        return await reader.readline()
    finally:
        writer.close()


async def test_whoever_connects_before_the_server_answers_waits_in_line(home):
    server = new_server(home, asyncio.get_running_loop())
    server.reserve("127.0.0.1", 0)
    early = await asyncio.open_connection("127.0.0.1", server.port)
    await server.answer()
    assert (await greeting(*early)).startswith(b"SSH-2.0")
    await server.close()


async def test_a_server_that_cannot_move_stays_where_it_was_and_frees_its_port_when_closed(home):
    server = new_server(home, asyncio.get_running_loop())
    await server.listen("127.0.0.1", 0)
    port = server.port
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Refusal, match="already in use"):
        await server.listen("127.0.0.1", taken.getsockname()[1])
    assert (await greeting(*await asyncio.open_connection("127.0.0.1", port))).startswith(b"SSH-2.0")
    await server.close()
    open_port("127.0.0.1", port)[0].close()


def test_every_address_of_a_name_gets_the_same_port(monkeypatch):
    addresses = [(socket.AF_INET, 0, 0, "", (host, 0)) for host in ("127.0.0.1", "127.0.0.2", "127.0.0.1")]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: addresses)
    one, other = open_port("home", 0)
    with one, other:
        assert other.getsockname() == ("127.0.0.2", one.getsockname()[1])
