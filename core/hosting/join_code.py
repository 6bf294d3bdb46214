"""The code, and the slowing of those who guess at it."""

import hashlib
import hmac
import ipaddress
import secrets
from pathlib import Path

from core.files import data_lines
from core.hosting.limits import Limits

WORDS_IN_A_CODE = 5
REMEMBERED_ADDRESSES = 4096
FORGIVEN_AFTER = 600.0
RELAY = "relay"  # stands for the address of whoever comes through one


def code_words() -> list[str]:
    return [word for _, line in data_lines(Path(__file__).parent / "code-words.txt") for word in line.split()]


def random_code(length: int = WORDS_IN_A_CODE) -> str:
    words = code_words()
    return "-".join(secrets.choice(words) for _ in range(length))


def network_of(address: str) -> str:
    """Whoever has one IPv6 address has the whole /64."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
    return str(parsed)


def is_shared(address: str) -> bool:
    """Behind a relay or a tunnel, friends and strangers all come from one address."""
    return address in (RELAY, "::/64") or address.startswith("127.")


def same_secret(tried: str, secret: str) -> bool:
    # Digests are all of one length, so the comparison does not tell the secret's.
    one, other = (hashlib.sha256(text.lower().encode(errors="replace")).digest() for text in (tried, secret))
    return hmac.compare_digest(one, other)


class JoinCodeGate:
    def __init__(self, code: str | None, limits: Limits) -> None:
        self.code = code or random_code()
        self.banned_keys: set[str] = set()
        self._limits = limits
        self._wrong: dict[str, tuple[float, float]] = {}  # by address: its delay, and when it may try again

    def wait(self, address: str, now: float) -> float:
        """Seconds until this address may try. The right code waits too, or the wait would tell it from a wrong one."""
        return max(0.0, self._wrong.get(address, (0.0, now))[1] - now)

    def opens(self, tried: str, address: str, now: float) -> bool:
        if same_secret(tried, self.code):
            return True
        if is_shared(address):  # a stranger's slips cost a friend nothing, and guessing still cannot be fast
            gap, (_, until) = 1 / self._limits.shared_guess_rate, self._wrong.get(address, (0.0, float("-inf")))
            self._wrong[address] = 0.0, max(until, now - gap * self._limits.shared_guess_burst) + gap
            return False
        delay, until = self._wrong.pop(address, (0.0, now))
        delay = 0.0 if now - until > FORGIVEN_AFTER else delay
        delay = min(self._limits.longest_delay, max(self._limits.first_delay, 2 * delay))
        self._wrong[address] = delay, now + delay
        if len(self._wrong) > REMEMBERED_ADDRESSES:
            del self._wrong[next(iter(self._wrong))]
        return False
