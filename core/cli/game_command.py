"""A game's own command: its set-up screen, or with --players straight into play."""

import argparse
from typing import TYPE_CHECKING

from core.cli.arguments import Parser, add_game_arguments, command_parser, given_values, setup_from
from core.game import Game
from core.i18n import READER
from core.options import SeatNumber
from core.store.folder import home_folder

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def game_parser(game: Game) -> Parser:
    parser = command_parser(game.name, f"{game.title}. {game.blurb}")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people; with this, play starts at once")
    add_game_arguments(parser, game)
    return parser


def play(parser: Parser, game: Game, args: argparse.Namespace) -> None:
    from core.cli.launch import launch
    from core.store.user_data import UserData

    home = UserData(home_folder())
    if not args.lang and home.settings.language != "auto":
        READER.get().language = home.settings.language
    people = _stand_ins(game, args) if args.players is None else args.players.split(",")
    setup = setup_from(parser, game, args, people)
    game.check_files(setup)

    def start(app: "ParlourApp") -> None:
        if args.players is None:
            from core.ui.menu.setup import SetupPage

            app.open(SetupPage(home, game, given_values(game, args), args.bots, args.seed))
        else:
            from core.ui.menu.local_sitting import start_game

            start_game(app, home, game, setup, args.seed)
            home.remember(game, [setup.seats[seat].name for seat in setup.people], args.bots, given_values(game, args))

    launch(home, start, args.lang)


def _stand_ins(game: Game, args: argparse.Namespace) -> list[str]:
    """Enough people for the options to be checked before the set-up screen opens."""
    given = given_values(game, args)
    named = [int(given.get(option.name, 1)) for option in game.options if isinstance(option, SeatNumber)]
    seats = min(game.most_seats, max([game.fewest_seats, *named]))
    return [f"?{number}" for number in range(max(1, seats - len(args.bots)))]
