from tests.support.touring import check_tour, every_screen
from tests.support.tours.kwan import TOURS


@every_screen(TOURS)
async def test_screens(tour, size, language, terminal, snapshot):
    await check_tour(tour, size, language, terminal, snapshot)
