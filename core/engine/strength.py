"""How strong players are, on the bots' scale, going by their past games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.game import Game, Summary
from core.options import Setup
from core.seats import MOST_HANDICAP, STRENGTHS, STRONGEST, WEAKEST, Level, Seat

REMEMBERED_GAMES = 20
FIRST_GUESS = STRENGTHS[Level.NORMAL]
DOUBT = 0.5  # a guess with no game behind it weighs as much as this share of one
LEAST_WEIGHT = 0.2  # of the newest game, since people get better
WIDEST_LEAD = 6.0
WIN = 2.0  # a level beats the one below three times in four, so wins and losses at this rate average out to one level
LOPSIDED = 1 / 4  # of both totals: 50 points to 30, or five hints to three


class Result(NamedTuple):
    seats: tuple[Seat, ...]
    summary: Summary

    def share_ahead(self, seat: int, other: int) -> float:
        totals = self.summary.totals[-1] if self.summary.totals else (0,) * len(self.seats)
        return (totals[seat] - totals[other]) / max(1, abs(totals[seat]) + abs(totals[other]))

    def lead(self, game: Game, seat: int, other: int) -> float:
        """By how many levels this one game makes a seat look stronger, once the handicaps are taken away."""
        by_totals = max(-WIDEST_LEAD, min(WIDEST_LEAD, self.share_ahead(seat, other) / game.level_lead))
        by_winner = WIN * ((self.summary.winner == seat) - (self.summary.winner == other))
        helped = game.handicap_worth * (self.seats[seat].handicap - self.seats[other].handicap)
        return (2 * by_totals + by_winner) / 3 - helped


def strengths(game: Game, results: Sequence[Result]) -> dict[str, float]:
    """Of the people, by name. The results are the oldest first."""
    guesses: dict[str, float] = defaultdict(lambda: FIRST_GUESS)
    played: Counter[str] = Counter()
    for result in (each for each in results if len(each.seats) > 1):
        before = [seat.strength if seat.bot else guesses[seat.name] for seat in result.seats]
        for index, seat in enumerate(result.seats):
            if not seat.bot:
                others = [other for other in range(len(before)) if other != index]
                seen = sum(before[other] + result.lead(game, index, other) for other in others) / len(others)
                played[seat.name] += 1
                weight = max(LEAST_WEIGHT, 1 / (played[seat.name] + DOUBT))
                anchored = any(result.seats[other].bot for other in others)  # or the other guess moves too
                guesses[seat.name] += (seen - before[index]) * (weight if anchored else weight / 2)
    return guesses


def matched(game: Game, setup: Setup, results: Sequence[Result]) -> Setup:
    """With each `match` bot set to the people's strength; among bots alone, to that of the others."""
    guesses = strengths(game, results)
    rivals = [setup.seats[seat] for seat in setup.people] or [each for each in setup.seats if each.bot != Level.MATCH]
    strength = sum(guesses[seat.name] for seat in rivals) / len(rivals) if rivals else FIRST_GUESS
    strength = round(max(WEAKEST, min(STRONGEST, strength)), 2)
    seats = (replace(seat, matched=strength) if seat.bot == Level.MATCH else seat for seat in setup.seats)
    return replace(setup, seats=tuple(seats))


def fairer_handicaps(game: Game, results: Sequence[Result]) -> tuple[int, ...] | None:
    """For the seats of the last result, if that game was lopsided. The results are all of these same players."""
    last = results[-1]
    winner, seats = last.summary.winner, last.seats
    if winner is None or not game.handicap_worth or any(seat.bot == Level.MATCH for seat in seats):
        return None

    def steps_behind(seat: Seat) -> int:
        places = ([each.name for each in result.seats] for result in results)
        leads = [
            result.lead(game, names.index(seats[winner].name), names.index(seat.name))
            for result, names in zip(results, places, strict=True)
        ]
        return round(sum(leads) / (len(leads) + DOUBT) / game.handicap_worth)

    steps = [seat.handicap for seat in seats]
    for index, seat in enumerate(seats):
        # A winner gives help up before the loser gets any. A bot takes no offence at losing, and never gets any.
        if last.share_ahead(winner, index) >= LOPSIDED and (not seat.bot or steps[winner]):
            wanted = max(steps[index] + 1, steps[winner] + steps_behind(seat))
            steps[index] = min(wanted, steps[winner]) if seat.bot or steps[winner] > steps[index] else wanted
    fairer = tuple(min(MOST_HANDICAP, each - min(steps)) for each in steps)
    return fairer if fairer != tuple(seat.handicap for seat in seats) else None
