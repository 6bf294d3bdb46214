"""A pty at the far end of a poor link: 256 kbit/s, and 150 ms for the round trip."""

import os
import select
import time
from collections import deque

from tests.support.pty import Pty

BYTES_A_SECOND = 256_000 / 8


class SlowPty(Pty):
    delay = 0.075  # each way

    def __init__(self, *command, **options):
        super().__init__(*command, **options)
        self._down, self._up = deque(), deque()  # when it arrives, and what
        self._line_free = 0.0

    def send(self, data):
        self._up.append((time.monotonic() + self.delay, data))

    def read(self, seconds):
        until = time.monotonic() + seconds
        while (now := time.monotonic()) < until:
            while self._up and self._up[0][0] <= now:
                super().send(self._up.popleft()[1])
            if self._down and self._down[0][0] <= now:
                return self.receive(self._down.popleft()[1])
            if select.select([self.master], [], [], 0.001)[0]:
                packet = os.read(self.master, 1400)
                self._line_free = max(self._line_free, now) + len(packet) / BYTES_A_SECOND
                self._down.append((self._line_free + self.delay, packet))
        return b""
