import pytest

from core.i18n import Refusal
from kwan_tui.game import KWAN


@pytest.mark.parametrize(
    "spoil",
    [
        "started = 'yesterday'",
        "started = 1e300",
        "played = x'00'",
        "setup = '[]'",
        "summary = json_set(summary, '$.winner', 7)",
        "summary = json_set(summary, '$.winner', -1)",
        "summary = json_set(summary, '$.totals', json('[[1]]'))",
    ],
)
async def test_a_damaged_row_is_skipped_and_named(home, terminal, spoil):
    for _ in range(2):
        await (await terminal(game=KWAN)).press("enter")
    with home.database.writing() as connection:
        connection.execute(f"UPDATE games SET {spoil} WHERE id = 2")
    assert home.history.last_unfinished().id == 1
    assert [record.id for record in home.history.newest()] == [1]
    with pytest.raises(Refusal, match=r"Game 2 in .* is damaged"):
        home.history.load(2)
    term = await terminal()
    await term.click("History")
    assert "Damaged, and left out: game 2." in term.text and "Ann, Bob" in term.text
