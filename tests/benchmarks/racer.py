"""A player at the far end of a link with lag, who knows only what has reached their terminal. Any clock will do."""

import asyncio
import re

from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen

JITTER = 0.2  # each way, each write takes up to this share more or less than its due
REACTION, SPREAD = 1.5, 0.25  # seconds: the mean and the standard deviation
PATIENCE = 30
_ANSWERS = {CURSOR_QUERY: CURSOR_ANSWER, b"\x1b[5n": b"\x1b[0n"}
_NOT_WORDS = re.compile(rb"\x1b[\[(][^A-Za-z]*[A-Za-z]|[^!-~\x1b]+")


def _words(data):
    """tmux may move the cursor in the middle of a sentence."""
    return _NOT_WORDS.sub(b"", data)


class OneWay:
    """As in TCP, nothing overtakes."""

    def __init__(self, clock, delay, rng, deliver):
        self._clock, self._delay, self._rng, self._deliver = clock, delay, rng, deliver
        self._under_way, self._last = [], 0.0

    def send(self, data):
        now = self._clock.time()
        self._last = max(self._last, now + self._delay * self._rng.uniform(1 - JITTER, 1 + JITTER))
        self._under_way.append(data)
        self._clock.call_later(self._last - now, lambda: self._deliver(self._under_way.pop(0)))


class Racer(Screen):
    def __init__(self, clock, round_trip, rng, deliver, answers):
        """`deliver` gets what this player types, once it has crossed the link."""
        super().__init__((80, 24))
        self.clock, self.is_far, self._rng = clock, round_trip > 0, rng
        self.press = OneWay(clock, round_trip / 2, rng, deliver).send
        self.is_sent = OneWay(clock, round_trip / 2, rng, self._receive).send
        self._answers, self._look = _ANSWERS if answers else {}, lambda: None

    def _receive(self, data):
        self.raw += data
        for question, answer in self._answers.items():
            if count := self.raw[-len(data) - len(question) + 1 :].count(question):  # it may be cut
                self.press(answer * count)
        if data not in _ANSWERS:
            self._look()

    def sees(self, cue):
        """A future of the time when the cue arrives: some bytes, or a test of this screen."""
        seen, start = asyncio.get_running_loop().create_future(), len(self.raw)
        giving_up = self.clock.call_later(
            PATIENCE, lambda: seen.set_exception(TimeoutError(f"{cue!r} never came:\n{self.text}"))
        )

        def look():
            now = self.clock.time()
            if not seen.done() and (cue(self) if callable(cue) else _words(cue) in _words(self.raw[start:])):
                giving_up.cancel()
                seen.set_result(now)

        self._look = look
        return seen

    def react(self, seen_at, keys):
        due = seen_at + self._rng.gauss(REACTION, SPREAD)
        self.clock.call_later(due - self.clock.time(), lambda: self.press(keys))


async def pause(clock, seconds):
    over = asyncio.Event()
    clock.call_later(seconds, over.set)
    await over.wait()
