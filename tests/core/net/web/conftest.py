import pytest

from tests.support.web_guests import WebParty


@pytest.fixture
async def party(home, monkeypatch):
    monkeypatch.setattr("core.net.web.session.ANSWER_WAIT", 0.5)
    async with WebParty(home) as running:
        yield running
