"""Each private name of asyncssh's that we use still does what it is there for. Its version is not pinned."""

import asyncio

from core.net.ssh.asyncssh_internals import meter, ping, unsent_bytes
from tests.support.guests import eventually


async def test_a_ping_is_answered_bytes_are_metered_and_unsent_ones_are_counted(party):
    client = await party.arrive()
    (connection,) = (each.ssh for each in party.server.connections)
    counted = []
    meter(connection, lambda count: counted.append(count) or True)
    await ping(connection)
    assert counted and unsent_bytes(connection) == 0
    client.go_silent()
    waiting = asyncio.ensure_future(ping(connection))
    for _ in range(2000):
        if not unsent_bytes(connection):
            connection.send_debug("x" * 30_000)
    assert unsent_bytes(connection) and not waiting.done()
    connection.abort()
    await eventually(waiting.done)
