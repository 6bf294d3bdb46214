"""Walks through every screen by keys alone. Each tour yields a name and the terminal at every screen."""

from core.ssh.guest import Guest
from core.ssh.hosting import Hosting
from core.ssh.server import Server
from core.ui.pages.setup import SetupPage
from kwan_tui.game import KWAN
from kwan_tui.rules import model as kwan
from kwan_tui.words.letters import ALPHABETS
from tests.support.tables import NAMES, fitting_words
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules import model as inn
from twardowski_tui.tiles import KEYS


def nonsense_for(view):
    """An unknown word that fits a free die in any position."""
    round = view.phase.round
    letter = next(face.letter for die, face in enumerate(round.faces) if not round.taken_by(die))
    alphabet = ALPHABETS[view.config.language]
    return letter * 2 + alphabet[-1] * 2 + alphabet[len(round.calls)] + letter


async def every_row(term, name):
    for row in range(len(term.page.rows())):
        yield f"{name}, row {row}" if row else name, term
        await term.press("down", pause=0)


async def shell(make, **options):
    term = await make(**options)
    yield "menu", term
    await term.press("f1")
    yield "menu help", term
    await term.press("escape", "4")
    yield "no history", term
    await term.press("escape", "5")
    async for stop in every_row(term, "how to play"):
        yield stop
    await term.press("enter")
    yield "rules", term
    await term.press("escape", "escape", "6")
    async for stop in every_row(term, "settings"):
        yield stop
    await term.press("up", "up", "enter")
    yield "no house words", term
    await term.press("escape", "escape", "3")
    yield "hosting set-up", term
    await term.press("escape")
    for digit, game in (("1", KWAN), ("2", TWARDOWSKI)):
        await term.press(digit)
        yield f"{game.name} offer", term
        await term.press("down", "enter")
        assert isinstance(term.page, SetupPage)
        async for stop in every_row(term, f"{game.name} set-up"):
            yield stop
        await term.press("up", *["right"] * 3, *["down"] * 6, *["right"] * 3, pause=0)
        yield f"{game.name} set-up, full", term
        await term.press("escape")
    await term.press("1", "Ann", "enter", "ann", "enter")
    yield "a name twice", term
    await term.press("a", "enter")
    assert [seat.name for seat in term.table.setup.seats] == ["Ann", "anna"]
    await term.press("escape")
    assert term.page._sitting.table.held
    yield "pause", term
    await term.press("up", "up", "enter")
    yield "menu with a saved game", term


async def kwan_for_two(make, **options):
    term = await make(game=KWAN, target=5, **options)
    yield "gathering", term
    await term.press("enter", pause=0.1)
    assert term.page.animation.running
    yield "rolling", term
    await term.wait(1)
    yield "racing", term
    word = next(fitting_words(term.table.view(None)))
    await term.press("1", word, pause=0.1)
    yield "typing", term
    await term.press("enter", "2", word, "enter", pause=0.1)
    assert [call.seat for call in term.phase.round.calls] == [0]
    yield "refused", term
    await term.press("2", nonsense_for(term.table.view(None)), "tab", "tab", "enter", pause=0.1)
    yield "unknown word", term
    await term.press("enter", "f1")
    yield "help", term
    await term.press("escape")
    for _ in range(3):
        await term.press("1", next(fitting_words(term.table.view(None))), "enter", pause=0.1)
    await term.wait(term.phase.hourglass.left(term.table.now) - 5)
    yield "last seconds", term
    await term.wait(6)
    assert term.phase.round.calls[1].topic == term.phase.round.topics[1]
    yield "review", term
    await term.press("x")
    assert isinstance(term.phase, kwan.Challenged)
    yield "challenged", term
    await term.press("enter")
    assert term.phase.round.calls[1].struck
    yield "ruled", term
    await term.press("enter")
    assert term.table.view(None).standing[1] == 0
    yield "scores", term
    await term.press("enter")
    while not isinstance(term.phase, kwan.Over):
        await term.press("1", next(fitting_words(term.table.view(None))), "enter", "10", "20", "enter", "enter")
    assert term.phase.winner == 0
    yield "winner", term
    await term.press("escape", "4")
    yield "history", term
    await term.press("right")
    yield "head to head", term
    await term.press("right")
    yield "best words", term
    await term.press("right", "enter", "right", "right")
    assert len(term.phase.round.calls) == 1
    yield "replay", term


async def kwan_for_eight(make, **options):
    term = await make(game=KWAN, people=NAMES, fixed_topic=True, simple_second=True, target=1, seed=7, **options)
    await term.press("enter")
    yield "naming", term
    await term.press("2")
    assert term.phase.round.topics == term.phase.round.card[1:2]
    for call in range(11):
        await term.press(str(call % 8 + 1), nonsense_for(term.table.view(None)), "enter", "enter", pause=0.1)
    yield "eleven dice", term
    await term.press("4", nonsense_for(term.table.view(None)), "enter", "enter", pause=0.1)
    await term.wait(2)
    await term.press("x")
    yield "who objects", term
    await term.press("3", "enter")
    assert isinstance(term.phase, kwan.Voting)
    yield "vote", term
    await term.press("n", "n", "n", "w")
    assert [call.struck for call in term.phase.round.calls[:3]] == [True, True, False]
    yield "full review", term
    await term.press("enter")
    assert term.phase.scores[3].last_die_bonus == 3
    yield "eight scores", term
    await term.press("enter")
    assert isinstance(term.phase, kwan.Over)
    yield "winner of eight", term
    await term.press("escape", "6", "up", "up", "enter")
    yield "house words", term


async def kwan_for_a_child(make, **options):
    term = await make(game=KWAN, people=["Ann"], bots=["easy"], children=True, no_special_die=True, **options)
    yield "gathering alone", term
    await term.press("enter")
    await term.press(next(fitting_words(term.table.view(None))), "enter")
    assert term.phase.round.calls[0].listed
    yield "no card", term


async def twardowski_for_two(make, **options):
    term = await make(game=TWARDOWSKI, secrets="coded", room="inn", **options)
    yield "studying", term
    await term.press("tab")
    yield "suspects", term
    await term.press("tab", "enter")
    yield "curtain", term
    await term.press("s", pause=1)
    yield "three, four", term
    await term.wait(1)
    await term.press("right", "down", "right", pause=0.1)
    assert term.page.scene.cursor == KEYS.index("w")
    yield "seeking", term
    await term.press("down", "enter")
    assert term.phase.reader == 1
    yield "found", term
    await term.press("enter")
    yield "picking a card", term
    await term.press("2")
    yield "secret number", term
    await term.press("5")
    assert term.page.scene._order[4] == term.table.view(1).hints[1]
    yield "coded hints", term
    await term.press("enter", "enter", "v")
    await term.wait(18)
    assert term.phase.reader == 1
    yield "time is up", term
    await term.press("enter", "enter", "1", "enter", "tab", "3")
    yield "who accuses", term
    await term.press("2")
    assert isinstance(term.phase, inn.Studying)
    yield "confirming", term
    await term.press("enter")
    yield "taking portraits", term
    await term.press("1", pause=2.5)
    assert term.phase.portraits == (2, 0)
    yield "revealing", term
    await term.wait(4)
    yield "revealed", term
    await term.press("enter", pause=2)
    yield "finale", term
    await term.press("enter")
    assert isinstance(term.phase, inn.Studying)


async def twardowski_for_six(make, **options):
    term = await make(game=TWARDOWSKI, people=NAMES[:6], room="yard", aid=True, seconds=60, **options)
    await term.press("enter", "x")
    await term.wait(2)
    await term.press("1")
    assert not term.phase.guesses
    yield "who pointed", term
    await term.press("3", "0", "4")
    yield "wrong and passed", term
    await term.press("x", "6", "enter", "1")
    yield "look away", term
    await term.press("space")
    yield "a hint", term
    await term.press("tab")
    yield "captions", term
    await term.press("enter")
    term.app.settings.worded = True
    await term.press("tab", "tab")
    yield "worded", term
    await term.press("tab", "1")
    yield "which of six accuses", term
    await term.press("4", "enter", "2", "3", "4", "5", "6", "x")
    assert term.phase.winner is not None
    yield "six portraits held", term
    await term.press("enter", pause=2)
    yield "caught", term


async def lessons(make, **options):
    term = await make(**options)
    await term.press("1", "enter", "enter")
    await term.wait(1)
    assert term.page.sitting.note() and term.table.held
    yield "kwan lesson note", term
    await term.press("enter")
    yield "kwan lesson", term
    await term.press("0")
    yield "kwan lesson's end", term
    await term.press("enter")
    assert isinstance(term.page, SetupPage)
    await term.press("escape", "2", "enter")
    yield "twardowski lesson note", term
    await term.press("enter", pause=60)
    assert term.table.held and not isinstance(term.phase, inn.Showing)
    yield "twardowski lesson, seeking", term
    await term.press(KEYS[term.table.view(1).flipped], "enter")
    yield "twardowski lesson, hint", term
    await term.press("1")
    yield "own hint", term
    await term.press("enter")
    yield "notebook", term
    await term.press("enter")
    yield "open flip", term
    await term.press("q", pause=2.5)
    yield "a bot seeks", term
    await term.press("enter")
    assert isinstance(term.phase, inn.Showing)
    await term.press("enter", pause=4)
    if isinstance(term.phase, inn.PickingCard):
        await term.press("2", "enter")
    yield "time to accuse", term
    await term.press("tab")
    yield "accusing with a notebook", term
    await term.press("1", "enter")
    await term.wait(8)
    await term.press("enter", pause=2)
    yield "twardowski lesson's end", term
    await term.press("enter")
    assert isinstance(term.page, SetupPage)


async def hosting(make, **options):
    def start(app):
        server = Server(term_home, "good-code", clock=app.clock)
        server.port = 2222  # only shown: nothing listens
        Hosting(app, term_home, server).begin()

    term_home = (await make(**options)).home
    term = await make(start=start, **options)
    lobby = term.page._visit.lobby
    yield "name", term
    await term.press("Ann", "enter")
    async for stop in every_row(term, "lobby"):
        yield stop
    await term.press("up", "up", "enter")
    async for stop in every_row(term, "host controls"):
        yield stop
    await term.press("escape", "down", "down", "enter")
    bob = Guest(name="Bob")
    lobby.guests.append(bob)
    lobby.join(bob, room := lobby.rooms[0])
    lobby.say(bob, "Shall we?")
    await term.press("enter")
    async for stop in every_row(term, "table"):
        yield stop
    room.set_ready(bob, True)
    await term.wait(1)
    await term.press("enter")
    yield "waiting", term
    room.table.go_on([1])
    room.table.set_typing(1, True)
    await term.wait(9)
    yield "own screen", term
    await term.press("f2", "hi")
    yield "chat", term
    await term.press("escape")
    lobby.depart(bob)
    await term.wait(1)
    assert room.table.held
    yield "dropped", term
    lobby.guests.append(again := Guest())
    await lobby.introduce(again, "Bob")
    await term.wait(1)
    yield "claim", term
    await term.press("f5", "escape")
    assert not room.table.held
    yield "menu at a hosted table", term


TOURS = (
    shell,
    kwan_for_two,
    kwan_for_eight,
    kwan_for_a_child,
    twardowski_for_two,
    twardowski_for_six,
    lessons,
    hosting,
)
