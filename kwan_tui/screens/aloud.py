"""Words that are said aloud: buzz, say it, and pick the die. The table is the referee."""

import functools
import math
from collections.abc import Sequence

from core.i18n import N_, Refusal, _
from core.terminal.keyboard import on_latin_layout
from core.ui.pages.commands import Command, digits, each, on, steps
from core.ui.playing.page import PlayPage
from core.ui.widgets.text_view import Piece, line
from core.ui.widgets.theme import seat_badge
from kwan_tui.rules.actions import HandBack, Pass, TakeDie
from kwan_tui.rules.calling import check_head_start, take_die
from kwan_tui.rules.model import Reviewing, View
from kwan_tui.screens.hearing import HearingScene
from kwan_tui.screens.round import RoundScene
from kwan_tui.widgets.dice import DICE, POSITION_NAMES

LONGEST_BUZZ = 10.0
ACROSS = DICE // 2


class AloudScene(RoundScene):
    """The sand stands still from the buzz to the pick, so that a word said in time never loses to slow fingers."""

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._speaker: int | None = None
        self._cursor: int | None = None
        self._ending = False  # until it is confirmed
        self._tick, self._lapses_at = page.app.reminder(), 0.0

    def finish(self) -> None:
        super().finish()
        self._release()

    def covered(self) -> None:
        self._release()

    def lit_die(self) -> int | None:
        return self._cursor

    def entry(self) -> Piece:
        if self._speaker is not None:
            name = (f" {self.names[self._speaker]} ", seat_badge(self._speaker))
            return line(
                name,
                " ",
                (_("Say your word, and pick its die!"), "bold"),
                " ",
                ("●" * math.ceil(self._seconds_left), "$gold"),
            )
        return (_("Got a word? Press your number!"), "$muted") if self.sitting.seats else ""

    def prompt(self) -> Piece:
        return (_("Has nobody another word? Enter ends the round."), "bold $gold") if self._ending else super().prompt()

    def commands(self) -> Sequence[Command]:
        if not self.sitting.seats:
            return ()
        if self._speaker is not None:
            return self._picking(self._speaker)
        buzz = digits(self.sitting.seats, _("I have one"), self._buzz)
        if self._ending:
            return [on("enter", _("end the round"), self._end), buzz]
        hand_back = [on("backspace", _("hand back"), self._hand_back)] * bool(self.phase.round.calls)
        return [buzz, *hand_back, on("0", _("end"), lambda: setattr(self, "_ending", True))]

    def _picking(self, seat: int) -> list[Command]:
        round, take = self.phase.round, functools.partial(self._take, seat)
        dice = sorted(range(DICE), key=lambda die: not round.taken_by(die))  # of two with one letter, the free one
        by_letter = {on_latin_layout(round.faces[die].letter): functools.partial(take, die) for die in dice}
        return [
            Command(by_letter, _("Its letter"), _("picks it")),
            each((f"die {die}" for die in range(DICE)), take),
            each(("left", "up", "down", "right"), self._move, "←↑↓→", _("and Enter")),
            on("enter", "", lambda: self._move(0) if self._cursor is None else take(self._cursor)),
        ]

    def escape(self) -> Command | None:
        return on("escape", _("cancel"), self._release) if self._ending or self._speaker is not None else None

    def unheeded(self, key: str) -> None:
        if key.startswith("die ") or (len(key) == 1 and key.isalpha()):
            if self._speaker is None:
                raise Refusal(N_("Press your number first, then pick the die."))
            self._give_time()  # a child may be hunting for the key
            raise Refusal(N_("No die shows {letter}."), letter=key.upper())

    def _buzz(self, seat: int) -> None:
        check_head_start(self.view, seat, self.phase.hourglass, self.table.now)
        self._speaker, self._ending = seat, False
        self.sitting.hold(self)
        self.table.set_typing(seat, True)
        self._give_time()

    @property
    def _seconds_left(self) -> float:
        return self._lapses_at - self.page.app.clock.time()

    def _give_time(self) -> None:
        self._lapses_at = self.page.app.clock.time() + LONGEST_BUZZ
        self._tick.set(1.001, self._ticked)

    def _ticked(self) -> None:
        if (left := self._seconds_left) > 0:
            self._tick.set(left % 1 + 0.001, self._ticked)
        elif (seat := self._speaker) is not None:
            self._release()
            self.page.complaint = _(
                "{name}, press {number} again for more time.", name=self.names[seat], number=seat + 1
            )
        self.page.draw_soon()

    def _release(self) -> None:
        speaker, self._speaker, self._cursor, self._ending = self._speaker, None, None, False
        self._tick.cancel()
        if speaker is not None:
            self.table.set_typing(speaker, False)
            self.sitting.release(self)

    def _move(self, arrow: int) -> None:
        """To the next free die that way; at first, to the first."""
        start, step = (-1, 1) if self._cursor is None else (self._cursor, (-1, -ACROSS, ACROSS, 1)[arrow])
        onward = ((start + step * count) % DICE for count in range(1, DICE + 1))
        self._cursor = next(die for die in onward if not self.phase.round.taken_by(die))
        self._give_time()

    def _take(self, seat: int, die: int) -> None:
        take_die(self.phase.round, seat, die, self.view.config)  # a trial: at a refusal, the floor stays theirs
        self._release()
        self.table.act(seat, TakeDie(die))

    def _hand_back(self) -> None:
        self.page.app.guard.new_screen(deaf=0)  # a child may lean on the key
        self.table.act(self.sitting.seats[0], HandBack(len(self.phase.round.calls) - 1))

    def _end(self) -> None:
        self._ending = False
        for seat in set(self.sitting.seats) - self.phase.passed:
            self.table.act(seat, Pass())

    def explain(self) -> str:
        return _(
            "Press your number, say a word whose {place} is on a die, and pick that die: by its letter, with the "
            "arrows, or with a click. If the table does not accept the word, Backspace hands the last die back.",
            place=_(POSITION_NAMES[self.phase.round.position]),
        )

    def how_to_call(self) -> str:
        return _(
            "Press YOUR NUMBER, say a word that fits ANY ONE of the topics, and press the letter that it STARTS with. "
            "Take two dice!"
        )


class HandingBackScene(HearingScene[Reviewing]):
    """The round's last words had no time to be doubted."""

    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._current = len(self.phase.round.calls) - 1

    def draw(self) -> None:
        self.draw_hearing(self._current if self.sitting.seats else None)

    def prompt(self) -> Piece:
        return _("Was every word good? If one was not, hand its die back.")

    def commands(self) -> Sequence[Command]:
        calls, seats = self.phase.round.calls, self.sitting.seats
        if not (seats and calls):
            return ()
        label = _("keep it") if calls[self._current].struck else _("hand back")
        return [
            *([] if self.wrong_word() else self.page.go_on(_("score"))),
            on("backspace", label, lambda: self.table.act(seats[0], HandBack(self._current))),
            steps("up", "down", _("move"), lambda by: self._point_at((self._current + by) % len(calls))),
            each((f"call {index}" for index in range(len(calls))), self._point_at),
        ]

    def _point_at(self, index: int) -> None:
        self._current = index

    def explain(self) -> str:
        return _("The table is the referee. A die that is handed back scores nothing.")

    def lesson_note(self) -> str:
        if call := self.wrong_word():
            name = self.names[call.seat]
            return _(
                "{name} said “{word}”, which fits no topic. Backspace hands the die back!", name=name, word=call.word
            )
        return ""
