"""A game's own command: its set-up screen, or with --players straight into play."""

import argparse
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from core.cli.arguments import Parser, add_game_arguments, add_screens, command_parser, given_values, setup_from
from core.game import Game
from core.i18n import READER
from core.options import SeatNumber, Setup, Value, completed
from core.seats import seat_all
from core.store.folder import home_folder
from core.text import printable

if TYPE_CHECKING:
    from core.ui.menu.group import TerminalGroup


def game_parser(game: Game) -> Parser:
    """A parser with the flags of every game, and this one's options."""
    parser = command_parser(game.name, f"{game.title}. {game.blurb}")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people; with this, play starts at once")
    add_screens(parser)
    add_game_arguments(parser, game)
    return parser


def play(parser: Parser, game: Game, args: argparse.Namespace) -> None:
    """Runs the game as the arguments ask."""
    from core.cli.launch import launch
    from core.store.user_data import UserData

    home = UserData(home_folder())
    if not args.lang and home.settings.language != "auto":
        READER.get().language = home.settings.language
    people = _stand_ins(game, args) if args.players is None else args.players.split(",")
    setup = setup_from(parser, game, args, people)
    warnings = game.check_files(setup)
    if args.players is not None:  # otherwise set-up shows them
        for warning in warnings:
            print(printable(warning), file=sys.stderr)

    given = given_values(game, args)

    def begin(group: "TerminalGroup") -> None:
        if args.players is None:
            group.arrange(own=group.wants_own_screens(1))
            group.set_up(None, game, given, args.bots, args.seed, args.handicap)
        else:
            group.start(game, chosen := Setup(setup.seats, given), args.seed)
            home.remember(game, [setup.seats[seat].name for seat in setup.people], args.bots, chosen)

    screens = getattr(args, "screens", "auto")
    launch(home, begin, args.lang, "shared" if screens == "auto" and _for_one_screen(game, given) else screens)


def _for_one_screen(game: Game, given: Mapping[str, Value]) -> bool:
    """Whether an option was given that only a shared screen has."""
    shared, own = (completed(game.options, Setup(seat_all("ab", ()), {}, apart)) for apart in (False, True))
    return any(option.applies(shared) and not option.applies(own) for option in game.options if option.name in given)


def _stand_ins(game: Game, args: argparse.Namespace) -> list[str]:
    """Enough people for the options to be checked before the set-up screen opens."""
    given = given_values(game, args)
    named = [int(given.get(option.name, 1)) for option in game.options if isinstance(option, SeatNumber)]
    seats = min(game.most_seats, max([game.fewest_seats, len(args.handicap), *named]))
    return [f"?{number}" for number in range(max(1, seats - len(args.bots)))]
