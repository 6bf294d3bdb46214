"""A game's events in their order, and the state that they lead to."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from core.game import Rules, Summary


class Entry(Struct, frozen=True):
    at: float
    event: Any


def states(rules: Rules[Any, Any, Any, Any], log: Sequence[Entry]) -> Iterator[Any]:
    """The state after each entry."""
    state = rules.begin(log[0].event)
    yield state
    for entry in log[1:]:
        state = rules.apply(state, entry.event)
        yield state


class EventLog:
    """Views and the summary are asked for at every key, so they are kept until the next event."""

    def __init__(self, rules: Rules[Any, Any, Any, Any], log: Sequence[Entry]) -> None:
        self.log = list(log)
        *_, self.state = states(rules, log)
        self._rules = rules
        self._views: dict[int | None, Any] = {}
        self._summary: Summary | None = None

    def add(self, entry: Entry) -> None:
        self.state = self._rules.apply(self.state, entry.event)
        self.log.append(entry)
        self._views, self._summary = {}, None

    @property
    def summary(self) -> Summary:
        self._summary = self._summary or self._rules.summary(self.state)
        return self._summary

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self._rules.view(self.state, seat)
        return self._views[seat]

    def past_views(self, seat: int) -> Iterator[Any]:
        return (self._rules.view(state, seat) for state in states(self._rules, self.log))
