"""A relay of the kind that prints its address, played by a server of this test's own."""

import asyncssh
import pytest

from core.hosting.relay_address import RelayAddress, relay_address
from core.i18n import Refusal
from tests.support.guests import eventually


class Talker(asyncssh.SSHServer):
    def begin_auth(self, username):
        return False

    def server_requested(self, host, port):
        return Granted()


class Granted(asyncssh.SSHListener):
    """It listens nowhere, as if under some other name."""

    def get_port(self):
        return 1

    def close(self):
        pass

    async def wait_closed(self):
        pass


def talk(process):
    process.stdout.write("\x1b[2J\x1b]0;owned\x07\x1b[32mtcp://fox.relay.test:40123\x1b[m\u202e\r\n" + "x" * 999 + "\n")


async def test_what_a_relay_says_is_shown_safely_and_no_line_is_promised(party, tmp_path, monkeypatch, new_key):
    key = new_key()
    async with asyncssh.listen(
        "127.0.0.1", 0, server_factory=Talker, server_host_keys=[key], process_factory=talk
    ) as it:
        (tmp_path / ".ssh").mkdir()
        (tmp_path / ".ssh" / "known_hosts").write_bytes(b"[127.0.0.1]:%d " % it.get_port() + key.export_public_key())
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
        await party.server.listen_through(RelayAddress("127.0.0.1", "me", it.get_port()))
        await eventually(lambda: party.server.invitation.said)
        line, remark, said = party.server.invitation
        await party.server.listen_through(None)
    assert said == ("tcp://fox.relay.test:40123", "x" * 150) and "@HOST" in line and "No way in" in remark


@pytest.mark.parametrize("text", ["box", "me@box", "me@box.example:2200", "[::1]:22", "a+tcp@box"])
def test_an_address_is_read_as_written(text):
    assert str(relay_address(text)) == text


@pytest.mark.parametrize("text", ["", "-oProxyCommand=x", "a b", "box:0", "box:99999", "me@", "$(x)", "x" * 300])
def test_any_other_is_refused(text):
    with pytest.raises(Refusal, match="USER@HOST:PORT"):
        relay_address(text)
