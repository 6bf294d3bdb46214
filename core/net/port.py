"""Opens a port. From then on, whoever connects waits in line until it is answered."""

import errno
import socket

from core.i18n import N_, Refusal

_NO_SUCH_NETWORK = (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL)  # as for localhost's ::1 where IPv6 is off


def open_port(bind: str, port: int) -> list[socket.socket]:
    """A socket for each address that the name has, all on one port."""
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(bind or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        addresses = list(dict.fromkeys((family, address) for family, *_, address in found))
        for place, (family, (host, _, *scope)) in enumerate(addresses, 1):
            try:
                sockets.append(socket.create_server((host, port, *scope), family=family))
                port = sockets[0].getsockname()[1]
            except OSError as error:
                if error.errno not in _NO_SUCH_NETWORK or (place == len(addresses) and not sockets):
                    raise
    except (OSError, UnicodeError) as error:
        for opened in sockets:
            opened.close()
        # Not by os.strerror: the resolver and Winsock have numbers of their own.
        cause = str(getattr(error, "strerror", None) or error).partition(" (while attempting")[0].rstrip(".")
        if getattr(error, "errno", None) == errno.EADDRINUSE:  # Windows has a riddle for this, and Wine a number
            cause = "Address already in use"
        raise Refusal(N_("Cannot listen on {bind}, port {port}: {cause}."), bind=bind, port=port, cause=cause) from None
    return sockets
