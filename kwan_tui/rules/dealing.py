"""Shuffling the deck, turning a card and rolling the dice."""

from random import Random

from core.deck import Deck, shuffled
from core.game import Moment
from core.options import Setup
from core.timer import Hourglass
from kwan_tui.rules import events as ev
from kwan_tui.rules.dice import SPECIAL_DIE, Position
from kwan_tui.rules.model import COUNT_SECONDS, SHORT_GAME, Config, Round, State
from kwan_tui.rules.supplies import Supplies
from kwan_tui.words.topics import Card

EACH_POSITION = (Position.FIRST, Position.SECOND, Position.LAST)  # in a lesson or a puzzle


def deal(setup: Setup, supplies: Supplies, rng: Random) -> ev.Dealt:
    values = setup.values
    language = str(values["lang"])
    config = Config(
        names=tuple(seat.name for seat in setup.seats),
        language=language,
        seconds=setup.number("seconds"),
        target=setup.number("target"),
        special_die=not values["no_special_die"],
        simple_second=bool(values["simple_second"]),
        fixed_topic=bool(values["fixed_topic"]),
        children=bool(values["children"]),
        pack=supplies.pack(str(values["pack"]), language),
        handicaps=setup.handicaps,
        aloud=bool(values["aloud"]),
        first=setup.number("first") - 1,
        guided=setup.guided,
        daily=setup.daily,
    )
    deck = _shuffled_cards(config, supplies, rng)
    planned = zip(deck, EACH_POSITION, strict=False) if setup.daily else ()
    dice = supplies.dice(language)
    return ev.Dealt(config, deck, tuple(Round(card, card, dice.roll(place, rng), place) for card, place in planned))


def _shuffled_cards(config: Config, supplies: Supplies, rng: Random) -> tuple[Card, ...]:
    if config.children:
        return ()
    return shuffled(config.pack.cards if config.pack else supplies.cards(config.language), rng).cards


def turn_card(state: State, supplies: Supplies, moment: Moment, number: int | None) -> list[ev.Event]:
    config, deck = state.config, state.deck
    events: list[ev.Event] = []
    if not deck.cards and not config.children:
        deck = Deck(_shuffled_cards(config, supplies, moment.rng))
        events.append(ev.Reshuffled(deck.cards))
    card = () if config.children else deck.top
    # A pack's card may be short of a topic.
    topics = card if number is None else (card[(number - 1) % len(card)],)
    return [*events, ev.CardTurned(topics, Hourglass(moment.now, COUNT_SECONDS))]


def roll(state: State, topics: tuple[str, ...], supplies: Supplies, moment: Moment) -> ev.RoundBegan:
    config, number = state.config, len(state.played)
    hourglass = Hourglass(moment.now, config.seconds)
    if state.puzzle:
        return ev.RoundBegan(state.puzzle[number], hourglass)
    position = SPECIAL_DIE.roll(moment.rng) if config.special_die else Position.FIRST
    if position is Position.SECOND and config.simple_second:
        position = Position.MIDDLE
    if config.guided and number < SHORT_GAME:
        position = EACH_POSITION[number]
    faces = supplies.dice(config.language).roll(position, moment.rng)
    return ev.RoundBegan(Round(() if config.children else state.deck.top, topics, faces, position), hourglass)
