"""Several screens at one table."""

from core.ui.playing.sitting import Sitting
from tests.support.terminal import HUMAN_PAUSE, settle


class OwnSitting(Sitting):
    def leave(self):
        pass


async def sit_down(term, table, *seats):
    term.app.run_here(lambda: term.app.go(table.game.page(OwnSitting(table, seats))))
    await term.wait(HUMAN_PAUSE)
    return term


async def screen_at(terminal, table, *seats, **options):
    return await sit_down(await terminal(**options), table, *seats)


async def pass_time(table, screens, seconds):
    """The table and each screen have a clock of their own."""
    for _ in range(round(seconds * 10)):
        for each in (table, *screens):
            each.clock.advance(0.1)
        await settle(*(each.app for each in screens))
