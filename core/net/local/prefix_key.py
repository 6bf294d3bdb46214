"""The prefix key of tmux, in a session where tmux itself has been told to ignore it."""

import re
from collections.abc import Callable


class PrefixKey:
    """Takes tmux's prefix, and the key after it, out of what is typed."""

    def __init__(self, prefix: str, prefixed: Callable[[bytes], object]) -> None:
        control = re.fullmatch(r"C-([a-z]|Space)", prefix)
        self._byte = bytes([0 if control[1] == "Space" else ord(control[1]) & 31]) if control else None
        self._prefixed, self._pressed = prefixed, False

    def __call__(self, keys: bytes) -> bytes:
        if self._pressed and keys[:1] != b"\x1b":  # that may be the terminal's answer to a question
            self._pressed = False
            self._prefixed(keys[:1])
            return self(keys[1:])
        if not self._byte or self._byte not in keys:
            return keys
        before, _prefix, after = keys.partition(self._byte)
        self._pressed = True
        return before + (self(after) if after else b"")
