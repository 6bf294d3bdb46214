"""The bots at one table, and the moves that they are about to make."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from core.game import Bot, Game, Move
from core.seats import STRENGTHS

ViewOf = Callable[[int], Any]


class BotSeats:
    def __init__(self, game: Game, rng: Random) -> None:
        self.seated: dict[int, Bot[Any, Any]] = {}
        self._game, self._rng = game, rng
        self._moves: dict[int, Move[Any]] = {}

    def seat(self, seat: int, strength: float, past_views: Iterable[Any]) -> None:
        level = min(STRENGTHS, key=lambda level: abs(STRENGTHS[level] - strength))
        bot = self.seated[seat] = self._game.bot(seat, level, Random(self._rng.random()))
        if strength != STRENGTHS[level]:
            bot.strength = strength
        for view in past_views:
            bot.observe(view)

    def unseat(self, seat: int) -> None:
        self.seated.pop(seat, None)
        self._moves.pop(seat, None)

    def observe(self, view_of: ViewOf) -> None:
        for seat, bot in self.seated.items():
            bot.observe(view_of(seat))

    def plan(self, view_of: ViewOf, now: float) -> None:
        plans = {seat: bot.plan(view_of(seat), now, self._moves.get(seat)) for seat, bot in self.seated.items()}
        self._moves = {seat: move for seat, move in plans.items() if move}

    def next_move(self, *, typing: bool) -> tuple[float, int] | None:
        """When it is due, and whose it is. Bots are patient while a person is typing."""
        return min(((move.at + move.patience * typing, seat) for seat, move in self._moves.items()), default=None)

    def take_action(self, seat: int) -> object:
        return self._moves.pop(seat).action
