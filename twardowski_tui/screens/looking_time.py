"""How long a screen's seekers have had the picture before their eyes."""

from core.timer import Clock, Stopwatch
from twardowski_tui.rules.model import QUICKEST_SPOT


class LookingTime:
    """It runs on the screen's clock, since a guided round shows the picture while the table's stands still."""

    def __init__(self, clock: Clock, already: float) -> None:
        self._clock = clock
        self._since_sent = Stopwatch(already)
        self._on_the_way = 0.0

    def run(self, in_sight: bool) -> None:
        watch, now = self._since_sent, self._clock.time()
        self._since_sent = watch.started(now) if in_sight else watch.stopped(now)

    def arrived(self) -> None:
        self._on_the_way = self._since_sent.read(self._clock.time())

    @property
    def seconds(self) -> float:
        """A link that stalls can bring "it has arrived" together with the key: then all the time counts."""
        whole = self._since_sent.read(self._clock.time())
        return whole - self._on_the_way if whole - self._on_the_way >= QUICKEST_SPOT else whole
