"""Kills a game in play again and again, and checks what was stored against what its screen had shown."""

import re
import time
from random import Random

from core.engine.event_log import states
from tests.support.pty import Pty, dice_letters
from tests.support.tables import LoggedTable

# What each phase of a turn says, in their order.
TURN = {"Look closely": "Studying", "Masks on": "Choosing", "Three, four": "Counting", "has changed": "Unmasking",
        "": "Seeking", "wins a hint|goes to the changer": "Showing", "which hint card": "PickingCard",
        "eyes of|It is not him": "Reading"}  # fmt: skip


def _keys(game, term, rng):
    if game == "twardowski":
        return rng.choice([b"\r", b"\r", b"1", b"s"])
    if not (dice := dice_letters(term)):
        return b"\r"
    if "Enter insist" in term.text:
        term.idle(0.35)  # sooner, it is a doubled key
        return b"\r"
    letter = rng.choice(dice).lower()
    call = f"{rng.choice('12')}{letter * 2}{''.join(rng.sample('qxzjvk', 3))}{letter}\r"
    return b"1020" if len(dice) < 9 and rng.random() < 0.3 else call.encode()


def _shown_and_stored(game, term, view, log):
    """How far the screen had come, and how far the stored game has."""
    number = int(re.search(r"(?:Round|Turn) (\d+)", term.text)[1])
    if game == "kwan":
        called = {entry.event.call.word for entry in log if type(entry.event).__name__ == "WordCalled"}
        assert set(re.findall(r"“(\w+)”, \+", term.raw.decode(errors="ignore"))) <= called
        return (number, "Enter next round" in term.text), (
            view.round_number,
            type(view.phase).__name__ in ("Scored", "Over"),
        )
    step = next((n for n, words in enumerate(TURN) if words and re.search(words, term.text)), 0)
    return (number, step), (view.turn, list(TURN.values()).index(type(view.phase).__name__))


def kill_and_check(home, game, kills, seed):
    """Gives the number of events that were stored in all."""
    rng = Random(seed)
    for _ in range(kills):
        unfinished = home.history.last_unfinished()
        with Pty(*(("parlour", "resume") if unfinished else (game, "--players", "Ann,Bob"))) as term:
            if unfinished:
                term.expect("Paused")
                term.idle(0.4)
                term.press("enter")
            term.expect(r"(Round|Turn) \d")
            until = time.monotonic() + rng.uniform(0.3, 3)
            while time.monotonic() < until:
                term.idle(rng.choice((0.05, 0.3, 0.8)))
                if "rematch" in term.text:
                    break
                term.send(_keys(game, term, rng))
                term.idle(rng.uniform(0, 0.03))  # about as long as an event takes to reach the screen
            term.process.kill()
            term.finish()
        _, saved, log = home.history.load(home.history.newest(1)[0].id)
        view = saved.rules().view(list(states(saved.rules(), log))[-1], None)
        shown, stored = _shown_and_stored(game, term, view, log)
        assert shown <= stored, term.text
    events = 0
    for record in home.history.newest():
        _, saved, log = home.history.load(record.id)
        table = LoggedTable(saved, record.setup, past=log, played=record.played)
        for seat in table.people:
            table.hand_over(seat, "hard")
        table.clock.advance(100_000)
        assert table.summary.finished
        events += len(log)
    return events
