"""Language, keyboard, colours, animations, the bell and the worded mode."""

import functools
from collections.abc import Sequence
from typing import get_args

from core.engine.registry import games
from core.graphics.canvas import sprite
from core.graphics.palette import ColourMode
from core.graphics.pixels import Picture
from core.i18n import LANGUAGES, N_, _
from core.options import Choice, Option, Setup, Switch
from core.store.user_data import UserData
from core.terminal.keyboard import Layout
from core.ui.pages.form import FormPage, Row
from core.ui.widgets.text_view import Piece

_COLOURS = {
    ColourMode.TRUE: N_("true colour"),
    ColourMode.XTERM: N_("256 colours"),
    ColourMode.ANSI: N_("16 colours"),
    ColourMode.GREY: N_("greys"),
    ColourMode.GREY_ANSI: N_("four greys"),
}
_SETTINGS = (
    Choice(
        name="language",
        label=N_("Language"),
        about="Language · Язык · Język",
        choices=lambda: {"auto": _("automatic"), **LANGUAGES},
    ),
    Choice(
        name="colours",
        label=N_("Colours"),
        about=N_("If the picture looks wrong, try fewer colours. Over SSH, true colour often works too."),
        choices=lambda: {"auto": _("automatic"), **{mode.value: _(name) for mode, name in _COLOURS.items()}},
    ),
    Switch(name="animations", label=N_("Animations"), about=N_("Rolling dice, turning cards and the finale.")),
    Switch(
        name="bell", label=N_("Bell"), about=N_("Rings at the start, in the last seconds, and for “look back now”.")
    ),
    Switch(
        name="worded",
        label=N_("Pictures in words"),
        about=N_("Lists the tiles of a picture as short phrases."),
    ),
    Choice(
        name="keyboard",
        label=N_("Keyboard"),
        about=N_("So that the tiles' keys lie as the tiles do. Russian and Ukrainian work with any."),
        choices=lambda: {name: name.upper() if "ert" in name else name.title() for name in get_args(Layout)},
    ),
)


class SettingsPage(FormPage):
    """A guest has no folder: their settings last as long as their connection."""

    def __init__(self, home: UserData | None) -> None:
        super().__init__()
        self._home = home

    def heading(self) -> tuple[Piece, str]:
        return _("Settings").upper(), ""

    def illustration(self) -> Picture:
        return next(filter(None, (game.cover() for game in reversed(games().values()))), sprite("trophy"))

    def note(self, row: Row) -> Piece:
        return (str(self._home.trouble), "bold $bad") if self._home and self._home.trouble else row.about

    def rows(self) -> Sequence[Row]:
        rows = [
            Row(
                _(option.label),
                _(option.about),
                option.shown(getattr(self.app.settings, option.name), Setup(())),
                step=functools.partial(self._change, option),
            )
            for option in _SETTINGS
        ]
        for game in games().values():
            if self._home and game.settings_title:
                rows.append(Row(_(game.settings_title), run=functools.partial(self._open, self._home, game.name)))
        return [*rows, Row(_("Done"), run=self.app.back, apart=True)]

    def _open(self, home: UserData, game: str) -> None:
        self.app.open(games()[game].settings_page(home.folder))

    def _change(self, option: Option, direction: int) -> None:
        settings, language = self.app.settings, self.app.reader.language
        setattr(settings, option.name, option.stepped(getattr(settings, option.name), direction, Setup(())))
        self.app.follow_settings()
        if option.name != "language":
            self.app.reader.language = language  # it may have come from --lang
        self.app.repaint()
        if self._home:  # each terminal has settings of its own, so that a change troubles no other
            setattr(self._home.settings, option.name, getattr(settings, option.name))
            self._home.save_settings()
