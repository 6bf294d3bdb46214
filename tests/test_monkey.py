import pytest

from tests.support.monkey import rampage
from tests.support.tours import TOURS


@pytest.mark.parametrize("stop", [0, 3, 7])
@pytest.mark.parametrize("tour", TOURS)
async def test_a_short_rampage(tour, stop, home):
    seen = await rampage(home, tour, stop, events=120, seed=stop)
    assert seen.total() > 0
