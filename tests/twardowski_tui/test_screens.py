from random import Random

from tests.support.touring import check_tour, every_screen
from tests.support.tours.twardowski import TOURS


@every_screen(TOURS)
async def test_screens(tour, size, language, terminal, snapshot, monkeypatch):
    monkeypatch.setattr("twardowski_tui.screens.hints.SECRET_RNG", Random(1))
    await check_tour(tour, size, language, terminal, snapshot)
