"""Finds the topics and the words in a table, however it is laid out."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.i18n import N_
from core.text import tidy
from kwan_tui.words.headings import column_called, is_plain
from kwan_tui.words.notes import Mistake, Notes, quote

LAST_HEADER_ROW = 20


class Row(NamedTuple):
    line: int
    cells: list[str]


class Entry(NamedTuple):
    """With no topic, it goes on with the one above."""

    line: int
    topic: str
    words: Sequence[str] = ()  # cells, each of which may hold several
    card: str = ""


class Header(NamedTuple):
    place: int
    columns: list[str | None]  # None for a column that is not ours
    merit: tuple[int, ...]


def find_header(rows: Sequence[Row]) -> Header | None:
    found = []
    for place, (_line, cells) in enumerate(rows[:LAST_HEADER_ROW]):
        columns = [column_called(cell) for cell in cells]
        kinds, plain = set(columns) - {None}, any(map(is_plain, cells))
        filled = sum(bool(tidy(cell)) for cell in cells)
        # "Subject" or "Item" may as well be somebody's topic or word.
        if "topic" in kinds:
            sure = len(kinds) > 1 or plain or (place == 0 and (filled <= 2 or columns[0] == "topic"))
        else:
            sure = "words" in kinds and place == 0 and (plain or filled == 1)
        if sure:
            # A title such as "Topics" reads as a header too, so the fuller and plainer one wins.
            exact = any(tidy(cell).casefold() == "topic" for cell in cells)
            found.append(Header(place, columns, ("topic" in kinds, len(kinds), exact, len(cells), -place)))
    return max(found, key=lambda header: header.merit, default=None)


def entries_in(rows: Sequence[Row], name: str, notes: Notes) -> Iterator[Entry]:
    """The table's name is the topic of a bare list of words."""
    if header := find_header(rows):
        for line, cells in rows[: header.place]:
            notes.add(line, N_("“{text}” is above the header, and was left out"), text=quote(" ".join(cells)))
        return _under_header(rows[header.place], header.columns, rows[header.place + 1 :], name, notes)
    return _without_header(rows, notes)


def _under_header(
    header: Row, columns: list[str | None], rows: Sequence[Row], name: str, notes: Notes
) -> Iterator[Entry]:
    headings = [tidy(cell) for cell in header.cells]
    if columns.count("card") > 1 or (columns.count("topic") > 1 and "words" in columns):
        twice = "card" if columns.count("card") > 1 else "topic"
        raise Mistake(header.line, N_("two columns are called “{name}”"), name=twice)
    if "topic" not in columns:
        others = (place for place, heading in enumerate(headings) if not columns[place] and heading)
        named = (place for place in others if any(map(str.isalpha, "".join(rows[0].cells[place : place + 1]))))
        if rows and (place := next(named, None)) is not None:
            columns[place], name = "topic", headings[place]
        elif rows:
            yield Entry(header.line, name)
        notes.add(header.line, N_("no column is called “topic”, so “{name}” stands for it"), name=quote(name))
    last = max(place for place, heading in enumerate(headings) if heading)
    runs_on = columns[last] == "words" or (columns[last] == "topic" and "words" not in columns)
    for place in range(1, last):
        if not headings[place] and columns[place - 1] == "words":  # a merged heading
            columns[place] = "words"
    for line, cells in rows:
        if last and [tidy(cell).casefold() for cell in cells[: last + 1]] == [*map(str.casefold, headings[: last + 1])]:
            continue  # the header again, on a second page
        found: dict[str, list[str]] = {"topic": [], "words": [], "card": []}
        for place, cell in enumerate(cells):
            if not tidy(cell):
                continue
            if column := columns[place] if place <= last else "words" if runs_on else None:
                found[column].append(cell)
            elif place >= len(columns):
                raise Mistake(line, N_("more cells than the header has; put the words in quotes"))
            elif headings[place]:
                remark = N_("the column “{name}” was left out; if it holds words, call it “words”")
                notes.add(header.line, remark, name=quote(headings[place]))
            else:
                notes.add(line, N_("“{text}” has no heading, and was left out"), text=quote(cell))
        for topic in found["topic"] or [""]:
            yield Entry(line, topic, found["words"], "".join(found["card"]))


def _without_header(rows: Sequence[Row], notes: Notes) -> Iterator[Entry]:
    used = sorted({place for row in rows for place, cell in enumerate(row.cells) if tidy(cell)})
    rows = [Row(line, cells[used[0] : used[-1] + 1]) for line, cells in rows]
    if len(used) < 2:
        if rows:
            notes.add(0, N_("each line was read as a topic; write “topic” above them, or “words” if they are words"))
        yield from (Entry(line, cells[0]) for line, cells in rows)
        return
    while _filled(rows[0]) == 1 and len(rows) > 2 and _filled(rows[1]) > 1 and _in_columns(rows[1:]):
        notes.add(rows[0].line, N_("“{text}” is above the header, and was left out"), text=quote("".join(rows[0][1])))
        rows = rows[1:]
    heads = [cell.partition(":") for cell in rows[0].cells]
    marked = bool(heads[0][1]) and column_called(heads[0][0]) == "topic"
    if not marked and not _in_columns(rows):
        notes.add(0, N_("each row was read as a topic and its words; if each column is, begin with “Topic: …”"))
        yield from (Entry(line, cells[0], cells[1:]) for line, cells in rows)
        return
    if not marked:
        notes.add(0, N_("each column was read as a topic; if each row is, write the header “topic,words” above"))
    topics = [rest if rest and column_called(head) == "topic" else head + colon + rest for head, colon, rest in heads]
    yield from (Entry(rows[0].line, topic) for topic in topics)
    for line, cells in rows[1:]:
        for place, cell in enumerate(cells):
            if place < len(topics) and tidy(topics[place]):
                yield Entry(line, topics[place], [cell])
            elif tidy(cell):
                notes.add(line, N_("“{text}” has no heading, and was left out"), text=quote(cell))


def _filled(row: Row) -> int:
    return sum(bool(tidy(cell)) for cell in row.cells)


def _in_columns(rows: Sequence[Row]) -> bool:
    """Whether the topics run along the top, and not down the side."""
    top = [text for cell in rows[0].cells if (text := tidy(cell))]
    side = [tidy(row.cells[0]) if row.cells else "" for row in rows]
    if any(re.search("[,;]", cell) for cell in top[1:]) or any(_filled(row) > len(top) for row in rows):
        return False
    across, down = (all(cell[0].isupper() for cell in cells if cell) for cells in (top, side))
    if across != down:
        return across
    return len(set(filter(None, side))) == len(list(filter(None, side)))
