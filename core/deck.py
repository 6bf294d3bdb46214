"""A face-down pile of any cards."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

Card = TypeVar("Card")


class Deck(Struct, Generic[Card], frozen=True):
    cards: tuple[Card, ...] = ()

    @property
    def top(self) -> Card:
        return self.cards[0]

    def without_top(self) -> "Deck[Card]":
        return Deck(self.cards[1:])


def shuffled(cards: Sequence[Card], rng: Random) -> Deck[Card]:
    return Deck(tuple(rng.sample(cards, len(cards))))
