"""A game that is being set up. One member picks its options; the others watch, and type their own names."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING

from core.game import Game
from core.i18n import N_, Refusal, _
from core.options import File, FileReport, Setup, Value, choose, completed
from core.seats import LONGEST_NAME, Level, Seat, seat_all, with_handicaps
from core.store.settings import LastSetup
from core.ui.menu.setup import SetupPage
from core.ui.pages.editor import Editor
from core.ui.pages.page import Page
from core.ui.pages.stack import PageStack

if TYPE_CHECKING:
    from core.ui.menu.group import Member, TerminalGroup

LONGEST_PATH = 1000
TYPING_PAUSE = 1.5  # a name that was touched more recently is not finished


class Draft:
    """It starts as it was last left, so playing again is one key."""

    def __init__(
        self,
        group: "TerminalGroup",
        picker: "Member | None",
        game: Game,
        given: Mapping[str, Value],
        bots: Sequence[Level],
        seed: int | None,
        handicaps: Sequence[int] = (),
    ) -> None:
        self.group, self.game, self.picker, self._seed = group, game, picker, seed
        self.alone = picker is None  # with no menu under the picker's form
        self._warned = False
        self.pointed = 1  # the picker's row
        self.typed_at = float("-inf")  # when a watcher last typed
        settings = group.home.settings
        last = settings.last.get(game.name, LastSetup(["", ""]))
        self.bots = list(bots or last.bots)[: game.most_seats - 1]
        names = (last.people or [""])[: 1 if bots and game.name not in settings.last else None]
        self.people = [_name_field(name) for name in names[: game.most_seats - len(self.bots)]]
        self.chosen = dict(last.values)
        for name, value in given.items():
            self.choose(name, value)
        files = (option.name for option in game.options if isinstance(option, File))
        self.texts = {name: Editor(LONGEST_PATH, str(self.chosen.get(name, ""))) for name in files}
        self.examined = {str(last.values.get(name, "")) for name in self.texts}  # paths whose warnings were seen
        self._report: tuple[object, FileReport] | None = None
        self._fields: dict[Member, Editor] = {}
        self._place_members()
        if self._fields:
            self.people = [field for field in self.people if field in self._fields.values()]
        steps = handicaps or [last.handicaps.get(field.text, 0) for field in self.people]
        self.handicaps = {owner: each for owner, each in zip(self.owners, steps, strict=False) if each}

    # Who is who.

    def field_of(self, member: "Member") -> Editor | None:
        """Where a member with a screen of their own types their name."""
        return field if (field := self._fields.get(member)) in self.people else None

    def _place_members(self) -> None:
        players, home = self.group.players, self.group.home
        if self.picker not in players:
            self.picker = players[0] if players else None
        self._fields = {member: field for member, field in self._fields.items() if member in players}
        newcomers = [member for member in players if member not in self._fields] if len(players) > 1 else []
        names = {member: home.name_of(member.guest.name, member.guest.origin) for member in newcomers}
        for member in newcomers:
            name, taken = names[member], list(self._fields.values())
            free = [field for field in self.people if field not in taken]
            field = next((each for each in free if name and each.text == name), None)
            field = field or next((each for each in free if not each.text or each.text not in names.values()), None)
            if not field and len(self.people) < self.game.most_seats:
                self.people.append(field := _name_field(""))
                del self.bots[self.game.most_seats - len(self.people) :]
            if field:
                self._fields[member] = field
                field.text = name if name and all(name != each.text for each in taken) else field.text

    def follow_members(self) -> None:
        before = self.picker
        self._place_members()
        if (picker := self.picker) and picker is not before:
            picker.do(lambda app: app.go(*self.group.pages_of(picker)))
        self.redraw()

    def page_for(self, member: "Member") -> Page:
        return SetupPage(member, self)

    def _forms(self) -> list[tuple["Member", SetupPage]]:
        pages = ((member, page) for member in self.group.shown if member.app for page in member.app.screen_stack)
        return [(member, page) for member, page in pages if isinstance(page, SetupPage) and page.draft is self]

    @property
    def watchers(self) -> list["Member"]:
        return [member for member, _page in self._forms() if member is not self.picker]

    def call_watchers(self) -> None:
        from core.ui.menu.main_menu import MenuPage

        for member in self.group.shown:
            if member is not self.picker and isinstance(member.page, MenuPage):
                member.do(lambda app, member=member: _open_unasked(app, self.page_for(member)))  # type: ignore[misc]

    def redraw(self) -> None:
        for _member, page in self._forms():
            page.draw_soon()

    def abandon(self) -> None:
        from core.ui.menu.main_menu import MenuPage

        watchers = self.watchers
        self.keep_names()
        if self.group.draft is self:
            self.group.draft = None
        for member in watchers:
            member.do(lambda app, member=member: app.go(MenuPage(member)))  # type: ignore[misc]

    def keep_names(self) -> None:
        for member, field in self._fields.items():
            member.guest.name = field.text

    # What is agreed.

    def names(self) -> list[str]:
        return [field.text or _("Player {number}", number=seat + 1) for seat, field in enumerate(self.people)]

    def recount(self, by: int) -> None:
        if by > 0 and len(self.people) < self.game.most_seats - len(self.bots):
            benched = (field for field in self._fields.values() if field not in self.people)
            self.people.append(next(benched, None) or _name_field(""))
        elif by < 0 and len(self.people) > 1:
            own = self.picker and self._fields.get(self.picker)
            self.people.remove([field for field in self.people if field is not own][-1])
        if len(self.people) + len(self.bots) < self.game.fewest_seats:
            self.bots.append(Level.NORMAL)

    def choose(self, option: str, value: Value) -> None:
        choose(self.game.options, self.chosen, option, value)

    @property
    def owners(self) -> list[Hashable]:
        """For each seat, what its handicap stays with while others come and go."""
        return [*self.people, *range(len(self.bots))]

    def _helped(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return with_handicaps(seats, [self.handicaps.get(owner, 0) for owner in self.owners if len(seats) > 1])

    def preview(self) -> Setup:
        """As it stands, even with names that will not do."""
        seats = self._helped((*map(Seat, self.names()), *seat_all((), self.bots)))
        own = self.group.wants_own_screens(len(self.people))
        return completed(self.game.options, Setup(seats, self._values(), own))

    def report_on(self, path: str) -> FileReport:
        """For drawing: the file is read again only when the options change. Raises Refusal."""
        setup = self.preview()
        if not self._report or self._report[0] != (path, setup.values):
            self._report = (path, setup.values), self.game.examine(path, setup)
        return self._report[1]

    def _values(self) -> dict[str, Value]:
        return {**self.chosen, **{name: field.text.strip() for name, field in self.texts.items()}}

    def start(self) -> None:
        if self.group.clock.time() < self.typed_at + TYPING_PAUSE:
            raise Refusal(N_("One moment: somebody is still typing their name."))
        learners = [each for each in self._fields if self.field_of(each) and each.is_learning]
        if learners and not self._warned:
            self._warned = True
            raise Refusal(N_("Somebody is still in the guided round. Enter again starts all the same."))
        owners = {field: member for member, field in self._fields.items()}
        chosen = Setup(self._helped(seat_all(self.names(), self.bots)), self._values())
        self.group.start(self.game, chosen, self._seed, [owners.get(field) for field in self.people])
        self.keep_names()
        self.keep_for_later()

    def keep_for_later(self) -> None:
        """The form then opens as it stands now."""
        chosen = Setup(self.preview().seats, self._values())
        self.group.home.remember(self.game, [field.text for field in self.people], self.bots, chosen)


def _name_field(name: str) -> Editor:
    field = Editor(LONGEST_NAME)
    field.insert(name[:LONGEST_NAME])
    return field


def _open_unasked(app: PageStack, page: Page) -> None:
    app.open(page)
    app.guard.new_screen()  # a key meant for the menu may be on its way
