"""What every game's screen has: a table to watch, a prompt, the countdown, and pause."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic

from textual.content import Content
from textual.widget import Widget

from core.engine.play_clock import Hold
from core.game import View
from core.i18n import Refusal, _
from core.ui.pages.bars import KeyBar, key_line
from core.ui.pages.commands import Command, on
from core.ui.pages.editor import Editor
from core.ui.pages.page import SMALLEST, Page
from core.ui.playing.animation import Animation
from core.ui.playing.cover import Cover
from core.ui.playing.margin import Margin
from core.ui.playing.question import WhoQuestion
from core.ui.playing.scene import Scene
from core.ui.playing.sitting import Sitting
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.countdown import Countdown
from core.ui.widgets.text_view import Piece, TextView, column, line, lines
from core.ui.widgets.theme import seat_style


class PlayPage(Page, Generic[View]):
    """A game's one page. A game gives it `scenery` and `scenes`; `table` reads and acts for this screen's seats."""

    scenes: Mapping[type, Callable[["PlayPage[View]"], Scene[View, Any]]]  # by the type of the view's `phase`
    keeps_title = False  # on 23 rows the title bar gives way, so that the scenery has 20; with it, there are 19

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.table = sitting.table
        self.names = [seat.name for seat in self.table.setup.seats]
        self.animation = Animation(self.reminder(), self.draw_soon)
        self._countdown = Countdown(self.reminder(), lambda: self.table.now, self.ring)
        self._status = Box(TextView("prompt"), self._countdown, id="status")
        self._margin = Margin("margin")
        self._question: WhoQuestion | None = None
        self._complaint_seen = False  # one that is not yet drawn outlasts a change of stage
        self._stage = self.stage()
        self.scene = self.next_scene()
        self.table.refused_late = lambda refusal: self.app.run_here(lambda: self._complain(refusal))
        self.table.watch(self._table_changed)
        sitting.attach(self)

    # For each game to fill in.

    def scenery(self) -> Iterable[Widget]:
        """The game's widgets, made once. They have 80x20 cells at least."""
        return ()

    def stage(self) -> Hashable:
        """Changes whenever the players get what is, to them, a new screen."""
        return self._scene_kind()

    def next_scene(self) -> Scene[View, Any]:
        """The scene for the stage that begins."""
        return self._scene_kind()(self)

    def progress(self) -> str:
        """For the title bar's corner, such as the round."""
        return ""

    def how_to_play(self) -> str:
        """For the help: the rules of this game, with its variants."""
        return _(self.table.game.how_to_play)

    # For each game to use.

    @property
    def view(self) -> View:
        """What this screen may know."""
        view: View = self.sitting.view
        return view

    def player(self, seat: int) -> Content:
        """The seat's name, in its colour."""
        return line((self.names[seat], seat_style(seat)))

    def about(self, seat: int, sentence: str) -> Content:
        """A sentence, with this seat's name in its colour."""
        before, name, after = sentence.partition(self.names[seat])
        return line(before, (name, seat_style(seat)), after)

    def animate_frames(self, last: int, interval: float) -> None:
        """Count `animation.frame` up to `last`, drawing each; or jump there, if animations are off."""
        self.animation.start(last, interval)
        if not self.app.settings.animations or self.sitting.replaying:
            self.animation.skip()

    def go_on(self, label: str) -> list[Command]:
        """Enter, until this screen's seats have said that they are ready."""
        waiting = set(self.sitting.seats) - self.table.ready
        return [on("enter", label, lambda: self.table.go_on(waiting))] if waiting else []

    def awaited(self) -> str:
        """Whom this screen waits for, once it has gone on."""
        if not (
            self.sitting.seats and self.table.ready.issuperset(self.sitting.seats) and self.scene.waits_for_others()
        ):
            return ""
        names = [self.names[seat] for seat in sorted(self.table.people - self.table.ready)]
        return _("Waiting for {names}…", names=", ".join(names)) if names else _("One moment…")

    def ask_who(self, question: str, seats: Sequence[int], answer: Callable[[int], object]) -> None:
        """A shared screen cannot tell who pressed a key. The game stands still until somebody says."""
        self._question = WhoQuestion(question, seats, answer)
        self.sitting.hold(Hold.QUESTION)
        self.app.guard.new_screen(deaf=0)

    @property
    def asking(self) -> bool:
        """Whether `ask_who` awaits its answer."""
        return self._question is not None

    def ending(self) -> list[Command]:
        """The commands of a game's last screen."""
        commands = [on("enter", _("rematch"), self.sitting.rematch)] * bool(set(self.sitting.seats) - self.table.ready)
        if (evening := self.sitting.evening) and self.sitting.seats and evening.offer:
            commands.append(on("h", _("as before") if evening.accepted else _("handicap"), evening.toggle_offer))
        return commands

    def handicaps_told(self) -> list[str]:
        """A sentence for each seat that has one."""
        setup = self.table.setup
        return [
            f"{seat.name} {'★' * seat.handicap}: {self.table.game.handicap_told(setup, index)}."
            for index, seat in enumerate(setup.seats)
            if seat.handicap
        ]

    def ring(self) -> None:
        """The bell, for those who have asked for it."""
        if self.app.settings.bell and not self.sitting.replaying:
            self.app.write("\a")

    # The rest.

    def _scene_kind(self) -> Callable[["PlayPage[View]"], Scene[View, Any]]:
        return self.scenes[type(self.sitting.view.phase)]

    def body(self) -> Iterable[Widget]:
        self._scenery = Box(*self.scenery(), self._margin, id="scene")
        yield self._scenery
        yield Box(CanvasView("count"), id="cover")
        yield self._status

    def heading(self) -> tuple[Piece, str]:
        corner = self.sitting.corner(), self.progress()
        return self.sitting.notice() or _(self.table.game.title).upper(), " · ".join(filter(None, corner))

    def commands(self) -> Sequence[Command]:
        if self._question:
            return self._question.commands(self._answer)
        return self.sitting.commands(() if self.sitting.cover() else self.scene.commands())

    def editor(self) -> Editor | None:
        return self.sitting.editor() or (None if self.sitting.cover() else self.scene.editor())

    def press(self, key: str) -> None:
        """Any key skips an animation. Where the clock is running, it also counts."""
        if self.sitting.editor():
            super().press(key)
            return
        skipping = self.animation.running and self.scene.hourglass() is None and key not in ("escape", "f1")
        self.animation.skip()
        if skipping:
            self.app.guard.new_screen(deaf=0, repeat=0.3)
        if skipping or self.sitting.intercepts(key):
            self.draw()
        else:
            super().press(key)

    def edited(self) -> None:
        if not self.sitting.editor():
            self.scene.edited()

    def unheeded(self, key: str) -> None:
        if not (self._question or self.sitting.cover()) and self.sitting.seats:
            self.scene.unheeded(key)

    def escape(self) -> Command:
        if self._question:
            return on("escape", _("cancel"), lambda: self._answer(None))
        if command := self.sitting.escape() or (None if self.sitting.cover() else self.scene.escape()):
            return command
        if (self.table.summary.finished or self.sitting.replaying) and self.sitting.may_leave:
            return on("escape", _("leave"), self.sitting.leave)
        return on("escape", _("menu"), self._pause)

    def _pause(self) -> None:
        from core.ui.playing.pause import PausePage

        self.app.open(PausePage(self.sitting))

    def explain(self) -> str:
        helped = " ".join([_("Handicaps are our own rule."), *told]) if (told := self.handicaps_told()) else ""
        return "\n\n".join(filter(None, (self.scene.explain(), helped, self.how_to_play())))

    def covered(self) -> None:
        self.scene.covered()
        self.sitting.hold(Hold.PAGE_COVERED)

    def uncovered(self) -> None:
        self.sitting.release(Hold.PAUSED)
        self.sitting.release(Hold.PAGE_COVERED)

    def suspending(self) -> None:
        self.sitting.hold(Hold.PAUSED)

    def closed(self) -> None:
        super().closed()
        self.table.unwatch(self._table_changed)
        self.scene.finish()
        self.sitting.closed()

    def draw(self) -> None:
        if self.app.page is self and self.sitting.paused:
            self._pause()
        if self.has_room(*SMALLEST):
            self.sitting.release(Hold.WINDOW_TOO_SMALL)
        else:
            self.sitting.hold(Hold.WINDOW_TOO_SMALL)
        self.set_class(self._untitled, "-untitled")
        super().draw()
        if self.app.page is self and self.sitting.margin_lines(80):
            self.call_after_refresh(self._fill_margin)

    @property
    def margin_shown(self) -> bool:
        """Whether there is room under the scenery for the sitting's lines, such as chat."""
        return self._margin.display and bool(self._margin.content)

    def _fill_margin(self) -> None:
        before = self.margin_shown
        self._margin.fill(self._scenery, self.sitting.margin_lines(self.app.size.width - 4))
        if self.margin_shown != before:
            self.draw_soon()

    @property
    def _untitled(self) -> bool:
        return self.short and not self.keeps_title

    def _homeless_notice(self) -> Content:
        """What the title bar would say, where there is none."""
        return line(self.sitting.notice() if self._untitled else "").stylize_before("bold $gold")

    def draw_body(self) -> None:
        cover = self.sitting.cover()
        self.set_class(cover is not None, "-covered")
        if cover:
            self._draw_cover(cover)
            return
        self.table.note_drawn()
        self._complaint_seen = bool(self.complaint)
        note = self.sitting.note()
        hourglass = None if note else self.scene.hourglass()
        self._status.set_class(bool(note) and not self.complaint, "-teaching")
        self._status.set_class(hourglass is not None, "-timed")
        self._countdown.show(hourglass, running=not self.table.held)
        self.scene.draw()
        if self._question:
            self.text("prompt").show(
                self._question.prompt(self.names, self.app.size.width - 2, one_line=bool(hourglass))
            )
        elif note and not self.complaint:
            self.text("prompt").show(note)
        elif self.complaint:
            self.text("prompt").show((self.complaint, "bold $bad"))
        else:
            prompt, notice = line(self.awaited() or self.scene.prompt()), self._homeless_notice()
            if notice and not self._fits_in_footer(notice):
                rows = [notice.truncate(self.app.size.width - 2, ellipsis=True), *prompt.split("\n")[:1]]
                prompt = lines(rows[: 1 if hourglass or rows[-1].cell_length > self.app.size.width - 2 else 2])
            self.text("prompt").show(prompt)

    def _draw_cover(self, cover: Cover) -> None:
        """The game is hidden, so that a hold is no time to think."""
        self._status.remove_class("-teaching", "-timed")
        self._countdown.show(None, running=False)
        self.picture("count").show(cover.canvas(wide=self.wide))
        self.text("prompt").show((self.complaint, "bold $bad") if self.complaint else cover.text)

    def _fits_in_footer(self, notice: Content) -> bool:
        keys = key_line(self.all_commands())
        return not self.sitting.editor() and keys.cell_length + notice.cell_length + 4 <= self.app.size.width

    def draw_keys(self, bar: KeyBar) -> None:
        if editor := self.sitting.editor():
            say = line((_("Say: "), "bold $gold"))
            bar.show(line(say, editor.shown(self.app.size.width - 2 - say.cell_length, "$ink")))
        elif (notice := self._homeless_notice()) and self._fits_in_footer(notice):
            keys = key_line(self.all_commands())
            bar.show(line(keys, column(notice, self.app.size.width - 2 - keys.cell_length, right=True)))
        else:
            super().draw_keys(bar)

    def _answer(self, seat: int | None) -> None:
        question, self._question = self._question, None
        self.sitting.release(Hold.QUESTION)
        if question and seat is not None:
            question.answer(seat)

    def _complain(self, refusal: Refusal) -> None:
        self.complaint, self._complaint_seen = str(refusal), False
        self.draw_soon()

    def _table_changed(self) -> None:
        self.app.run_here(self._follow_table)

    def _follow_table(self) -> None:
        if (stage := self.stage()) != self._stage:
            self._stage, self._question = stage, None
            if self._complaint_seen:
                self.complaint = ""
            if not (self.sitting.replaying or self.sitting.editor()):  # a line of chat goes on
                editor = self.scene.editor()
                self.app.guard.new_screen(typing=bool(editor and editor.text))
            self.animation.skip()
            self.scene.finish()
            self.scene = self.next_scene()
        self.draw_soon()
