import pytest

from core.engine.table import Table
from core.ui.menu.local_sitting import LocalSitting
from kwan_tui.game import KWAN
from tests.support.tables import rigged_log, setup_of


@pytest.fixture
def race(terminal, home):
    async def start(people=("Ann", "Bob"), bots=(), card=("Animal", "Fruit", "Tool"), faces="cdpbhgmlstaw", **values):
        setup = setup_of(KWAN, people, bots, **values)
        log = rigged_log(setup, card, faces)
        rules = KWAN.rules(home.folder)
        return await terminal(
            start=lambda app: LocalSitting(
                app, home, Table(KWAN, setup, app.clock, past=log, rules=rules), None
            ).sit_down()
        )

    return start
