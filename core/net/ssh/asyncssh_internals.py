"""Every private name of asyncssh that Parlour uses, each with its reason.

tests/core/net/ssh/test_asyncssh_internals.py fails if one is gone or no longer called, or is used anywhere else.
"""

import contextlib
from collections.abc import Callable

from asyncssh import SSHServerConnection


async def ping(connection: SSHServerConnection) -> None:
    """Returns at the client's answer, a refusal too. asyncssh has no public way to ask for one."""
    await connection._make_global_request(b"keepalive@openssh.com")


def unsent_bytes(connection: SSHServerConnection) -> int:
    """A client may grant a window of gigabytes and read none of it. The channel's own count then stays at 0."""
    return connection._transport.get_write_buffer_size() if connection._transport else 0


def meter(connection: SSHServerConnection, admits: Callable[[int], bool]) -> None:
    """Ends the connection at the first bytes that are not admitted, before a flood costs any decrypting."""
    receive = connection.data_received

    def metered(data: bytes, datatype: int | None = None) -> None:
        if admits(len(data)):
            receive(data)
        else:
            connection.abort()

    connection.data_received = metered  # type: ignore[method-assign]


def stop_metering(connection: SSHServerConnection) -> None:
    """Undoes a cycle that would keep the connection's buffers alive."""
    with contextlib.suppress(AttributeError):
        del connection.data_received
