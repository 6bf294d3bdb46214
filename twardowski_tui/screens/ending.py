"""The portraits are taken, the hints are turned over, and Twardowski is caught or escapes."""

from collections.abc import Sequence

from core.graphics.canvas import Canvas, banner, in_a_row, sprite
from core.graphics.pixels import Picture, enlarge
from core.i18n import _
from core.ui.pages.commands import Command, digits, on
from core.ui.playing.honours import HONOURS_WIDTH, honour_lines, rematch_offer
from core.ui.playing.page import PlayPage
from core.ui.widgets.bot_face import Mood
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.artwork import finale
from twardowski_tui.rules.actions import TakePortrait
from twardowski_tui.rules.model import Accusing, Over, View, holder
from twardowski_tui.screens.notebook import NotebookScene
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.suspects import AS_TWARDOWSKI, HINT_CARDS, Feature
from twardowski_tui.widgets.cards import gallery, hint_card, portrait

SECONDS_A_HINT = 1.1
FINALE_FRAMES = 4
FINALE_SECONDS = 4.0
DOUBLED_FINALE = (144, 44)


def _holders(phase: Accusing | Over, names: Sequence[str]) -> dict[int, tuple[int, str]]:
    seats = (holder(phase, place, len(names)) for place in range(len(phase.portraits)))
    return {taken: (seat, names[seat]) for taken, seat in zip(phase.portraits, seats, strict=True)}


class AccusingScene(NotebookScene[Accusing]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self.owner = next(iter(self.with_notebooks([self._next] * self.plays(self._next))), None)

    @property
    def _next(self) -> int:
        return holder(self.phase, len(self.phase.portraits), len(self.names))

    def draw(self) -> None:
        if self.curtained:
            self.draw_curtain()
        else:
            cards = self.portraits(held=_holders(self.phase, self.names))
            self.show_cards(gallery(cards, gap=self.gap), *self.reminders())

    def prompt(self) -> Piece:
        accuser, seat = self.phase.accuser, self._next
        suspect = _(self.view.suspects[self.phase.portraits[0]].name)
        accused = self.page.about(
            accuser, _("{name} says: Twardowski is {suspect}!", name=self.names[accuser], suspect=suspect)
        )
        if self.curtained:
            return lines([accused, self.curtain_prompt()])
        if self.plays(seat):
            return lines(
                [accused, self.page.about(seat, _("{name}, take one of the other portraits.", name=self.names[seat]))]
            )
        return lines([accused, self.page.about(seat, _("{name} is taking a portrait…", name=self.names[seat]))])

    def commands(self) -> Sequence[Command]:
        if self.curtained:
            return self.curtain_commands()
        seat = self._next
        free = [each for each in range(len(self.view.suspects)) if each not in self.phase.portraits]
        return (
            [digits(free, _("take"), lambda chosen: self.table.act(seat, TakePortrait(chosen)))]
            if self.plays(seat)
            else []
        )

    def explain(self) -> str:
        return _("Somebody has accused. In turn, the others each take another portrait. Whoever holds Twardowski wins.")

    def lesson_note(self) -> str:
        return self.explain() if self.plays(self._next) and not self.curtained else ""


class RevealScene(InnScene[Over]):
    def __init__(self, page: PlayPage[View]) -> None:
        super().__init__(page)
        self._finale = self._honoured = False
        page.animate_frames(HINT_CARDS, SECONDS_A_HINT)

    @property
    def _turned(self) -> Sequence[Feature]:
        return self.phase.hints[: self.page.animation.frame]

    def draw(self) -> None:
        phase = self.phase
        if self._honoured:
            self._draw_honours()
            return
        if self._finale:
            frame = enlarge(self._frame(self.page.animation.frame), 1 + self.page.has_room(*DOUBLED_FINALE))
            self.show_room(Canvas(frame), "finale", suspects=False)
            return
        held, turned = _holders(phase, self.names), self._turned
        captions = tuple(Feature) if self.page.wide else ()
        suspects = [
            portrait(
                each, n, captions, crossed=each.odd in turned, holder=held.get(n),
                chosen=n == phase.twardowski and len(turned) == HINT_CARDS,
            )
            for n, each in enumerate(self.view.suspects)
        ]  # fmt: skip
        cards = [hint_card(hint if hint in turned else None, card) for card, hint in enumerate(phase.hints)]
        self.show_cards(gallery(suspects, gap=self.gap), in_a_row(cards, self.gap))

    def _frame(self, number: int) -> Picture:
        unmasked = self.view.suspects[self.phase.twardowski]
        name = f"{'escape' if self.phase.winner is None else 'caught'}-{number + 1}"
        return finale(name, f"suspect-{unmasked.odd}", unmasked.coat)

    def _draw_honours(self) -> None:
        phase, wide = self.phase, self.page.wide
        name, ink = (
            (_("Escaped!"), "v") if phase.winner is None else (self.names[phase.winner], SEAT_COLOURS[phase.winner])
        )
        sheet = Canvas.empty(HONOURS_WIDTH, 26 if wide else 12)
        if wide:
            sheet.place(banner(name, ink, HONOURS_WIDTH), 0, 0)
            sheet.put_centred(self._frame(FINALE_FRAMES - 1), 5)
        else:
            sheet.place(portrait(self.view.suspects[phase.twardowski], phase.twardowski, ()), 4, 0)
            sheet.place(banner(name, ink, HONOURS_WIDTH - 18), 18, 3 if phase.winner is None else 7)
            sheet.put(() if phase.winner is None else sprite("trophy")[:14], 39, 0)
        self.show_cards(sheet)
        self.page.add_class("-honours")
        self.page.text("honours").show(lines(honour_lines(self.page)))

    def bot_mood(self) -> tuple[int, Mood]:
        winner = self.phase.winner
        return (winner, Mood.PLEASED) if winner is not None and winner in self.bots else (self.bots[0], Mood.BEATEN)

    def prompt(self) -> Piece:
        phase, suspects = self.phase, self.view.suspects
        if not self._finale and self.page.animation.running:
            if not self._turned:
                return _("The hints are turned over…")
            hint = self._turned[-1]
            cleared = next(_(suspect.name) for suspect in suspects if suspect.odd is hint)
            return _("Twardowski: {hint}. So it is not {suspect}.", hint=_(AS_TWARDOWSKI[hint]), suspect=cleared)
        unmasked = (_("{suspect} is Twardowski!", suspect=_(suspects[phase.twardowski].name)), "bold $gold")
        if phase.winner is None:
            return lines([unmasked, _("Nobody held him, and he escapes to the moon.")])
        won = self.page.about(phase.winner, _("{name} catches him, and wins!", name=self.names[phase.winner]))
        offer = rematch_offer(self.page) if self._honoured else []
        told: list[Piece] = [unmasked, won, *offer]
        return lines(told[-2:])

    def commands(self) -> Sequence[Command]:
        if self.page.animation.running:
            return [on("enter", _("skip"), self.page.animation.skip)]
        if self._honoured:
            return self.page.ending()
        return [on("enter", _("go on"), self._honour if self._finale else self._begin_finale)]

    def _begin_finale(self) -> None:
        self._finale = True
        self.page.animate_frames(FINALE_FRAMES - 1, 0.4)
        self.page.app.guard.new_screen()
        self.reminder.set(FINALE_SECONDS, self._honour)

    def _honour(self) -> None:
        self._honoured = True
        self.reminder.cancel()
        self.page.app.guard.new_screen()
        self.page.draw_soon()

    def explain(self) -> str:
        return _("Each hint clears one nobleman. The one who is left is Twardowski.")

    def lesson_note(self) -> str:
        told = _("Well caught! In a real game all cards start face down, and you must remember your hints.")
        return told if self.ends_lesson() else ""

    def ends_lesson(self) -> bool:
        return self._honoured
