"""A Kwan bot: it calls everyday words at a human pace."""

from random import Random

from core.game import Bot, Move
from core.seats import Level
from kwan_tui.rules.actions import Action, CallWord, NameNumber
from kwan_tui.rules.model import Naming, Racing, View
from kwan_tui.words.letters import letters
from kwan_tui.words.topics import TOPICS_ON_A_CARD, Topics, topics_of

# Seconds to think of a word when most of the words that come to mind would fit.
THINKING = {Level.EASY: 11.0, Level.NORMAL: 5.5, Level.HARD: 3.0}
SECONDS_A_LETTER = {Level.EASY: 0.5, Level.NORMAL: 0.35, Level.HARD: 0.25}
READING = 2.0  # the card and the dice, at the start of a round
PATIENCE = 3.0
WORDS_IN_MIND = 120


class KwanBot(Bot[View, Action]):
    def __init__(self, seat: int, level: Level, rng: Random) -> None:
        super().__init__(seat, level, rng)
        self._topics: Topics | None = None
        self._round_number = 0
        self._in_mind: dict[str, str] = {}  # word to its letters

    def plan(self, view: View, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        match view.phase:
            case Naming(chooser) if chooser == self.seat:
                return planned or Move(now + 1.5, NameNumber(self.rng.randint(1, TOPICS_ON_A_CARD)))
            case Racing() as phase:
                if self._round_number != view.round_number:
                    self._read_card(view, phase)
                return self._plan_call(phase, max(now, phase.hourglass.turned + READING), planned)
        return None

    def _read_card(self, view: View, phase: Racing) -> None:
        language = view.config.language
        self._topics = self._topics or topics_of(language, view.config.pack)
        words = self._topics.plain_words(phase.round.topics)
        sample = self.rng.sample(words, min(len(words), WORDS_IN_MIND))
        self._in_mind = {word: letters(word, language) for word in sample}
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
        thinking = THINKING[self.level] * scarcity * self.rng.lognormvariate(0, 0.35)
        return Move(now + thinking + SECONDS_A_LETTER[self.level] * len(word), CallWord(word), PATIENCE)
