"""The commands, their arguments, launching, and crash reports."""

from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """The `parlour` command. Loaded late, since a game's own command needs none of it."""
    from core.cli import parlour

    return parlour.main(argv)
