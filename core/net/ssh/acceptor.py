"""Answers SSH on a socket or through a relay, with the host's key."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import asyncssh

from core.i18n import N_, Refusal
from core.net.ssh.connection import Connection
from core.store.folder import touch_private, write_private

if TYPE_CHECKING:
    from core.net.ssh.server import SshServer

# Cheap for the server: a client could ask for a slow exchange again and again.
_KEY_EXCHANGES = "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,mlkem768x25519-sha*"


async def accept(server: "SshServer", key: asyncssh.SSHKey, address: str = "", **where: Any) -> asyncssh.SSHAcceptor:
    """`where` is a socket, or a tunnel with the port to listen on at its far end."""
    return await asyncssh.listen(
        **where,
        server_factory=lambda: Connection(server, address),
        server_host_keys=[key],
        config=None,
        kex_algs=_KEY_EXCHANGES,
        compression_algs=["none"],
        gss_host=None,
        login_timeout=server.host.limits.login_seconds,
        keepalive_interval=10,
        keepalive_count_max=3,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
    )


def host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "ssh_host_key"
    try:
        if not path.exists():
            write_private(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        touch_private(path)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal(N_("Cannot use the host key {path}: {cause}."), path=path, cause=cause) from None
