"""The rows for bots and options, which the set-up form and a hosted table share."""

import functools
from collections.abc import Callable

from core.game import Game
from core.i18n import _
from core.options import File, Option, Setup, Value
from core.seats import LEVEL_NAMES, Level
from core.ui.pages.editor import Editor
from core.ui.pages.form import Row
from core.ui.widgets.theme import seat_style


def bot_rows(setup: Setup, bots: list[Level], most: int, changed: Callable[[], object] = lambda: None) -> list[Row]:
    """They change `bots` in place."""

    def recount(by: int) -> None:
        bots[:] = [*bots, Level.NORMAL][: max(0, min(most, len(bots) + by))]
        changed()

    def relevel(index: int, by: int) -> None:
        levels = list(Level)
        bots[index] = levels[(levels.index(bots[index]) + by) % len(levels)]
        changed()

    first = len(setup.seats) - len(bots)
    return [Row(_("Bots"), _("Bots fill empty seats."), str(len(bots)), step=recount)] + [
        Row(
            (f" {seat + 1} {setup.seats[seat].name}", seat_style(seat)),
            _("How well this bot plays."),
            _(LEVEL_NAMES[level]),
            step=functools.partial(relevel, seat - first),
            key=("bot", seat - first),
        )
        for seat, level in enumerate(bots, first)
    ]


def option_rows(
    game: Game, setup: Setup, choose: Callable[[str, Value], object], texts: dict[str, Editor]
) -> list[Row]:
    def step(option: Option, by: int) -> None:
        choose(option.name, option.stepped(setup.values[option.name], by, setup))

    # A path is offered only where the caller has a field for it.
    offered = (
        each for each in game.options if each.applies(setup) and (each.name in texts or not isinstance(each, File))
    )
    return [
        Row(_(option.label), _(option.about), _("none"), editor=texts[option.name], apart=not index, key=option.name)
        if option.name in texts
        else Row(
            _(option.label),
            _(option.about),
            option.shown(setup.values[option.name], setup),
            step=functools.partial(step, option),
            apart=not index,
            key=option.name,
        )
        for index, option in enumerate(offered)
    ]
