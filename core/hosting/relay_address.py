"""An SSH server through which to listen, as the user names it."""

import re
from typing import NamedTuple

from core.i18n import N_, Refusal

_FORM = re.compile(
    r"(?:(?P<user>[\w.+][\w.+@=-]*)@)?(?:\[(?P<ip>[0-9A-Fa-f:.]+)\]|(?P<host>\w[\w.-]*))(?::(?P<port>[0-9]{1,5}))?",
    re.ASCII,
)
LONGEST = 255


class RelayAddress(NamedTuple):
    host: str
    user: str = ""  # these two are left to the user's ssh config where they are not given
    port: int = 0

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.user}{'@' if self.user else ''}{host}{f':{self.port}' if self.port else ''}"


def relay_address(text: str) -> RelayAddress:
    found = _FORM.fullmatch(text.strip()) if len(text) <= LONGEST else None
    if not found or (found["port"] and not 0 < int(found["port"]) < 2**16):
        raise Refusal(N_("An SSH server is written as HOST, USER@HOST or USER@HOST:PORT."))
    return RelayAddress(found["host"] or found["ip"], found["user"] or "", int(found["port"] or 0))
