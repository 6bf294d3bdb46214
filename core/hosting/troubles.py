"""What a host is told of, on the screen and in a log. No line holds a code, a word or an error's own text."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path

from core.i18n import Refusal, reading_in
from core.store.folder import touch_private
from core.text import printable
from core.timer import Clock

LARGEST_LOG = 256 * 1024  # bytes; then it becomes the older of two
SHOWN_FOR = 60.0  # and for so long, the same trouble is not told again


class Troubles:
    def __init__(self, folder: Path, clock: Clock) -> None:
        self.log = folder / "host.log"
        self.watchers: list[Callable[[], object]] = []
        self._clock = clock
        self._last: tuple[Refusal, float] | None = None

    @property
    def latest(self) -> Refusal | None:
        """While it is news."""
        return self._last[0] if self._last and self._clock.time() < self._last[1] + SHOWN_FOR else None

    def tell(self, trouble: Refusal) -> None:
        if self.latest and str(self.latest) == str(trouble):
            return
        self._last = trouble, self._clock.time()
        with contextlib.suppress(OSError), reading_in("en"):
            touch_private(self.log)
            if self.log.stat().st_size > LARGEST_LOG:
                self.log.replace(self.log.with_suffix(".log.1"))
                touch_private(self.log)
            with self.log.open("a", encoding="utf-8") as file:
                print(time.strftime("%Y-%m-%d %H:%M:%S"), printable(str(trouble)), file=file)
        for watcher in self.watchers:
            watcher()
