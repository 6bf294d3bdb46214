"""The `kwan` command."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from core.cli.arguments import Parser, add_language, run
from core.cli.game_command import game_parser, play
from core.i18n import N_, Refusal, language
from core.store.folder import home_folder
from core.text import printable, tidy
from kwan_tui.game import KWAN

if TYPE_CHECKING:
    from kwan_tui.words.topics import Pack

LONGEST_LINE = 4096  # bytes of standard input


def main(argv: Sequence[str] | None = None) -> int:
    parser = game_parser(KWAN)
    parser.set_defaults(command=lambda args: play(parser, KWAN, args))
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    def command(name: str, about: str) -> Parser:
        added = commands.add_parser(name, help=about, description=about)
        add_language(added)
        added.add_argument("--pack", metavar="FILE", default=argparse.SUPPRESS, help="your own cards")
        return added

    judge = command("judge", "judge the words on standard input, one a line")
    judge.add_argument("--topic", required=True)
    judge.add_argument("--why", action="store_true", help="add a column with the reason")
    judge.set_defaults(command=lambda args: _judge(judge, args))
    command("topics", "list each topic's card, name and number of words").set_defaults(command=_topics)
    return run(parser, argv, lambda args: args.command(args))


def _pack(args: argparse.Namespace) -> "Pack | None":
    from kwan_tui.words.pack import reading_of

    if args.pack is None:
        return None
    reading = reading_of(Path(args.pack), language())
    for note in reading.notes:
        print(printable(f"{args.pack}: {note}"), file=sys.stderr)
    return reading.pack


def _topics(args: argparse.Namespace) -> None:
    from kwan_tui.words.topics import topics_of

    pack = _pack(args)
    topics = topics_of(language(), pack)
    for number, card in enumerate(topics.cards):
        for topic in card:
            print(pack.labels[number] if pack else number + 1, topic, len(topics.listed(topic)), sep="\t")


def _judge(parser: Parser, args: argparse.Namespace) -> None:
    import difflib

    from kwan_tui.supplies import FileSupplies
    from kwan_tui.words.letters import LONGEST_WORD, letters
    from kwan_tui.words.reasons import why
    from kwan_tui.words.verdicts import Judgement, Verdict

    supplies = FileSupplies(home_folder())
    referee = supplies.referee(language(), _pack(args))
    names = [topic for card in referee.topics.cards for topic in card]
    wanted = tidy(args.topic).casefold()
    alike = [name for name in names if name.casefold() == wanted]
    alike += [name for name in names if letters(name, language()) == letters(wanted, language())]
    if not alike:
        close = difflib.get_close_matches(wanted.capitalize(), names, 1)
        advice = f"did you mean {close[0]!r}?" if close else "`kwan topics` lists them"
        parser.error(f"there is no topic {args.topic[:50]!r}; {advice}")
    if supplies.house.trouble:
        print(f"{parser.prog}: {printable(str(supplies.house.trouble))}", file=sys.stderr)
    for word in _words():
        judgement = referee.judge(word, alike[:1]) if len(word) <= LONGEST_WORD else Judgement(Verdict.UNKNOWN, word)
        print(word, judgement.verdict, *[why(word, judgement)] * args.why, sep="\t", flush=True)


def _words() -> Iterator[str]:
    for number, raw in enumerate(iter(lambda: sys.stdin.buffer.readline(LONGEST_LINE + 1), b""), 1):
        if len(raw) > LONGEST_LINE:
            raise Refusal(N_("Line {line} of the input is over {most} bytes long."), line=number, most=LONGEST_LINE)
        try:
            text = raw.decode()
        except UnicodeDecodeError:
            raise Refusal(N_("Line {line} of the input is not UTF-8."), line=number) from None
        yield from (word for part in text.splitlines() if (word := printable(part).strip()))
