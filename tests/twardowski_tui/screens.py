"""Several screens at one table."""

from core.ui.playing.sitting import Sitting
from tests.support.terminal import settle


class OwnSitting(Sitting):
    def leave(self):
        pass

    def closed(self):
        pass


async def screen_at(terminal, table, *seats, **options):
    return await terminal(start=lambda app: app.open(table.game.page(OwnSitting(table, seats))), **options)


async def pass_time(table, screens, seconds):
    """The table and each screen have a clock of their own."""
    for _ in range(round(seconds * 10)):
        for each in (table, *screens):
            each.clock.advance(0.1)
        await settle(*(each.app for each in screens))
