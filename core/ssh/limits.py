"""What a host allows. docs/hosting.md lists these."""

import re
from dataclasses import dataclass

from core.i18n import N_, Refusal

DEFAULT_BIND = "127.0.0.1"
DEFAULT_PORT = 2222
LONGEST_CODE = 64
LONGEST_CHAT = 60


@dataclass(frozen=True)
class Limits:
    guests: int = 64
    logging_in: int = 64  # connections that have not given the code yet
    logging_in_per_address: int = 16
    login_seconds: float = 15
    tables: int = 24
    columns: int = 250  # a larger window is drawn as this
    rows: int = 80
    input_rate: float = 200  # bytes a second; more is dropped
    input_burst: int = 1200
    flood: int = 256 * 1024  # a guest who has this many bytes dropped is cut off
    packet_rate: float = 500  # of any kind, a second; more ends the connection
    unread: int = 256 * 1024  # bytes of output; past this, frames are skipped
    unread_seconds: float = 30  # and after this long, the guest is cut off
    first_delay: float = 1  # after a wrong code; it doubles with each further one
    longest_delay: float = 10


def checked_code(code: str) -> str:
    if not re.fullmatch(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{LONGEST_CODE - 1}}}", code):
        raise Refusal(N_("A code is 1 to {most} Latin letters, digits, dots and hyphens."), most=LONGEST_CODE)
    return code.lower()
