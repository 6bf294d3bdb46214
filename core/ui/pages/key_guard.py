"""Keeps a held key, or typing that runs on, from acting on a screen that nobody has seen yet."""

from core.timer import Clock

MOMENT = 0.25
BEFORE_REPEAT = 0.7  # keyboards wait up to this long before a held key repeats
BETWEEN_REPEATS = 0.12
DOUBLED = 0.3  # nobody has read an answer and pressed again so soon
BETWEEN_LETTERS = 1.0
LONGEST_RUN_ON = 5.0


class KeyGuard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_key, self._last_at = "", float("-inf")
        self._deaf_until = self._word_until = self._doubled_until = float("-inf")
        self._held_key, self._held_until = "", float("-inf")

    def new_screen(self, *, deaf: float = MOMENT, repeat: float = BEFORE_REPEAT, typing: bool = False) -> None:
        """Ignore every key for `deaf` seconds, and the last key for as long as it may be held."""
        now = self._clock.time()
        self._deaf_until = max(self._deaf_until, now + (BETWEEN_LETTERS if typing else deaf))
        if typing:
            self._word_until = now + LONGEST_RUN_ON
        # Pressing a digit or a letter twice is ordinary play; only its repeats are dropped.
        patience = repeat if self._last_key in ("enter", "escape", " ", "backspace") else BETWEEN_REPEATS
        self._held_key, self._held_until = self._last_key, self._last_at + patience

    def question_asked(self) -> None:
        """The last key, pressed again, would confirm something. A bounce or a repeat of it must not."""
        self._doubled_until = self._last_at + DOUBLED

    def admits(self, key: str) -> bool:
        now = self._clock.time()
        if key != self._last_key:
            self._doubled_until = float("-inf")
        held = (key == self._held_key and now < self._held_until) or now < self._doubled_until
        deaf = now < self._deaf_until
        self._last_key, self._last_at = key, now
        if deaf and now < self._word_until and (len(key) == 1 or key == "backspace"):
            self._deaf_until = now + BETWEEN_LETTERS
        if held or deaf:
            self._held_until = max(self._held_until if held else now, now + BETWEEN_REPEATS)
            self._held_key = key
        return not (held or deaf)
