"""Plays the installed games on real terminals and saves the README's pictures. Needs DejaVu Sans Mono and tmux.

Run as: python -m docs.tools.photograph [NAME...]
"""

import itertools
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from docs.tools.film import Film
from docs.tools.screen_image import image_of
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.support.pty import Pty
from tests.support.tables import LoggedTable, fitting_words, table_of
from tests.support.tmux import PROMPT, Session

FOLDER = Path(__file__).parents[1] / "pictures"


def save(term: Pty, name: str) -> None:
    term.idle(0.3)
    image_of(term).save(FOLDER / f"{name}.png", optimize=True)


def kwan() -> None:
    twin = table_of(KWAN, ("Ann", "Bob", "Cyd"), seed=12)  # the same deal, to know the words
    twin.everybody_goes_on()
    with Pty("kwan", "--players", "Ann,Bob,Cyd", "--seed", "12") as term:
        term.expect("Ready")
        term.step("enter", until="your number")
        term.idle(12)
        for seat in (0, 1, 2, 1, 0):
            word = next(word for word in fitting_words(twin.view(None)) if len(word) > 4)
            term.step(str(seat + 1), word, until=f"  {word}")
            if len(twin.phase.round.calls) < 4:
                twin.act(seat, CallWord(word))
                term.press("enter")
        save(term, "kwan")


def twardowski() -> None:
    with Pty("twardowski", "--players", "Ann,Bob", "--seed", "312", "--room", "inn", size=(147, 47)) as term:
        term.expect("Look closely")
        term.step("enter", until="Masks on")
        term.step("s", until="has changed")
        term.idle(3)
        save(term, "twardowski")


def _typing(twin: LoggedTable, seat: int, start: int) -> Iterator[str]:
    """A seat's keys, one a frame, with "" for none. The twin table gives each word as soon as it is begun."""
    yield from [""] * start
    for thinking in (7, 9, 0):
        word = next(word for word in fitting_words(twin.view(None)) if len(word) > 4 and word.isalpha())
        twin.act(seat, CallWord(word))
        yield from (*word, "", "enter", *[""] * thinking)


def pair() -> None:
    twin = table_of(KWAN, seed=7)
    twin.everybody_goes_on()
    script = list(itertools.zip_longest(_typing(twin, 0, 0), _typing(twin, 1, 2), fillvalue=""))
    with Session() as session:
        session.ask("set-option", "-g", "status-right", "")  # it would name this machine
        ann, bob = session.attach(), session.attach()
        film = Film({"Ann's terminal": ann, "Bob's terminal, in the same tmux session": bob})
        film.roll_until(PROMPT)
        film.roll(0.6)
        for keys in re.findall("..?", "kwan --players Ann,Bob --seed 7"):
            ann.press(keys)
            film.roll()
        film.roll(0.5)
        ann.press("enter")
        film.roll_until("You are")
        film.roll(1.8)
        ann.press("enter")
        film.roll(0.4)
        bob.press("enter")
        film.roll_until(r"59 s")
        for hers, his in script:
            ann.press(hers)
            bob.press(his)
            film.roll()
        film.roll(0.5)
    film.save(FOLDER / "pair.gif")


PICTURES = {picture.__name__: picture for picture in (kwan, twardowski, pair)}

if __name__ == "__main__":
    for name in ("NO_COLOR", "TMUX", "STY", "SSH_CONNECTION"):
        os.environ.pop(name, None)
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(PARLOUR_HOME=home, LC_ALL="C.UTF-8")
            PICTURES[name]()
