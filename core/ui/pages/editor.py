"""A line of typed text.

Textual's Input takes keys through its own queue, where "1cat⏎" in one packet can outrun a change of focus.
This takes them in order, at once.
"""

from core.i18n import N_, Refusal
from core.text import printable


class Editor:
    def __init__(self, longest: int, text: str = "") -> None:
        self.longest = longest
        self.text = text

    def press(self, key: str) -> bool:
        """False if the key is not for typing."""
        if len(key) == 1:
            self.insert(key)
        elif key in ("backspace", "ctrl+h"):
            self.text = self.text[:-1]
        elif key in ("ctrl+u", "ctrl+w"):
            self.text = ""
        else:
            return False
        return True

    def insert(self, text: str) -> None:
        # Composed with what is there: an accent may come as a key of its own.
        longer = printable(self.text + text).lstrip()
        if len(longer) > self.longest:
            raise Refusal(N_("There is room for {most} characters."), most=self.longest)
        self.text = longer
