"""Where Parlour keeps what it writes."""

import os
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("PARLOUR_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("parlour", appauthor=False)


def touch_private(path: Path) -> None:
    """Make sure that the file exists, and that only its owner can read it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    elif path.stat().st_mode & 0o077:
        path.chmod(path.stat().st_mode & 0o700)


def write_private(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        touch_private(draft)
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def running_folder(home: Path) -> Path:
    """For what lasts only as long as a process: its socket, and a lock for each game that it plays."""
    return home / "running"
