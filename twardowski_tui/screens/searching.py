"""The flip, "three, four", the search, and the two sides of the tile."""

import textwrap
from collections.abc import Callable, Sequence

from core.i18n import _, localised
from core.pixels import blank, enlarge
from core.timer import Hourglass
from core.ui.canvas import Canvas, banner, in_a_column, in_a_row
from core.ui.commands import Command, each, on
from core.ui.play import PlayPage
from core.ui.theme import SEAT_COLOURS
from core.ui.widgets.text_view import Piece, line, lines
from twardowski_tui.artwork import drama
from twardowski_tui.rules.actions import Flip, Point
from twardowski_tui.rules.model import COUNT_SECONDS, Choosing, Counting, Seeking, Showing, Unmasking, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.tiles import KEYS, Look, Phrase, changed_phrases
from twardowski_tui.widgets.inn import SIZE, InnView, tile_grid


def _tile_commands(
    scene: InnScene[Choosing] | InnScene[Seeking | Unmasking], label: str, act: Callable[[int], None]
) -> list[Command]:
    """Enter is listed whether or not there is a cursor yet: behind the curtain, even that must not show."""
    enter = on("enter", "", lambda: None if scene.cursor is None else act(scene.cursor))
    return [each(KEYS, act, _("Tile key"), label), scene.arrows(_("and Enter")), enter]


class ChoosingScene(InnScene[Choosing]):
    """On a shared screen nothing here depends on the changer's keys, not even the cursor."""

    def draw(self) -> None:
        if self.view.inn:
            self.show_inn()
        else:
            curtain = drama("curtain")
            choosing = self.plays(self.view.changer)
            self.show_room(
                tile_grid(curtain, self.scale) if choosing else Canvas(enlarge(curtain, self.scale)),
                "curtain",
            )

    def prompt(self) -> Piece:
        changer = self.view.changer
        name = self.names[changer]
        if not self.plays(changer):
            return self.page.about(changer, _("Masks on! {name} is turning a tile…", name=name))
        if not self.sitting.shared:
            return _("The others are masked. Turn over one tile!")
        told = self.page.about(changer, _("Masks on! {name}, press or click one tile to turn it over.", name=name))
        return lines([told, (_("The screen will not show which. The others: no peeking at the keyboard!"), "$muted")])

    def commands(self) -> Sequence[Command]:
        changer = self.view.changer
        return (
            _tile_commands(self, _("turn it"), lambda tile: self.table.act(changer, Flip(tile)))
            if self.plays(changer)
            else ()
        )

    def explain(self) -> str:
        return _(
            "The changer turns over one tile. The keys lie as the tiles do: 1234, QWER, ASDF, ZXCV. "
            "On a shared screen the choice is blind, and the arrows move an unseen cursor that starts at tile 1."
        )

    def lesson_note(self) -> str:
        return (
            _("Press the key in the corner of any tile, or click it, to turn it over.")
            if self.plays(self.view.changer)
            else ""
        )


class CountingScene(InnScene[Counting]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        page.animate_frames(1, COUNT_SECONDS / 2)

    def draw(self) -> None:
        words = [banner(word, "y", SIZE[0]) for word in (_("Three,"), _("four!"))]
        canvas = Canvas(drama("drape"))
        canvas.put(blank(SIZE[0], 22, "k"), 0, 4.5)
        for row, word in enumerate(words[: 1 + self.page.animation.frame]):
            canvas.place(word, 0, 5 + 5 * row)
        self.show_room(Canvas(enlarge(canvas.picture, self.scale), canvas.labels), "drape")

    def prompt(self) -> Piece:
        return f"{_('Three,')} {_('four!')}"

    def lesson_note(self) -> str:
        return ""


class SeekingScene(InnScene[Seeking | Unmasking]):
    _asked = _arrived = False

    @property
    def _seekers(self) -> list[int]:
        """This screen's seats that may still point."""
        phase = self.phase
        seats = (seat for seat in self.sitting.seats if seat != self.view.changer)
        return [seat for seat in seats if not isinstance(phase, Seeking) or phase.may_guess(seat)]

    def hourglass(self) -> Hourglass | None:
        if isinstance(self.phase, Seeking):
            return self.phase.hourglass
        seconds = self.view.config.seconds_for(self.view.changer)
        return Hourglass(float("inf"), seconds) if seconds else None  # full, and not yet turned

    def draw(self) -> None:
        guesses = self.phase.guesses if isinstance(self.phase, Seeking) else ()
        marks = {guess.tile: (" ✗ ", SEAT_COLOURS[guess.seat]) for guess in guesses if guess.tile is not None}
        if self.view.flipped is not None:
            marks[self.view.flipped] = (" ↻ ", "y")
        self.show_inn(marks)
        if not self._asked:
            self._asked = True
            self.page.shell.when_shown(self.page.query_one(InnView), self._shown)

    def _shown(self) -> None:
        self._arrived = True
        if self.page.scene is self and isinstance(self.phase, Unmasking):
            self.table.go_on(self.sitting.seats)

    def waits_for_others(self) -> bool:
        return False

    def prompt(self) -> Piece:
        phase, seekers = self.phase, self._seekers
        if isinstance(phase, Seeking) and phase.guesses:
            last = phase.guesses[-1]
            name = self.names[last.seat]
            told = _("{name} passes.", name=name) if last.tile is None else _("{name} is wrong!", name=name)
            return line(self.page.about(last.seat, told), " ", _("The others may still point."))
        if len(seekers) == 1:
            return self.page.about(
                seekers[0], _("{name}, something has changed! Which tile?", name=self.names[seekers[0]])
            )
        return _("Something has changed! Which tile?") if seekers else _("Will they find it?")

    def commands(self) -> Sequence[Command]:
        if not self._seekers:
            phase, others = self.phase, self.table.people - {self.view.changer}
            only_bots = isinstance(phase, Seeking) and not any(map(phase.may_guess, others))
            return [on("enter", _("hurry the bots"), self.table.hurry)] if only_bots and self.sitting.seats else []
        return [*_tile_commands(self, _("point"), self._point), on("0", _("pass"), lambda: self._point(None))]

    def _point(self, tile: int | None) -> None:
        if not self._arrived and isinstance(self.phase, Unmasking):
            return  # typed behind the curtain, on a link that is still bringing the picture
        seekers = self._seekers
        if len(seekers) > 1 or len(self.sitting.seats) > 2:
            self.cursor = tile
            question = _("Who passes?") if tile is None else _("Who pointed at {key}?", key=KEYS[tile].upper())
            self.page.ask_who(question, seekers, lambda seat: self._guess(seat, tile))
        else:
            self._guess(seekers[0], tile)

    def _guess(self, seat: int, tile: int | None) -> None:
        self.cursor = None
        self.page.shell.guard.new_screen(deaf=0)  # a held digit is also a tile
        self.table.act(seat, Point(tile))

    def explain(self) -> str:
        return _(
            "One tile has changed. Press the key in its corner, or click it. Each seeker has one guess, and the "
            "first to be right may look at a hint. If nobody is, the changer may. 0 passes."
        )

    def lesson_note(self) -> str:
        return (
            _("What has changed? Press the key in that tile's corner, or click it. You have one guess.")
            if self._seekers
            else ""
        )


class ShowingScene(InnScene[Showing]):
    def draw(self) -> None:
        phase = self.phase
        phrases = changed_phrases(phase.before, phase.after)
        sides = [
            self._side(_("before"), phase.before, phrases[0], "S"),
            self._side(_("now"), phase.after, phrases[1], "y"),
        ]
        found = phase.reader != self.view.changer
        title = banner(_("Found it!") if found else _("Missed!"), "g" if found else "P", 76)
        self.show_cards(title, in_a_row(sides, 8))

    def _side(self, when: str, look: Look, phrase: Phrase, ink: str) -> Canvas:
        picture = Canvas(enlarge(look.picture, 3 if self.page.wide else 2))
        head, foot = Canvas.empty(picture.width, 1), Canvas.empty(picture.width, 2)
        head.centre(0, f"{KEYS[self.phase.tile].upper()}: {when}", "S")
        for row, text in enumerate(textwrap.wrap(localised(phrase), picture.width)):
            foot.centre(row + 1, text, ink, bold=True)
        return in_a_column([head, picture, foot])

    def prompt(self) -> Piece:
        reader, guesses = self.phase.reader, self.phase.guesses
        name = self.names[reader]
        if reader != self.view.changer:
            return self.page.about(
                reader,
                _(
                    "{name} spotted it in {seconds:.1f} s, and wins a hint!",
                    name=name,
                    seconds=guesses[-1].seconds,
                ),
            )
        why = _("Time is up.") if len(guesses) < self.view.config.seats - 1 else _("Nobody found it.")
        return line(why, " ", self.page.about(reader, _("The hint goes to the changer, {name}.", name=name)))

    def commands(self) -> Sequence[Command]:
        return self.page.go_on(_("to the hints"))

    def explain(self) -> str:
        return _("These are the two sides of the tile that was turned. The winner of the turn now looks at one hint.")

    def lesson_note(self) -> str:
        return ""
