"""`parlour daily` on a real terminal."""

import datetime

from tests.support.pty import Pty, dice_letters


def test_two_homes_in_two_time_zones_that_share_the_date_get_one_puzzle(tmp_path):
    now, seen = datetime.datetime.now(datetime.UTC), []
    # Where it is now about eight in the morning, and about four in the afternoon.
    for hour in (8, 16):
        env = {"PARLOUR_HOME": str(tmp_path / str(hour)), "TZ": f"XXX{now.hour - hour:+}"}
        with Pty("parlour", "daily", "kwan", **env) as term:
            term.expect(f"{now.date()}")
            term.step("enter", until="Enter call")
            term.idle(0.3)
            seen.append((dice_letters(term), term.text.split("\n")[3]))
    assert seen[0] == seen[1] and len(seen[0][0]) == 12


def test_the_line_is_printed_on_leaving():
    with Pty("parlour", "daily", "twardowski", "--date", "2026-03-01") as term:
        for number in range(1, 6):
            term.expect(f"Change {number} of 5")
            term.step("enter", until="Which tile")
            term.step("0", until="MISSED|before")
            term.step("enter", until="Change|What you missed")
        term.press("ctrl+q")
        assert term.finish() == 0
        assert term.raw.endswith("Parlour Twardowski 2026-03-01 en: □□□□□ 0/5, 1 day running\r\n".encode())
