"""Finds the topics and the words in JSON."""

import json
from collections.abc import Iterator

from core.i18n import N_
from kwan_tui.words.headings import column_called
from kwan_tui.words.notes import Mistake, Notes, quote
from kwan_tui.words.shapes import Entry, Row, entries_in

_NAMES = ("name", "title", "label", "text", "название", "имя", "nazwa", "tytuł")


class _Pairs(tuple[tuple[str, object], ...]):
    """An object. A dict would lose a key that comes twice."""


def entries_in_json(text: str, name: str, notes: Notes) -> list[Entry]:
    try:
        value = json.loads(text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str, parse_constant=str)
        return list(_entries(value, name, notes))
    except json.JSONDecodeError as error:
        raise Mistake(error.lineno, N_("the JSON is broken at column {column}"), column=error.colno) from None
    except RecursionError:
        raise Mistake(0, N_("the JSON is nested too deeply")) from None


def _entries(value: object, name: str, notes: Notes) -> Iterator[Entry]:
    """The name is that of the file, or of the key above."""
    if isinstance(value, _Pairs):
        yield from _object(value, name, notes)
    elif isinstance(value, list) and value and all(map(_is_flat, value)):
        rows = [Row(0, [", ".join(_texts(cell, notes)) for cell in row]) for row in value]
        yield from entries_in([row for row in rows if any(map(str.strip, row.cells))], name, notes)
    elif isinstance(value, list):
        for item in value:
            yield from _entries(item, name, notes)
    elif isinstance(value, str):
        yield Entry(0, value)


def _is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, _Pairs) for item in value)


def _object(pairs: _Pairs, name: str, notes: Notes) -> Iterator[Entry]:
    columns = [column_called(key) for key, _value in pairs]
    holds_topics = any(
        column in ("topic", "card") and isinstance(value, list | _Pairs)
        for column, (_key, value) in zip(columns, pairs, strict=True)
    )
    texts = [place for place, (_key, value) in enumerate(pairs) if isinstance(value, str)]
    titles = [place for place in texts if columns[place] == "topic"]
    titles += [place for place in texts if pairs[place][0].casefold() in _NAMES]
    lists = [place for place, (_key, value) in enumerate(pairs) if isinstance(value, list | _Pairs)]
    one_topic = bool(titles) or ("words" in columns and len(lists) <= 1)
    if one_topic and not holds_topics and len(lists) <= max(1, columns.count("words") + 1):
        words = [place for place, column in enumerate(columns) if column == "words"] or lists[:1]
        cards = [place for place in texts if columns[place] == "card"][:1]
        for place in sorted(set(range(len(pairs))) - {*titles[:1], *words, *cards}):
            _leave_out(pairs[place][0], notes)
        topic, card = str(pairs[titles[0]][1]) if titles else name, "".join(str(pairs[at][1]) for at in cards)
        yield Entry(0, topic, [text for place in words for text in _texts(pairs[place][1], notes)], card)
        return
    for column, (key, value) in zip(columns, pairs, strict=True):
        wraps = isinstance(value, list) and (column in ("topic", "card") or _has_topics(value))
        if wraps or isinstance(value, _Pairs):
            yield from _entries(value, key, notes)
        elif holds_topics or isinstance(value, bool) or (lists and isinstance(value, str) and "," not in value):
            _leave_out(key, notes)
        else:
            yield Entry(0, key, list(_texts(value, notes)))


def _has_topics(items: list[object]) -> bool:
    pairs = (pair for item in items if isinstance(item, _Pairs) for pair in item)
    return any(column_called(key) == "topic" or isinstance(value, list) for key, value in pairs)


def _texts(value: object, notes: Notes) -> Iterator[str]:
    if isinstance(value, _Pairs):
        for key, inner in value:
            if column_called(key) == "words" or key.casefold() in _NAMES or isinstance(inner, list):
                yield from _texts(inner, notes)
            else:
                _leave_out(key, notes)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, notes)
    elif value is not None:
        yield str(value)


def _leave_out(key: str, notes: Notes) -> None:
    notes.add(0, N_("“{name}” was left out, since it holds no topics or words"), name=quote(key))
