"""Kwan with no word typed."""

import pytest

from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import HandBack, TakeDie
from kwan_tui.rules.model import Naming, Over, Racing
from tests.support.tables import rigged_round

VARIANTS = [{}, {"children": True}, {"fixed_topic": True}, {"no_special_die": True}, {"simple_second": True}]


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: next(iter(variant), "plain"))
async def test_a_whole_game_with_digits_arrows_and_enter(terminal, variant):
    term = await terminal(game=KWAN, aloud=True, target=20, **variant)
    while not isinstance(term.phase, Over):
        assert term.page.editor() is None
        if isinstance(term.phase, Racing):
            await term.press("2", "right", "enter", "2", "right", "right", "enter", "1", "down", "enter", pause=0.3)
            await term.press("2", "left", "enter", "0", "enter", pause=0.3)
        else:
            await term.press("1" if isinstance(term.phase, Naming) else "enter")
    assert term.phase.winner == 1 and term.table.view(None).standing[0] > 0
    await term.press("enter")
    assert term.table.view(None).config.aloud and not term.table.summary.finished


@pytest.mark.parametrize(("lang", "faces", "keys"), [("ru", "жёлудиксмтра", "Ж;"), ("pl", "żźłćabcdefgh", "żŻ")])
async def test_a_die_is_picked_by_its_letter_or_a_click(race, lang, faces, keys):
    term = await race(faces=faces, lang=lang, aloud=True)
    await term.press("1", keys[0], "2", keys[1])
    assert "Ann took the" in term.text and term.page.scene._speaker == 1
    await term.click(*map(int, term.page.query("DieView")[7].region.center))
    assert [(call.seat, call.die) for call in term.phase.round.calls] == [(0, 0), (1, 7)]


async def test_the_first_buzz_has_the_floor_and_stops_the_sand_but_not_for_ever(race):
    term = await race(aloud=True)
    await term.press("c")
    assert "Press your number first" in term.text
    await term.press("21", pause=0)
    now = term.table.now
    await term.wait(9.5)
    assert term.table.now == now and term.page.scene._speaker == 1 and "die! ●\n" in term.text
    await term.wait(2)
    assert term.table.now > now and not term.phase.round.calls and "Bob, press 2 again" in term.text


async def test_the_help_tells_of_the_game_at_hand(terminal):
    term = await terminal(game=KWAN, young_children=True)
    assert "card" not in term.text
    await term.press("f1")
    assert "say it" in term.text and not any(word in term.text for word in ("topic", "white die", "type"))


async def test_a_die_that_is_handed_back_is_free_and_a_held_key_hands_back_one(race):
    term = await race(aloud=True)
    await term.press("1", "c", "1", "d", "2", "p")
    await term.press("backspace", pause=0.5)
    await term.press(*["backspace"] * 20, pause=0.03)
    await term.wait(1)
    await term.press("1", "p")
    assert [(call.seat, call.die) for call in term.phase.round.calls] == [(0, 0), (0, 1), (0, 2)]


def test_the_twelfth_die_can_be_handed_back_at_review_and_loses_its_bonus():
    table = rigged_round(aloud=True)
    for die in range(12):
        table.act(die // 11, TakeDie(die))
    for index in (11, 0, 0):
        table.act(0, HandBack(index))
    table.everybody_goes_on()
    assert [len(score.dice) for score in table.phase.scores] == [11, 0] and table.phase.scores[1].total == 0


@pytest.mark.parametrize("action", [TakeDie(0), HandBack(0)])
def test_a_typed_game_has_neither(action):
    with pytest.raises(Refusal):
        rigged_round().act(0, action)
