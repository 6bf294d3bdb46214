"""Who is typing. On a shared screen one seat at a time has the floor, so that two typists cannot garble."""

from collections.abc import Callable

from core.timer import Reminder
from core.ui.pages.editor import Editor
from core.ui.playing.sitting import Sitting
from kwan_tui.words.letters import LONGEST_WORD

IDLE = 3.0
LONGEST_HOLD = 10.0


class WordEditor(Editor):
    def press(self, key: str) -> bool:
        return not key.isdigit() and super().press(key)  # digits are the seats' keys


class Floor:
    def __init__(self, sitting: Sitting, lapse: Reminder, redraw: Callable[[], None]) -> None:
        self.holder = sitting.seats[0] if len(sitting.seats) == 1 else None
        self.word = WordEditor(LONGEST_WORD)
        self.topic: str | None = None
        self._sitting, self._table = sitting, sitting.table
        self._lapse, self._redraw = lapse, redraw
        self._taken_at = 0.0

    def take(self, seat: int) -> None:
        self.holder, self._taken_at = seat, self._table.now
        self.touch()

    def touch(self) -> None:
        """The holder has pressed a key."""
        if self.holder is None:
            return
        self._table.set_typing(self.holder, self._sitting.shared or bool(self.word.text))
        if self._sitting.shared:
            self._lapse.set(min(IDLE, self._taken_at + LONGEST_HOLD - self._table.now), self.release)

    def release(self) -> None:
        self._lapse.cancel()
        self.word.text, self.topic = "", None
        holder, self.holder = self.holder, None if self._sitting.shared else self.holder
        if holder is not None:
            self._table.set_typing(holder, False)
        self._redraw()
