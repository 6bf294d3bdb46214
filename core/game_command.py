"""A game's own command: its set-up screen, or with --players straight into play."""

import argparse
from typing import TYPE_CHECKING

from core.arguments import Parser, add_game_arguments, command_parser, given_values, setup_from
from core.game import Game
from core.home import home_folder
from core.i18n import READER

if TYPE_CHECKING:
    from core.ui.app import ParlourApp


def game_parser(game: Game) -> Parser:
    parser = command_parser(game.name, f"{game.title}. {game.blurb}")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people; with this, play starts at once")
    add_game_arguments(parser, game)
    return parser


def play(parser: Parser, game: Game, args: argparse.Namespace) -> None:
    from core.household import Household
    from core.launch import launch

    home = Household(home_folder())
    if not args.lang and home.settings.language != "auto":
        READER.get().language = home.settings.language
    # Without --players, stand-ins let the options be checked before the screen opens.
    count = max(
        1,
        game.fewest_seats - len(args.bots),
        min(getattr(args, "first", 0) or 0, game.most_seats) - len(args.bots),
    )
    people = [f"?{number}" for number in range(count)] if args.players is None else args.players.split(",")
    setup = setup_from(parser, game, args, people)
    game.check_files(setup)

    def start(app: "ParlourApp") -> None:
        if args.players is None:
            from core.ui.pages.setup import SetupPage

            app.open(SetupPage(home, game, given_values(game, args), args.bots, args.seed))
        else:
            from core.ui.local import start_game

            start_game(app, home, game, setup, args.seed)
            home.remember(game, [setup.seats[seat].name for seat in setup.people], args.bots, given_values(game, args))

    launch(home, start, args.lang)
