"""Reads a pack of one's own cards. The format is in docs/cards.md."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from core.i18n import N_, Refusal
from core.text import tidy
from kwan_tui.words.letters import ALPHABETS, LONGEST_WORD, checked_word, letters
from kwan_tui.words.notes import Mistake, Notes, quote
from kwan_tui.words.pack_formats import entries_in_file
from kwan_tui.words.shapes import Entry
from kwan_tui.words.topics import TOPICS_ON_A_CARD, Pack

LONGEST_TOPIC = 44
_BULLET = re.compile(r"^(?:[-*•·–—]|\d+[.)])\s+")
_QUOTED = re.compile(r"""^["'“„«‘](.*)["'”“»’]$""")


class Reading(NamedTuple):
    pack: Pack
    notes: list[str]
    foreign: bool  # most of its words are in another language's alphabet


class _Topic(Struct):
    name: str
    line: int
    card: str = ""
    words: dict[str, int] = {}  # each with its line


def playable_reading(path: str, language: str) -> Reading:
    reading = reading_of(Path(os.path.expanduser(path)), language)  # noqa: PTH111 - Path's own raises on ~nobody
    if reading.foreign:
        raise Refusal(N_("The words of {path} are in another alphabet. Choose their language."), path=path)
    return reading


def read_pack(path: Path, language: str) -> Pack:
    return reading_of(path, language).pack


def reading_of(path: Path, language: str) -> Reading:
    notes = Notes()
    try:
        topics = _gather(entries_in_file(path, language, notes), notes)
        cards = _deal(topics)
    except Mistake as mistake:
        told = N_("{path}, line {line}: {cause}.") if mistake.line else N_("{path}: {cause}.")
        raise Refusal(told, path=path, line=mistake.line, cause=mistake.cause) from None
    other = "en" if language == "ru" else "ru"
    keys = [set(letters(word[:LONGEST_WORD], language)) for topic in topics for word in topic.words]
    if foreign := 2 * sum(not key.isdisjoint(ALPHABETS[other]) for key in keys) > len(keys):
        notes.add(0, N_("its words are in another alphabet; choose their language"))
    words = {topic.name: _callable(topic, other if foreign else language, notes) for topic in topics}
    return Reading(Pack(tuple(map(tuple, cards.values())), tuple(cards), words), list(notes.said), foreign)


def _bare(text: str) -> str:
    return _QUOTED.sub(r"\1", _BULLET.sub("", tidy(text))).strip()


def _gather(entries: Iterable[Entry], notes: Notes) -> list[_Topic]:
    topics: dict[str, _Topic] = {}
    topic = None
    for line, written, cells, label in entries:
        words = [word for cell in cells for part in re.split(r"[,;|\r\n]", cell) if (word := _bare(part))]
        # A spreadsheet's 1.0 is card 1, and so is a wide １.
        card = re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", tidy(label)))
        if name := _bare(written):
            topic = topics.setdefault(name.casefold(), _Topic(name, line))
        elif not words:
            if card:
                notes.add(line, N_("card {card} has no topic here"), card=quote(card))
            continue
        elif topic is None:  # otherwise it is a merged cell, and the topic above goes on
            raise Mistake(line, N_("words with no topic"))
        if card and topic.card and card.casefold() != topic.card.casefold():
            raise Mistake(line, N_("“{topic}” is already on card {card}"), topic=topic.name, card=topic.card)
        topic.card = topic.card or card
        for word in words:
            topic.words.setdefault(word, line)
    return _that_fit(list(topics.values()), notes)


def _that_fit(topics: list[_Topic], notes: Notes) -> list[_Topic]:
    if not topics:
        raise Mistake(0, N_("it has no topics"))
    fitting = [topic for topic in topics if len(topic.name) <= LONGEST_TOPIC]
    if not fitting:
        raise Mistake(topics[0].line, N_("a topic can have {most} characters at most"), most=LONGEST_TOPIC)
    for topic in topics:
        if len(topic.name) > LONGEST_TOPIC:
            remark = N_("the topic “{topic}” is over {most} characters, and was left out")
            notes.add(topic.line, remark, topic=quote(topic.name), most=LONGEST_TOPIC)
    return fitting


def _callable(topic: _Topic, language: str, notes: Notes) -> tuple[str, ...]:
    """Its words, but for those that the table would refuse."""
    words: dict[str, str] = {}
    for word, line in topic.words.items():
        try:
            words.setdefault(checked_word(word, language), word)
        except Refusal as refusal:
            cause = str(refusal).rstrip(".")
            if "word" in refusal.values:  # advice for a typist on the wrong layout
                notes.add(line, N_("“{word}” is in another alphabet, and was left out"), word=quote(word))
            else:
                notes.add(line, N_("“{word}” was left out. {cause}"), word=quote(word), cause=cause)
    return tuple(words.values())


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
