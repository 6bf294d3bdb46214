"""Who is shown the large drawing, and who the small."""

import pytest

from tests.support.fitting import overflows
from tests.support.tables import NAMES, table_of
from tests.twardowski_tui.screens import pass_time, screen_at
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip
from twardowski_tui.suspects import NAMES as SUSPECTS
from twardowski_tui.widgets.board import BROAD, DOUBLED, PLAIN, TRIMMED, WHOLE

BIG, STOCK = (160, 50), (80, 23)


def shown(*screens):
    """The layout of each screen, told from a tile's pixels."""

    def layout(screen):
        picture, look = screen.page.query_one("#inn").canvas.picture, screen.page.view.inn[0]
        layouts = (PLAIN, DOUBLED, TRIMMED, BROAD, WHOLE)
        return next(
            each for each in layouts if all(map(str.__contains__, picture[4 * framed(picture) :], each.picture(look)))
        )

    def framed(picture):
        return picture[0].startswith("RRRRbb")

    return [layout(each) for each in screens]


async def three_at(terminal, *sizes):
    table = table_of(TWARDOWSKI, NAMES[:3], own_screens=True)
    screens = [await screen_at(terminal, table, seat, size=size) for seat, size in enumerate(sizes)]
    await pass_time(table, screens, 0.1)
    return table, screens


@pytest.mark.parametrize(
    ("size", "layout"),
    [(STOCK, PLAIN), ((119, 39), PLAIN), ((120, 40), TRIMMED), ((150, 46), BROAD), ((147, 47), WHOLE), (BIG, WHOLE)],
)
async def test_every_screen_of_a_turn_fits_with_the_largest_picture_that_does(terminal, size, layout):
    term = await terminal(game=TWARDOWSKI, size=size, people=NAMES[:6])
    assert shown(term) == [layout]
    assert sum(name in term.text for name in SUSPECTS) == (6 if size == BIG else 0)
    for key in ("enter", "s", "n", "s", "enter"):
        assert not list(overflows(term.page))
        await term.press(key, pause=2)


async def test_rivals_get_the_same_drawing_and_the_changer_the_best(terminal):
    _, screens = await three_at(terminal, BIG, BIG, (120, 40))
    assert shown(*screens) == [WHOLE, WHOLE, TRIMMED]
    await screens[2].resize_to(*STOCK)
    await screens[1].wait(0.1)
    assert shown(*screens) == [WHOLE, DOUBLED, PLAIN]
    assert not list(overflows(screens[1].page))


@pytest.mark.parametrize(("first", "then", "kept"), [(BIG, STOCK, WHOLE), (STOCK, BIG, DOUBLED)])
async def test_no_window_changes_a_rivals_drawing_once_it_has_been_studied(terminal, first, then, kept):
    table, screens = await three_at(terminal, STOCK, BIG, first)
    await screens[1].press("enter")
    await screens[2].resize_to(*then)
    table.everybody_goes_on()
    table.act(0, Flip(0))
    await pass_time(table, screens, 2)
    assert shown(screens[1]) == [kept] and not shown(screens[2])[0].part


async def test_a_slow_link_gets_the_small_drawing_and_so_do_its_rivals(terminal):
    table, screens = await three_at(terminal, BIG, BIG, BIG)
    screens[2].app.link.seconds_to_send = lambda size: size / 16_000
    await screens[2].press("x")
    await pass_time(table, screens, 0.1)
    assert shown(*screens) == [WHOLE, DOUBLED, PLAIN]
    assert not list(overflows(screens[2].page))
