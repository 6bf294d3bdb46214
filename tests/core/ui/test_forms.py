"""A form's cursor stays on its row while others come and go."""

from core.cli.host import new_server
from core.hosting.guest import Guest
from core.ui.hosting.host_session import HostSession


async def hosting(terminal, *names):
    servers = []

    def start(group):
        servers.append(new_server(group.home, group.clock))
        HostSession(group, servers[0]).begin()

    term = await terminal(start=start)
    lobby = servers[0].host.lobby
    lobby.guests += [Guest(name, name=name) for name in names]
    await term.press("Ann", "enter")
    await term.click("Hosting")
    while "▶ Remove Cyd" not in term.text:
        await term.press("down", pause=0)
    return term, lobby


def names(lobby):
    return [guest.name for guest in lobby.guests]


async def test_enter_removes_the_guest_that_was_pointed_at_though_another_has_left(terminal):
    term, lobby = await hosting(terminal, "Bob", "Cyd", "Dot")
    lobby.depart(lobby.guests[1])
    await term.press("enter")
    assert names(lobby) == ["Ann", "Dot"]


async def test_when_that_guest_has_left_enter_does_nothing_until_the_cursor_is_moved(terminal):
    term, lobby = await hosting(terminal, "Bob", "Cyd", "Dot")
    lobby.depart(lobby.guests[2])
    await term.press("enter")
    assert names(lobby) == ["Ann", "Bob", "Dot"] and "HOSTING" in term.text and "▶ Remove" not in term.text
    await term.press("down")
    assert "▶ Remove Dot" in term.text


async def test_a_click_aimed_before_the_rows_shifted_hits_nothing(terminal):
    term, lobby = await hosting(terminal, "Bob", "Cyd", "Dot", "Eve")
    place = term.find("Remove Cyd")
    for guest in lobby.guests[1:3]:
        lobby.depart(guest)
    await term.wait(0.1)
    await term.click(*place)
    assert names(lobby) == ["Ann", "Dot", "Eve"] and "HOSTING" in term.text
