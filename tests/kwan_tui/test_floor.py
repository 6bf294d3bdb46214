"""Several people at one keyboard."""

import pytest

from tests.support.tables import NAMES


def calls(term):
    return [(call.seat, call.word) for call in term.phase.round.calls]


async def test_a_rivals_digit_puts_them_next_in_line_visibly(race):
    term = await race(people=NAMES[:3])
    await term.press("1", "c3a2t3")
    assert " Ann  cat" in term.text and "next: Cyd, Bob" in term.text
    await term.press("enter", "dog", "enter", "pear", "enter")
    assert calls(term) == [(0, "cat"), (2, "dog"), (1, "pear")]


@pytest.mark.parametrize("release", ["escape", "lapse"])
async def test_the_next_in_line_starts_clean_and_the_dropped_text_is_named(race, release):
    term = await race()
    await term.press("1ca2")
    await (term.press("escape") if release == "escape" else term.wait(3))
    await term.press("dog")
    assert "“ca” was not called" in term.text
    await term.press("enter")
    assert calls(term) == [(1, "dog")]


async def test_a_doubled_enter_does_not_cost_the_next_their_turn(race):
    term = await race()
    await term.send(b"1cat2\r\rdog\r")
    assert calls(term) == [(0, "cat"), (1, "dog")]


async def test_the_holders_own_digit_buys_no_time(race):
    term = await race()
    await term.press("1", "2", "1", "1", pause=0.9)
    assert term.table.typing == {1}


@pytest.mark.parametrize("typed", [[], ["donut"]])
async def test_enter_never_sends_an_unknown_word_that_has_left_the_screen(race, typed):
    term = await race()
    await term.press("1pzzq", "enter")
    await term.wait(5)
    assert "“pzzq” was not called" in term.text and "use it anyway" not in term.text
    await term.press(*typed, "enter", "enter")
    assert not calls(term)


async def test_a_word_cut_by_the_lapse_is_not_lost_silently(race):
    term = await race()
    await term.press("2water")
    await term.wait(3)
    assert "Bob took too long: “water” was not called." in term.text
    await term.press("melon", "enter")
    assert "“melon” was not called. Press your number first." in term.text
    await term.press("2watermelon", "enter")
    assert calls(term) == [(1, "watermelon")] and "not called" not in term.text


async def test_a_word_with_no_digit_is_shown_and_its_warning_outlasts_enter(race):
    term = await race()
    await term.press("cat")
    assert " ?  cat" in term.text and "Press your number first" in term.text
    await term.press("enter")
    assert "Press your number first" in term.text and not calls(term)


@pytest.mark.parametrize(("then", "made"), [(b"\r", (0, "dxqj")), (b"cat\r", (1, "cat"))])
async def test_after_an_unknown_word_its_caller_may_insist_until_the_next_types(race, then, made):
    term = await race()
    await term.send(b"1dxqj2\r", 0.4)
    await term.send(then)
    assert calls(term) == [made]


async def test_a_pass_from_the_line_is_not_the_holders(race):
    term = await race()
    await term.press("1ca20t", "enter")
    assert term.phase.passed == {1} and calls(term) == [(0, "cat")] and not term.table.typing


@pytest.mark.parametrize(("people", "keys"), [(["Ann"], "ca0"), (["Ann", "Bob"], "1ca0")])
async def test_a_zero_inside_a_word_does_not_pass(race, people, keys):
    term = await race(people=people)
    await term.press(keys)
    assert not term.phase.passed and " Ann  ca" in term.text


async def test_a_word_that_the_sand_cuts_short_is_named(race):
    term = await race(seconds=3)
    await term.press("1ca")
    await term.wait(2)
    assert "The round ended before “ca” was called." in term.text
