"""Tours of the screens around the games."""

from unittest import mock

from core.cli.host import new_server
from core.hosting.guest import Guest
from core.hosting.host import Invitation
from core.ui.hosting.host_session import HostSession
from core.ui.menu.setup import SetupPage
from kwan_tui.game import KWAN
from twardowski_tui.game import TWARDOWSKI


async def every_row(term, name):
    for row in range(len(term.page.rows())):
        yield f"{name}, row {row}" if row else name, term
        await term.press("down", pause=0)


async def menus(make, **options):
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
    await term.press("left", "down")
    yield "hosting for friends far away", term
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


async def hosting(make, **options):
    def start(group):
        server = new_server(group.home, group.clock, "good-code")
        server.port = 2222  # only shown: nothing listens
        HostSession(group, server).begin()

    term = await make(start=start, **options)
    lobby = term.page._navigator.lobby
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
    await lobby.admission.introduce(again, "Bob")
    await term.wait(1)
    yield "claim", term
    await term.press("f5", "escape", pause=2)
    assert not room.table.held
    yield "menu at a hosted table", term


async def browsers(make, **options):
    server = None

    def start(group):
        nonlocal server
        server = new_server(group.home, group.clock, "tiger-lamp-moon-apple-river")
        server.port, server.web = 2222, mock.AsyncMock(invitation=Invitation(link, here_only))  # nothing listens
        HostSession(group, server).begin()

    link, here_only = "http://127.0.0.1:8222/#tiger-lamp-moon-apple-river", "This link works on this machine alone."
    term = await make(start=start, **options)
    yield "link for this machine", term
    server.bind, server.web.invitation = "192.168.1.20", Invitation(link.replace("127.0.0.1", "192.168.1.20"))
    await term.press("f1", "escape")
    yield "link and QR code", term
    await term.press("enter")
    yield "name, with the link", term
    await term.press("escape")
    yield "host controls, with browsers", term


TOURS = (menus, hosting, browsers)
