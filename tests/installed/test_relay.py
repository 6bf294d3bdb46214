"""`parlour host --via`, through a real sshd on loopback, with guests on the stock ssh client."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
from http.client import HTTPConnection

import pytest

from tests.support.pty import PATIENCE, Pty, installed
from tests.support.rounds import roll, sit_alone
from tests.support.sshd import sshd, users_ssh_files


def friend(line, folder, relay):
    """Runs the line as it stands, with files of their own."""
    config = folder / "friends-config"
    config.write_text(
        f"StrictHostKeyChecking accept-new\nUserKnownHostsFile {folder}/friends-hosts\nIdentityFile {relay.key}\n"
        "IdentitiesOnly yes\nIdentityAgent none\nLogLevel ERROR\n"
    )
    ssh, *words = shlex.split(line)
    return Pty(ssh, "-F", config, *words)


def cut(relay):
    """Ends the relay's connections, which are its children, and leaves it listening."""
    for pid in subprocess.check_output(["pgrep", "-P", str(relay.process.pid)]).split():
        os.kill(int(pid), signal.SIGTERM)


@pytest.mark.parametrize("gateway", ["yes", "no"])
def test_a_game_through_a_relay_that_is_cut_in_mid_round_and_a_host_that_is_killed(gateway, tmp_path, home):
    with sshd(tmp_path / "relay", f"GatewayPorts={gateway}") as relay:
        command = "parlour", "host", "--headless", "--port", "0", "--via", "relay"
        options = {"size": (200, 24), **users_ssh_files(tmp_path, relay)}
        with Pty(*command, **options) as host:
            line = host.expect(r"\Assh .*ServerAliveInterval=5")[0]
            assert ("-J player@127.0.0.1:" in line) is (gateway == "no") and "HostKeyAlias=parlour-" in line
            with friend(line, tmp_path, relay) as ann:
                sit_alone(ann)
                roll(ann)
                cut(relay)
                assert ann.finish() == 255
            host.expect("Dialling again")
            host.idle(2)
            with friend(line, tmp_path, relay) as ann:
                ann.expect("Enter call")
                ann.step("0", until="12th die")
                host.signal(signal.SIGKILL)
                assert ann.finish() == 255
        with Pty(*command, **options) as host:
            assert host.expect(r"\Assh .*ServerAliveInterval=5")[0] == line
            with friend(line, tmp_path, relay) as ann:
                ann.expect("12th die")
                ann.step("enter", until="Round 2")


def test_a_relay_that_keeps_its_ports_gives_browsers_a_tunnel_that_outlasts_a_cut(tmp_path):
    with sshd(tmp_path / "relay", "GatewayPorts=no") as relay:
        command = "parlour", "host", "--headless", "--port", "0", "--web", "0", "--via", "relay"
        with Pty(*command, size=(200, 24), **users_ssh_files(tmp_path, relay)) as host:
            port = host.expect(r"^http://localhost:(\d+)/#")[1]
            host.expect(f"^ssh -NL {port}:localhost:{port} ssh://player@127.0.0.1:{relay.port}$")
            cut(relay)
            host.expect("Dialling again")
            for _ in range(10 * PATIENCE):
                with contextlib.suppress(OSError), contextlib.closing(HTTPConnection(f"127.0.0.1:{port}")) as browser:
                    browser.request("GET", "/")
                    assert b"<title>Parlour" in browser.getresponse().read()
                    return
                host.idle(0.1)
            pytest.fail("the link never worked again")


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("unknown key", "Connect to it once with ssh"),
        ("no forwarding", "does not allow remote"),
        ("down", "Cannot reach"),
    ],
)
def test_a_relay_that_will_not_do_is_one_line(fault, told, tmp_path):
    with sshd(tmp_path / "relay", "AllowTcpForwarding=no") as relay:
        env = os.environ | users_ssh_files(tmp_path, relay, known=fault != "unknown key")
        if fault == "down":
            relay.process.terminate()
            relay.process.wait()
        command = [installed("parlour"), "host", "--headless", "--port", "0", "--via", "relay"]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "") and re.fullmatch(f"parlour: .*{told}.*\n", done.stderr)


def test_the_invitation_asks_where_the_friend_is_and_a_headless_host_is_managed_by_joining_it(tmp_path):
    with sshd(tmp_path / "relay", "GatewayPorts=yes") as relay:
        env = users_ssh_files(tmp_path, relay)
        with Pty("parlour", "host", "--headless", "--port", "0", "--code", "old-code", **env) as server:
            server.expect("old-code")
            with Pty("parlour", "join") as host:
                host.expect("old-code@127.0.0.1 +.this machine only")
                host.step("escape", until="Your friends are")
                host.step("left", until="far away")
                assert "old-code" not in host.text
                host.step("down", "relay", "enter", until="HostKeyAlias")
                host.step("down", "down", "enter", "\x1bOR", until="Copied")
                assert b"\x1b]52;c;" in host.raw and "old-code" not in host.expect(r"ssh -p \d+ \S+")[0]
