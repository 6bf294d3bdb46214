"""What the browser's way in refuses. After each test, a table that was open all along plays on."""

import asyncio
import json
import socket

import asyncssh
import msgspec
import pytest
from websockets.exceptions import InvalidStatus

from kwan_tui.rules.model import Racing
from tests.support.guests import eventually


@pytest.fixture(autouse=True)
async def bystander(party, home):
    zoe = await party.guest("Zoe")
    await party.play("kwan", zoe)
    yield
    await zoe.press("enter")
    assert isinstance(party.phase, Racing) and not list(home.folder.glob("crash-*"))


def limit(party, **limits):
    party.server.host.limits = msgspec.structs.replace(party.server.host.limits, **limits)


async def test_wrong_codes_get_no_screen_and_are_slowed_for_ssh_too(party):
    for _ in range(party.server.host.limits.shared_guess_burst + 1):
        client = await party.knock(code="wrong", language="ru")
        await eventually(lambda client=client: client.closed)
        assert not client.raw and client.outline["wrongCode"] and "Код неверный" in client.outline["farewell"]
    assert party.server.host.gate.wait("127.0.0.1", party.clock.time())
    friend = await party.knock()
    await friend.round_trip()
    assert len(party.lobby.guests) == 1
    party.clock.advance(0.5)
    await eventually(lambda: friend.outline.get("field"))


async def test_only_the_pages_own_origin_gets_a_socket(party):
    for origin in (None, "null", "http://other.invalid", "http://127.0.0.1:1", f"http://{party.address}.other.invalid"):
        with pytest.raises(InvalidStatus, match="403"):
            await party.open_socket(origin=origin)
    await (await party.open_socket(origin=f"https://{party.address}")).close()  # as behind TLS


async def test_what_is_too_long_or_no_message_closes_the_socket(party):
    faults = ["x" * 4097, "[" * 4000, "{}", '{"type":"press","key":"\\ud800"}', '{"type":"press","key":"\\u001b"}',
              '{"type":"resize","columns":-1,"rows":1}']  # fmt: skip
    for fault in faults:
        client = await party.browser()
        await client.socket.send(fault)
        await eventually(lambda client=client: client.closed)
        assert client.socket.close_code == (1009 if len(fault) > 4096 else 1008)
    for greeting in (b"\xff", "{}", json.dumps({"type": "hello", "code": party.code, "credential": "1"})):
        stranger = await party.open_socket()
        await stranger.send(greeting)
        await stranger.wait_closed()
        assert stranger.close_code == 1008


async def test_any_window_and_any_key_is_harmless(party):
    client = await party.browser(columns=10**6, rows=10**6, language="xx", name="\x1b" * 200, table=7)
    assert tuple(client.app.size) == (250, 80)
    await client.press("row 99", "ctrl+z", "seat 0", "\u0301")
    await client.send("resize", columns=1, rows=1)
    await client.write("Ann")
    await client.send("resize", columns=80, rows=24)
    assert client.outline["field"]["label"] == "Your name"


async def test_a_flood_of_keys_is_dropped_and_one_of_bytes_ends_the_connection(party):
    client = await party.browser()
    field = client.outline["field"]["number"]
    for number in range(1, 101):
        await client.socket.send(json.dumps({"type": "write", "field": field, "text": str(number)}))
    await party.wait(0)
    assert client.outline["field"]["text"] == "80"
    client.connection.write(b"\x82\xfe\x0f\xa0\0\0\0\0".ljust(4008, b"a") * 17)  # 68 KB, as 17 messages
    await eventually(lambda: client.closed and len(party.lobby.guests) == 1)


async def test_a_client_that_stops_reading_is_skipped_and_then_cut_off(party):
    limit(party, unread=16 * 1024)
    client = await party.browser(columns=250, rows=80)
    (connection,) = party.web.connections
    connection.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    client.go_silent()
    for _ in range(60):
        await client.press("ctrl+l", pause=0.03)
    held = client.session.unread()
    await client.press("ctrl+l", "f1")
    await client.send("ping")
    assert 16 * 1024 < held == client.session.unread() < 64 * 1024
    await party.wait(31)
    assert not party.web.connections


async def test_idle_connections_are_closed_in_time_and_shut_nobody_out(party):
    limit(party, logging_in=3)
    idlers = []
    for _ in range(3):
        idlers.append(await asyncio.open_connection("127.0.0.1", party.web.port))
        await eventually(lambda: len(party.web.connections) == len(idlers))
        party.clock.advance(0.1)
    assert (await party.browser()).outline["field"] and await idlers[0][0].read() == b""
    await party.wait(15)
    assert [await reader.read() for reader, _ in idlers] == [b""] * 3 and len(party.web.connections) == 1


async def test_both_ways_in_share_the_places_and_a_removed_guest_stays_out(party):
    limit(party, guests=2)
    ann = await party.browser(name="Ann")
    assert "is full" in (await party.browser()).outline["farewell"]
    with pytest.raises(asyncssh.Error, match="is full"):
        await party.connect()
    party.server.host.remove(party.lobby.guests[1])
    await eventually(lambda: ann.closed)
    assert "removed you" in ann.outline["farewell"] == (await party.browser(ann.credential)).outline["farewell"]
