"""The `twardowski` command."""

from collections.abc import Sequence

from core.cli.arguments import run
from core.cli.game_command import game_parser, play
from twardowski_tui.game import TWARDOWSKI


def main(argv: Sequence[str] | None = None) -> int:
    parser = game_parser(TWARDOWSKI)
    return run(parser, argv, lambda args: play(parser, TWARDOWSKI, args))
