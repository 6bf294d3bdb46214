"""Keeps the connections that have yet to give the code within their limits."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from core.hosting.join_code import is_shared
from core.hosting.limits import Limits


class Waiting(Protocol):
    address: str

    @property
    def standing(self) -> tuple[bool, float]:
        """Whether it has done more than connect, and since when it has been there."""


Each = TypeVar("Each", bound=Waiting)


def pushed_out(waiting: Sequence[Each], address: str, limits: Limits) -> Each | None:
    """Who makes room for one more from this address. Turning the newcomer away would let idlers shut friends out."""
    neighbours = [other for other in waiting if other.address == address and not is_shared(address)]
    for crowd, most in ((neighbours, limits.logging_in_per_address), (waiting, limits.logging_in)):
        if len(crowd) >= most:
            return min(crowd, key=lambda other: other.standing)
    return None
