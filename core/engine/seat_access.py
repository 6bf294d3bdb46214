"""A table as one screen may use it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from core.engine.table import Table
from core.game import Award, Summary
from core.i18n import Refusal


class NotYourSeat(Exception):
    """A screen's own mistake, so never a refusal to show."""


class SeatAccess:
    """It has the table's calls, but reads and acts for its own seats alone."""

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self.game, self.setup = table.game, table.setup
        self.__table, self.__seats = table, frozenset(seats)
        self.__shown = table.step
        self.refused_late: Callable[[Refusal], object] = lambda refusal: None

    @property
    def now(self) -> float:
        """Seconds played."""
        return self.__table.now

    @property
    def step(self) -> int:
        """Names the present state."""
        return self.__table.step

    @property
    def people(self) -> frozenset[int]:
        """The seats that no bot plays."""
        return self.__table.people

    @property
    def ready(self) -> frozenset[int]:
        """The seats that have gone on from the present state."""
        return self.__table.ready

    @property
    def typing(self) -> frozenset[int]:
        """The seats that are in the middle of a word. Other screens' seats stay so for a moment longer."""
        typists = self.__table.typists
        return frozenset(typists.now | (typists.told - self.__seats))

    @property
    def held(self) -> bool:
        """Whether the clock stands still, for any reason."""
        return self.__table.held

    @property
    def paused(self) -> bool:
        """Whether it stands still until a player says otherwise."""
        return self.__table.paused

    @property
    def summary(self) -> Summary:
        """The public score."""
        return self.__table.summary

    @property
    def awards(self) -> Sequence[Award]:
        """Those of a game that is over."""
        return self.__table.awards

    def view(self, seat: int | None) -> Any:
        """What one of this screen's seats may know; with None, what everybody may."""
        return self.__table.view(None if seat is None else self.__own(seat))

    def act(self, seat: int, action: object) -> None:
        """Raises Refusal, and changes nothing, if the action may not be done. A race may yet be lost later."""
        self.__table.act(self.__own(seat), action, self.refused_late)

    def go_on(self, seats: Iterable[int], step: int | None = None) -> None:
        """Says that these seats have seen enough of the state at this step: by default, the one last drawn."""
        self.__table.go_on([self.__own(seat) for seat in seats], self.__shown if step is None else step)

    def note_drawn(self) -> None:
        """The screen now shows the present state."""
        self.__shown = self.step

    def set_typing(self, seat: int, typing: bool) -> None:
        """The others are shown it, and bots wait a little."""
        self.__table.set_typing(self.__own(seat), typing)

    def declare(self, name: str, value: object) -> None:
        """Tell the other screens something about this one, such as what it has room for. It is not stored."""
        for seat in self.__seats:
            self.__table.declare(seat, name, value)

    def declared(self, name: str) -> dict[int, object]:
        """What the people's screens have last said under this name, by seat."""
        return {seat: value for seat, value in self.__table.declared.get(name, {}).items() if seat in self.people}

    def hurry(self) -> None:
        """Skip the wait for the next bot's move. A screen that only watches cannot."""
        if self.__seats:
            self.__table.hurry()

    def hold(self, reason: object) -> None:
        """Stop the clock until this screen releases the same reason. A screen that only watches cannot."""
        if self.__seats:
            self.__table.hold((self, reason))

    def release(self, reason: object) -> None:
        """Lifts this screen's own hold, and nobody else's."""
        self.__table.release((self, reason))

    def watch(self, listener: Callable[[], None]) -> None:
        """The listener is called after every change. It may read and set typing, but not act."""
        self.__table.watch(listener)

    def unwatch(self, listener: Callable[[], None]) -> None:
        """Undoes `watch`."""
        self.__table.unwatch(listener)

    def __own(self, seat: int) -> int:
        if seat not in self.__seats:
            raise NotYourSeat(f"this screen does not play seat {seat}")
        return seat
