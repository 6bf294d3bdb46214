"""The ways in for somebody who does not know a game yet."""

import functools
from collections.abc import Sequence

from core.engine.registry import games
from core.game import Game
from core.graphics.pixels import Picture
from core.i18n import _, ngettext
from core.ui.menu.draft import Draft
from core.ui.menu.group import Member
from core.ui.menu.lesson import start_lessons, stop_offering_lesson
from core.ui.pages.commands import Command, on
from core.ui.pages.form import FormPage, Row
from core.ui.pages.page import Page
from core.ui.pages.reading import ReadingPage
from core.ui.widgets.text_view import Piece


def first_page(member: Member, game: Game) -> Page:
    """If somebody is setting a game up already, that is the one."""
    draft = member.group.set_up(member, game)
    if draft.picker is member and game.lesson and game.name not in member.home.settings.learnt:
        return OfferPage(member, draft)
    return draft.page_for(member)


def _people_row(member: Member, drafts: Sequence[Draft]) -> list[Row]:
    """Set-up starts with two people, and somebody alone should not have to play both."""

    def recount(by: int) -> None:
        wanted = len(drafts[0].people) + by
        for draft in drafts:
            for _step in range(abs(wanted - len(draft.people))):
                draft.recount(wanted - len(draft.people))

    if not drafts or len(member.group.players) > 1:
        return []
    about = _("How many people play at this screen.")
    return [Row(_("People"), about, str(len(drafts[0].people)), step=recount, apart=True)]


def _lesson_row(label: str, member: Member, coming: Draft) -> Row:
    people = len(coming.people) if coming.preview().shared_screen else 1
    about = ngettext("About two minutes, for {count} player.", "About two minutes, for {count} players.", people)
    return Row(label, about, run=functools.partial(start_lessons, member, coming))


class OfferPage(FormPage):
    def __init__(self, member: Member, draft: Draft) -> None:
        super().__init__()
        self._member, self._draft, self._game = member, draft, draft.game

    def escape(self) -> Command:
        return on("escape", _("back"), self._back)

    def _back(self) -> None:
        self._draft.abandon()
        self.app.back()

    def heading(self) -> tuple[Piece, str]:
        return _(self._game.title).upper(), _("First time?")

    def illustration(self) -> Picture | None:
        return self._game.cover()

    def explain(self) -> str:
        return _(self._game.how_to_play)

    def rows(self) -> Sequence[Row]:
        return [
            _lesson_row(_("Teach me: play a guided round"), self._member, self._draft),
            Row(_("I know the game"), _("The guided round stays under “How to play”."), run=self._skip),
            *_people_row(self._member, [self._draft]),
        ]

    def _skip(self) -> None:
        stop_offering_lesson(self._member.home, self._game)
        self.app.back()
        self.app.open(self._draft.page_for(self._member))


class LearnPage(FormPage):
    def __init__(self, member: Member) -> None:
        super().__init__()
        self._member = member
        taught = (game for game in games().values() if game.lesson)
        self._coming = {game.name: Draft(member.group, member, game, {}, (), None) for game in taught}

    def heading(self) -> tuple[Piece, str]:
        return _("How to play").upper(), ""

    def _entries(self) -> list[tuple[Game, Row]]:
        entries: list[tuple[Game, Row]] = []
        for game in games().values():
            title, read = _(game.title), functools.partial(self._read, game)
            rows = [Row(_("{game}: the rules", game=title), _(game.blurb), run=read, apart=bool(entries))]
            if game.lesson:
                rows.append(_lesson_row(_("{game}: guided round", game=title), self._member, self._coming[game.name]))
            entries += [(game, row) for row in rows]
        return entries

    def rows(self) -> Sequence[Row]:
        return [*(row for _game, row in self._entries()), *_people_row(self._member, list(self._coming.values()))]

    def illustration(self) -> Picture | None:
        entries = self._entries()
        game, _row = entries[min(self.cursor, len(entries) - 1)]  # the row of people is no game's
        return game.cover()

    def _read(self, game: Game) -> None:
        self.app.open(ReadingPage(_(game.title), _(game.how_to_play), game.cover()))
