"""Failures that the user can mend."""

from pathlib import Path


class UserError(Exception):
    """A failure whose text is fit to show as one plain line."""


class DataError(UserError):
    """A mistake in a text file, reported with its place."""

    def __init__(self, path: Path | str, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
