"""What a host allows. docs/hosting.md lists these."""

import re

from msgspec import Struct

from core.i18n import N_, Refusal

DEFAULT_BIND = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
ANY_ADDRESS = (EVERYWHERE, "::", "")
DEFAULT_PORT = 2222
DEFAULT_WEB_PORT = 8222
LONGEST_CODE = 64
LONGEST_CHAT = 60


class Limits(Struct, frozen=True):
    guests: int = 64
    logging_in: int = 256  # connections that have not given the code yet; a new one pushes the idlest out
    logging_in_per_address: int = 16  # but for a shared one
    login_seconds: float = 120  # ssh's questions about the host's key and a passphrase take their time from this
    start_seconds: float = 15  # from logging in to asking for a terminal
    tables: int = 24
    columns: int = 250  # a larger window is drawn as this
    rows: int = 80
    key_rate: float = 40  # keys, clicks and pastes a second; more are dropped
    key_burst: int = 80
    byte_rate: float = 8 * 1024  # of everything that a client sends, a second; more ends the connection
    byte_burst: int = 64 * 1024
    bytes_in_all: int = 32 * 1024 * 1024  # a day of typing; it bounds whatever asyncssh may keep of them
    unread: int = 256 * 1024  # bytes of output; past this, frames are skipped
    unread_seconds: float = 30  # and after this long, the guest is cut off
    first_delay: float = 1  # after a wrong code; it doubles with each further one
    longest_delay: float = 10
    shared_guess_rate: float = 2  # wrong codes a second from an address that is shared
    shared_guess_burst: int = 20
    seat_word_seconds: float = 10  # between wrong words for one seat, after three
    empty_table_seconds: float = 600  # a game that everybody has dropped out of waits this long


class TokenBucket:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, 0.0

    def spend(self, amount: float, now: float) -> bool:
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        if amount > self._left:
            return False
        self._left -= amount
        return True


def checked_code(code: str) -> str:
    if not re.fullmatch(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{LONGEST_CODE - 1}}}", code):
        raise Refusal(N_("A code is 1 to {most} Latin letters, digits, dots and hyphens."), most=LONGEST_CODE)
    return code.lower()
