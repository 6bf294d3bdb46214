import pytest

from kwan_tui.game import KWAN
from tests.support.tables import rigged_log, setup_of
from tests.support.terminal import sit_at


@pytest.fixture
def race(terminal, home):
    async def start(people=("Ann", "Bob"), bots=(), card=("Animal", "Fruit", "Tool"), faces="cdpbhgmlstaw", **values):
        setup = setup_of(KWAN, people, bots, **values)
        log = rigged_log(setup, card, faces)
        return await terminal(start=lambda group: sit_at(group, KWAN, setup, log))

    return start
