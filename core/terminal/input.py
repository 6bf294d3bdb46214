"""Turns a terminal's bytes into Textual's messages, and drops whatever is broken.

Textual's parser dies on bytes that are not UTF-8, and types a sequence that it does not know into the app.
So the stream is cut into whole sequences here, and the parser is given one at a time.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator

from textual import events
from textual.message import Message

from core.terminal.codes import ALL_WELL
from core.terminal.textual_internals import SequenceParser

LONGEST_PASTE = 1000  # bytes
ESCAPE_WAIT = 0.05  # for the rest of a sequence, after a lone ESC
SEQUENCE_WAIT = 0.5  # for the rest of one that has begun
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_SEQUENCE = re.compile(
    rb"""\x1b(?: \[M (?P<old_mouse>[^\x1b]{3})
               | \[< [^Mm\x00-\x1f]{0,40} [Mm]                 # a mouse report, perhaps with NaN in it
               | \[\[ [A-E]                                    # F1 to F5 on the Linux console
               | \[ (?![<M\[]) [0-?]{0,64} [ -/]{0,4} [@-~]
               | O [0-9]? [A-Za-z]
               | [\]P_^] [^\x07\x1b]{0,256} (?:\x07|\x1b\\)    # an answer to a query that we never made
          )""",
    re.VERBOSE,
)
# As much as there is of a sequence that is not whole.
_FRAGMENT = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}|\[<[^Mm\x00-\x1f]*|\[\[|\[[0-?]*[ -/]*[@-~]?|O[0-9]?|[\]P_^][^\x00-\x1f]*(?:\x1b\Z)?)"
)
_LONGEST_FRAGMENT = 300
_WANTED = (events.Key, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown, events.CursorPosition)


class LongPaste(events.Event):
    """Stands for a paste past the limit, which is not kept."""


class InputReader:
    def __init__(self) -> None:
        self._pending = b""
        self._paste: bytes | None = None
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._parser = SequenceParser()

    @property
    def wait(self) -> float | None:
        """If nothing more arrives for this many seconds, call `give_up`."""
        if self._paste is None and self._pending in (b"", b"\x1b"):
            return ESCAPE_WAIT if self._pending else None
        return SEQUENCE_WAIT

    def give_up(self) -> list[Message]:
        pending, self._pending = self._pending, b""
        if self._paste is not None:
            return [self._pasted()]
        return [_escape()] if pending == b"\x1b" else []

    def feed(self, data: bytes) -> list[Message]:
        found: list[Message] = []
        data, self._pending = self._pending + data, b""
        while data:
            if self._paste is not None:
                text, end, data = data.partition(_PASTE_END)
                if not end and _PASTE_END.startswith(tail := text[text.rfind(b"\x1b") :]):
                    text, self._pending = text.removesuffix(tail), tail
                self._paste = (self._paste + text)[: LONGEST_PASTE + 1]
                found += [self._pasted()] if end else []
            elif not data.startswith(b"\x1b"):
                text, escape, rest = data.partition(b"\x1b")
                found += self._parse(unicodedata.normalize("NFC", self._decoder.decode(text)))
                data = escape + rest
            elif data.startswith(_PASTE_START):
                self._paste, data = b"", data.removeprefix(_PASTE_START)
            elif whole := _SEQUENCE.match(data):
                found += self._parse_sequence(whole)
                data = data[whole.end() :]
            elif fragment := _FRAGMENT.match(data):
                if fragment.end() == len(data) <= _LONGEST_FRAGMENT:
                    self._pending = data
                data = data[fragment.end() :]
            elif data == b"\x1b":
                self._pending, data = data, b""
            else:  # there are no Alt keys, so this is Escape with the next key hard behind it
                found.append(_escape())
                data = data[1:]
        return found

    def _pasted(self) -> Message:
        data, self._paste = self._paste or b"", None
        return LongPaste() if len(data) > LONGEST_PASTE else events.Paste(data.decode(errors="ignore"))

    def _parse(self, text: str) -> Iterator[Message]:
        return (message for message in self._parser.feed(text) if isinstance(message, _WANTED)) if text else iter(())

    def _parse_sequence(self, sequence: re.Match[bytes]) -> list[Message]:
        text = sequence[0].decode("latin-1")
        if text == ALL_WELL:  # an answer like any other
            return [events.CursorPosition(0, 0)]
        if report := sequence["old_mouse"]:  # GNU screen sends these
            button, column, row = (byte - 32 for byte in report)
            text = f"\x1b[<{button};{column};{row}M"
        if len(text) > 32:  # the parser would type it
            return []
        try:
            found = list(self._parse(text))
        except (ValueError, OverflowError, ZeroDivisionError):  # a key or a size with impossible numbers
            found = []
        if not found:
            self._parser = SequenceParser()  # the old one may be waiting for more
        return found


def _escape() -> Message:
    return events.Key("escape", "\x1b")
