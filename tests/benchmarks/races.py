"""Each game, played as one race after another. They start at the first screen, and yield the winner of each race."""

import asyncio
import functools

from core.engine.event_log import states
from core.game import Moment
from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules.actions import CallWord
from tests.benchmarks.racer import pause
from tests.support.pty import dice_letters
from tests.support.tables import fitting_words, table_of

RACES_A_ROUND = 11  # the twelfth die would end the round under the loser's fingers


@functools.cache
def _rules(game):
    return game.rules()


def _last_state(game, log):
    *_, state = states(_rules(game), log)
    return state


def _stored(home):
    _, game, log = home.history.load(home.history.newest(1)[0].id)
    return _last_state(game, log)


def load_words():
    """Before play, since it takes long enough for the table to think a link dead."""
    (table := table_of(KWAN)).everybody_goes_on()
    _words(_last_state(KWAN, table.log))


async def _step(pressing, keys, watching, cue, after=0.8):
    """Gives the times at which those watching saw the cue."""
    await pause(watching[0].clock, after)  # a new screen ignores keys for a moment
    seen = [racer.sees(cue) for racer in watching]
    for racer in pressing:
        racer.press(keys)
    return await asyncio.gather(*seen)


def _words(state):
    """Each takes a die, if they are called in this order."""
    words, rules = [], _rules(KWAN)
    while len(words) < RACES_A_ROUND and (word := next(fitting_words(rules.view(state, None)), None)):
        try:
            (called,) = rules.decide(state, 0, CallWord(word), Moment(0, None, frozenset(), False))
        except Refusal:  # another form of a word that was called
            break
        state = rules.apply(state, called)
        words.append(word)
    return words


async def kwan(racers, home, count):
    """Both go for the same word: first when the dice appear, and then each time that they see one taken."""
    while count:
        seen = await _step(racers, b"\r", racers, lambda screen: "Enter call" in screen.text)
        words = _words(_stored(home))[:count]
        for taken, word in enumerate(words, 1):
            for racer, at in zip(racers, seen, strict=True):
                racer.react(at, f"{word}\r".encode())
            cues = [racer.sees(lambda screen, left=12 - taken: len(dice_letters(screen)) == left) for racer in racers]
            seen = await asyncio.gather(*cues)
        await _step(racers, b"0", racers, lambda screen: "12th die" in screen.text, after=2)
        calls = _stored(home).phase.round.calls
        assert [call.word for call in calls] == words
        count -= len(calls)
        for call in calls:
            yield racers[call.seat]


async def twardowski(racers, home, count):
    """Four sit at the table, near and far by turns, so that the changer's next two are always one of each."""
    await pause(racers[0].clock, 3)
    for turn in range(count):
        changer, *seekers = (racers[(turn + place) % 4] for place in range(3))
        await _step(racers, b"\r", [changer], b"are masked")
        seen = await _step([changer], b"s", seekers, b"has changed", after=0.3)
        for racer, at in zip(seekers, seen, strict=True):
            racer.react(at, b"s")
        await asyncio.gather(*(racer.sees(b"to the hints") for racer in racers))
        yield (winner := racers[_stored(home).phase.reader])
        await _step(racers, b"\r", [winner], b"hint card")
        await _step([winner], b"1", [winner], b"Twardowski:", after=0.3)
        await _step([winner], b"\r", racers, b"accuse", after=0.5)
