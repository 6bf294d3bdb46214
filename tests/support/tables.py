"""Tables with no screen, on a fake clock."""

from core.deck import Deck
from core.engine.clock import ManualClock
from core.engine.event_log import Entry
from core.engine.table import Table
from core.options import Setup, completed
from core.seats import Level, seat_all, with_handicaps
from core.store.journal import GameJournal
from core.timer import Hourglass
from kwan_tui.game import KWAN
from kwan_tui.rules.dice import Face, Position
from kwan_tui.rules.events import RoundBegan
from kwan_tui.rules.model import COUNT_SECONDS, Counting, Round
from kwan_tui.supplies import letter_dice
from kwan_tui.words.letters import letters
from kwan_tui.words.topics import built_in_topics
from twardowski_tui.suspects import Feature

NAMES = ("Ann", "Bob", "Cyd", "Dot", "Eve", "Fay", "Gus", "Hal")
# They take every die of `rigged_round`.
TWELVE = ["cat", "dog", "pear", "bear", "horse", "goat", "mouse", "lion", "saw", "tiger", "apple", "wolf"]


def setup_of(game, people=NAMES[:2], bots=(), own_screens=False, handicaps=(), **values):
    seats = with_handicaps(seat_all(people, [Level(level) for level in bots]), handicaps)
    setup = completed(game.options, Setup(seats, values, own_screens), strict=True)
    game.check(setup)
    return setup


class LoggedTable(Table):
    """An open table that keeps its clock and its log within a test's reach."""

    def __init__(self, game, setup, seed=1, **options):
        self.clock, self.log = ManualClock(), []
        options.setdefault("journal", self)
        super().__init__(game, setup, self.clock, seed=seed, **options)
        self.open()

    def record(self, log, summary):
        self.log = list(log)

    def note_time(self, played):
        pass

    @property
    def phase(self):
        return self.view(None).phase

    def everybody_goes_on(self):
        self.go_on(self.people)
        if isinstance(self.phase, Counting):
            self.clock.advance(COUNT_SECONDS + 0.001)


def table_of(game, people=NAMES[:2], bots=(), seed=1, **values):
    return LoggedTable(game, setup_of(game, people, bots, **values), seed)


def saved_table(home, game=KWAN, people=("Ann", "Bob"), bots=(), seed=1, **values):
    setup = setup_of(game, people, bots, **values)
    journal = GameJournal(home.database, game.name, setup)
    return LoggedTable(game, setup, seed, journal=journal), journal


def finish(table):
    for seat in table.people:
        table.hand_over(seat, "hard")
    table.stood_in.clear()  # as if the people had played so
    table.clock.advance(20_000)
    assert table.summary.finished


def rigged_log(setup, card, faces, position=Position.FIRST):
    """A game of Kwan whose first round has just been rolled so."""
    points = letter_dice(setup.values["lang"]).points
    rolled = Round(card, card, tuple(Face(letter, points.get(letter, 4)) for letter in faces), position)
    dealt = LoggedTable(KWAN, setup).log[0]
    return [dealt, Entry(0, RoundBegan(rolled, Hourglass(0, setup.values["seconds"])))]


def rigged_round(card=("Animal", "Fruit", "Tool"), faces="cdpbhgmlstaw", position=Position.FIRST,
                 people=NAMES[:2], bots=(), folder=None, **values):  # fmt: skip
    setup = setup_of(KWAN, people, bots, **values)
    return LoggedTable(KWAN, setup, past=rigged_log(setup, card, faces, position), rules=KWAN.rules(folder))


def fitting_words(view):
    """Listed words that would take a die now, the short everyday ones first."""
    language, round = view.config.language, view.phase.round
    topics = built_in_topics(language)
    words = sorted(topics.plain_words(round.topics), key=len)
    words += [word for topic in round.topics for word in topics.listed(topic).words()]
    said = {form for call in round.calls for form in call.forms}
    return (word for word in words if (key := letters(word, language)) not in said and round.die_for(key) is not None)


def deal_hints(monkeypatch, first):
    """From now on, Twardowski's first card has this hint. The rest of the deal stays as it was."""
    others = [feature for feature in Feature if feature is not first]
    monkeypatch.setattr("twardowski_tui.rules.dealing.shuffled", lambda *_: Deck((others[0], first, *others[1:])))
