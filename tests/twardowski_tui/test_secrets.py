"""What a shared screen gives away: nothing."""

import itertools
import re
from collections import Counter
from random import Random

import pytest

from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen, click_at
from tests.support.tables import NAMES, deal_hints
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.model import Counting, Reading, Seeking, Showing, Unmasking
from twardowski_tui.screens.hints import coded_order
from twardowski_tui.suspects import AS_TWARDOWSKI, Feature
from twardowski_tui.tiles import KEYS

RUSSIAN_KEYS = "1234йцукфываячсм"
CYANS = {"40ffff", "00ffff"}


def ways_to_choose(tile, worded):
    x, y = (0, tile + tile // 4) if worded else (tile % 4 * 17, tile // 4 * 5 + 2)
    arrows = b"\x1b[B" + b"\x1b[B" * (tile // 4) + b"\x1b[C" * (tile % 4) + b"\r"
    return [KEYS[tile].encode(), click_at(x + 7, 1 + y), arrows, RUSSIAN_KEYS[tile].upper().encode()]


def touched(data):
    """The cells that these bytes write."""
    screen = Screen((80, 24))
    screen.raw += b"".join(b"\x1b[%d;1H" % row + b"?" * 80 for row in range(1, 25)) + data
    return {(x, y) for y, row in enumerate(screen.cells) for x, cell in enumerate(row) if cell.data != "?"}


@pytest.mark.parametrize("worded", [False, True])
async def test_the_bytes_are_the_same_for_all_16_tiles_and_then_the_whole_inn_is_painted(terminal, home, worded):
    home.settings.worded = worded
    hidden, painted = set(), set()
    for tile in range(16):
        term = await terminal(game=TWARDOWSKI)
        start = len(term.raw)
        await term.press("enter")
        await term.send(ways_to_choose(tile, worded)[(tile + tile // 4) % 4], pause=1.5)
        # In the worded mode the arrows walk down a list, so rows and columns change places.
        by_arrows = worded and (tile + tile // 4) % 4 == 2
        assert term.table.view(0).flipped == (tile % 4 * 4 + tile // 4 if by_arrows else tile)
        hidden.add(bytes(term.raw[start:]))
        start = len(term.raw)
        await term.wait(0.15)
        painted.add(frozenset(touched(term.raw[start:])))
    assert len(hidden) == 1
    assert len(painted) == 1 and painted.pop() >= set(itertools.product(range(64), range(1, 21)))


async def test_the_clock_starts_when_the_picture_has_arrived_and_keys_typed_before_are_dropped(terminal):
    term = await terminal(game=TWARDOWSKI)
    await term.press("enter", "s")
    term.answers = False  # a slow link
    await term.press("q", "w", pause=0.3)
    start = len(term.raw)
    await term.wait(1)
    await term.press("e", "s")
    assert isinstance(term.phase, Unmasking)
    assert len(touched(term.raw[start : term.raw.index(CURSOR_QUERY, start)])) >= 64 * 20
    await term.send(CURSOR_ANSWER)
    assert term.phase.guesses == () and term.phase.hourglass.left(term.table.now) == 15


async def test_a_terminal_that_never_answers_is_not_waited_for(terminal):
    term = await terminal(game=TWARDOWSKI, answers=False)
    await term.press("enter")
    await term.press("s", pause=1.7)
    assert isinstance(term.phase, Seeking)


async def test_no_cursor_is_left_over_and_the_pointer_has_no_effect(terminal):
    term = await terminal(game=TWARDOWSKI, people=NAMES[:3])
    await term.press("enter", "down", "down", "right", "enter")
    await term.wait(2)
    assert not any(CYANS & {cell.fg, cell.bg} for row in term.cells for cell in row)
    start = len(term.raw)
    await term.send(b"\x1b[<35;20;8M\x1b[<35;40;12M", pause=30)
    assert not term.raw[start:], "nothing moves while the picture is studied"
    assert b"?1003h" not in term.raw and b"?1002h" not in term.raw


@pytest.mark.parametrize("worded", [False, True])
async def test_neither_help_nor_pause_nor_scrollback_shows_the_old_picture(terminal, home, worded):
    home.settings.worded = worded
    shown = set()
    for seed in (1, 2):  # two different pictures
        term = await terminal(game=TWARDOWSKI, seed=seed, room="inn")
        await term.press("enter")
        await term.press("s", pause=0.3)
        start = len(term.raw)
        await term.press("f1")
        await term.press("escape", pause=0.1)
        assert isinstance(term.phase, Counting)
        behind_the_curtain = bytes(term.raw[start:])
        await term.wait(2)
        await term.press("escape")
        assert "has changed" not in term.text
        paused = str(term.cells)
        await term.press("escape")
        await term.press("f1")
        shown.add((behind_the_curtain, paused, str(term.cells)))
        assert term.raw.startswith(b"\x1b[?1049h") and not re.search(
            rb"[\n\x0b\x0c]|\x1b\[\?1049l|\x1b\[\d*S", term.raw
        )
    assert len(shown) == 1


async def test_with_three_the_verdict_waits_for_who_pointed(terminal):
    asked = set()
    for flipped in "sv":
        term = await terminal(game=TWARDOWSKI, people=NAMES[:3])
        await term.press("enter")
        await term.press(flipped, pause=2)
        await term.press("s")
        asked.add(str(term.cells))
        await term.press("p", "u")  # the changer's own buzzer is no answer
        assert isinstance(term.phase, Showing) == (flipped == "s")
    assert len(asked) == 1


async def test_a_shared_screen_shows_the_studied_picture_to_choose_from_and_never_a_back(terminal):
    term = await terminal(game=TWARDOWSKI, size=(80, 23))

    def tile_q():
        return [cell.bg if cell.data == " " else cell for row in term.cells[6:9] for cell in row[1:16]]

    studied = tile_q()
    await term.press("enter")
    start = len(term.raw)
    await term.press("space", "down", "down", "space")
    assert tile_q() == studied and not term.raw[start:]


async def reading(terminal, card, **options):
    term = await terminal(game=TWARDOWSKI, **options)
    await term.press("enter")
    await term.press("s", pause=2)
    await term.press("s", "enter", str(card + 1))
    assert isinstance(term.phase, Reading)
    return term


class EveryShuffle(Random):
    def __init__(self, order):
        self.order = order

    def sample(self, population, k):
        return [population[index] for index in self.order]


@pytest.mark.parametrize("hint", Feature)
def test_whatever_the_hint_every_coded_order_is_exactly_as_likely(hint):
    shuffles = itertools.permutations(range(5))
    orders = Counter(tuple(coded_order(hint, place, EveryShuffle(each))) for each in shuffles for place in range(6))
    assert orders == Counter(itertools.permutations(Feature))


async def test_the_coded_screen_depends_on_the_order_alone(terminal, monkeypatch):
    """Six different hints and digits that give one order give the same bytes. With the test above: independence."""
    order, seen = list(Feature), set()
    monkeypatch.setattr("twardowski_tui.screens.hints.SECRET_RNG", EveryShuffle(range(5)))
    for hint in Feature:
        deal_hints(monkeypatch, hint)
        term = await reading(terminal, 0, secrets="coded")
        assert term.table.view(1).hints[0] is hint
        await term.press(str(order.index(hint) + 1))
        assert re.findall("|".join(AS_TWARDOWSKI.values()), term.text) == list(AS_TWARDOWSKI.values())
        await term.press("6", "enter")
        seen.add(bytes(term.raw))
    assert len(seen) == 1


async def test_the_code_does_not_come_from_the_games_seed(terminal):
    orders = set()
    for _ in range(6):
        term = await reading(terminal, 0, secrets="coded", seed=1)
        await term.press("1")
        orders.add(term.text)
    assert len(orders) > 1


async def test_look_away_shows_the_hint_only_on_a_key_and_a_held_enter_does_not(terminal):
    term = await terminal(game=TWARDOWSKI, secrets="look-away")
    await term.press("enter")
    await term.press("s", pause=2)
    await term.press("s", "enter")
    await term.press("enter", pause=0.5)
    await term.press(*["enter"] * 30, pause=0.03)
    await term.wait(1)
    hint = AS_TWARDOWSKI[term.table.view(1).hints[0]]
    assert "Bob alone" in term.text and hint.encode() not in term.raw
    for key, visible in (("space", True), ("space", False), ("space", True), ("f1", False), ("escape", False)):
        await term.press(key)
        assert (hint in term.text) is visible


@pytest.mark.parametrize("aid", [False, True])
async def test_only_the_childrens_aid_singles_out_a_feature(terminal, aid):
    term = await terminal(game=TWARDOWSKI, aid=aid)
    await term.press("tab")
    top = next(y for y, row in enumerate(term.text.split("\n")) if "beard" in row)
    styles = {(cell.fg, cell.bg, cell.bold) for row in term.cells[top : top + 6] for cell in row if cell.data != " "}
    assert len(styles) == 1 + aid


async def test_one_person_among_bots_hides_nothing(terminal, monkeypatch):
    monkeypatch.setenv("TMUX", "1")
    term = await terminal(game=TWARDOWSKI, people=["Ann"], bots=["easy", "easy"], first=2)
    await term.press("enter")
    await term.wait(3)
    await term.press(KEYS[term.table.view(1).flipped], "enter", "1")
    assert f"Twardowski: {AS_TWARDOWSKI[term.table.view(0).hints[0]]}." in term.text
