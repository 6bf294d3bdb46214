"""The set-up form: as its picker fills it in, and as the others watch."""

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.graphics.pixels import Picture
from core.i18n import N_, Refusal, _
from core.options import File, FileReport
from core.ui.menu.file_browser import FileBrowser, ReportPage
from core.ui.menu.option_rows import bot_rows, handicap_rows, option_rows
from core.ui.pages.commands import Command, each, on
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import seat_style

if TYPE_CHECKING:
    from core.ui.menu.draft import Draft
    from core.ui.menu.group import Member


class SetupPage(FormPage):
    def __init__(self, member: "Member", draft: "Draft") -> None:
        super().__init__()
        self.draft, self._member, self._game = draft, member, draft.game
        self.cursor = self._own_row or 1

    @property
    def _picking(self) -> bool:
        return self._member is self.draft.picker

    @property
    def _own_row(self) -> int:
        """That of this member's own name, or 0."""
        field = self.draft.field_of(self._member)
        return self.draft.people.index(field) + 1 if field else 0

    def _picker_name(self) -> str:
        draft = self.draft
        field = draft.picker and draft.field_of(draft.picker)
        return draft.names()[draft.people.index(field)] if field else _("Player {number}", number=1)

    def heading(self) -> tuple[Piece, str]:
        return _(self._game.title).upper(), _("New game")

    def illustration(self) -> Picture | None:
        return self._game.cover()

    def explain(self) -> str:
        here = _("Type the players' names, change any option with ← and →, and press Enter to start.")
        return f"{here if self._picking else self._watching()}\n\n{_(self._game.how_to_play)}"

    def _watching(self) -> str:
        return _("{name} is setting the game up, and will start it.", name=self._picker_name())

    def note(self, row: Row) -> Piece:
        if not self._picking:
            asked = _("Type your name.") if self._own_row and not self._member.guest.read_only else _("You will watch.")
            return lines([self._watching(), (asked, "bold $gold")])
        if (option := self._file_option(row)) and (path := self.draft.texts[option.name].text.strip()):
            return self._understood(path)
        learnt = self._member.home.settings.learnt
        if self._game.lesson and self._game.name not in learnt and row.editor in self.draft.people:
            return lines([row.about, (_("New here? F2 plays a guided round of about two minutes."), "bold $gold")])
        return row.about

    def _file_option(self, row: Row) -> File | None:
        return next((each for each in self._game.options if isinstance(each, File) and each.name == row.key), None)

    def _understood(self, path: str) -> Piece:
        try:
            report = self.draft.report_on(path)
        except Refusal as refusal:
            return str(refusal)
        warnings = _("Warnings: {number}. → shows them.", number=len(report.warnings)) if report.warnings else ""
        return lines([(report.summary, "bold $good"), (warnings, "bold $gold")])

    def _browse(self, option: File) -> None:
        field = self.draft.texts[option.name]

        def take(path: str) -> None:
            field.text = path
            self.draft.examined.add(path)

        self.app.open(FileBrowser(self._game, option, self.draft.preview(), field.text.strip(), take))

    def _show_report(self, path: str, report: FileReport, action: str, act: Callable[[], object]) -> None:
        self.draft.examined.add(path)
        self.app.open(ReportPage(path, report, action, act))

    def _look(self, option: File) -> None:
        """At the file that is named, or for one."""
        path = self.draft.texts[option.name].text.strip()
        try:
            report = self._game.examine(path, self.draft.preview())
        except Refusal:
            self._browse(option)
        else:
            self._show_report(path, report, _("choose another"), lambda: self._browse(option))

    def _start(self) -> None:
        """A file's warnings are shown once, before its first game."""
        for path in {field.text.strip() for field in self.draft.texts.values()} - self.draft.examined - {""}:
            if (report := self._game.examine(path, self.draft.preview())).warnings:
                return self._show_report(path, report, _("start"), self._start)
        return self.draft.start()

    def rows(self) -> Sequence[Row]:
        draft, setup = self.draft, self.draft.preview()
        about = _("How many people play.") if setup.own_screens else _("How many people play at this screen.")
        rows = [
            Row(_("People"), about, str(len(draft.people)), step=draft.recount),
            *map(self._name_row, range(len(draft.people)), draft.names()),
            *bot_rows(setup, draft.bots, self._game.most_seats - len(draft.people)),
            *handicap_rows(self._game, setup, draft.owners, draft.handicaps),
            *option_rows(self._game, setup, draft.choose, draft.texts),
            Row(_("Start"), run=self._start, apart=True),
        ]
        return rows if self._picking else [replace(row, marked=n == draft.pointed) for n, row in enumerate(rows)]

    def _name_row(self, seat: int, name: str) -> Row:
        own = seat + 1 == self._own_row
        label = _("{number} Your name", number=seat + 1) if own else _("{number} Name", number=seat + 1)
        theirs = self._own_row and not own
        about = _("They can type it on their own screen.") if theirs else _("Type a name.")
        field = self.draft.people[seat]
        return Row((f" {label}", seat_style(seat)), about, name, editor=field, key=field)

    def enter(self, row: Row) -> Command:
        following = self.draft.people[self.cursor : self.cursor + 1] if self.cursor and not self._own_row else []
        if row.editor and row.editor.text and following and not following[0].text:
            return on("enter", _("next name"), lambda: self.move(1))
        return on("enter", _("start"), self._start)

    def commands(self) -> Sequence[Command]:
        keys = ("enter", "up", "down", "left", "right", "tab")
        commands = list(super().commands()) if self._picking else [each(keys, self._not_yours)]
        if self._picking and (option := self._file_option(self.row)):
            commands.append(on("right", _("browse"), functools.partial(self._look, option)))
        if self._game.lesson:
            commands.append(on("f2", _("learn"), self._learn))
        return commands

    def _not_yours(self, key: int) -> None:
        if key:
            raise Refusal(N_("Only {name} can change the options."), name=self._picker_name())
        self.draft.typed_at = float("-inf")  # Enter: the name is finished

    def edited(self) -> None:
        if not self._picking:
            self.draft.typed_at = self.app.clock.time()

    def press(self, key: str) -> None:
        super().press(key)
        if self._picking:
            self.draft.pointed = self.cursor
        self.draft.redraw()

    def draw_body(self) -> None:
        if not self._picking:
            self.cursor = self._own_row
        super().draw_body()

    def escape(self) -> Command:
        return on("escape", _("back"), self._back)

    def _back(self) -> None:
        if self._picking:
            self.draft.abandon()
        self.app.back()

    def _learn(self) -> None:
        from core.ui.menu.lesson import start_lessons

        start_lessons(self._member, self.draft)
