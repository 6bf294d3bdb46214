"""What the commands share: one-line errors, exit codes, and a game's options as flags."""

import argparse
import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from core.game import Game
from core.i18n import LANGUAGES, N_, READER, Reader, Refusal, locale_language
from core.options import Choice, File, Number, Option, SeatNumber, Setup, Switch, Value, completed
from core.seats import MOST_HANDICAP, MOST_SEATS, Level, seat_all, with_handicaps
from core.store.folder import home_folder
from core.text import printable

_STREAM_FAULTS = (errno.ENOSPC, errno.EFBIG, errno.EIO, errno.EBADF)


class Parser(argparse.ArgumentParser):
    """A wrong call is one line, and status 2."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("parlour"))
        parser.exit()


class _Completion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *given: Any, **_: Any) -> None:
        import shtab

        print(shtab.complete(parser, shell=given[1]))
        parser.exit()


def command_parser(name: str, description: str) -> Parser:
    """With --version, --completion and --lang."""
    parser = Parser(prog=name, description=description)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.add_argument(
        "--completion", action=_Completion, choices=("bash", "zsh", "tcsh"), help="print a completion script and exit"
    )
    add_language(parser)
    return parser


def add_language(parser: argparse.ArgumentParser) -> None:
    """Adds --lang, for a subcommand."""
    # Suppressed, so that a subcommand's default does not undo what was given before it.
    parser.add_argument("--lang", choices=list(LANGUAGES), default=argparse.SUPPRESS, help="the language")


def add_screens(parser: argparse.ArgumentParser) -> None:
    """Adds --screens."""
    about = "a screen for each terminal in this tmux session, or one for all; by default, as many as there are"
    parser.add_argument("--screens", choices=("auto", "own", "shared"), default=argparse.SUPPRESS, help=about)


def run(parser: Parser, argv: Sequence[str] | None, command: Callable[[argparse.Namespace], object]) -> int:
    """Exit status 2 for a wrong call, and 1 for a bad file or a failure."""
    _prepare_streams()
    READER.set(Reader(locale_language()))
    try:
        try:
            args = parser.parse_args(argv)
            args.lang = getattr(args, "lang", None)
            READER.set(Reader(args.lang or locale_language()))
            command(args)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from core.cli.crash import crash_line

        if isinstance(error, OSError) and error.filename is None:
            # As under `| head`, which Windows calls an invalid argument.
            if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
                _drop_output()
                return 0
            if error.errno in _STREAM_FAULTS:
                _drop_output()
                error = Refusal(N_("Cannot read or write: {cause}."), cause=error.strerror)
        with contextlib.suppress(OSError):
            print(f"{parser.prog}: {printable(crash_line(error, home_folder()))}", file=sys.stderr)
        return 1
    return 0


def _prepare_streams() -> None:
    """UTF-8 whatever the locale says. A stream that was closed reads as empty, and takes anything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _drop_output() -> None:
    """Or Python would try to write it again at exit, and complain."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument's type, for a number in this range."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def _levels(text: str) -> list[Level]:
    names = [name.strip().lower() for name in text.split(",")] if text else []
    if wrong := [name for name in names if name not in list(Level)]:
        raise argparse.ArgumentTypeError(f"{wrong[0]!r} is not a level; they are {', '.join(Level)}")
    return [Level(name) for name in names]


def _handicaps(text: str) -> list[int]:
    return [whole_number(0, MOST_HANDICAP)(each.strip()) for each in text.split(",")]


def add_game_arguments(parser: argparse.ArgumentParser, game: Game) -> None:
    """Adds --bots, --handicap, --seed and a flag for each option."""
    about = f"a level for each bot: {', '.join(Level)}"
    parser.add_argument("--bots", type=_levels, default=[], metavar="easy,hard", help=about)
    parser.set_defaults(handicap=[])
    if game.handicap_worth:
        about = f"help from 0 to {MOST_HANDICAP} for each seat, people first"
        parser.add_argument("--handicap", type=_handicaps, metavar="2,0", help=about)
    parser.add_argument("--seed", type=int, metavar="N", help="the same deal again")
    for option in game.options:
        if option.name != "lang":
            parser.add_argument("--" + option.name.replace("_", "-"), help=option.about, **_flag_kind(option))


def _flag_kind(option: Option) -> dict[str, Any]:
    if isinstance(option, Switch):
        return {"action": "store_const", "const": True}
    if isinstance(option, Choice):
        return {"choices": list((option.names or option.choices)())}
    if isinstance(option, File):
        return {"metavar": "FILE", "type": lambda text: str(Path(os.path.expanduser(text)).absolute())}  # noqa: PTH111
    if isinstance(option, Number):
        return {"metavar": "N", "type": whole_number(option.least, option.most)}
    if isinstance(option, SeatNumber):
        return {"metavar": "N", "type": whole_number(1, MOST_SEATS)}
    return {"metavar": "TEXT"}


def given_values(game: Game, args: argparse.Namespace) -> dict[str, Value]:
    """The options that the command line sets."""
    return {option.name: value for option in game.options if (value := getattr(args, option.name)) is not None}


def setup_from(parser: argparse.ArgumentParser, game: Game, args: argparse.Namespace, people: Sequence[str]) -> Setup:
    """Ends the command as a wrong call if the game cannot be played so."""
    try:
        seats, handicaps = seat_all(people, args.bots), getattr(args, "handicap", ())
        if len(handicaps) > len(seats):
            parser.error(f"--handicap has {len(handicaps)} numbers, and the seats are {len(seats)}")
        setup = completed(game.options, Setup(with_handicaps(seats, handicaps), given_values(game, args)), strict=True)
        game.check(setup)
    except Refusal as refusal:
        parser.error(str(refusal))
    return setup
