"""A screen's place at a table. Shared screen, own screen, lesson and replay differ in this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from core.engine.play_clock import Hold
from core.engine.seat_access import SeatAccess
from core.engine.table import Table
from core.ui.pages.commands import Command
from core.ui.pages.editor import Editor
from core.ui.playing.cover import Cover
from core.ui.widgets.text_view import Piece

if TYPE_CHECKING:
    from core.hosting.evening import Evening
    from core.ui.playing.page import PlayPage

MenuEntry = tuple[str, Callable[[], object]]


class Sitting(ABC):
    """A game only reads it. `seats` are those that the screen plays, and `table` acts for them alone."""

    teaching = False
    replaying = False
    may_leave = True  # False for one who only watches a game that leaving would end for all
    keeps_files = False  # whether the rules have the user's folder, and so keep what they learn
    evening: "Evening | None" = None  # where a rematch can follow

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self._table = table
        self._holds: set[object] = set()
        self.table = SeatAccess(table, seats)
        self.seats = tuple(seats)  # whom this screen plays for; nobody, if it only watches

    @property
    def shared(self) -> bool:
        """Whether several people play at this screen."""
        return len(self.seats) > 1

    @property
    def view(self) -> Any:
        """The seat's view where the screen has one seat, and otherwise the public one."""
        return self.table.view(self.seats[0] if len(self.seats) == 1 else None)

    @abstractmethod
    def leave(self) -> None:
        """Go back to wherever the player came from."""

    def rematch(self) -> None:
        """Play again with the same people."""
        self.leave()

    @property
    def paused(self) -> bool:
        """Whether the pause menu must be open."""
        return self.table.paused and bool(self.seats)

    def hold(self, reason: object) -> None:
        """Stop the game for this screen's sake, where a screen may."""
        if reason is Hold.PAUSED:
            self._table.hold(reason)
        else:
            self._holds.add(reason)
            self.table.hold(reason)

    def release(self, reason: object) -> None:
        """Undoes `hold`."""
        if reason is not Hold.PAUSED:
            self._holds.discard(reason)
            self.table.release(reason)
        elif self.seats:
            self._table.release(reason)

    def cover(self) -> Cover | None:
        """What stands in place of the game while it is held for somebody else."""
        return None

    def margin_lines(self, width: int) -> Sequence[Piece]:
        """Shown under the game where it leaves room, as many of the last as fit."""
        return ()

    def corner(self) -> str:
        """What the title bar's corner says before the game's progress."""
        return ""

    def notice(self) -> Piece:
        """What the title bar must say instead of the title."""
        return ""

    def menu(self) -> Sequence[MenuEntry]:
        """More entries for the pause menu."""
        return ()

    def commands(self, playing: Sequence[Command]) -> Sequence[Command]:
        """The keys that work, given the game's own."""
        return playing

    def editor(self) -> Editor | None:
        """Takes all typing away from the game while it is there."""
        return None

    def escape(self) -> Command | None:
        """What Escape does, before the scene is asked."""
        return None

    def attach(self, page: "PlayPage[Any]") -> None:
        """Its page has been made."""
        self.page = page

    def note(self) -> str:
        """Two lines at most, said in place of the game's prompt."""
        return ""

    def intercepts(self, key: str) -> bool:
        """Sees every key first. True if the game must not get it."""
        return False

    def closed(self) -> None:
        """The page has closed. The table may live on."""
        for reason in list(self._holds):
            self.release(reason)
