"""Each guided game teaches the way of sitting that comes next, and ends in a win. The tours play the other ways."""

import pytest

from core.seats import Level
from core.store.settings import LastSetup
from kwan_tui.rules import model as kwan
from tests.support.portraits import not_crossed_out
from tests.support.tables import fitting_words
from twardowski_tui.rules import model as inn
from twardowski_tui.screens.buzzing import BUZZERS
from twardowski_tui.screens.flipping import BlindChoiceScene


@pytest.mark.parametrize("aloud", [False, True])
async def test_kwan_alone_and_aloud(terminal, home, aloud):
    home.settings.last["kwan"] = LastSetup(["Zoe"], [Level.HARD], {"aloud": aloud})
    term, places = await terminal(), []
    await term.press("1", "enter")
    while not isinstance(phase := term.phase, kwan.Over):
        if isinstance(phase, kwan.Racing):
            places.append(phase.round.position)
            await term.press(*(["1", "right"] if aloud else [next(fitting_words(term.table.view(None)))]), "enter")
        elif "fits no topic" in term.text or "claims that" in term.text:
            await term.press("enter")
            assert term.phase == phase, "the objection cannot be skipped"
            await term.press("backspace" if aloud else "x")
            places.append("objection")
        else:
            await term.press("enter")
    assert places == ["first", "first", "second", "objection", "last"] and term.table.view(None).standing[1] == 0
    await term.press("enter")
    assert term.page.draft.preview().values["aloud"] is aloud and "Zoe" in term.text


@pytest.mark.parametrize("digit", "12")
async def test_a_newcomer_who_is_alone_plays_one_seat_and_is_alone_in_set_up(terminal, digit):
    term = await terminal()
    await term.press(digit)
    assert "for 2 players" in term.text
    await term.press("up", "left", "down", "enter")
    assert term.page.sitting.teaching and len(term.table.people) == 1
    await term.press("escape", "up", "up", "enter")
    assert len(term.page.draft.people) == 1


async def test_what_was_typed_in_set_up_decides_the_lesson_and_is_still_there(terminal, home):
    home.settings.learnt.append("kwan")
    term = await terminal()
    await term.press("1", "Ann", "enter", "Zoe", "f2")
    assert term.page.names == ["Ann", "Zoe", "Duckling"] and term.page.sitting.shared
    await term.press("escape", "up", "up", "enter")
    assert term.page.draft.names() == ["Ann", "Zoe"]


@pytest.mark.parametrize(("people", "coded"), [(2, False), (2, True), (3, False)])
async def test_twardowski_at_one_screen(terminal, home, monkeypatch, people, coded):
    home.settings.last["twardowski"] = LastSetup([""] * people)
    if coded:
        monkeypatch.setenv("TMUX", "apart")
    term = await terminal()
    await term.press("2", "enter", "tab", "1", "1", "enter")
    assert "Not yet" in term.text
    await term.press("tab")
    while not (sure := [seat for seat, cards in enumerate(term.table.view(None).looked) if len(cards) == 5]):
        await term.press("enter", pause=3)
        assert isinstance(term.page.scene, BlindChoiceScene)
        seeker = (term.table.view(None).changer + 1) % people
        await term.press("s", pause=3)
        await term.press(*BUZZERS[seeker] * (people > 2), "s", "enter", "enter", "3" if coded else "space")
        await term.press("enter", pause=3)
    seat, suspects = str(sure[0] + 1), term.table.view(None).suspects
    him = (
        next(n for n, each in enumerate(suspects) if each.odd not in term.table.view(sure[0]).hints)
        if not coded
        else None
    )
    await term.press("tab")
    if coded:  # they must remember their own two, and a wrong choice costs nothing
        for key in not_crossed_out(term):
            await term.press(*[key, seat, "enter"] * isinstance(term.phase, inn.Studying))
    else:
        await term.press("space", seat, "space")
        assert not_crossed_out(term) == [str(him + 1)]
        await term.press(str(him + 1), "enter")
    while isinstance(term.phase, inn.Accusing):
        await term.press("space", str(min({*range(6)} - {*term.phase.portraits}) + 1))
    assert term.phase.winner == sure[0]
