"""Evens out links of different speeds: every racing move is made to take as long as on the slowest link."""

import bisect
from collections.abc import Callable
from typing import NamedTuple

from core.i18n import Refusal

MOST_CREDIT = 0.3  # so this is the most that a link which pretends to be slow can gain
LEAST_CREDIT = 0.015  # a shorter round trip is no lag, and nothing waits for it


class HeldMove(NamedTuple):
    due: float  # in time played
    seat: int
    action: object
    refused: Callable[[Refusal], object]


class LagCredits:
    def __init__(self) -> None:
        self.by_seat: dict[int, float] = {}
        self._held: list[HeldMove] = []

    @property
    def largest(self) -> float:
        return max(self.by_seat.values(), default=0.0)

    def credit(self, seat: int, round_trip: float) -> None:
        if round_trip < LEAST_CREDIT:
            self.by_seat.pop(seat, None)
        else:
            self.by_seat[seat] = min(round_trip, MOST_CREDIT)

    def wait_of(self, seat: int) -> float:
        return self.largest - self.by_seat.get(seat, 0.0)

    def hold(self, move: HeldMove) -> None:
        """A seat's moves keep their order, even if its credit changes between them."""
        due = max([move.due, *(held.due for held in self._held if held.seat == move.seat)])
        bisect.insort(self._held, move._replace(due=due), key=lambda held: held.due)

    def holds(self, seat: int) -> bool:
        return any(held.seat == seat for held in self._held)

    @property
    def next_due(self) -> float | None:
        return self._held[0].due if self._held else None

    def take_due(self, now: float) -> HeldMove | None:
        return self._held.pop(0) if self._held and self._held[0].due <= now else None
