"""Pig, a whole Parlour game in one file. Roll as long as you dare: a 1 loses all that you have not banked."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

from core.ui.canvas import banner, in_a_column
from core.ui.commands import Command, on
from core.ui.play import PlayPage
from core.ui.scene import Scene
from core.ui.sitting import Sitting
from core.ui.theme import SEAT_COLOURS
from textual.containers import Center
from textual.widget import Widget

from core.dice import Die
from core.game import Bot, Game, Moment, Move, Rules, Summary
from core.i18n import Refusal
from core.options import Number, Setup
from core.seats import Level
from core.ui.widgets.canvas_view import CanvasView

Action = Literal["roll", "bank"]


@dataclass(frozen=True)
class Dealt:
    seats: int
    goal: int


@dataclass(frozen=True)
class Rolled:
    face: int


@dataclass(frozen=True)
class Banked:
    pass


@dataclass(frozen=True)
class State:
    """Nothing here is secret, so it is the view too."""

    goal: int
    banked: tuple[int, ...]
    turn: int = 0
    pot: int = 0

    @property
    def winner(self) -> int | None:
        return next((seat for seat, points in enumerate(self.banked) if points >= self.goal), None)


class PigRules(Rules[State, State, Action, Dealt | Rolled | Banked]):
    event_types = (Dealt, Rolled, Banked)

    def deal(self, setup: Setup, rng: Random) -> Dealt:
        return Dealt(len(setup.seats), setup.number("goal"))

    def begin(self, dealt: Dealt) -> State:
        return State(dealt.goal, (0,) * dealt.seats)

    def decide(self, state: State, seat: int, action: Action, moment: Moment) -> list[Rolled | Banked]:
        if seat != state.turn or state.winner is not None:
            raise Refusal("It is not your turn.")
        return [Rolled(Die((1, 2, 3, 4, 5, 6)).roll(moment.rng)) if action == "roll" else Banked()]

    def advance(self, state: State, moment: Moment) -> list[Rolled]:
        return []

    def apply(self, state: State, event: Dealt | Rolled | Banked) -> State:
        if isinstance(event, Rolled) and event.face > 1:
            return replace(state, pot=state.pot + event.face)
        won = state.pot if isinstance(event, Banked) else 0
        banked = tuple(points + won * (seat == state.turn) for seat, points in enumerate(state.banked))
        return State(state.goal, banked, (state.turn + 1) % len(banked))

    def view(self, state: State, seat: int | None) -> State:
        return state

    def summary(self, state: State) -> Summary:
        return Summary((state.banked,), finished=state.winner is not None, winner=state.winner)


class PigBot(Bot[State, Action]):
    def plan(self, view: State, now: float, planned: Move[Action] | None) -> Move[Action] | None:
        if view.turn != self.seat or view.winner is not None:
            return None
        return Move(
            now + 1, "bank" if view.pot >= {Level.EASY: 6, Level.NORMAL: 12, Level.HARD: 20}[self.level] else "roll"
        )


class PigScene(Scene[State, None]):
    def draw(self) -> None:
        scores = "  ".join(map(str, self.view.banked))
        pot = banner(f"+{self.view.pot}", SEAT_COLOURS[self.view.turn], 76)
        self.page.picture("points").show(in_a_column([banner(scores, "x", 76), pot], 1))

    def prompt(self) -> str:
        view = self.view
        return (
            f"{self.names[view.turn]} has {view.pot} to bank."
            if view.winner is None
            else f"{self.names[view.winner]} wins!"
        )

    def commands(self) -> Sequence[Command]:
        seat = self.view.turn
        if self.view.winner is not None:
            return self.page.ending()
        moves = [
            on(" ", "roll", lambda: self.table.act(seat, "roll")),
            on("b", "bank", lambda: self.table.act(seat, "bank")),
        ]
        return moves if self.plays(seat) else []


class PigPage(PlayPage[State]):
    def scenery(self) -> Iterable[Widget]:
        yield Center(CanvasView("points"))

    def stage(self) -> Hashable:
        return self.view.turn

    def next_scene(self) -> PigScene:
        return PigScene(self)


class Pig(Game):
    name = "pig"
    title = "Pig"
    blurb = how_to_play = "Roll as long as you dare: a 1 loses all that you have not banked."
    fewest_seats, most_seats = 2, 4
    options = (Number(name="goal", label="Points to win", about="", least=1, most=200, default=50),)

    def rules(self, folder: Path | None = None) -> PigRules:
        return PigRules()

    def bot(self, seat: int, level: Level, rng: Random) -> PigBot:
        return PigBot(seat, level, rng)

    def page(self, sitting: Sitting) -> PigPage:
        return PigPage(sitting)


PIG = Pig()
