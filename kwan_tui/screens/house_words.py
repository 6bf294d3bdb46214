"""The house words, to look through and remove."""

import functools
from collections.abc import Sequence
from pathlib import Path

from core.graphics.pixels import Picture
from core.i18n import LANGUAGES, _
from core.ui.pages.commands import Command, on
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece, column, line
from kwan_tui.words.house import ANY_TOPIC, HouseWords


class HouseWordsPage(FormPage):
    def __init__(self, folder: Path, cover: Picture) -> None:
        super().__init__()
        self._picture = cover
        self._house = HouseWords(folder)

    def heading(self) -> tuple[Piece, str]:
        return _("House words").upper(), str(len(self._house.words))

    def illustration(self) -> Picture:
        return self._picture

    def explain(self) -> str:
        return _("Words that you kept at a review count at once, but can still be challenged.")

    def note(self, row: Row) -> Piece:
        return (str(self._house.trouble), "bold $bad") if self._house.trouble else row.about

    def rows(self) -> Sequence[Row]:
        rows = [
            Row(
                line(column(each.word, 18), " ", _("any topic") if each.topic == ANY_TOPIC else each.topic),
                f"{each.word} · {LANGUAGES.get(each.language, each.language)}",
            )
            for each in reversed(self._house.words)
        ]
        return [*rows, Row(_("Done"), self.explain(), run=self.app.back, apart=True)]

    def commands(self) -> Sequence[Command]:
        words = self._house.words[::-1]
        if self.cursor >= len(words):
            return super().commands()
        remove = functools.partial(self._house.remove, words[self.cursor])
        return [on("delete", _("remove"), remove), on("backspace", "", remove), *super().commands()]
