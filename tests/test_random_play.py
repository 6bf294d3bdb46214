"""Every game, at every size and in every variant, played at random."""

import itertools
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from core.deck import shuffled
from core.engine.event_log import Entry, states
from core.i18n import Refusal
from kwan_tui.game import KWAN
from kwan_tui.rules import actions as kwan
from kwan_tui.rules.model import Racing
from kwan_tui.words.topics import built_in_topics
from tests.support.tables import NAMES, LoggedTable, setup_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules import actions as inn
from twardowski_tui.rules.model import Over, Reading
from twardowski_tui.suspects import Feature

SWITCHES = ("no_special_die", "simple_second", "fixed_topic", "children")
FORBIDDEN = ({"no_special_die", "simple_second"}, {"fixed_topic", "children"})


def kwan_variants():
    for count in range(len(SWITCHES) + 1):
        for switches in itertools.combinations(SWITCHES, count):
            if not any(pair <= set(switches) for pair in FORBIDDEN):
                yield dict.fromkeys(switches, True)


def twardowski_variants():
    for secrets, notebook, seconds in itertools.product(("look-away", "coded"), (False, True), (0, 15)):
        yield {"secrets": secrets, "notebook": notebook, "seconds": seconds, "own_screens": notebook}


def kwan_action(view, rng):
    number = rng.randrange(-1, 5)
    if isinstance(view.phase, Racing) and rng.random() < 0.9:
        topics = built_in_topics(view.config.language)
        own = view.phase.round.topics
        word = rng.choice(topics.plain_words(own if own and rng.random() < 0.6 else rng.choice(topics.cards)))
        return kwan.CallWord(word + word[-1] * (rng.random() < 0.1), insist=rng.random() < 0.5)
    topic = rng.choice([*getattr(getattr(view.phase, "round", None), "topics", ()), "no topic"])
    return rng.choice([kwan.NameNumber(number), kwan.Pass(), kwan.Object(number), kwan.Concede(number), kwan.Insist(),
                       kwan.Vote(number > 1), kwan.ChangeTopic(number, topic)])  # fmt: skip


def twardowski_action(view, rng):
    tile, card = rng.randrange(-1, 17), rng.randrange(-1, 7)
    if view.turn > 4 and rng.random() < 0.3:
        return inn.TakePortrait(card)
    return rng.choice([inn.Flip(tile), inn.Point(tile), inn.Point(None), inn.LookAt(card), inn.PutBack()])


def kwan_with_other_secrets(state, seat, rng):
    return replace(state, deck=shuffled(state.deck.cards, rng))


def twardowski_with_other_secrets(state, seat, rng):
    """Other hints on the cards that the seat has not seen, other backs on the tiles, and another tile flipped."""
    known = set() if seat is None or not state.config.notebook else set(state.looked[seat])
    if isinstance(state.phase, Reading) and state.phase.reader == seat:
        known.add(state.phase.card)
    if isinstance(state.phase, Over):
        known = set(range(5))
    free = list(shuffled([each for each in Feature if each not in [state.hints[card] for card in known]], rng).cards)
    hints = tuple(hint if card in known else free.pop() for card, hint in enumerate(state.hints))
    tiles = tuple((up, rng.choice(state.tiles)[1]) for up, _ in state.tiles)
    if seat == state.changer and type(state.phase).__name__ == "Choosing":  # the changer may look at the backs
        tiles = state.tiles
    flipped = state.flipped
    if flipped is not None and seat != state.changer:
        flipped = (flipped + rng.randrange(1, 16)) % 16
        if type(state.phase).__name__ == "Counting":  # still masked, so even the picture is a secret
            tiles = tuple((down, up) for up, down in state.tiles)
    return replace(state, hints=hints, tiles=tiles, flipped=flipped)


CASES = [
    pytest.param(game, seats, variant, id=f"{game.name}-{seats}-{number}")
    for game, variants in ((KWAN, kwan_variants), (TWARDOWSKI, twardowski_variants))
    for seats in range(game.fewest_seats, game.most_seats + 1)
    for number, variant in enumerate(variants())
]
PLAY = {KWAN: (kwan_action, kwan_with_other_secrets), TWARDOWSKI: (twardowski_action, twardowski_with_other_secrets)}


@pytest.mark.parametrize(("game", "seats", "variant"), CASES)
def test_random_play(game, seats, variant):
    rng = Random(f"{game.name} {seats} {sorted(variant.items())}")
    random_action, with_other_secrets = PLAY[game]
    bots = [rng.choice(("easy", "normal", "hard")) for _ in range(rng.randrange(seats // 2 + 1))]
    if game is KWAN:
        variant = {**variant, "lang": rng.choice(("en", "ru", "pl")), "target": rng.choice((5, 15))}
    table = LoggedTable(game, setup_of(game, NAMES[: seats - len(bots)], bots, **variant), rng.random())

    for _ in range(20_000):
        if table.summary.finished:
            break
        seat, before = rng.choice(sorted(table.people)), len(table.log)
        try:
            table.act(seat, random_action(table.view(seat), rng))
        except Refusal as refusal:
            assert str(refusal) and len(table.log) == before
        table.clock.advance(rng.expovariate(1))
        if rng.random() < 0.1:
            table.everybody_goes_on()
    assert table.summary.finished

    rules = game.rules()
    stored = [Entry(at, msgspec.json.decode(msgspec.json.encode(event), type=type(event))) for at, event in
              ((entry.at, entry.event) for entry in table.log)]  # fmt: skip
    replayed = list(states(rules, stored))
    assert replayed[-1] == table._state

    for state in replayed:
        for seat in (None, *range(seats)):
            assert rules.view(with_other_secrets(state, seat, rng), seat) == rules.view(state, seat)
