"""The count of three, the topics' size, the bell and the bots' faces."""

import itertools

import pytest

from core.i18n import LANGUAGES
from kwan_tui.game import KWAN
from kwan_tui.rules.model import Counting, Racing
from kwan_tui.widgets.board import HUGE, WIDE
from kwan_tui.widgets.card import headline
from kwan_tui.words.topics import built_in_cards


@pytest.mark.parametrize("animations", [True, False])
async def test_no_key_and_no_setting_brings_the_dice_sooner(terminal, home, animations):
    home.settings.animations = animations
    term = await terminal(game=KWAN)
    await term.press("enter", *"1 x", "enter", pause=0.58)
    assert isinstance(term.phase, Counting) and all(topic in term.text for topic in term.phase.topics)
    await term.wait(0.2)
    assert isinstance(term.phase, Racing) and term.phase.hourglass.left(term.table.now) > 59.8


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_in_large_letters_in_the_count_and_in_a_wide_window(language):
    cards = built_in_cards(language)
    assert [card for card in cards for room in (WIDE.card, HUGE.card) if not headline(card, *room)] == []
    assert [card for card in cards if not headline(card, 78, 15)] == []


def test_topics_that_cannot_be_lettered_are_not():
    assert headline(("猫",), 78, 15) is None and headline(("x" * 40,), 78, 15) is None


@pytest.mark.parametrize("bell", [True, False])
async def test_the_bell_rings_at_the_start_and_in_the_last_seconds_if_asked(terminal, home, bell):
    home.settings.bell = bell
    term = await terminal(game=KWAN, seconds=30)
    await term.press("enter")
    assert term.raw.count(b"\a") == bell
    await term.wait(35)
    assert term.raw.count(b"\a") == 2 * bell


async def test_a_bot_is_never_still_for_long_and_reacts(race):
    term = await race(people=["Ann"], bots=["easy"])
    said = []
    for _ in range(6):
        await term.wait(1)
        said.append(term.page.query_one("#face").canvas.labels)
    assert all(said) and all(one != other for one, other in itertools.pairwise(said))
    await term.press("cat", "enter")
    assert any(words in term.text for words in ("Nice one!", "Oh no!", "So quick!"))
