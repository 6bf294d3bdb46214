"""Reads a pack of one's own cards. The format is in docs/cards.md."""

import contextlib
import itertools
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from core.i18n import N_, Refusal
from core.text import tidy
from kwan_tui.words.letters import ALPHABETS, LONGEST_WORD, SHORTEST_WORD, letters
from kwan_tui.words.spreadsheet import SEPARATORS, Mistake, read_text, rows
from kwan_tui.words.topics import TOPICS_ON_A_CARD, Pack

LONGEST_TOPIC = 44
LAST_HEADER_ROW = 20
_HEADINGS = {
    "topic": ("topic", "topics", "тема", "темы", "temat", "tematy"),
    "words": ("words", "word", "слова", "слово", "słowa", "słowo"),
    "card": ("card", "cards", "карта", "карточка", "karta"),
}
_COLUMN = {heading: column for column, headings in _HEADINGS.items() for heading in headings}


class Header(NamedTuple):
    line: int
    separator: str
    columns: list[str | None]  # None for a column that is not ours


class _Topic(Struct):
    name: str
    line: int
    card: str = ""
    words: dict[str, str] = {}


def playable_pack(path: str, language: str) -> Pack | None:
    """The pack at this path, if one is named and its words can be spelt with this language's dice."""
    if not path:
        return None
    pack = read_pack(Path(os.path.expanduser(path)), language)  # noqa: PTH111 - Path's own raises on ~nobody
    words = [letters(word, language) for words in pack.words.values() for word in words]
    if 2 * sum(not set(word) <= set(ALPHABETS[language]) for word in words) > len(words):
        raise Refusal(N_("The words of {path} are in another alphabet. Choose their language."), path=path)
    return pack


def read_pack(path: Path, language: str) -> Pack:
    text = read_text(path, language)
    try:
        header = _find_header(text)
        topics = _gather(_records(text, header))
        if not topics:
            raise Mistake(header.line, N_("no topics follow the header"))
        cards = _deal(topics)
    except Mistake as mistake:
        raise Refusal(N_("{path}, line {line}: {cause}."), path=path, line=mistake.line, cause=mistake.cause) from None
    return Pack(
        cards=tuple(tuple(names) for names in cards.values()),
        labels=tuple(cards),
        words={topic.name: tuple(topic.words.values()) for topic in topics},
    )


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    return ((line, cells) for line, cells in rows(text, separator) if any(tidy(cell) for cell in cells))


def _top_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    with contextlib.suppress(Mistake):  # it may be the separator that is wrong
        yield from itertools.islice(_rows(text, separator), LAST_HEADER_ROW)


def _find_header(text: str) -> Header:
    found = []
    for separator in SEPARATORS:
        for line, cells in _top_rows(text, separator):
            names = [tidy(cell).casefold().strip("'\":*# ") for cell in cells]
            columns = [_COLUMN.get(name) for name in names]
            if "topic" in columns:
                # A title such as "Topics" reads as a header too, so the fuller and plainer one wins.
                merit = (len(set(columns) - {None}), "topic" in names, len(cells), -line)
                found.append((merit, Header(line, separator, columns)))
    if not found:
        raise Mistake(1, N_("no header with a column called “topic”"))
    return max(found, key=lambda each: each[0])[1]


def _records(text: str, header: Header) -> Iterator[tuple[int, dict[str, str]]]:
    for name in ("topic", "card"):
        if header.columns.count(name) > 1:
            raise Mistake(header.line, N_("two columns are called “{name}”"), name=name)
    last = max(index for index, column in enumerate(header.columns) if column)
    for line, cells in _rows(text, header.separator):
        named = [_COLUMN.get(tidy(cell).casefold()) for cell in cells]
        if line <= header.line or (last and named[: last + 1] == header.columns[: last + 1]):
            continue  # the title, the header, or the header again on a second page
        record = dict.fromkeys(_HEADINGS, "")
        for index, cell in enumerate(cells):
            beyond = index >= len(header.columns)
            if beyond and tidy(cell) and header.columns[-1] != "words":
                raise Mistake(line, N_("more cells than the header has; put the words in quotes"))
            column = "words" if beyond else header.columns[index]
            if column:
                record[column] += f"{cell}," if column == "words" else tidy(cell)
        yield line, record


def _gather(records: Iterator[tuple[int, dict[str, str]]]) -> list[_Topic]:
    topics: dict[str, _Topic] = {}
    topic = None
    for line, record in records:
        words = [word for part in re.split(r"[,;\r\n]", record["words"]) if (word := tidy(part))]
        if name := record["topic"]:
            if len(name) > LONGEST_TOPIC:
                raise Mistake(line, N_("a topic can have {most} characters at most"), most=LONGEST_TOPIC)
            topic = topics.setdefault(name.casefold(), _Topic(name, line))
        elif not words:
            continue
        elif topic is None:  # otherwise it is a merged cell, and the topic above goes on
            raise Mistake(line, N_("words with no topic"))
        # A spreadsheet's 1.0 is card 1, and so is a wide １.
        card = re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", record["card"]))
        if card and topic.card and card.casefold() != topic.card.casefold():
            raise Mistake(line, N_("“{topic}” is already on card {card}"), topic=topic.name, card=topic.card)
        topic.card = topic.card or card
        for word in words:
            if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
                raise Mistake(line, N_("“{word}” must have 2 to {most} characters"), word=word[:20], most=LONGEST_WORD)
            topic.words.setdefault(word.casefold(), word)
    return list(topics.values())


def _deal(topics: list[_Topic]) -> dict[str, list[str]]:
    cards: dict[str, list[str]] = {}
    labels: dict[str, str] = {}
    labelled = any(topic.card for topic in topics)
    label = ""
    for index, topic in enumerate(topics):
        if not labelled:
            label = str(index // TOPICS_ON_A_CARD + 1)
        elif topic.card:  # an empty cell is a merged one: the card above goes on
            label = labels.setdefault(topic.card.casefold(), topic.card)
        if not label:
            raise Mistake(topic.line, N_("“{topic}” has no card"), topic=topic.name)
        cards.setdefault(label, []).append(topic.name)
        if len(cards[label]) > TOPICS_ON_A_CARD:
            raise Mistake(topic.line, N_("card {card} has more than three topics"), card=label)
    return cards
