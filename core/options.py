"""A game's options, declared once for the command line, the set-up form and the lobby."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from core.i18n import N_, Refusal, _
from core.seats import Seat

Value = bool | int | str


class Setup(Struct, frozen=True):
    """Everything that is agreed before a game."""

    seats: tuple[Seat, ...]
    values: Mapping[str, Value] = {}
    own_screens: bool = False
    guided: bool = False  # a lesson
    daily: bool = False  # a day's puzzle, for one person

    @property
    def handicaps(self) -> tuple[int, ...]:
        """Each seat's steps of help."""
        return tuple(seat.handicap for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot has."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)

    @property
    def shared_screen(self) -> bool:
        """Whether the game starts with several people at one screen. In play, ask the sitting."""
        return len(self.people) > 1 and not self.own_screens

    def number(self, name: str) -> int:
        """The value of an option that is a number."""
        return int(self.values[name])


class Option(Struct, frozen=True, kw_only=True):
    """Free text, such as a path. The subclasses are the other kinds."""

    name: str
    label: str
    about: str
    default: Value | Callable[[Setup], Value] = ""
    applies: Callable[[Setup], bool] = lambda setup: True
    remembered: bool = True

    def accepts(self, value: Value, setup: Setup) -> bool:
        """Whether the option can have this value."""
        return isinstance(value, str)

    def stepped(self, value: Value, direction: int, setup: Setup) -> Value:
        """The next value in the form, to the left for -1 and to the right for 1."""
        return value

    def shown(self, value: Value, setup: Setup) -> str:
        """The value as the form shows it."""
        return str(value)


class File(Option, frozen=True, kw_only=True):
    """A path on this machine. A hosted table can choose only among the host's offers, by name."""

    suffixes: tuple[str, ...] = ()  # of the files worth showing to somebody who browses; with none, all are


class FileReport(Struct, frozen=True):
    """What a game has understood of a file, in the reader's language."""

    summary: str
    warnings: Sequence[str] = ()
    contents: Sequence[str] = ()


class Switch(Option, frozen=True, kw_only=True):
    """Yes or no; on the command line, a flag with no value."""

    default: Value | Callable[[Setup], Value] = False
    negated: bool = False  # for a flag that turns something off: the label names the thing, so "yes" is False

    def accepts(self, value: Value, setup: Setup) -> bool:
        return isinstance(value, bool)

    def stepped(self, value: Value, direction: int, setup: Setup) -> Value:
        return not value

    def shown(self, value: Value, setup: Setup) -> str:
        return _("yes") if value != self.negated else _("no")


class Preset(Switch, frozen=True, kw_only=True):
    """One choice that proposes values for some of the options after it. They can still be changed."""

    proposes: Mapping[str, Value]


class Number(Option, frozen=True, kw_only=True):
    """A whole number. The form moves it by `step`, and shows 0 as `zero`."""

    least: int
    most: int
    step: int = 5
    zero: str = "0"

    def accepts(self, value: Value, setup: Setup) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def stepped(self, value: Value, direction: int, setup: Setup) -> Value:
        steps = int(value) // self.step + 1 if direction > 0 else (int(value) - 1) // self.step
        return min(self.most, max(self.least, steps * self.step))

    def shown(self, value: Value, setup: Setup) -> str:
        return str(value) if value else _(self.zero)


class Choice(Option, frozen=True, kw_only=True):
    """One of some named values."""

    choices: Callable[[], Mapping[str, str]]  # value to label, in the reader's language
    names: Callable[[], Sequence[str]] | None = None  # the values alone, where the labels are slow to get

    def accepts(self, value: Value, setup: Setup) -> bool:
        return value in (self.names or self.choices)()

    def stepped(self, value: Value, direction: int, setup: Setup) -> Value:
        values = list(self.choices())
        return values[(values.index(str(value)) + direction) % len(values)]

    def shown(self, value: Value, setup: Setup) -> str:
        return self.choices()[str(value)]


class SeatNumber(Option, frozen=True, kw_only=True):
    """One of the seats, counted from 1."""

    default: Value | Callable[[Setup], Value] = 1

    def accepts(self, value: Value, setup: Setup) -> bool:
        return type(value) is int and 1 <= value <= max(1, len(setup.seats))

    def stepped(self, value: Value, direction: int, setup: Setup) -> Value:
        return (int(value) - 1 + direction) % max(1, len(setup.seats)) + 1

    def shown(self, value: Value, setup: Setup) -> str:
        return setup.seats[int(value) - 1].name if setup.seats else ""


def completed(options: Sequence[Option], chosen: Setup, *, strict: bool = False) -> Setup:
    """The set-up with a value for every option. A choice that does not fit is dropped, or refused if strict."""
    values: dict[str, Value] = {}
    setup, proposed = replace(chosen, values=values), dict[str, Value]()
    for option in options:
        value = chosen.values.get(option.name, proposed.get(option.name))
        if value is not None and not option.accepts(value, setup):
            if strict:
                raise Refusal(N_("{option} cannot be {value}."), option=_(option.label), value=value)
            value = None
        if value is None or not option.applies(setup):
            value = option.default(setup) if callable(option.default) else option.default
        values[option.name] = value
        if isinstance(option, Preset) and value:
            proposed.update(option.proposes)
    return setup


def choose(options: Sequence[Option], chosen: dict[str, Value], name: str, value: Value) -> None:
    """Notes a choice. A preset undoes the earlier choices that would stand in its way."""
    chosen[name] = value
    for preset in (each for each in options if isinstance(each, Preset) and each.name == name):
        for other in preset.proposes:
            chosen.pop(other, None)
