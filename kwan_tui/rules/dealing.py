"""Shuffling the deck, turning a card and rolling the dice."""

from random import Random

from core.deck import Deck, shuffled
from core.game import Moment
from core.timer import Hourglass
from kwan_tui.rules import events as ev
from kwan_tui.rules.dice import SPECIAL_DIE, Position
from kwan_tui.rules.model import ROLL_SECONDS, Config, Round, State
from kwan_tui.rules.supplies import Supplies
from kwan_tui.words.topics import Card


def shuffled_cards(config: Config, supplies: Supplies, rng: Random) -> tuple[Card, ...]:
    if config.children:
        return ()
    return shuffled(config.pack.cards if config.pack else supplies.cards(config.language), rng).cards


def begin_round(state: State, supplies: Supplies, moment: Moment, number: int | None) -> list[ev.Event]:
    config, deck = state.config, state.deck
    events: list[ev.Event] = []
    if not deck.cards and not config.children:
        deck = Deck(shuffled_cards(config, supplies, moment.rng))
        events.append(ev.Reshuffled(deck.cards))
    card = () if config.children else deck.top
    # A pack's card may be short of a topic.
    topics = card if number is None else (card[(number - 1) % len(card)],)
    position = SPECIAL_DIE.roll(moment.rng) if config.special_die else Position.FIRST
    if position is Position.SECOND and config.simple_second:
        position = Position.MIDDLE
    round = Round(card, topics, supplies.dice(config.language).roll(position, moment.rng), position)
    return [*events, ev.RoundBegan(round, Hourglass(moment.now + ROLL_SECONDS, config.seconds))]
