"""Cuts a table that was saved as text into cells, whatever separates them."""

import contextlib
import csv
import io
import itertools
import re
from collections.abc import Iterator

from core.i18n import N_
from core.text import tidy
from kwan_tui.words.notes import Mistake
from kwan_tui.words.shapes import LAST_HEADER_ROW, Row, find_header

SEPARATORS = "\t;,|"
_TOPIC_AND_WORDS = re.compile(r"([^:,;\t|]+)(?::|\s[-–—=]\s)(.*[,;].*|\s*$)|([^:,;\t|]+):(.*)")


def table_in(text: str) -> list[Row]:
    """Its filled rows."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    if hint := re.match(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', text):  # Excel's own line
        text = text[hint.end() :]
    tops = {separator: _top_rows(text, separator) for separator in SEPARATORS}
    if headers := {separator: header for separator, top in tops.items() if (header := find_header(top))}:
        return list(_rows(text, max(headers, key=lambda each: (headers[each].merit, each in text, each == ","))))
    if listed := _topics_with_colons(text):
        return listed
    for separator in "\t|;,":  # commas last: they may separate the words within a cell
        top = tops[separator]
        split = sum(len(row.cells) > 1 for row in top)
        if 2 * split > len(top) or (split and separator == "\t" and len(top[0].cells) > 1):
            return list(_rows(text, separator))
    return [Row(line, [" ".join(cells)]) for line, cells in _rows(text, "\t")]


def _topics_with_colons(text: str) -> list[Row]:
    """Lines such as "Hats: beret, cap", or "Hats:" with its words below, as a table with a header."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if tidy(line)]
    found = [_TOPIC_AND_WORDS.fullmatch(line) for _number, line in lines]
    split = [[part for part in match.groups() if part is not None] if match else None for match in found]
    headed = sum(1 for parts in split if parts and not parts[1].strip())
    in_blocks = bool(split and split[0]) and headed > 1
    if not in_blocks and 2 * sum(map(bool, split)) <= len(lines):
        return []
    rows = (
        Row(number, parts or (["", line] if in_blocks else [line]))
        for (number, line), parts in zip(lines, split, strict=True)
    )
    return [Row(0, ["topic", "words"]), *rows]


def _top_rows(text: str, separator: str) -> list[Row]:
    top: list[Row] = []
    with contextlib.suppress(Mistake):  # it may be the separator that is wrong
        top.extend(itertools.islice(_rows(text, separator), LAST_HEADER_ROW))
    return top


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = list(io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any("\n" in cell or "\r" in cell for cell in cells):
                # A stray quote is forgiven within a line; across lines it would swallow rows.
                own_lines = lines[line - 1 : reader.line_num]
                list(csv.reader(own_lines, delimiter=separator, skipinitialspace=True, strict=True))
            ruled = separator == "|" and not "".join(cells).strip("-: ")  # under a Markdown table's header
            if any(map(tidy, cells)) and not ruled:
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise Mistake(line, N_("a closing quote is missing")) from None
