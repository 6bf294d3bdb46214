"""The real app on a pretend terminal and a fake clock: real bytes in, real bytes out."""

import asyncio
import concurrent.futures
import copy
import datetime
from unittest import mock

from core.cli.host import offer_hosting
from core.engine.clock import ManualClock
from core.engine.table import Table
from core.hosting.guest import Guest
from core.i18n import reading_in
from core.store.live import LiveJournal
from core.terminal.stream import Stream
from core.ui.app import ParlourApp
from core.ui.menu.daily import opening_pages
from core.ui.menu.group import TerminalGroup
from core.ui.menu.local_game import LocalGame
from kwan_tui.rules.model import Counting
from kwan_tui.rules.model import View as KwanView
from tests.support.screen import CURSOR_ANSWER, CURSOR_QUERY, Screen, click_at, keystrokes
from tests.support.tables import setup_of

HUMAN_PAUSE = 0.8  # longer than a new screen ignores keys


class InlineExecutor(concurrent.futures.ThreadPoolExecutor):
    def submit(self, function, /, *arguments):
        future = concurrent.futures.Future()
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def frames_on_demand():
    """Textual's frames come from a real timer; with this, `settle` alone draws them."""
    asyncio.get_running_loop().set_default_executor(InlineExecutor())
    return mock.patch("textual.screen.UPDATE_PERIOD", 3600)


def _busy(app):
    pumps = [app.screen]
    for pump in pumps:
        if pump.message_queue_size or pump._next_callbacks or not pump.is_mounted:
            return True
        pumps += pump._nodes
    return bool(app.message_queue_size)


async def settle(*apps):
    """Until every message is handled and every frame drawn."""
    quiet = 0
    while quiet < 3:
        quiet += 1
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        for app in apps:
            if app.crash:
                raise app.crash
            if not (app.is_running and app.screen_stack):
                continue
            screen = app.screen
            if _busy(app):
                quiet = 0
            elif quiet > 1 and (screen._layout_required or screen._repaint_required or screen._dirty_widgets):
                with app._context():
                    screen._on_timer_update()
                quiet = 0


def rest_of_the_count(apps):
    """Whoever pauses like a person also sits out Kwan's count of three. 0 if none is running."""
    tables = (app.page.table for app in apps if isinstance(getattr(app.page, "view", None), KwanView))
    counts = [(table.view(None).phase, table.now) for table in tables if not table.held]
    return max((phase.hourglass.left(now) + 0.6 for phase, now in counts if isinstance(phase, Counting)), default=0)


class Terminal(Screen):
    def __init__(self, home, game=None, people=("Ann", "Bob"), bots=(), seed=1, size=(80, 24), env=None,
                 language="en", start=None, answers=True, joins=None, guest=None, **values):  # fmt: skip
        """With `joins`, it is one more terminal at that one's Parlour."""
        super().__init__(size)
        self.home, self.answers = home, answers
        self.clock, self._company = (joins.clock, joins._company) if joins else (ManualClock(), [])
        self.stream = Stream(self._receive, size, self.clock)
        if joins:
            self.group = joins.group
            self.member = self.group.add(guest or Guest(f"terminal {id(self)}"))
            self.group.changed()
        else:
            self.group = TerminalGroup(home, self.clock, lambda error: self.app.fail(error), lambda: self.app.exit())
            self.group.main = self.member = self.group.add(guest or Guest("main"))
            offer_hosting(self.group)
        self._company.append(self)

        def begin(app):
            if game:
                with reading_in(language):
                    self.group.start(game, setup_of(game, people, bots, **values), seed)
            elif start:
                start(self.group)
            self.group.show(self.member, app)

        env = {"COLORTERM": "truecolor"} if env is None else env
        self.app = ParlourApp(
            begin,
            copy.copy(home.settings) if joins else home.settings,
            env,
            language=language,
            clock=self.clock,
            driver=self.stream.driver,
        )

    async def __aenter__(self):
        self._patch = frames_on_demand()
        self._patch.start()
        self.task = asyncio.create_task(self.app.play())
        while not (self.raw.count(b"H") or self.task.done()):
            await settle(self.app)
        await self.wait(HUMAN_PAUSE)
        return self

    async def __aexit__(self, *_):
        if not self.task.done():
            self.app.exit()
        await self.task
        if self.member is self.group.main:
            await self.group.leave()
        self._patch.stop()

    async def drop(self):
        self.group.remove(self.member)
        self.group.changed()
        self.app.exit()
        await self.task
        await self.wait(0.1)

    async def _settle(self):
        await settle(*(each.app for each in self._company if each is self or not each.task.done()))

    def _receive(self, data):
        self.raw += data
        if self.answers and CURSOR_QUERY in data:
            asyncio.get_running_loop().call_soon(self.stream.feed, CURSOR_ANSWER * data.count(CURSOR_QUERY))

    @property
    def page(self):
        return self.app.page

    @property
    def table(self):
        return self.page.sitting._table

    @property
    def phase(self):
        return self.table.view(None).phase

    async def wait(self, seconds):
        await self._let_pass(seconds)
        if seconds >= HUMAN_PAUSE and (more := rest_of_the_count([self.app])):
            await self._let_pass(more)

    async def _let_pass(self, seconds):
        until = self.clock.now + seconds
        await self._settle()
        step = 0.06  # the first is short, for a lone Escape
        while self.clock.now < until:
            self.clock.advance(min(step, until - self.clock.now))
            step = 0.5
            await self._settle()

    async def send(self, data, pause=0.0):
        self.stream.feed(data)
        await self.wait(pause)

    async def press(self, *keys, pause=HUMAN_PAUSE):
        for data in keystrokes(keys):
            await self.send(data, pause)

    async def click(self, text_or_x, y=None):
        await self.send(click_at(*(self.find(text_or_x) if y is None else (text_or_x, y))), HUMAN_PAUSE)

    async def resize_to(self, columns, rows):
        self.resize(columns, rows)
        self.stream.resize(columns, rows)
        await settle(self.app)
        self.app._check_resize()  # Textual waits for a real timer before it tells the screen
        await settle(self.app)


def sit_at(group, game, setup, log):
    """Starts the group's terminals at a game that has come this far."""
    journal = LiveJournal(group.home.database, group.clock, game.name, setup)
    group.game = LocalGame(
        group, Table(game, setup, group.clock, past=log, rules=game.rules(group.home.folder)), journal
    )
    group.game.seat(own=setup.own_screens)


def daily_of(game, day=datetime.date(2026, 3, 1)):
    """A terminal's `start`, as `parlour daily` has it."""
    return lambda group: setattr(group, "opening", lambda member: opening_pages(member, game, day))
