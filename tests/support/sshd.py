"""A real sshd on loopback, for an account that exists only for it."""

import contextlib
import ctypes.util
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.pty import PATIENCE, ssh_to

ACCOUNT = "player"


class Sshd(NamedTuple):
    port: int
    key: Path
    process: subprocess.Popen

    def login(self, *options):
        return ssh_to(self.port, ACCOUNT, self.key, *options)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def sshd(folder, *settings, port=None):
    """In the same folder it has the same keys."""
    program, wrapper = shutil.which("sshd", path="/usr/sbin:/usr/local/sbin"), ctypes.util.find_library("nss_wrapper")
    if not ((program and wrapper) or os.environ.get("CI")):
        pytest.skip("needs the OpenSSH server and libnss-wrapper")
    folder.mkdir(exist_ok=True)
    for name in ("host", "user"):
        if not (folder / name).exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    # sshd refuses a locked account, and would run a real one's login scripts.
    accounts = f"{ACCOUNT}:x:{os.getuid()}:{os.getgid()}::{folder}:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n"
    (folder / "passwd").write_text(accounts)
    (folder / "group").write_text(f"{ACCOUNT}:x:{os.getgid()}:\n")
    with contextlib.suppress(PermissionError):  # only root's sshd needs it
        Path("/run/sshd").mkdir(exist_ok=True)
    port = port or _free_port()
    options = (f"ListenAddress=127.0.0.1:{port}", f"HostKey={folder}/host", f"AuthorizedKeysFile={folder}/user.pub",
               "StrictModes=no", "UsePAM=no", "PidFile=none", "PermitRootLogin=yes", "PasswordAuthentication=no",
               "AcceptEnv=LANG LC_*", "PrintLastLog=no", "LogLevel=ERROR", *settings)  # fmt: skip
    env = {"LD_PRELOAD": wrapper, "NSS_WRAPPER_PASSWD": f"{folder}/passwd", "NSS_WRAPPER_GROUP": f"{folder}/group"}
    with subprocess.Popen(
        [program, "-D", "-e", "-f", os.devnull, *(f"-o{each}" for each in options)], env=env
    ) as process:
        try:
            until = time.monotonic() + PATIENCE
            while True:
                assert process.poll() is None and time.monotonic() < until, "sshd did not start"
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield Sshd(port, folder / "user", process)
        finally:
            process.terminate()


def users_ssh_files(folder, relay, known=True):
    """A home whose ssh config alone says who and where the relay is."""
    (folder / ".ssh").mkdir(exist_ok=True)
    config = f"Host relay\nHostName 127.0.0.1\nPort {relay.port}\nUser {ACCOUNT}\nIdentityFile {relay.key}\n"
    (folder / ".ssh" / "config").write_text(config)
    host_key = relay.key.with_name("host.pub").read_text()
    (folder / ".ssh" / "known_hosts").write_text(f"[127.0.0.1]:{relay.port} {host_key}" if known else "")
    return {"HOME": str(folder), "SSH_AUTH_SOCK": ""}
