"""Browsing to a file, and what a game has understood of it."""

import functools
import os
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

from core.game import Game
from core.graphics.pixels import Picture
from core.i18n import N_, Refusal, _
from core.options import File, FileReport, Setup
from core.text import printable
from core.ui.pages.commands import Command, on, steps
from core.ui.pages.form import FormPage, Row
from core.ui.pages.reading import WIDTH, ReadingPage
from core.ui.widgets.text_view import Piece, lines

MOST_LINES = 300  # of warnings, and of contents
PAGE = 15


class ReportPage(ReadingPage):
    def __init__(self, path: str, report: FileReport, action: str, act: Callable[[], object]) -> None:
        super().__init__(printable(Path(path).name)[:40], report.summary)
        self._action, self._act = action, act
        for texts, style in ((report.warnings, "$bad"), (report.contents, "$ink")):
            rows = [row for text in texts[:MOST_LINES] for row in textwrap.wrap(text, WIDTH, subsequent_indent="  ")]
            if len(texts) > MOST_LINES:
                rows.append(_("…and {number} more.", number=len(texts) - MOST_LINES))
            self._lines += [(row, style) for row in [""] * bool(rows) + rows]

    def commands(self) -> Sequence[Command]:
        return [on("enter", self._action, self._go_on), *super().commands()[1:]]

    def _go_on(self) -> None:
        self.app.back()
        if page := self.app.page:
            page.attempt(self._act)


class FileBrowser(FormPage):
    """For whoever owns this machine's files: never for a guest."""

    def __init__(self, game: Game, option: File, setup: Setup | None, near: str, take: Callable[[str], object]) -> None:
        super().__init__()
        self._game, self._option, self._setup, self._take = game, option, setup, take
        self._folder, self._rows = Path(), [Row(_("Back"), run=self.app.back)]
        start = Path(os.path.expanduser(near))  # noqa: PTH111 - Path's own raises on ~nobody
        for folder in (start, start.parent, Path(), Path(os.path.expanduser("~"))):  # noqa: PTH111
            try:
                self._open(folder, start.name)
                break
            except Refusal:
                continue

    def heading(self) -> tuple[Piece, str]:
        return _(self._option.label).upper(), " ".join(self._option.suffixes)

    def illustration(self) -> Picture | None:
        return self._game.cover()

    def explain(self) -> str:
        return _("Choose a file to see what is in it. A letter jumps to the next name that starts with it.")

    def rows(self) -> Sequence[Row]:
        return self._rows

    def note(self, row: Row) -> Piece:
        folder = printable(str(self._folder))
        return lines([(folder if len(folder) <= WIDTH else "…" + folder[1 - WIDTH :], "$gold"), row.about])

    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            on("left", _("folder above"), self._go_up),
            on("backspace", "", self._go_up),
            on("right", "", self.row.run or self._go_up),
            steps("pageup", "pagedown", "", self._leaf),
        ]

    def unheeded(self, key: str) -> None:
        here, count = self.cursor, len(self._rows)
        following = (place % count for place in range(here + 1, here + 1 + count))
        starting = (place for place in following if self._rows[place].about.casefold().startswith(key.casefold()))
        self.cursor = next(starting, here) if len(key) == 1 else here

    def _leaf(self, by: int) -> None:
        self.cursor = max(0, min(len(self._rows) - 1, self.cursor + by * PAGE))

    def _go_up(self) -> None:
        self._open(self._folder.parent, self._folder.name)

    def _open(self, folder: Path, pointed: str = "") -> None:
        try:
            folder = folder.resolve()
            with os.scandir(folder) as found:
                entries = [(os.path.isdir(each), each.name) for each in found if not each.name.startswith(".")]  # noqa: PTH112
        except (OSError, RuntimeError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise Refusal(N_("Cannot read {path}: {cause}."), path=folder, cause=cause) from None
        wanted = [each for each in entries if each[0] or each[1].lower().endswith(self._option.suffixes or "")]
        wanted.sort(key=lambda each: (each[0], each[1].casefold()))
        self._folder, self._rows = folder, [Row((f"..{os.sep}", "$wood"), run=self._go_up)]
        for is_folder, name in wanted:
            label = (printable(name) + os.sep, "$wood") if is_folder else (printable(name), "bold $ink")
            run = functools.partial(self._open if is_folder else self._examine, folder / name)
            self._rows.append(Row(label, printable(name), run=run))
        self.cursor = next((place for place, each in enumerate(wanted, 1) if each[1] == pointed), min(1, len(wanted)))

    def _examine(self, path: Path) -> None:
        def take() -> None:
            self._take(str(path))
            self.app.back()

        self.app.open(ReportPage(str(path), self._game.examine(str(path), self._setup), _("use it"), take))
