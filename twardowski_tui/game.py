"""Pan Twardowski's entry in the menu."""

import os
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from core.game import Bot, Game, Rules
from core.graphics.pixels import Picture
from core.i18n import N_, _, localised, ngettext
from core.options import Choice, Number, Preset, SeatNumber, Setup, Switch
from core.seats import LEVEL_NAMES, Level, Seat
from twardowski_tui.artwork import drama, room_names
from twardowski_tui.rules.handicap import HELP

if TYPE_CHECKING:
    from core.ui.playing.page import PlayPage
    from core.ui.playing.sitting import Sitting

HOURGLASS_SECONDS = 15


def _rooms() -> dict[str, str]:
    from twardowski_tui.rooms import load_room

    return {"random": _("any"), **{name: localised(load_room(name).title) for name in room_names()}}


def _usual_secrets(setup: Setup) -> str:
    apart = any(os.environ.get(name) for name in ("SSH_CONNECTION", "TMUX", "STY"))
    # Own screens may become one shared screen in mid-game.
    return "coded" if (apart or setup.own_screens) and len(setup.people) > 1 else "look-away"


def _has_privacy(setup: Setup) -> bool:
    return not setup.shared_screen or setup.values["secrets"] == "look-away"


OPTIONS = (
    Preset(
        name="young_children",
        label=N_("With young children"),
        about=N_("Plain changes, more time, and notebooks that cross the suspects out."),
        proposes={"difficulty": "easy", "seconds": 30, "secrets": "look-away", "notebook": True, "aid": True},
    ),
    SeatNumber(
        name="first",
        label=N_("Last saw a full moon"),
        about=N_("Who last saw the full moon? That player turns the first tile."),
        remembered=False,
    ),
    Choice(
        name="room",
        label=N_("Room"),
        about=N_("The picture to play in."),
        choices=_rooms,
        names=lambda: ["random", *room_names()],
        default="random",
    ),
    Choice(
        name="difficulty",
        label=N_("Difficulty"),
        about=N_("Easy deals plain changes, and hard deals subtle ones."),
        choices=lambda: {level.value: _(name) for level, name in LEVEL_NAMES.items()},
        default="normal",
    ),
    Number(
        name="seconds",
        label=N_("Seconds to seek"),
        about=N_("The rulebook gives two players 15 seconds, and more players no clock."),
        least=0,
        most=600,
        zero=N_("no clock"),
        default=lambda setup: HOURGLASS_SECONDS if len(setup.seats) <= 2 else 0,
    ),
    Number(
        name="seconds_2",
        label=N_("Seconds for player 2"),
        about=N_("For mixed ages: the second of two players can have a time of their own."),
        least=0,
        most=600,
        zero=N_("no clock"),
        default=lambda setup: setup.values["seconds"],
        applies=lambda setup: len(setup.seats) == 2,
    ),
    Choice(
        name="secrets",
        label=N_("Hints"),
        about=N_("In one room, the others look away. Far apart, “coded” hides it among decoys."),
        choices=lambda: {"look-away": _("look away"), "coded": _("coded")},
        default=_usual_secrets,
        applies=lambda setup: setup.shared_screen,
        remembered=False,  # the right way depends on where the players are today
    ),
    Switch(
        name="notebook",
        label=N_("Notebook"),
        about=N_("Crosses out whom your hints clear. A handicap gives it to one player alone."),
        applies=_has_privacy,
    ),
    Switch(
        name="aid",
        label=N_("Children's aid"),
        about=N_("Marks the one feature that sets each suspect apart."),
    ),
)


class Twardowski(Game):
    name = "twardowski"
    title = N_("Pan Twardowski")
    blurb = N_("Spot what changed in the inn, and unmask the sorcerer.")
    how_to_play = N_(
        "The sorcerer Twardowski hides among six noblemen. Five hint cards, face down, say what he looks like.\n\n"
        "Study the picture. Then the masks go on, and one player turns over one of its sixteen tiles. "
        "Three, four! The first to point at that tile may look at a hint. Each player has one guess, and two "
        "players have 15 seconds. If nobody finds it, the changer gets the hint.\n\n"
        "Every hint clears one nobleman. Remember them! When you think you know Twardowski, accuse him. "
        "The others each take another portrait, and the hints are turned over. Whoever holds Twardowski wins."
    )
    feats_title = N_("Fastest spots")
    feat_title = N_("Fastest spot")
    totals_title = N_("Hints won, turn by turn")
    fewest_seats = 2
    most_seats = 6
    options = OPTIONS
    lesson: Setup = Setup(
        (Seat("", Level.EASY),),
        {"first": 2, "room": "inn", "difficulty": "easy", "seconds": 30, "notebook": True, "aid": True},
    )
    daily = Setup((Seat("", Level.HARD),), {"first": 2, "seconds": 20})
    daily_blurb = N_("Five changes to spot, each more subtle than the last.")
    level_lead = 0.27
    handicap_worth = 0.75

    def lesson_before(self, coming: Setup) -> Setup:
        if not coming.shared_screen:
            return self.lesson
        people = tuple(coming.seats[seat] for seat in coming.people)
        return Setup(people, {**self.lesson.values, "first": 1, "secrets": coming.values["secrets"]})

    def handicap_told(self, setup: Setup, seat: int) -> str:
        given, pair = HELP[setup.seats[seat].handicap], len(setup.seats) == 2
        told = (
            _("notebook") * _has_privacy(setup),
            _("{count} tiles ruled out", count=given.ruled_out) * (pair or not setup.shared_screen),
            _("{seconds} s more", seconds=given.seconds)
            * (pair and bool(setup.values[("seconds", "seconds_2")[seat]])),
            _("head start") * (not pair),
            ngettext("{count} double hint", "{count} double hints", given.doubles) * bool(given.doubles),
        )
        return ", ".join(filter(None, told))

    def rules(self, folder: Path | None = None) -> Rules[Any, Any, Any, Any]:
        from twardowski_tui.rules.twardowski import TwardowskiRules

        return TwardowskiRules()

    def bot(self, seat: int, level: Level, rng: Random) -> Bot[Any, Any]:
        from twardowski_tui.bot import TwardowskiBot

        return TwardowskiBot(seat, level, rng)

    def page(self, sitting: "Sitting") -> "PlayPage[Any]":
        from twardowski_tui.screens.play import TwardowskiPage

        return TwardowskiPage(sitting)

    def cover(self) -> Picture:
        return drama("cover")


TWARDOWSKI = Twardowski()
