"""A face-down pile of any cards."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

Card = TypeVar("Card")


class Deck(Struct, Generic[Card], frozen=True):
    """The first card is the top one."""

    cards: tuple[Card, ...] = ()

    @property
    def top(self) -> Card:
        """Raises IndexError if the deck is empty."""
        return self.cards[0]

    def without_top(self) -> "Deck[Card]":
        """The deck after a card has been drawn."""
        return Deck(self.cards[1:])


def shuffled(cards: Sequence[Card], rng: Random) -> Deck[Card]:
    """A deck of these cards in a random order."""
    return Deck(tuple(rng.sample(cards, len(cards))))
