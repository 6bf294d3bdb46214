"""Reads our own data files, and those that users may have written."""

from collections.abc import Iterator
from pathlib import Path

from core.i18n import N_, Refusal


def data_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line with its number, but for comments and blank ones."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line.strip()


def read_limited(path: Path, most_kb: int, if_missing: bytes | None = None) -> bytes:
    """Raises Refusal at once for a larger file, and for a pipe or a device, which might never end."""
    try:
        if path.exists() and not path.is_file():
            raise Refusal(N_("{path} is not a file."), path=path)
        with path.open("rb") as file:
            data = file.read(most_kb * 1024 + 1)
    except (OSError, ValueError) as error:
        if if_missing is not None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return if_missing
        cause = getattr(error, "strerror", error)
        raise Refusal(N_("Cannot read {path}: {cause}."), path=path, cause=cause) from None
    if len(data) > most_kb * 1024:
        raise Refusal(N_("{path} is over the limit of {most} KB."), path=path, most=most_kb)
    return data
