"""What the reader of a pack has to say about it."""

from core.i18n import _
from core.text import tidy

LONGEST_QUOTE = 40


class Mistake(Exception):
    """Something wrong on one line of the file, or with no line, in the whole."""

    def __init__(self, line: int, cause: str, /, **values: object) -> None:
        self.line = line
        self.cause = _(cause, **values)


class Notes:
    """What was left out, and what was guessed."""

    def __init__(self) -> None:
        self.said: dict[str, None] = {}

    def add(self, line: int, remark: str, /, **values: object) -> None:
        cause = _(remark, **values)
        told = _("Line {line}: {cause}.", line=line, cause=cause) if line else f"{cause[0].upper()}{cause[1:]}."
        self.said[told] = None


def quote(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"
