"""The rows for bots, handicaps and options, which the set-up form and a hosted table share."""

import functools
from collections.abc import Callable, Hashable, Sequence

from core.game import Game
from core.i18n import N_, _
from core.options import File, Option, Setup, Value
from core.seats import LEVEL_NAMES, MOST_HANDICAP, Level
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
            _("It plays as well as you did in your last games.")
            if level is Level.MATCH
            else _("How well this bot plays."),
            _(LEVEL_NAMES.get(level, N_("your match"))),
            step=functools.partial(relevel, seat - first),
            key=("bot", seat - first),
        )
        for seat, level in enumerate(bots, first)
    ]


def handicap_rows(
    game: Game,
    setup: Setup,
    owners: Sequence[Hashable],
    handicaps: dict[Hashable, int],
    changed: Callable[[], object] = lambda: None,
) -> list[Row]:
    """One row, and if it says yes, one more for each seat. They change `handicaps`, whose keys are the owners."""

    def switch(_by: int) -> None:
        if handicaps:
            handicaps.clear()
        else:
            handicaps.update(dict.fromkeys(owners, 0))
        changed()

    def step(seat: int, by: int) -> None:
        handicaps[owners[seat]] = max(0, min(MOST_HANDICAP, setup.seats[seat].handicap + by))
        changed()

    if not game.handicap_worth or len(setup.seats) < 2:
        return []
    about = _("Help for a weaker player, for a close game. Our own rule, not the box's.")
    return [Row(_("Handicap"), about, _("yes") if handicaps else _("no"), step=switch)] + [
        Row(
            (" " + _("Help: {name}", name=seat.name), seat_style(index)),
            game.handicap_told(setup, index) if seat.handicap else _("→ gives this player help, from 1 to 5 stars."),
            "★" * seat.handicap or _("none"),
            step=functools.partial(step, index),
            key=("handicap", owners[index]),
        )
        for index, seat in enumerate(setup.seats if handicaps else ())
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
