"""A Twardowski bot: it compares the two pictures that its seat was shown, with a fallible eye."""

import math
from collections.abc import Sequence
from random import Random

from core.game import Bot, Move
from core.seats import Level
from twardowski_tui.plainness import plainness
from twardowski_tui.rules.actions import Action, Flip, LookAt, Point, PutBack, TakePortrait
from twardowski_tui.rules.model import Accusing, Choosing, PickingCard, Reading, Seeking, Studying, View, holder
from twardowski_tui.suspects import HINT_CARDS, Feature
from twardowski_tui.tiles import Look

EVEN, EVEN_A_LEVEL = 0.78, -0.28  # an easy bot notices a change of this plainness every other time
SECONDS = 7.5  # to notice such a change
SUBTLETY, SUBTLETY_A_LEVEL = 1.5, 3.0  # how strongly an easy bot prefers subtle changes when it flips
BY_TURN = 0.15  # the spread of its form, in plainness
KEENNESS = 3.6  # how fast the odds of noticing grow with plainness
WILD_GUESSES = 0.5  # how often it points anyway when it has noticed nothing
GIVING_UP = 25.0  # with no clock
PAUSE = 1.5  # lets people follow what it does


class TwardowskiBot(Bot[View, Action]):
    def __init__(self, seat: int, level: Level, rng: Random) -> None:
        super().__init__(seat, level, rng)
        self._studied: Sequence[Look] = ()
        self._seen: dict[int, float] = {}  # the plainness of the changes that it has seen, by tile
        self._hints: set[Feature] = set()

    def observe(self, view: View) -> None:
        self._hints.update(hint for hint in view.hints if hint)
        if view.inn and isinstance(view.phase, Studying):
            self._studied = view.inn
        elif view.inn and isinstance(view.phase, Seeking):
            self._seen.update(self._changes(view.inn))

    def plan(self, view: View, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        match view.phase:
            case Studying() if not view.config.guided and self._should_accuse(view):
                return Move(now + PAUSE, TakePortrait(self._best_portrait(view, ())))
            case Choosing() if view.changer == self.seat:
                return Move(now + PAUSE, Flip(self._subtle_tile()))
            case Seeking() as phase if view.inn and view.changer != self.seat and phase.may_guess(self.seat):
                tried = [guess.tile for guess in phase.guesses if guess.tile is not None]
                if planned and isinstance(planned.action, Point) and planned.action.tile not in tried:
                    return planned
                earliest = phase.since + view.config.wait_of(self.seat, view.changer)
                return self._search(view, phase, [*tried, *view.ruled_out], max(now, earliest))
            case PickingCard(reader) if reader == self.seat:
                unseen = [card for card in range(HINT_CARDS) if card not in view.looked[self.seat]]
                return Move(now + PAUSE, LookAt(unseen[0] if unseen else 0))
            case Reading(reader) if reader == self.seat:
                return Move(now + PAUSE, PutBack())
            case Accusing(_, taken) as accusing if _next_to_take(accusing, view.config.seats) == self.seat:
                return Move(now + PAUSE, TakePortrait(self._best_portrait(view, taken)))
        return None

    def _changes(self, inn: Sequence[Look]) -> dict[int, float]:
        sides = enumerate(zip(self._studied, inn, strict=True))
        return {tile: plainness(old.picture, new.picture) for tile, (old, new) in sides if old.picture != new.picture}

    def _search(self, view: View, phase: Seeking, tried: list[int], now: float) -> Move[Action]:
        if view.config.guided:  # it is the learner's turn to shine
            return Move(now + 2 * PAUSE, Point(None))
        inn, even = view.inn or (), self.rng.gauss(EVEN + EVEN_A_LEVEL * self.strength, BY_TURN)
        for tile, plain in self._changes(inn).items():
            # Fewer tiles are fewer to go through, and leave more time for each.
            odds = math.exp(KEENNESS * (plain - even)) * (len(inn) / (len(inn) - len(view.ruled_out))) ** 2
            if self.rng.random() < odds / (1 + odds):
                delay = 1.5 + SECONDS * odds**-0.35 * self.rng.lognormvariate(0, 0.25)
                return Move(now + delay, Point(tile))
        last_moment = phase.since + (phase.hourglass.seconds * 0.85 if phase.hourglass else GIVING_UP)
        untried = [tile for tile in range(len(inn)) if tile not in tried]
        guess = self.rng.choice(untried) if self.rng.random() < WILD_GUESSES else None
        return Move(max(last_moment, now + PAUSE), Point(guess))

    def _subtle_tile(self) -> int:
        """It leaves the backs alone, as people at one screen must, and goes by the changes that it has seen."""
        middling = sum(self._seen.values()) / len(self._seen) if self._seen else 0
        tiles = range(len(self._studied))
        subtlety = max(0.0, SUBTLETY + SUBTLETY_A_LEVEL * self.strength)
        weights = [math.exp(-subtlety * self._seen.get(tile, middling)) for tile in tiles]
        return self.rng.choices(tiles, weights)[0]

    def _should_accuse(self, view: View) -> bool:
        """When it is sure, or when a guess now has better odds than the race with a rival who lacks one card."""
        rival = max(len(cards) for seat, cards in enumerate(view.looked) if seat != self.seat)
        lacking = HINT_CARDS - len(self._hints)
        share = (len(self._hints) + 1) / (len(self._hints) + rival + 2)  # of the hints that the two of them win
        worth_a_guess = rival == HINT_CARDS - 1 and lacking <= 2 and 1 / (lacking + 1) > share**lacking
        return lacking == 0 or worth_a_guess

    def _best_portrait(self, view: View, taken: Sequence[int]) -> int:
        free = [portrait for portrait in range(len(view.suspects)) if portrait not in taken]
        return self.rng.choice([each for each in free if view.suspects[each].odd not in self._hints] or free)


def _next_to_take(phase: Accusing, seats: int) -> int | None:
    return holder(phase, len(phase.portraits), seats) if len(phase.portraits) < seats else None
