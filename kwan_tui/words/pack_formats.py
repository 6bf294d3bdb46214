"""Tells a pack's format by its content, and refuses those that are not read."""

import re
from collections.abc import Iterable
from pathlib import Path

from core.files import read_limited
from core.i18n import N_, Refusal
from kwan_tui.words.encoding import decoded
from kwan_tui.words.notes import Notes, quote
from kwan_tui.words.pack_json import entries_in_json
from kwan_tui.words.shapes import Entry, Row, entries_in, find_header
from kwan_tui.words.spreadsheet import table_in

LARGEST_KB = 512
_BINARY = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"SQLite format")
_UNREAD_SUFFIXES = (".yaml", ".yml", ".toml", ".ini", ".xml", ".html", ".htm", ".js", ".ts", ".py")
_JSON = re.compile(r'\s*(\{|\[\s*["\[{\]])')
_FENCE = re.compile(r"^```\w*(?=\s*$)", re.MULTILINE)
_UNREAD = re.compile(
    r"""\A\s*(<[?!a-z] | ---[ \r]*$ | %YAML)           # XML, HTML, YAML
    | ^[ ]*-[ ][a-z_]+:\s | :[ \r]*\n[ ]*-[ ] | ^[\w ]+:[ ]*\[ | ^[ ]+[a-z_]+:\s  # YAML
    | ^\[.*\][ \r]*$ | ^[\w" ]+=[ ]*[\["{]            # TOML, INI, program text
    | ^\#+[ ].*\n[\r\n]*[-*][ ]                       # Markdown's lists under headings
    | [\x01-\x08\x0e-\x19]{2}""",
    re.MULTILINE | re.VERBOSE,
)
_TOP = 4096  # characters that show a format


def entries_in_file(path: Path, language: str, notes: Notes) -> Iterable[Entry]:
    data, suffix = read_limited(path, LARGEST_KB), path.suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        from kwan_tui.words.workbook import entries_in_workbook

        return entries_in_workbook(data, path.stem, LARGEST_KB, notes)
    if not data.startswith(_BINARY):
        whole = decoded(data, path, language, notes)
        text = _unwrapped(whole, notes)
        if _JSON.match(text):
            return entries_in_json(text, path.stem, notes)
        rows = table_in(text)
        if _has_plain_header(rows) or not (suffix in _UNREAD_SUFFIXES or _UNREAD.search(whole[:_TOP])):
            return entries_in(rows, path.stem, notes)
    raise Refusal(
        N_("{path} is in a format that is not read. Save it as CSV, .xlsx, .ods or JSON, or a topic a line."), path=path
    )


def _unwrapped(text: str, notes: Notes) -> str:
    """Without the fences and opening comments that come with text from the web. Lines keep their numbers."""
    lines = _FENCE.sub("", text).split("\n")
    for place, line in enumerate(lines):
        if (
            line.startswith(("# ", "//"))
            and "\r" not in line.strip()
            and not find_header(table_in(line.replace('"', "")))
        ):
            notes.add(place + 1, N_("the comment “{text}” was left out"), text=quote(line))
            lines[place] = ""
        elif line.strip():
            break
    return "\n".join(lines)


def _has_plain_header(rows: list[Row]) -> bool:
    """Then it is a table, whatever its cells look like. YAML's "topics:" is none."""
    header = find_header(rows)
    if not header or not rows[header.place].line:
        return False
    return len(set(header.columns) - {None}) > 1 or (header.place == 0 and rows[0].cells[0].strip().isalpha())
