"""Who is typing. On a shared screen one seat at a time has the floor, so that two typists cannot garble."""

from collections.abc import Callable

from textual.content import Content

from core.timer import Reminder
from core.ui.pages.editor import Editor
from core.ui.playing.sitting import Sitting
from kwan_tui.words.letters import LONGEST_WORD, plain_apostrophes

IDLE = 3.0
LONGEST_HOLD = 10.0
DOUBLED_KEY = 0.5


class WordEditor(Editor):
    def __init__(self, *, shared: bool, moved: Callable[[], None]) -> None:
        super().__init__(LONGEST_WORD)
        self._shared, self._moved = shared, moved

    def press(self, key: str) -> bool:
        """Digits are the seats' keys and the pass; inside a lone typist's word they are only a slip."""
        if key.isdigit() and (self._shared or not self.text):
            return False
        return super().press(key)

    def insert(self, text: str) -> None:
        super().insert(plain_apostrophes(text))

    def move(self, key: str) -> bool:
        if moved := super().move(key):
            self._moved()
        return moved

    def with_caret(self, marked: Content) -> Content:
        """The caret, laid over a styled copy of the text."""
        plain = self.shown(2 * LONGEST_WORD + 1, "")
        return Content(plain.plain, [*marked.spans, *plain.spans])


class Floor:
    """`word` is all that Enter can send, and the entry line always shows it. With no holder, it is nobody's."""

    def __init__(self, sitting: Sitting, lapse: Reminder, lapsed: Callable[[], None]) -> None:
        self.holder = sitting.seats[0] if len(sitting.seats) == 1 else None
        self.queue: list[int] = []
        self.word = WordEditor(shared=sitting.shared, moved=self.touch)
        self.topic: str | None = None
        self._shared, self._table = sitting.shared, sitting.table
        self._lapse, self._lapsed = lapse, lapsed
        self._taken_at = 0.0
        self._inherited = False

    @property
    def just_inherited(self) -> bool:
        """Whether a key may still be the last holder's."""
        return self._inherited and self._table.now < self._taken_at + DOUBLED_KEY

    def ask(self, seat: int) -> None:
        """Takes the floor, or a place in line. The holder's own digit buys no more time."""
        if self.holder is None:
            self._give(seat, inherited=False)
        elif seat != self.holder and seat not in self.queue:
            self.queue.append(seat)

    def touch(self) -> None:
        """The holder has pressed a key."""
        if self.holder is None:
            return
        self._table.set_typing(self.holder, self._shared or bool(self.word.text))
        if self._shared:
            self._lapse.set(min(IDLE, self._taken_at + LONGEST_HOLD - self._table.now), self._lapsed)

    def release(self) -> None:
        """Clears the word, and hands the floor to whoever is next."""
        self._lapse.cancel()
        self.word.text, self.topic = "", None
        holder, self.holder = self.holder, None if self._shared else self.holder
        if self.queue:
            self._give(self.queue.pop(0), inherited=True)
        if holder is not None:
            self._table.set_typing(holder, False)

    def close(self) -> None:
        self.queue.clear()
        self.release()

    def _give(self, seat: int, *, inherited: bool) -> None:
        self.holder, self._taken_at, self._inherited = seat, self._table.now, inherited
        self.touch()
