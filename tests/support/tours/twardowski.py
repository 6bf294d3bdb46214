"""Tours of Pan Twardowski."""

from core.seats import Level
from core.store.settings import LastSetup
from core.ui.menu.setup import SetupPage
from tests.support.portraits import not_crossed_out
from tests.support.tables import NAMES
from tests.support.terminal import daily_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules import model as inn
from twardowski_tui.tiles import KEYS


async def twardowski_for_two(make, **options):
    term = await make(game=TWARDOWSKI, secrets="coded", room="inn", **options)
    yield "studying", term
    await term.press("tab")
    yield "suspects", term
    await term.press("tab", "enter")
    yield "blind choice", term
    await term.press("s", pause=1)
    yield "three, four", term
    await term.wait(1)
    await term.press("right", "down", "right", pause=0.1)
    assert term.page.scene.cursor == KEYS.index("w")
    yield "seeking", term
    await term.press("down", "enter")
    assert term.phase.reader == 1
    yield "found", term
    await term.press("enter")
    yield "picking a card", term
    await term.press("2")
    yield "secret number", term
    await term.press("5")
    assert term.page.scene._order[4] == term.table.view(1).hints[1]
    yield "coded hints", term
    await term.press("tab")
    yield "suspects, while a hint is coded", term
    await term.press("enter", pause=3)
    await term.press("enter", "v")
    await term.wait(18)
    assert term.phase.reader == 1
    yield "time is up", term
    await term.press("enter", "enter", "1", "enter", "tab", "3")
    yield "who accuses", term
    await term.press("2")
    assert isinstance(term.phase, inn.Studying)
    yield "confirming", term
    await term.press("enter")
    yield "taking portraits", term
    await term.press("1", pause=2.5)
    assert term.phase.portraits == (2, 0)
    yield "revealing", term
    await term.wait(4)
    yield "revealed", term
    await term.press("enter", pause=2)
    yield "finale", term
    await term.press("enter")
    yield "awards for two", term
    await term.press("enter")
    assert isinstance(term.phase, inn.Studying)


async def twardowski_for_six(make, **options):
    term = await make(game=TWARDOWSKI, people=NAMES[:6], room="yard", aid=True, seconds=60, **options)
    await term.press("enter", "x")
    await term.wait(2)
    yield "buzzers", term
    await term.press("1")
    assert not term.phase.guesses
    yield "who pointed", term
    await term.press("u", "k")
    yield "buzzed", term
    await term.press("0")
    yield "wrong and passed", term
    await term.press("n", "2", "x", "o")
    yield "found at last", term
    await term.press("tab")
    yield "where it lay", term
    await term.press("enter", "1")
    yield "look away", term
    await term.press("space")
    yield "a hint", term
    await term.press("tab")
    yield "captions", term
    await term.press("enter")
    term.app.settings.worded = True
    await term.press("tab", "tab")
    yield "worded", term
    await term.press("tab", "1")
    yield "which of six accuses", term
    await term.press("4", "enter", "2", "3", "4", "5", "6", "x")
    assert term.phase.winner is not None
    yield "six portraits held", term
    await term.press("enter", pause=2)
    yield "caught", term
    await term.wait(3)
    yield "awards for six", term


async def twardowski_lesson(make, **options):
    term = await make(**options)
    term.home.settings.last["twardowski"] = LastSetup([""], [Level.EASY])
    await term.press("2", "enter")
    yield "twardowski lesson note", term
    await term.press("enter")
    yield "curtain", term
    await term.wait(60)
    assert term.table.held and not isinstance(term.phase, inn.Showing)
    yield "twardowski lesson, seeking", term
    await term.press(KEYS[term.table.view(1).flipped], "enter")
    yield "twardowski lesson, hint", term
    await term.press("4")
    yield "own hint", term
    await term.press("enter")
    yield "notebook", term
    await term.press("enter")
    yield "open flip", term
    await term.press("space", "q")
    yield "a tile's back", term
    await term.press("enter", pause=2.5)
    yield "a bot seeks", term
    await term.press("enter")
    assert isinstance(term.phase, inn.Showing)
    yield "a bot reacts", term
    await term.press("enter", "enter", "enter")
    yield "time to accuse", term
    await term.press("tab")
    yield "accusing with a notebook", term
    await term.press(*not_crossed_out(term), "enter")
    await term.wait(8)
    await term.press("enter", pause=5)
    assert term.phase.winner == 0
    yield "twardowski lesson's end", term
    await term.press("enter")
    assert isinstance(term.page, SetupPage)


async def twardowski_with_a_child(make, **options):
    term = await make(game=TWARDOWSKI, handicaps=(0, 4), room="inn", **options)
    yield "studying with a handicap", term
    await term.press("enter", "s", pause=2.5)
    yield "tiles ruled out", term
    await term.press("s", "enter", "enter", "space")
    yield "crossed out", term
    await term.press("enter")
    yield "a double hint", term
    await term.press("enter", "space", "enter", "tab")
    yield "suspects, with a notebook to open", term
    await term.press("space")
    yield "before the notebook", term
    await term.press("space")
    yield "an open notebook", term
    await term.press("tab", "tab", "1", "1", "enter")
    yield "the helped player's turn to take one", term
    await term.press("space", "2", "x", "enter", pause=3)
    await term.wait(4)
    yield "awards", term


async def twardowski_daily(make, **options):
    term = await make(start=daily_of(TWARDOWSKI), **options)
    yield "twardowski's puzzle", term
    for number in range(5):
        await term.press("enter", pause=3)
        await term.press(KEYS[(term.table.view(1).flipped + number % 2) % len(KEYS)])
        if number < 2:
            yield f"change {number + 1} of the puzzle", term
        await term.press("enter")
    yield "twardowski's puzzle, result", term


TOURS = (twardowski_for_two, twardowski_for_six, twardowski_lesson, twardowski_with_a_child, twardowski_daily)
