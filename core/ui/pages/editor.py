"""A line of typed text, with a caret.

Textual's Input takes keys through its own queue, where "1cat⏎" in one packet can outrun a change of focus.
This takes them in order, at once.
"""

import re
import unicodedata

from rich.cells import cell_len
from textual.content import Content

from core.i18n import N_, Refusal
from core.text import printable

_CARET = "$ground on $cursor"
# How far each key reaches from the caret.
_MOVES = {
    "left": "letter back", "right": "letter on", "ctrl+b": "letter back", "ctrl+f": "letter on",
    "home": "start", "ctrl+a": "start", "super+left": "start", "end": "end", "ctrl+e": "end", "super+right": "end",
    "alt+left": "word back", "ctrl+left": "word back", "alt+b": "word back",
    "alt+right": "word on", "ctrl+right": "word on", "alt+f": "word on",
}  # fmt: skip
_DELETIONS = {
    "backspace": "letter back", "ctrl+h": "letter back", "delete": "letter on", "ctrl+d": "letter on",
    "ctrl+w": "word back", "alt+backspace": "word back", "ctrl+backspace": "word back",
    "alt+d": "word on", "alt+delete": "word on", "ctrl+delete": "word on", "ctrl+u": "start", "ctrl+k": "end",
}  # fmt: skip
_WORD = re.compile(r"[ /\\]*[^ /\\]*")  # a path's folders are words too


class Editor:
    """The text of a field, at most `longest` characters."""

    def __init__(self, longest: int, text: str = "") -> None:
        self.longest = longest
        self._text, self.caret = text, len(text)

    @property
    def text(self) -> str:
        """Setting another puts the caret at its end."""
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self._text:
            self._text, self.caret = text, len(text)

    @property
    def begun(self) -> bool:
        """Whether a word is being typed. Until then, AZERTY's é is the key 2 wherever that does something."""
        return bool(self._text)

    def move(self, key: str) -> bool:
        """False unless the key has moved the caret, so that → at the end is free to be a command."""
        before = self.caret
        if key in _MOVES:
            self.caret = self._reach(_MOVES[key])
        return self.caret != before

    def press(self, key: str) -> bool:
        """False if the key is not for typing."""
        if len(key) == 1:
            self.insert(key)
        elif key in _DELETIONS and (self._text or key != "delete"):
            start, end = sorted((self.caret, self._reach(_DELETIONS[key])))
            self._text, self.caret = self._text[:start] + self._text[end:], start
        else:
            return False
        return True

    def insert(self, text: str) -> None:
        """Raises Refusal if there is no room for it."""
        # Composed with what is there: an accent may come as a key of its own.
        before, after = printable(self._text[: self.caret] + text).lstrip(), self._text[self.caret :]
        if len(before + after) > self.longest:
            raise Refusal(N_("There is room for {most} characters."), most=self.longest)
        self._text, self.caret = before + after, len(before)

    def shown(self, width: int, style: str = "bold $ink", placeholder: str = "") -> Content:
        """The text with its caret, scrolled so that the caret is within so many cells."""
        if not self._text:
            return Content.assemble((placeholder[:1] or " ", _CARET), (placeholder[1:], "$faint"))
        end = self._reach("letter on")
        before, under, after = self._text[: self.caret], self._text[self.caret : end] or " ", self._text[end:]
        while before and cell_len(before + under) + min(cell_len(after), width // 3) > width:
            before = before[1:]
        while after and cell_len(before + under + after) > width:
            after = after[:-1]
        return Content.assemble((before, style), (under, _CARET), (after, style))

    def _reach(self, how_far: str) -> int:
        text, caret = self._text, self.caret
        if how_far in ("start", "end"):
            return 0 if how_far == "start" else len(text)
        step = -1 if how_far.endswith("back") else 1
        if how_far.startswith("word"):
            word = _WORD.match(text[caret:] if step > 0 else text[:caret][::-1])
            return caret + step * (word.end() if word else 0)
        caret = max(0, min(len(text), caret + step))
        while 0 < caret < len(text) and unicodedata.combining(text[caret]):  # an accent goes with its letter
            caret += step
        return caret
