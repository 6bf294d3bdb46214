"""Tours of Show Me The Kwan."""

import contextlib
from pathlib import Path

from core.ui.menu.file_browser import FileBrowser, ReportPage
from core.ui.menu.setup import SetupPage
from kwan_tui.game import KWAN
from kwan_tui.rules import model as kwan
from kwan_tui.words.letters import ALPHABETS
from tests.support.tables import NAMES, fitting_words
from tests.support.terminal import daily_of

PACKS = Path(__file__).resolve().parents[2] / "kwan_tui" / "packs"


def nonsense_for(view):
    """An unknown word that fits a free die in any position."""
    round = view.phase.round
    letter = next(face.letter for die, face in enumerate(round.faces) if not round.taken_by(die))
    alphabet = ALPHABETS[view.config.language]
    return letter * 2 + alphabet[-1] * 2 + alphabet[len(round.calls)] + letter


async def kwan_for_two(make, **options):
    term = await make(game=KWAN, target=5, **options)
    yield "gathering", term
    await term.press("enter", pause=0.1)
    assert isinstance(term.phase, kwan.Counting)
    yield "count of three", term
    await term.wait(1)
    yield "racing", term
    word = next(fitting_words(term.table.view(None)))
    await term.press("1", word, pause=0.1)
    yield "typing", term
    await term.press("enter", "2", word, "enter", pause=0.1)
    assert [call.seat for call in term.phase.round.calls] == [0]
    yield "refused", term
    await term.press("2", nonsense_for(term.table.view(None)), "tab", "tab", "enter", pause=0.35)
    yield "unknown word", term
    await term.press("enter", "f1")
    yield "help", term
    await term.press("escape")
    for _ in range(3):
        await term.press("1", next(fitting_words(term.table.view(None))), "enter", pause=0.1)
    await term.wait(term.phase.hourglass.left(term.table.now) - 5)
    yield "last seconds", term
    await term.wait(6)
    assert term.phase.round.calls[1].topic == term.phase.round.topics[1]
    yield "review", term
    await term.press("x")
    assert isinstance(term.phase, kwan.Challenged)
    yield "challenged", term
    await term.press("enter")
    assert term.phase.round.calls[1].struck
    yield "ruled", term
    await term.press("enter")
    assert term.table.view(None).standing[1] == 0
    yield "scores", term
    await term.press("enter")
    while not isinstance(term.phase, kwan.Over):
        await term.press("1", next(fitting_words(term.table.view(None))), "enter", "10", "20", "enter", "enter")
    assert term.phase.winner == 0
    yield "winner", term
    await term.press("escape", "4")
    yield "history", term
    await term.press("right")
    yield "head to head", term
    await term.press("right")
    yield "best words", term
    await term.press("right", "enter", "right", "right", "right")
    assert len(term.phase.round.calls) == 1
    yield "replay", term


async def kwan_for_eight(make, **options):
    term = await make(game=KWAN, people=NAMES, fixed_topic=True, simple_second=True, target=1, seed=7, **options)
    await term.press("enter")
    yield "naming", term
    await term.press("2")
    assert term.phase.round.topics == term.phase.round.card[1:2]
    for call in range(11):
        await term.press(str(call % 8 + 1), nonsense_for(term.table.view(None)), "enter", "enter", pause=0.35)
    yield "eleven dice", term
    await term.press("1w82", pause=0.1)
    yield "in line", term
    await term.wait(9.5)
    yield "lapsed", term
    await term.press("4", nonsense_for(term.table.view(None)), "enter", "enter", pause=0.35)
    await term.wait(2)
    await term.press("x")
    yield "who objects", term
    await term.press("3", "enter")
    assert isinstance(term.phase, kwan.Voting)
    yield "vote", term
    await term.press("n", "n", "n", "w")
    assert [call.struck for call in term.phase.round.calls[:3]] == [True, True, False]
    yield "full review", term
    await term.press("k")
    yield "keeping", term
    await term.press("enter")
    await term.press("enter")
    assert term.phase.scores[3].last_die_bonus == 3
    yield "eight scores", term
    await term.press("enter")
    assert isinstance(term.phase, kwan.Over)
    yield "winner of eight", term
    await term.press("escape", "6", "up", "up", "enter")
    yield "house words", term


async def kwan_for_a_child(make, **options):
    term = await make(game=KWAN, people=["Ann"], bots=["easy"], children=True, no_special_die=True, **options)
    yield "gathering alone", term
    await term.press("enter")
    await term.press(next(fitting_words(term.table.view(None))), "enter")
    assert term.phase.round.calls[0].listed
    yield "no card", term
    await term.press(nonsense_for(term.table.view(None)), "enter", "enter", "0", pause=0.35)
    await term.wait(1)
    assert term.phase.round.calls[-1].struck
    yield "a bot objects", term
    await term.press("o")
    yield "overruled", term


async def kwan_lesson(make, **options):
    term = await make(**options)
    await term.press("1", "enter")
    for place, words in (("first", 2), ("second", 1), ("last", 1)):
        await term.press("enter")
        assert term.page.sitting.note() and term.table.held and term.phase.round.position == place
        yield f"kwan lesson, {place} letter", term
        await term.press("enter")
        yield f"kwan lesson, an example of a {place} letter", term
        for _ in range(words):
            await term.press("1", next(fitting_words(term.table.view(None))), "enter")
        if place == "second":
            yield "kwan lesson, objecting", term
            await term.press("enter", "x", "1", "n")
            assert term.phase.round.calls[-1].struck
            yield "kwan lesson, struck out", term
            await term.press("enter")
        yield f"kwan lesson, scores for a {place} letter", term
    await term.press("enter")
    assert term.phase == kwan.Over(0)
    yield "kwan lesson's end", term
    await term.press("enter")
    assert isinstance(term.page, SetupPage)


async def kwan_aloud(make, **options):
    term = await make(game=KWAN, bots=["match"], aloud=True, handicaps=(0, 3), target=9, **options)
    yield "gathering with a handicap", term
    await term.press("enter")
    yield "head start", term
    await term.press("1")
    yield "too soon", term
    await term.press("2", "right")
    yield "buzzed", term
    await term.press("enter", "2", "right", "enter", "2", "right", "enter", "2", "right", "enter")
    yield "taken aloud", term
    await term.press("0")
    yield "ending a round aloud", term
    await term.press("enter", "backspace")
    assert term.phase.round.calls[-1].struck
    yield "handed back", term
    await term.press("enter")
    yield "scores with a handicap", term
    await term.press("enter")
    assert term.phase == kwan.Over(1)
    yield "winner aloud", term


async def kwan_lopsided(make, **options):
    term = await make(game=KWAN, target=1, **options)
    await term.press("enter")
    await term.press("1", next(fitting_words(term.table.view(None))), "enter", "10", "20", "enter")
    yield "a closer rematch", term
    await term.press("h")
    yield "the offer is taken", term
    await term.press("escape", "1", "down", "enter", "down", "down", "down", "right", "down", "down", "right", "right")
    assert term.page.draft.preview().handicaps == (0, 2)
    yield "handicaps in set-up", term


async def kwan_daily(make, **options):
    term = await make(start=daily_of(None), **options)
    yield "daily", term
    await term.press("enter")
    yield "kwan's puzzle", term
    await term.press("enter")
    await term.press(term.phase.round.faces[0].letter * 4, "enter")
    yield "not for the puzzle", term
    for _ in range(2):
        await term.press(next(fitting_words(term.table.view(None))), "enter", "0", "enter")
    await term.press("0")
    yield "the puzzle's last round", term
    await term.press("enter")
    yield "kwan's puzzle, result", term
    await term.press("enter")
    yield "daily, done", term


async def kwan_with_own_cards(make, **options):
    term = await make(start=lambda group: group.set_up(None, KWAN, {"lang": "en"}, (), 1), **options)
    with contextlib.chdir(PACKS):
        await term.press("up", "up", "up", "right")
    assert isinstance(term.page, FileBrowser) and term.page.row.about == "class.csv"
    term.page._folder = Path("/packs")  # the same on every machine
    await term.press("down", "up")
    yield "browsing", term
    await term.press("enter")
    yield "what a pack holds", term
    await term.press("enter")
    assert term.page.row.editor.text == str(PACKS / "class.csv")
    with contextlib.chdir(PACKS):
        term.page.row.editor.text = "class.csv"
        await term.press("home")
        yield "own cards", term
        await term.press("enter")
        assert isinstance(term.page, ReportPage)  # its warnings, since this path is new
        await term.press("enter")
    assert term.table.view(None).config.pack.words["Hats"] == ("beret", "bowler", "cap")


TOURS = (
    kwan_for_two,
    kwan_for_eight,
    kwan_for_a_child,
    kwan_lesson,
    kwan_aloud,
    kwan_lopsided,
    kwan_daily,
    kwan_with_own_cards,
)
