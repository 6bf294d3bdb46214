"""One stage of a game as a screen shows it: what is drawn, what is said, and what the keys do."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from core.game import View
from core.timer import Hourglass
from core.ui.pages.commands import Command
from core.ui.pages.editor import Editor
from core.ui.widgets.text_view import Piece

if TYPE_CHECKING:
    from core.ui.playing.page import PlayPage

Phase = TypeVar("Phase")


class Scene(Generic[View, Phase]):
    """It is made when its stage begins, while the table is still telling its screens: `__init__` may not act."""

    def __init__(self, page: "PlayPage[View]") -> None:
        self.page = page
        self.sitting = page.sitting
        self.table = page.table
        self.names = page.names

    @property
    def view(self) -> View:
        """What this screen may know."""
        view: View = self.sitting.view
        return view

    @property
    def phase(self) -> Phase:
        """For games whose view has a `phase`."""
        view: Any = self.view
        phase: Phase = view.phase
        return phase

    def plays(self, seat: int) -> bool:
        """Whether this screen acts for the seat."""
        return seat in self.sitting.seats

    @functools.cached_property
    def bots(self) -> list[int]:
        """The seats that were a bot's from the start."""
        return [index for index, seat in enumerate(self.table.setup.seats) if seat.bot]

    def draw(self) -> None:
        """Hand the page's widgets what to show. Called after every key and every change."""

    def prompt(self) -> Piece:
        """One line with an hourglass, and two without."""
        return ""

    def hourglass(self) -> Hourglass | None:
        """The one that the countdown shows, if any."""
        return None

    def commands(self) -> Sequence[Command]:
        """The keys that work now."""
        return ()

    def escape(self) -> Command | None:
        """What Escape does instead of opening the menu."""
        return None

    def editor(self) -> Editor | None:
        """Where typing goes now, if anywhere."""
        return None

    def edited(self) -> None:
        """A key has changed the editor's text."""

    def unheeded(self, key: str) -> None:
        """The key does nothing here. Raise Refusal to say why, where it seems that it should."""

    def explain(self) -> str:
        """What is going on and what to do, for F1."""
        return ""

    def lesson_note(self) -> str:
        """What the guided round says here, if anything."""
        return self.explain()

    def ends_lesson(self) -> bool:
        """Whether the guided round is over here."""
        return self.table.summary.finished

    def waits_for_others(self) -> bool:
        """Whether the prompt should say whom this screen is waiting for, once it has gone on."""
        return True

    def covered(self) -> None:
        """Another page has opened on top."""

    def finish(self) -> None:
        """The stage is over, or the page has closed."""
