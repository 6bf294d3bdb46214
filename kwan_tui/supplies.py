"""What the rules need, read from files: the built-in data, a pack, and the user's house words."""

import functools
from pathlib import Path

from core.dice import Die
from core.files import data_lines
from kwan_tui.rules.dice import LetterDice, Position
from kwan_tui.words.house import HouseWord, HouseWords
from kwan_tui.words.letters import DATA
from kwan_tui.words.lexicon import lexicon_for
from kwan_tui.words.referee import Referee
from kwan_tui.words.topics import Card, Pack, built_in_cards, topics_of


class FileSupplies:
    """With no folder, house words last as long as this does."""

    def __init__(self, folder: Path | None = None) -> None:
        self.house = HouseWords(folder)

    def pack(self, path: str, language: str) -> Pack | None:
        if not path:
            return None
        from kwan_tui.words.pack import playable_reading  # most games need none of the readers

        return playable_reading(path, language).pack

    def cards(self, language: str) -> tuple[Card, ...]:
        return built_in_cards(language)

    def dice(self, language: str) -> LetterDice:
        return letter_dice(language)

    def referee(self, language: str, pack: Pack | None) -> Referee:
        topics = topics_of(language, pack)
        return Referee(topics, lexicon_for(topics), self.house)

    def keep(self, language: str, topic: str, word: str) -> None:
        self.house.add(HouseWord(language, topic, word))


@functools.cache
def letter_dice(language: str) -> LetterDice:
    dice, points, never = [], {}, {}
    for _, line in data_lines(DATA / language / "dice.txt"):
        label, _colon, text = line.partition(":")
        match label.split():
            case ["die"]:
                dice.append(Die(tuple(text.split())))
            case ["worth", number]:
                points.update(dict.fromkeys(text.split(), int(number)))
            case ["never", position]:
                never[Position(position)] = text.split()
    return LetterDice(tuple(dice), points, never)
