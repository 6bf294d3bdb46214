import asyncssh
import pytest

from tests.support.guests import Party


@pytest.fixture
async def party(home, monkeypatch):
    monkeypatch.setattr("core.net.ssh.session.ANSWER_WAIT", 0.5)
    async with Party(home) as running:
        yield running


@pytest.fixture
def new_key():
    return lambda: asyncssh.generate_private_key("ssh-ed25519")
