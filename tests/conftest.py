import contextlib
from random import Random

import pytest
from hypothesis import settings

from core.i18n import READER, Reader
from core.store.user_data import UserData

pytest.register_assert_rewrite("tests.support")

from tests.support.terminal import Terminal  # noqa: E402

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def clean_environment(tmp_path, monkeypatch):
    for name in ("TMUX", "STY", "SSH_CONNECTION", "NO_COLOR", "LC_ALL", "LC_MESSAGES", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("core.engine.play_clock.wall_time", lambda: 0.0)
    monkeypatch.setattr("core.engine.table.Random", lambda seed: Random(5 if seed is None else seed))
    monkeypatch.setattr("core.engine.lag.LEAST_CREDIT", 1e9)  # the fake clock jumps while an answer is on its way
    READER.set(Reader())


@pytest.fixture
def home(tmp_path):
    household = UserData(tmp_path / "home")
    yield household
    household.database.close()


@pytest.fixture
async def terminal(home):
    """Makes terminals with the app running in them, and closes them afterwards."""
    async with contextlib.AsyncExitStack() as stack:

        async def make(**options):
            return await stack.enter_async_context(Terminal(options.pop("home", home), **options))

        yield make
