"""The keys of a review, and the sheets."""

from kwan_tui.rules.actions import CallWord
from kwan_tui.rules.model import Reviewing
from kwan_tui.words.house import HouseWords


async def reviewing(race, *words, **options):
    term = await race(**options)
    for word in words:
        term.table.act(0, CallWord(word, insist=True))
    await term.wait(62)
    return term


async def test_enter_alone_keeps_no_word(race, home):
    term = await reviewing(race, "dxqj")
    await term.press("enter")
    assert term.table.view(None).standing[0] and not HouseWords(home.folder).words


async def test_a_word_is_kept_under_the_topic_that_is_confirmed(race, home):
    term = await reviewing(race, "dxqj")
    await term.press("k", "escape", "k", "tab")
    assert "for later games?" in term.text and "▶ Fruit ◀" in term.text
    await term.press("enter", "enter", pause=0.1)
    assert isinstance(term.phase, Reviewing) and "to be kept" in term.text
    await term.wait(1)
    await term.press("enter")
    assert HouseWords(home.folder).words == [("en", "Fruit", "dxqj")]


async def test_a_table_with_no_folder_promises_no_later_games(race):
    term = await reviewing(race, "dxqj")
    term.page.sitting.keeps_files = False
    await term.press("k")
    assert "until this game ends?" in term.text and "later games" not in term.text


async def test_the_verdict_line_is_about_the_latest_dispute(race):
    term = await reviewing(race, "purple bear", "dxqj", "trombone")
    for keys, verdict in ((["up"], "“trombone” is struck"), (["down"], "“dxqj” is"), ([], "it counts as “bear”")):
        await term.press(*keys, "x", "enter")
        assert verdict in term.text and term.text.count("”") <= 2


async def test_the_score_sheet_breaks_no_word(race):
    words = ["crocodile", "dromedary", "pomegranate", "blackcurrant", "hippopotamus", "grapefruit", "watermelon"]
    term = await reviewing(race, *words)
    assert all(word in term.text for word in words)
