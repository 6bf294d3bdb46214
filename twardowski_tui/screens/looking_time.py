"""How long a screen's seekers have had the picture before their eyes."""

from collections.abc import Callable

from core.timer import Stopwatch
from twardowski_tui.rules.model import QUICKEST_SPOT


class LookingTime:
    def __init__(self, now: Callable[[], float], already: float) -> None:
        self._now = now
        self._since_sent = Stopwatch(already)
        self._on_the_way = 0.0

    def run(self, in_sight: bool) -> None:
        watch, now = self._since_sent, self._now()
        self._since_sent = watch.started(now) if in_sight else watch.stopped(now)

    def arrived(self) -> None:
        self._on_the_way = self._since_sent.read(self._now())

    @property
    def seconds(self) -> float:
        """A link that stalls can bring "it has arrived" together with the key: then all the time counts."""
        whole = self._since_sent.read(self._now())
        return whole - self._on_the_way if whole - self._on_the_way >= QUICKEST_SPOT else whole
