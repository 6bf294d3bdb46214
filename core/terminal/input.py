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
               | [\]P_^] [^\x07\x1b]{0,256} (?:\x07|\x1b\\)    # an answer to a query
          )""",
    re.VERBOSE,
)
# As much as there is of a sequence that is not whole.
_FRAGMENT = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}|\[<[^Mm\x00-\x1f]*|\[\[|\[[0-?]*[ -/]*[@-~]?|O[0-9]?|[\]P_^][^\x00-\x1f]*(?:\x1b\Z)?)"
)
_LONGEST_FRAGMENT = 300
# Alt sends ESC before the key's own bytes. A character of several bytes may be cut short.
_CHORD = re.compile(rb"\x1b(?:[^\x1b\xc2-\xf4]|[\xc2-\xf4][\x80-\xbf]{0,3})")
_ANSWERS = ("\x1bP", "\x1b[>")
_WAYS_OUT = ("ctrl+q", "ctrl+c")
_AFTER_RETURN = re.compile(r"(?<=\r)[\n\0]")  # some terminals send Enter as two characters
_WANTED = (events.Key, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown, events.CursorPosition)


class LongPaste(events.Event):
    """Stands for a paste past the limit, which is not kept."""


class Answer(events.Event):
    """What the terminal says of itself, when asked."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class InputReader:
    def __init__(self) -> None:
        self._pending = b""
        self._last_typed = ""
        self._paste: bytes | None = None
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._parser = SequenceParser()

    @property
    def wait(self) -> float | None:
        """If nothing more arrives for this many seconds, call `give_up`."""
        if self._paste is None and self._pending in (b"", b"\x1b", b"\x1b\x1b"):
            return ESCAPE_WAIT if self._pending else None
        return SEQUENCE_WAIT

    def give_up(self) -> list[Message]:
        pending, self._pending = self._pending, b""
        if self._paste is not None:
            return [self._pasted()]
        return [_escape() for _ in pending] if not pending.strip(b"\x1b") else []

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
                found += self._typed(text)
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
            elif chord := _CHORD.match(data):
                if chord.end() == len(data) and data[1] >= 0xC2 and not data[1:].decode(errors="ignore"):
                    self._pending = data if len(data) < 5 else b""
                else:
                    found += map(_with_alt, self._typed(chord[0][1:]))
                data = data[chord.end() :]
            elif (whole := _SEQUENCE.match(data, 1)) and whole[0] != _PASTE_START:
                # Alt and an arrow, as rxvt and iTerm2 send it; or Escape, with an answer or a click hard behind it.
                behind = self._parse_sequence(whole)
                is_key = any(isinstance(message, events.Key) for message in behind)
                found += map(_with_alt, behind) if is_key else [_escape(), *behind]
                data = data[whole.end() :]
            elif data in (b"\x1b", b"\x1b\x1b") or (not whole and _is_unfinished(data[1:])):
                self._pending, data = data, b""
            else:
                found.append(_escape())
                data = data[1:]
        return found

    def _typed(self, data: bytes) -> Iterator[Message]:
        before, text = self._last_typed, unicodedata.normalize("NFC", self._decoder.decode(data))
        self._last_typed = text[-1:] or before
        return self._parse(_AFTER_RETURN.sub("", before + text)[len(before) :])

    def _pasted(self) -> Message:
        data, self._paste = self._paste or b"", None
        return LongPaste() if len(data) > LONGEST_PASTE else events.Paste(data.decode(errors="ignore"))

    def _parse(self, text: str) -> Iterator[Message]:
        return (message for message in self._parser.feed(text) if isinstance(message, _WANTED)) if text else iter(())

    def _parse_sequence(self, sequence: re.Match[bytes]) -> list[Message]:
        text = sequence[0].decode("latin-1")
        if text == ALL_WELL:  # an answer like any other
            return [events.CursorPosition(0, 0)]
        if text.startswith(_ANSWERS):
            return [Answer(text)]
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


def _is_unfinished(data: bytes) -> bool:
    return len(data) <= _LONGEST_FRAGMENT and bool(_FRAGMENT.fullmatch(data))


def _with_alt(message: Message) -> Message:
    if not isinstance(message, events.Key) or message.key in _WAYS_OUT:
        return message
    if message.key == "tab":  # the Linux console's Shift+Tab
        return events.Key("shift+tab", None)
    return events.Key(f"alt+{message.key}", None)


def _escape() -> Message:
    return events.Key("escape", "\x1b")
