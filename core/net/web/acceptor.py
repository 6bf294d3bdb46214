"""Answers HTTP on a socket."""

import functools
import logging
import socket
from typing import TYPE_CHECKING, Any

from websockets.asyncio.server import Server, serve

from core.net.web.connection import Connection
from core.net.web.document import document
from core.net.web.messages import LONGEST_MESSAGE

if TYPE_CHECKING:
    from core.net.web.server import WebServer

_UNLOGGED = logging.Logger(__name__, logging.CRITICAL + 1)  # a log would hold the code, and land on the host's screen


async def accept_on(sock: socket.socket, server: "WebServer") -> Server:
    document()  # ready before the first guest
    ours: dict[str, Any] = {  # the library's types know only its own kind of connection
        "create_connection": functools.partial(Connection, server),
        "process_request": Connection.route,
        "handler": Connection.attend,
    }
    return await serve(
        **ours,
        sock=sock,
        compression=None,
        server_header=None,
        open_timeout=None,  # the connection keeps the time to log in
        ping_interval=10,
        ping_timeout=30,
        close_timeout=1.5,
        max_size=LONGEST_MESSAGE,
        logger=_UNLOGGED,
    )
