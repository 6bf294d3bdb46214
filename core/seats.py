"""Who sits at a table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from core.i18n import N_, Refusal, _
from core.text import tidy

LONGEST_NAME = 12
MOST_SEATS = 8
MOST_HANDICAP = 5
Handicap = Annotated[int, Meta(ge=0, le=MOST_HANDICAP)]  # steps of help


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MATCH = "match"  # as well as its opponents have. A game's `bot` is never asked for this one


LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
STRENGTHS = {Level.EASY: 0.0, Level.NORMAL: 1.0, Level.HARD: 2.0}
WEAKEST, STRONGEST = -4.0, 5.0
_BOT_NAMES = {Level.EASY: N_("Duckling"), Level.NORMAL: N_("Badger"), Level.HARD: N_("Fox"), Level.MATCH: N_("Parrot")}


class Seat(Struct, frozen=True):
    """A person's, or with `bot` a bot's."""

    name: str
    bot: Level | None = None
    handicap: Handicap = 0
    matched: Annotated[float, Meta(ge=WEAKEST, le=STRONGEST)] = STRENGTHS[Level.NORMAL]  # for `Level.MATCH`

    @property
    def strength(self) -> float:
        """A bot's, on the scale of `STRENGTHS`."""
        return STRENGTHS.get(self.bot or Level.MATCH, self.matched)


def checked_name(text: str, taken: Sequence[str] = ()) -> str:
    """The name, made safe to show. Raises Refusal if it is empty, too long or taken."""
    name = tidy(text)
    if not name:
        raise Refusal(N_("Every player needs a name."))
    if len(name) > LONGEST_NAME:
        raise Refusal(N_("A name can have {most} characters at most."), most=LONGEST_NAME)
    if name.casefold() in (other.casefold() for other in taken):
        raise Refusal(N_("Two players are called {name}."), name=name)
    return name


def seat_all(people: Sequence[str], bots: Sequence[Level]) -> tuple[Seat, ...]:
    """The people in their order, then the bots."""
    seats: list[Seat] = []
    for text in people:
        seats.append(Seat(checked_name(text, [seat.name for seat in seats])))
    for level in bots:
        taken = {seat.name.casefold() for seat in seats}
        base = _(_BOT_NAMES[level])
        names = (base, *(f"{base} {number}" for number in range(2, len(seats) + 2)))
        seats.append(Seat(next(name for name in names if name.casefold() not in taken), level))
    return tuple(seats)


def with_handicaps(seats: Sequence[Seat], handicaps: Sequence[int]) -> tuple[Seat, ...]:
    """The seats that are left over get none."""
    steps = [*handicaps, *[0] * len(seats)]
    return tuple(replace(seat, handicap=each) for seat, each in zip(seats, steps, strict=False))
