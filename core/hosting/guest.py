"""Somebody who is connected, as the lobby knows them."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

if TYPE_CHECKING:
    from core.engine.table import Table
    from core.hosting.room import Room


OWN_ACCOUNT = "own account: "  # begins the key of each of the host's own terminals, and no other


class ChatLine(NamedTuple):
    name: str
    text: str
    at: float


async def _always() -> bool:
    return True


class Guest(Struct, eq=False):
    key: str | None = None  # their credential, such as the fingerprint of an SSH key that they proved to hold
    is_host: bool = False
    shares_key: bool = False  # with somebody else, so that it cannot stand for them
    read_only: bool = False  # no key of theirs arrives, so they can only watch
    origin: str = ""  # the address from which a local terminal's user has logged in, if that is known
    send_off: Callable[[str], None] = lambda reason: None  # ends the connection; the reason is yet to be translated
    answers: Callable[[], Awaitable[bool]] = _always  # whether the connection is still alive
    changed: Callable[[], object] = lambda: None  # called when the lobby has changed
    name: str = ""
    room: "Room | None" = None
    table: "Table | None" = None  # the game on their screen, which may be over
    ready: bool = False
    watching: bool = False  # at a table, without wanting a seat in its next game
    claim: str = ""  # the name whose seat they have asked to be let back into
    refusal: str = ""  # why they were not, or why their game has ended


def origin_of(env: Mapping[str, str]) -> str:
    """The address that a login with this environment came from; empty for one at the machine itself."""
    return env.get("SSH_CONNECTION", "").partition(" ")[0]
