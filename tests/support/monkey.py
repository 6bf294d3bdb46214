"""Random keys, clicks, pastes, resizes and broken bytes, starting from every screen of the tours."""

import contextlib
from collections import Counter
from random import Random
from unittest import mock

from core.net.ssh.server import SshServer
from core.ui.menu.main_menu import MenuPage
from core.ui.pages.form import FormPage
from core.ui.playing.page import PlayPage
from tests.support.screen import BROKEN, KEYS, click_at
from tests.support.terminal import Terminal

SAFE_KEYS = [key for name, key in KEYS.items() if name not in ("ctrl+q", "ctrl+c")]
LETTERS = "1234567890qwerasdfzxcvynцЙż[]\\/{}%猫🐱\u0301\u202e"
SIZES = [(80, 24)] * 4 + [(120, 40), (100, 30), (150, 45), (200, 60), (79, 24), (20, 5)]


async def _one_event(term, rng):
    kind = rng.choices(("offered", "key", "letter", "click", "paste", "junk", "resize"), (40, 15, 20, 14, 3, 7, 1))[0]
    if kind == "resize":
        await term.resize_to(*rng.choice(SIZES))
        return
    if kind == "offered":  # so that games get somewhere
        offered = [each for each in term.page.commands() if each.actions and each.label] or [term.page.escape()]
        key = rng.choice(list(rng.choice(offered).actions))
        data = KEYS.get(key, key[:1]).encode() if key != "ctrl+q" else b"\t"
    else:
        data = {
            "key": lambda: rng.choice(SAFE_KEYS).encode(),
            "letter": lambda: rng.choice(LETTERS).encode(),
            "click": lambda: click_at(rng.randrange(term.app.size.width + 3), rng.randrange(term.app.size.height + 3)),
            "paste": lambda: (
                b"\x1b[200~" + "".join(rng.choices(LETTERS + "\n\x1b", k=rng.choice((3, 3000)))).encode() + b"\x1b[201~"
            ),
            "junk": lambda: rng.choice([*BROKEN, rng.randbytes(3).translate(None, b"\x03\x11")]),
        }[kind]()
    await term.send(data, rng.choice((0, 0, 0.1, 0.8, 0.8, 3)))


async def _find_the_way_out(term):
    """No screen is a dead end: Escape and the last row of each menu lead to the first screen, or out."""
    await term.resize_to(80, 24)
    await term.wait(6)
    for _ in range(12):
        if term.task.done() or isinstance(term.page, MenuPage) or not term.app.is_running:
            return
        labels = [row.label for row in term.page.rows()] if isinstance(term.page, FormPage) else []
        leaving = [n for n, row in enumerate(labels and term.page.rows()) if row.run and row.apart and n > 0]
        if type(term.page).__name__ in ("PausePage", "HostPage") and getattr(term.page, "_hosting", True):
            await term.press(*["down"] * ((leaving[-1] - term.page.cursor) % len(labels)), "enter")
        else:
            await term.press("escape")
    raise AssertionError(f"stuck:\n{term.text}")


def _check_the_game_can_go_on(page):
    """A window that is too small stops the game on purpose, and so does waiting for other screens."""
    if isinstance(page, PlayPage) and page.has_room(80, 24) and page.sitting.seats and not page.table.setup.own_screens:
        assert any(command.label for command in page.commands()) or page.sitting._table._time.alarm_set, type(
            page.scene
        )


async def rampage(home, tour, stop, events, seed):
    """Walks the tour to this stop and lets the monkey loose. Gives how many events each screen got."""
    rng, seen = Random(seed), Counter()

    async def nowhere(server, bind, port):
        server.bind, server.port = bind, port  # the monkey's choices of address must never reach a socket

    async with contextlib.AsyncExitStack() as stack:
        stack.enter_context(mock.patch.object(SshServer, "listen", nowhere))
        stack.enter_context(mock.patch.object(SshServer, "listen_through", mock.AsyncMock()))
        stack.enter_context(mock.patch.object(SshServer, "listen_for_browsers", mock.AsyncMock()))
        stack.enter_context(mock.patch("twardowski_tui.screens.hints.SECRET_RNG", Random(seed)))
        stack.enter_context(
            mock.patch("core.engine.table.Random", lambda given: Random(seed if given is None else given))
        )

        async def make(**options):
            return await stack.enter_async_context(Terminal(home, **options))

        walk = tour(make, language=rng.choice(("en", "ru", "pl")))
        async for _name, term in walk:  # noqa: B007
            if (stop := stop - 1) < 0:
                break
        await walk.aclose()
        for _ in range(events):
            if not (term.app.is_running and term.page):
                break
            seen[type(getattr(term.page, "scene", term.page)).__name__] += 1
            await _one_event(term, rng)
            del term.raw[:]
            term._read = 0
            _check_the_game_can_go_on(term.page)
        await _find_the_way_out(term)
        assert not term.app.crash
    return seen
