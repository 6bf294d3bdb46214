"""Reports a failure in one line."""

import time
import traceback
from pathlib import Path

from core.errors import UserError
from core.i18n import N_, Refusal
from core.store.folder import write_private


def crash_line(error: BaseException, folder: Path) -> str:
    """Writes the report. The line names no cause, since an error's text may hold a game's secret."""
    if isinstance(error, UserError):
        return str(error)
    path = folder / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    try:
        write_private(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    except OSError:
        return str(Refusal(N_("Sorry, Parlour has crashed ({kind})."), kind=type(error).__name__))
    return str(Refusal(N_("Sorry, Parlour has crashed. The report is in {path}"), path=path))
