"""A Kwan bot: it calls everyday words at a human pace."""

import math
from random import Random

from msgspec.structs import replace

from core.game import Bot, Move
from core.seats import Level
from kwan_tui.rules.actions import Action, CallWord, NameNumber
from kwan_tui.rules.model import Naming, Racing, View
from kwan_tui.words.letters import letters
from kwan_tui.words.topics import TOPICS_ON_A_CARD, Topics, topics_of

# Seconds to think of a word when most of the words that come to mind would fit.
THINKING = 8.0  # for an easy bot, as the next is
SECONDS_A_LETTER = 0.5
QUICKER_A_LEVEL = 1.4
# Nobody is always in form. These are the spreads of the logarithm of its pace.
BY_GAME, BY_ROUND, BY_TOPIC = 0.32, 0.35, 0.6
READING = 1.0  # the dice, at the start of a round
PATIENCE = 3.0
WORDS_IN_MIND = 120


class KwanBot(Bot[View, Action]):
    def __init__(self, seat: int, level: Level, rng: Random) -> None:
        super().__init__(seat, level, rng)
        self._topics: Topics | None = None
        self._round_number = 0
        self._form_today = self._form = rng.lognormvariate(0, BY_GAME)
        self._in_mind: dict[str, str] = {}  # word to its letters

    def plan(self, view: View, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        match view.phase:
            case Naming(chooser) if chooser == self.seat:
                return planned or Move(now + 1.5, NameNumber(self.rng.randint(1, TOPICS_ON_A_CARD)))
            case Racing() as phase if not view.config.guided:  # a lesson's rules make its one call
                if self._round_number != view.round_number:
                    self._read_card(view, phase)
                move = self._plan_call(phase, max(now, phase.hourglass.turned + READING), planned)
                return move and replace(move, at=max(move.at, view.may_call_from(self.seat, phase.hourglass) + READING))
        return None

    def _read_card(self, view: View, phase: Racing) -> None:
        language = view.config.language
        self._topics = self._topics or topics_of(language, view.config.pack)
        lists = [self._topics.plain_words([topic]) for topic in phase.round.topics] or [self._topics.plain_words(())]
        knacks = [(words, self.rng.lognormvariate(-(BY_TOPIC**2) / 2, BY_TOPIC)) for words in lists if words]
        whole, self._in_mind = sum(knack for _, knack in knacks), {}
        for words, knack in knacks:
            sample = self.rng.sample(words, min(len(words), math.ceil(WORDS_IN_MIND * knack / whole)))
            self._in_mind |= {word: letters(word, language) for word in sample}
        self._form = self._form_today * self.rng.lognormvariate(0, BY_ROUND) * whole / max(1, len(knacks))
        self._round_number = view.round_number

    def _plan_call(self, phase: Racing, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        round = phase.round
        said = {form for call in round.calls for form in call.forms}
        left = {face.letter for die, face in enumerate(round.faces) if not round.taken_by(die)}
        fitting = [
            word for word, key in self._in_mind.items() if key not in said and left.intersection(round.position.of(key))
        ]
        if planned and isinstance(planned.action, CallWord) and planned.action.word in fitting:
            return planned
        if not fitting:
            return None
        word = self.rng.choice(fitting)
        # The fewer words still fit, the longer it takes to hit on one.
        scarcity = (len(self._in_mind) / len(fitting)) ** 0.5
        thinking = THINKING * scarcity * self.rng.lognormvariate(0, 0.35) / self._form
        seconds = (thinking + SECONDS_A_LETTER * len(word)) / QUICKER_A_LEVEL**self.strength
        return Move(now + seconds, CallWord(word), PATIENCE)
