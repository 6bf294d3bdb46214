"""The `parlour` command."""

import argparse
import contextlib
import datetime
import json
import sys
import time
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from core.cli.arguments import (
    Parser,
    add_game_arguments,
    add_language,
    add_screens,
    command_parser,
    run,
    setup_from,
    whole_number,
)
from core.engine.registry import games
from core.game import Game
from core.hosting.limits import DEFAULT_BIND, DEFAULT_PORT, DEFAULT_WEB_PORT, checked_code
from core.hosting.relay_address import relay_address
from core.i18n import N_, Refusal
from core.seats import Level
from core.store.folder import home_folder
from core.store.history import Record
from core.store.user_data import UserData

if TYPE_CHECKING:
    from core.ui.menu.group import TerminalGroup

MOST_SIMULATED = 1_000_000


def main(argv: Sequence[str] | None = None) -> int:
    first = next(iter(sys.argv[1:] if argv is None else argv), None)
    # Only `simulate`, `daily` and the completion script need every game's flags, and a saved game opens sooner without.
    simulable = () if first in ("resume", "replay") else games().values()
    return run(_parser(simulable), argv, lambda args: args.command(args))


def _parser(simulable: Collection[Game]) -> Parser:
    parser = command_parser("parlour", "Tabletop games for the terminal. With no command, the menu.")
    parser.set_defaults(command=_menu, screens="auto")
    add_screens(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, about: str, function: object) -> Parser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(command=function)
        add_language(added)
        return added

    host = command("host", "let friends join with plain ssh, each on a screen of their own", _host)
    host.add_argument("--bind", default=DEFAULT_BIND, metavar="ADDR", help="0.0.0.0 for the local network")
    host.add_argument("--port", type=whole_number(0, 65535), default=DEFAULT_PORT, metavar="N", help="0 for any")
    host.add_argument("--code", type=_checked(checked_code), help="the code to join with, instead of a random one")
    about = "be reachable from afar through this SSH server, which must allow remote forwarding"
    host.add_argument("--via", type=_checked(relay_address), metavar="[USER@]HOST[:PORT]", help=about)
    about = f"also seat phones and browsers, on this port ({DEFAULT_WEB_PORT} unless given; 0 for any)"
    host.add_argument(
        "--web", nargs="?", const=DEFAULT_WEB_PORT, type=whole_number(0, 65535), metavar="PORT", help=about
    )
    host.add_argument("--headless", action="store_true", help="only serve, and print the line to join with")
    game_id = whole_number(1, 10**18)
    add_screens(host)
    command("join", "take a seat at a table that this account has open on this machine", _join)
    daily = command("daily", "the day's puzzle; on leaving, prints the line to share", _daily)
    with_puzzles = [game.name for game in simulable if game.daily]
    daily.add_argument("game", nargs="?", choices=with_puzzles, metavar="GAME", help=" or ".join(with_puzzles))
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="that day's, instead of today's")
    add_screens(daily)
    resume = command("resume", "go on with a saved game", _resume)
    add_screens(resume)
    resume.add_argument("id", nargs="?", type=game_id, metavar="ID")
    command("replay", "step through a saved game", _replay).add_argument("id", type=game_id, metavar="ID")
    command("history", "list the saved games", _history).add_argument("--json", action="store_true")
    simulated = command("simulate", "play bots against bots", _simulate).add_subparsers(dest="game", required=True)
    for game in simulable:
        one = simulated.add_parser(game.name, help=game.title)
        one.set_defaults(parser=one)
        one.add_argument("--games", type=whole_number(1, MOST_SIMULATED), default=100, metavar="N")
        one.add_argument("--json", action="store_true")
        add_language(one)
        add_game_arguments(one, game)
    return parser


def _checked(check: Callable[[str], object]) -> Callable[[str], object]:
    def parse(text: str) -> object:
        try:
            return check(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return parse


def _date(text: str) -> datetime.date:
    with contextlib.suppress(ValueError):
        if (day := datetime.date.fromisoformat(text)).isoformat() == text:
            return day
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a date in the form YYYY-MM-DD")


def _daily(args: argparse.Namespace) -> None:
    from core.cli.launch import launch

    def begin(group: "TerminalGroup") -> None:
        from core.ui.menu.daily import opening_pages

        group.opening = lambda member: opening_pages(member, games().get(args.game), args.date)
        group.arrange(own=group.wants_own_screens(1))

    launch(UserData(home_folder()), begin, args.lang, args.screens)


def _menu(args: argparse.Namespace) -> None:
    from core.cli.launch import launch

    launch(UserData(home_folder()), lambda group: group.to_menu(), args.lang, args.screens)


def _join(args: argparse.Namespace) -> None:
    from core.cli.launch import need_a_terminal
    from core.net.local.join import join

    need_a_terminal()
    join(home_folder(), args.lang)


def _host(args: argparse.Namespace) -> None:
    from core.cli.host import HostOptions, host, host_headless

    home, options = UserData(home_folder()), HostOptions(args.bind, args.port, args.code, args.via, args.web)
    if args.headless:
        host_headless(home, options)
    else:
        host(home, options, args.lang, args.screens)


def _resume(args: argparse.Namespace) -> None:
    from core.cli.launch import launch

    home = UserData(home_folder())
    game_id = args.id or ((record := home.continuable()) and record.id)
    if not game_id:
        live = N_("The unfinished game is being played. For a seat at it: parlour join")
        raise Refusal(live if home.history.last_unfinished() else N_("There is no unfinished game."))
    saved = home.history.load(game_id)
    if saved.record.summary.finished:
        raise Refusal(N_("Game {id} is over. To watch it: parlour replay {id}"), id=game_id)
    launch(
        home,
        lambda group: group.resume(saved, even_if_live=not saved.record.setup.own_screens),
        args.lang,
        args.screens,
    )


def _replay(args: argparse.Namespace) -> None:
    from core.cli.launch import launch

    home = UserData(home_folder())
    saved = home.history.load(args.id)

    def begin(group: "TerminalGroup") -> None:
        from core.ui.playing.replay import start_replay  # only now, with the garbage collector paused

        group.elsewhere = lambda member: member.do(lambda app: start_replay(app, saved))

    launch(home, begin, args.lang, "shared")


def _history(args: argparse.Namespace) -> None:
    history = UserData(home_folder()).history
    records = history.newest()
    if history.skipped:
        print(f"parlour: {history.skipped}", file=sys.stderr)
    if args.json:
        print(json.dumps([_as_json(record) for record in records]))
        return
    for record in records:
        day = time.strftime("%Y-%m-%d", time.localtime(record.started))
        result = f"won by {record.winner or 'nobody'}" if record.summary.finished else "unfinished"
        print(record.id, day, record.game, ", ".join(record.players), result, sep="\t")


def _as_json(record: Record) -> dict[str, object]:
    return {
        "id": record.id,
        "game": record.game,
        "started": time.strftime("%Y-%m-%dT%H:%M:%S%z", time.localtime(record.started)),
        "players": record.players,
        "finished": record.summary.finished,
        "winner": record.winner,
        "totals": record.summary.totals,
    }


def _simulate(args: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    from core.engine.simulation import simulate, tally

    game = games()[args.game]
    args.bots = args.bots or [Level.NORMAL] * max(2, game.fewest_seats)
    setup = setup_from(args.parser, game, args, people=())
    results = simulate(game, setup, args.games, args.seed)
    if sys.stderr.isatty():
        results = iter(track(results, game.title, args.games, console=Console(stderr=True), transient=True))
    summary = tally(list(results), len(setup.seats))
    if args.json:
        print(json.dumps(summary._asdict()))
        return
    print(f"{game.title}: {summary.games} games, {summary.median_rounds:g} rounds at the median")
    for level, wins in zip([*args.bots, "nobody"], [*summary.wins, summary.undecided], strict=True):
        print(f"  {level:<7}{wins:>7} wins {wins / summary.games:>6.1%}")
