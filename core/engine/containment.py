"""Keeps a fault in a game's rules at its table."""

import functools
from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from core.i18n import Refusal


class MayFail(Protocol):
    failed: Callable[[Exception], object] | None


Owner = TypeVar("Owner", bound=MayFail)
Arguments = ParamSpec("Arguments")


def contained(method: Callable[Concatenate[Owner, Arguments], None]) -> Callable[Concatenate[Owner, Arguments], None]:
    """A fault goes to the owner's `failed`, if it has one, and not to whoever happened to call."""

    @functools.wraps(method)
    def guarded(owner: Owner, /, *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
        try:
            method(owner, *arguments, **options)
        except Exception as error:
            if isinstance(error, Refusal) or not owner.failed:
                raise
            owner.failed(error)

    return guarded
