"""The keys of a round."""

import pytest

from kwan_tui.rules.actions import CallWord
from kwan_tui.rules.model import Racing, Reviewing, Scored
from kwan_tui.words.house import HouseWord, HouseWords
from tests.support.tables import TWELVE

CYAN = "40ffff"


def calls(term):
    return [(call.seat, call.word) for call in term.phase.round.calls]


async def test_two_calls_in_one_packet_are_taken_in_order(race):
    term = await race()
    await term.send(b"2cat\r1dog\r1camel\r")
    assert calls(term) == [(1, "cat"), (0, "dog")]
    assert "Bob took the C first." in term.text


async def test_the_floor_lapses_after_3_idle_seconds_and_after_10_in_all(race):
    term = await race()
    await term.press("1", pause=2.9)
    assert term.table.typing == {0}
    await term.wait(0.2)
    assert not term.table.typing
    await term.press("2", "a", "a", "a", pause=2.4)
    assert term.table.typing == {1}
    await term.press("a", pause=0.5)
    assert not term.table.typing


async def test_escape_gives_up_the_floor_and_only_then_pauses(race):
    term = await race()
    await term.press("1ca", "escape")
    assert not term.table.typing and not term.table.held
    await term.press("escape")
    assert "Paused" in term.text and "Animal" not in term.text


async def test_one_person_needs_no_digit_and_may_take_their_time(race):
    term = await race(people=["Ann"])
    await term.press("c", "at", "enter", pause=8)
    assert calls(term) == [(0, "cat")]


async def test_the_die_that_the_word_would_take_lights_up(race):
    term = await race()

    def lit():
        return {x // 10 for row in term.cells[5:10] for x, cell in enumerate(row) if cell.bg == CYAN}

    assert lit() == set()
    await term.press("1p")
    assert lit() == {2}
    await term.press("backspace", "d")
    assert lit() == {1}


async def test_an_unknown_word_can_be_respelt_or_insisted_on(race):
    term = await race()
    await term.press("1girafe", "enter")
    assert "Meant “giraffe”" in term.text
    await term.press("right", "enter", "2dxqj", "enter", "enter")
    assert calls(term) == [(0, "giraffe"), (1, "dxqj")]


@pytest.mark.parametrize(("language", "topic", "word"), [("pl", "Zwierzę", "żaba"), ("ru", "Животное", "йети")])
@pytest.mark.parametrize("form", ["two packets", "combining mark"])
async def test_a_letter_may_come_in_parts(race, language, topic, word, form):
    term = await race(people=["Ann"], card=(topic,), faces=word[0] * 12, lang=language)
    first = word[0].encode()
    parts = (
        (first[:1], first[1:])
        if form == "two packets"
        else {"ż": (b"z", "\u0307".encode()), "й": ("и".encode(), "\u0306".encode())}[word[0]]
    )
    for part in parts:
        await term.send(part)
    await term.press(word[1:], "enter", "enter")
    assert calls(term) == [(0, word)]


async def test_typing_that_runs_past_the_end_acts_on_nothing(race):
    term = await race(seconds=10)
    await term.press("1cloud", "enter")
    await term.wait(term.phase.hourglass.left(term.table.now) - 0.5)
    await term.press("2", *"waxwing", "enter", pause=0.4)
    assert isinstance(term.phase, Reviewing) and term.phase.round.calls[0].open_to_review
    await term.wait(1)
    await term.press("enter")
    assert isinstance(term.phase, Scored)


@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66])
async def test_a_held_enter_does_not_skip_the_scores(race, delay):
    term = await race()
    await term.press("1cloud", "enter", "10", "20")
    await term.press("enter", pause=delay)
    await term.press(*["enter"] * 60, pause=1 / 30)
    assert isinstance(term.phase, Scored)
    await term.wait(0.3)
    await term.press("enter")
    assert isinstance(term.phase, Racing)


async def test_a_paste_is_text_and_a_long_one_is_refused(race):
    term = await race(people=["Ann"])
    await term.send(b"\x1b[200~dog" + b" " * 100_000 + b"fish\x1b[201~")
    assert "A paste can have 1000 bytes at most" in term.text and not term.page.editor().text
    await term.send(b"\x1b[200~" + b"x" * 41 + b"\x1b[201~")
    assert "room for 40 characters" in term.text
    await term.send(b"\x1b[200~cat\r\x1b[201~")
    assert not calls(term)
    await term.press("enter")
    assert calls(term) == [(0, "cat")]


async def test_the_countdown_drains_shows_its_seconds_and_changes_near_the_end(race):
    term = await race(seconds=30)

    def bar():
        row = term.cells[22]
        return (
            sum(cell.bg == row[1].bg for cell in row[:72]),
            row[1].bg,
            "".join(cell.data for cell in row[72:]).strip(),
        )

    await term.wait(15.1 - term.table.now)
    assert bar() == (35, "c48a48", "15 s")
    await term.wait(12)
    assert bar() == (7, "dc3c32", "! 3 s")


async def test_a_house_word_can_be_seen_and_removed(terminal, home):
    HouseWords(home.folder).add(HouseWord("en", "Animal", "dragonet"))
    term = await terminal()
    await term.click("Settings")
    await term.click("House words")
    assert "dragonet" in term.text
    await term.click("Del")
    assert "dragonet" not in term.text and not HouseWords(home.folder).words


async def test_an_unknown_word_does_not_jam_the_keyboard_for_a_rival(race):
    term = await race()
    await term.send(b"2dxqj\r1cat\r")
    assert calls(term) == [(0, "cat")]


async def test_losing_the_race_for_the_last_die_gets_an_answer(race):
    term = await race()
    for word in TWELVE[:11]:
        term.table.act(1, CallWord(word))
    await term.press("1whale")
    term.table.act(1, CallWord("wolf"))
    await term.press("enter", pause=2)
    assert isinstance(term.phase, Scored) and "Bob took the last die first." in term.text


@pytest.mark.parametrize("keys", [b"1blaket\r\n", b"1blaket\r\r", b"1blaket\r\x00"])
async def test_a_doubled_enter_never_insists(race, keys):
    term = await race()
    await term.send(keys)
    assert calls(term) == [] and "blanket" in term.text
    await term.wait(0.4)
    await term.press("enter")
    assert calls(term) == [(0, "blaket")]


async def test_every_apostrophe_is_the_same(race):
    term = await race(people=["Ann"])
    for word, mark in zip(("cat", "dog", "pig", "hen", "mole"), "‘ʼ´`’", strict=True):
        await term.press(f"{word}{mark}s", "enter")
    assert [word for _, word in calls(term)] == ["cat's", "dog's", "pig's", "hen's", "mole's"]


async def test_a_digit_inside_a_word_is_no_command(race):
    term = await race(people=["Ann"])
    await term.press("Base 10", "home", "0")
    assert isinstance(term.phase, Racing) and not term.phase.passed and "Base 10" in term.text


async def test_the_caret_shows_and_moving_it_keeps_the_floor(race):
    term = await race()
    await term.press("1cmel", "left", "left", "left", pause=2)
    row = next(row for row in term.cells if "cmel" in "".join(cell.data for cell in row))
    assert [cell.data for cell in row if cell.bg == CYAN] == ["m"]
    await term.press("a", "enter")
    assert calls(term) == [(0, "camel")]
