"""What a seat can do in Kwan. A call is named by its place in the round's list of calls."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NameNumber:
    number: int


@dataclass(frozen=True)
class CallWord:
    word: str
    topic: str | None = None  # used only if the word is not listed
    insist: bool = False


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class ChangeTopic:
    call: int
    topic: str


@dataclass(frozen=True)
class Object:
    call: int


@dataclass(frozen=True)
class Concede:
    call: int


@dataclass(frozen=True)
class Insist:
    pass


@dataclass(frozen=True)
class Vote:
    strike: bool


Action = NameNumber | CallWord | Pass | ChangeTopic | Object | Concede | Insist | Vote
