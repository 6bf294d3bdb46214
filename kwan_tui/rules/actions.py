"""What a seat can do in Kwan. A call is named by its place in the round's list of calls."""

from msgspec import Struct


class NameNumber(Struct, frozen=True):
    number: int


class CallWord(Struct, frozen=True):
    word: str
    topic: str | None = None  # used only if the word is not listed
    insist: bool = False


class TakeDie(Struct, frozen=True):
    """For a word that was said aloud."""

    die: int


class HandBack(Struct, frozen=True):
    """The table did not accept a word. At review, a second time undoes it."""

    call: int


class Pass(Struct, frozen=True):
    pass


class ChangeTopic(Struct, frozen=True):
    call: int
    topic: str


class Object(Struct, frozen=True):
    call: int


class Concede(Struct, frozen=True):
    call: int


class Insist(Struct, frozen=True):
    pass


class Vote(Struct, frozen=True):
    strike: bool


class Overrule(Struct, frozen=True):
    """A person alone with bots lets a word stand after all."""

    call: int


class Keep(Struct, frozen=True):
    call: int
    topic: str | None  # None to forget it again


Action = (
    NameNumber | CallWord | TakeDie | HandBack | Pass | ChangeTopic | Object | Concede | Insist | Vote | Overrule | Keep
)
