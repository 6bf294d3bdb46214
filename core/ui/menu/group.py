"""The terminals at the user's own Parlour: this process's own, one for each client of tmux, and any that joined.

Most often there is one. With more, they go from the menu to the set-up to the table together.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from core.game import Game
from core.hosting.guest import Guest
from core.i18n import N_, Refusal
from core.options import Setup, Value, completed
from core.seats import Level
from core.store.history import SavedGame
from core.store.user_data import UserData
from core.timer import Clock
from core.ui.pages.page import Page
from core.ui.pages.stack import PageStack

if TYPE_CHECKING:
    from core.ui.menu.draft import Draft
    from core.ui.menu.local_game import LocalGame


class Screens(StrEnum):
    AUTO = "auto"
    OWN = "own"
    SHARED = "shared"


class Multiplexer(Protocol):
    """Several terminals that show this process's one, and can be given a screen each."""

    is_split: bool

    @property
    def terminals(self) -> Sequence[bool]:
        """For each one attached, whether it can type."""

    def copy(self, text: str, member: "Member | None" = None) -> None:
        """To the clipboards of all terminals, or of those that show this member. A program inside cannot reach them."""

    def split(self) -> None:
        """Adds a member to the group for each terminal, first for the one that started Parlour."""

    def unsplit(self) -> None: ...


class Member:
    """One terminal of the group. Its app comes a moment after it has been added."""

    def __init__(self, group: "TerminalGroup", guest: Guest) -> None:
        self.group, self.home, self.guest = group, group.home, guest
        self.app: PageStack | None = None

    def do(self, work: Callable[[PageStack], object]) -> None:
        if (app := self.app) and not app.leaving:
            app.run_here(lambda: work(app))

    def copy(self, text: str) -> None:
        self.do(lambda app: app.copy(text))
        if self.group.multiplexer:
            self.group.multiplexer.copy(text, self)

    @property
    def is_learning(self) -> bool:
        sitting = getattr(self.page, "sitting", None)
        return bool(sitting and sitting.teaching)

    @property
    def page(self) -> Page | None:
        return self.app.page if self.app else None


class TerminalGroup:
    def __init__(
        self, home: UserData, clock: Clock, fail: Callable[[Exception], object], quit: Callable[[], object]
    ) -> None:
        """`fail` and `quit` end the process, and with it every screen."""
        self.home, self.clock, self.fail, self.quit = home, clock, fail, quit
        self.before_leaving: list[Callable[[], Awaitable[None]]] = []
        self._slow_work: list[Callable[[], Awaitable[object]]] = []
        self._working: list[asyncio.Task[None]] = []
        self.wanted = Screens.AUTO
        self.multiplexer: Multiplexer | None = None
        self.main: Member | None = None  # this process's own terminal; a headless host has none
        self.members: list[Member] = []
        self.draft: Draft | None = None
        self.game: LocalGame | None = None
        self.elsewhere: Callable[[Member], object] | None = None  # takes every member while they are not at home
        self.opening: Callable[[Member], list[Page]] | None = None  # in place of the menu, until a game is set up
        self.parting_lines: list[str] = []  # every member's, since a screen in tmux goes with its session
        self.report_screen: Callable[[Exception], object] | None = None  # while a fault must not end the process
        self.open_hosting: Callable[[PageStack], object] | None = None  # None where no way in is on offer

    # Who is here.

    @property
    def shown(self) -> list[Member]:
        """While tmux's clients have a screen each, nobody sees this process's own."""
        split = self.multiplexer and self.multiplexer.is_split
        return [member for member in self.members if not (split and member is self.main)]

    @property
    def players(self) -> list[Member]:
        return [member for member in self.shown if not member.guest.read_only]

    @property
    def terminals(self) -> list[bool]:
        """For each terminal that could have a screen of its own, whether it can type."""
        attached = [] if not self.multiplexer or self.multiplexer.is_split else list(self.multiplexer.terminals)
        return attached + [not each.guest.read_only for each in self.shown if not (attached and each is self.main)]

    def only_watches(self, member: Member) -> bool:
        return bool(self.game and self.game.seating and not self.game.seating.player_of(member.guest))

    def add(self, guest: Guest) -> Member:
        self.members.append(member := Member(self, guest))
        return member

    def show(self, member: Member, app: PageStack) -> None:
        member.app, app.parting_lines = app, self.parting_lines
        app.serves_others = len(self.members) > 1 or self.elsewhere is not None
        if member in self.members:
            self._send(member)
        if member in self.shown:
            app.painter.after_frame(self._do_slow_work)

    def after_first_screen(self, work: Callable[[], Awaitable[object]]) -> None:
        """For what would hold it up. A fault in it ends the process."""
        self._slow_work.append(work)

    def _do_slow_work(self) -> None:
        while self._slow_work:
            self._working.append(asyncio.create_task(self._work(self._slow_work.pop(0))))

    async def _work(self, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except Exception as error:
            self.fail(error)

    def remove(self, member: Member) -> None:
        if member in self.members:
            self.members.remove(member)

    def changed(self) -> None:
        """To be called when terminals have come or gone."""
        if self.main and self.main.app:
            self.main.app.serves_others = len(self.members) > 1 or self.elsewhere is not None
        if self.game:
            self.game.follow_members()
        elif self.draft:
            self.draft.follow_members()

    def terminals_attached(self) -> None:
        """Somebody has attached to the session, or left it. Between games, that may call for a screen each."""
        from core.ui.menu.main_menu import MenuPage

        at_rest = self.main and (self.draft or isinstance(self.main.page, MenuPage)) and not self.game
        if at_rest and self.multiplexer and not self.multiplexer.is_split and self.wants_own_screens(1):
            self.arrange(own=True)
            self.changed()
            self.send_everybody()
        elif self.game:
            self.game.table.announce()

    # One screen, or one each.

    def wants_own_screens(self, people: int) -> bool:
        if self.wanted is not Screens.AUTO:
            return self.wanted is Screens.OWN
        terminals = self.terminals
        return len(terminals) > 1 and sum(terminals) >= people

    def arrange(self, *, own: bool) -> None:
        if self.multiplexer and own != self.multiplexer.is_split:
            self.multiplexer.split() if own else self.multiplexer.unsplit()
            if own and self.main:
                self._send(self.main)

    # Where everybody is.

    def send_everybody(self) -> None:
        for member in list(self.members):
            self._send(member)

    def _send(self, member: Member) -> None:
        if member not in self.shown:
            member.do(lambda app: app.go())
        elif self.elsewhere:
            self.elsewhere(member)
        else:
            member.do(lambda app: app.go(*self.pages_of(member)))

    def pages_of(self, member: Member) -> list[Page]:
        if self.game:
            return [self.game.page_for(member)]
        if self.draft and self.draft.alone and member is self.draft.picker:
            return [self.draft.page_for(member)]
        if self.opening and not self.draft:
            return self.opening(member)
        from core.ui.menu.main_menu import MenuPage

        return [MenuPage(member), *([self.draft.page_for(member)] if self.draft else [])]

    def set_up(
        self,
        picker: Member | None,
        game: Game,
        given: Mapping[str, Value] | None = None,
        bots: Sequence[Level] = (),
        seed: int | None = None,
        handicaps: Sequence[int] = (),
    ) -> "Draft":
        """Those at the menu are shown the set-up too. With no picker it is the first screen, and the first player's."""
        from core.ui.menu.draft import Draft

        if not self.draft:
            self.draft = Draft(self, picker, game, given or {}, bots, seed, handicaps)
            self.draft.call_watchers()
        return self.draft

    def start(
        self,
        game: Game,
        chosen: Setup,
        seed: int | None = None,
        holders: Sequence[Member | None] = (),
        owners: Mapping[int, str | None] | None = None,
    ) -> None:
        """Everybody sits down; the first people's seats go to `holders`. Raises Refusal, and then changes nothing.

        At a rematch, the seats of `owners` who are away wait for them.
        """
        from core.ui.menu.local_game import LocalGame

        own = self.wants_own_screens(len(chosen.people))
        setup = completed(game.options, Setup(chosen.seats, chosen.values, own))
        game.check(setup)
        fresh = LocalGame.new(self, game, setup, seed)
        fresh.owners.update(owners or {})
        self._sit_down(fresh, own, holders)

    def resume(self, saved: SavedGame, *, even_if_live: bool = False) -> None:
        """A game that is live goes on as a second game, in which its secrets would be known."""
        from core.ui.menu.local_game import LocalGame

        if not even_if_live and saved.record.id in self.home.live_games():
            raise Refusal(N_("Game {id} is being played. For a seat at it: parlour join"), id=saved.record.id)
        self._sit_down(LocalGame.resumed(self, saved), self.wants_own_screens(len(saved.record.setup.people)), ())

    def _sit_down(self, game: "LocalGame", own: bool, holders: Sequence[Member | None]) -> None:
        self.close()
        self.game = game
        game.seat(own=own, holders=holders)

    def to_menu(self) -> None:
        self.close()
        self.arrange(own=self.wants_own_screens(1))
        self.send_everybody()

    def close(self) -> None:
        """Ends whatever is being set up or played. The game is saved as it stands."""
        game, self.game, self.draft, self.opening = self.game, None, None, None
        if game:
            game.close()

    async def leave(self) -> None:
        self.close()
        for task in self._working:
            task.cancel()
        for last_task in self.before_leaving:
            await last_task()
