"""Choosing a hint card and reading it: openly on one's own screen, and in secret on a shared one."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Generic, TypeVar

from core.deck import shuffled
from core.graphics.canvas import Canvas, banner, in_a_row
from core.i18n import N_, Refusal, _
from core.ui.pages.commands import Command, digits, on
from core.ui.widgets.text_view import Piece, lines
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.rules.actions import LookAt, PutBack
from twardowski_tui.rules.model import OPEN_IN_A_LESSON, PickingCard, Reading, View
from twardowski_tui.screens.scene import InnScene
from twardowski_tui.suspects import AS_TWARDOWSKI, HINT_CARDS, WHOM_IT_CLEARS, Feature
from twardowski_tui.widgets.cards import gallery, secret_key

AtCards = TypeVar("AtCards", PickingCard, Reading)
# Never the table's generator: whoever knows the seed could undo the code.
SECRET_RNG: Random = SystemRandom()


def coded_order(hint: Feature, place: int, rng: Random) -> list[Feature]:
    """All six hints, with the true one at the reader's secret place. To anybody else it is a plain shuffle."""
    others = list(shuffled([feature for feature in Feature if feature is not hint], rng).cards)
    return [*others[:place], hint, *others[place:]]


class CardsScene(InnScene[AtCards], Generic[AtCards]):
    _captions = False

    def show_under_suspects(self, cards: Sequence[Canvas]) -> None:
        """At 80x23 the suspects' captions and the cards take turns."""
        row = in_a_row(list(cards), self.gap)
        if self.page.wide:
            self.show_cards(gallery(self.portraits(chosen=self.last_suspect), gap=self.gap), row)
        elif self._captions:
            self.show_cards(gallery(self.portraits(), gap=self.gap).clickable("tab"))
        elif (last := self.last_suspect) is not None:
            self.show_cards(gallery(self.portraits((), chosen=last), gap=self.gap), row)
        else:
            self.show_cards(gallery(self.portraits(()), gap=self.gap).clickable("tab"), row)

    def show_hints(self, hints: Sequence[Feature | None]) -> None:
        cards = self.hint_cards(hints)
        if isinstance(self.phase, PickingCard):
            cards = [card.clickable(str(n)) for n, card in enumerate(cards, 1)]
        self.show_under_suspects(cards)

    @property
    def last_suspect(self) -> int | None:
        """The one whom the reader's notebook leaves. A lesson teaches the usual way to accuse."""
        reading = isinstance(self.phase, Reading) and self.reader() == self.phase.reader
        if self.sitting.teaching or not reading or not all(hints := self.hints):
            return None
        return next(number for number, suspect in enumerate(self.view.suspects) if suspect.odd not in hints)

    def accuse_him(self) -> list[Command]:
        """So that a child can point at the face that is left, and need not find it again."""

        def point(portrait: int) -> None:
            self.page.pointed_at = self.phase.reader, portrait
            self.table.act(self.phase.reader, PutBack())

        return [] if (last := self.last_suspect) is None else [digits([last], _("accuse"), point)]

    def captions(self) -> list[Command]:
        label = _("cards") if self._captions else _("captions")
        return [] if self.page.wide else [on("tab", label, lambda: setattr(self, "_captions", not self._captions))]

    def told(self, hint: Feature) -> Piece:
        cleared = next(_(suspect.name) for suspect in self.view.suspects if suspect.odd is hint)
        so = _("So it is not {suspect}!", suspect=cleared) if self.crosses_out else _(WHOM_IT_CLEARS[hint])
        if (last := self.last_suspect) is not None:
            so = _("Only {suspect} is left! Press {number}.", suspect=_(self.view.suspects[last].name), number=last + 1)
        return lines([(_("Twardowski: {hint}.", hint=_(AS_TWARDOWSKI[hint])), "bold $gold"), so])

    def lesson_note(self) -> str:
        return ""

    def put_back(self) -> Command:
        reader = self.phase.reader
        return on("enter", _("I will remember"), lambda: self.table.act(reader, PutBack()))

    def explain(self) -> str:
        return _(
            "The winner of the turn looks at one of the five hint cards. It says what Twardowski looks like, so one "
            "nobleman cannot be him. The names under a card show who has looked at it."
        )


class PickingScene(CardsScene[PickingCard]):
    _warned: int | None = None  # of this card

    def draw(self) -> None:
        self.show_hints(self.view.hints)

    def prompt(self) -> Piece:
        reader = self.phase.reader
        name = self.names[reader]
        if self.plays(reader) and self.view.second_card:
            return self.page.about(reader, _("A double hint! {name}, look at one more card.", name=name))
        if self.plays(reader):
            return self.page.about(reader, _("{name}, which hint card will you look at?", name=name))
        return self.page.about(reader, _("{name} is choosing a hint card…", name=name))

    def commands(self) -> Sequence[Command]:
        reader = self.phase.reader
        if not self.plays(reader):
            return self.captions()

        def look(card: int) -> None:
            config, looked = self.view.config, self.view.looked[reader]
            needless = config.has_notebook(reader) and card in looked and len(looked) < HINT_CARDS
            if needless and self._warned != card and not (self.sitting.shared and config.coded):
                self._warned = card
                raise Refusal(N_("That card is in your notebook already. Choose a new one!"))
            self.table.act(reader, LookAt(card))

        unseen = next((card for card in range(HINT_CARDS) if card not in self.view.looked[reader]), 0)
        return [
            digits(range(HINT_CARDS), _("card"), look),
            on("enter", _("next unseen"), lambda: look(unseen)),
            *self.captions(),
        ]

    def lesson_note(self) -> str:
        reader = self.phase.reader
        if not self.plays(reader) or len(self.view.looked[reader]) > OPEN_IN_A_LESSON:
            return ""
        return _(
            "One of these six is Twardowski, and each hint crosses one out. For this lesson three lie open. "
            "{name} has won another: press 4!",
            name=self.names[reader],
        )


class ReadingScene(CardsScene[Reading]):
    """On one's own screen, or while somebody else reads."""

    def draw(self) -> None:
        self.show_hints(self.view.hints)

    def prompt(self) -> Piece:
        reader, card = self.phase.reader, self.phase.card
        if self.plays(reader) and (hint := self.view.hints[card]):
            return self.told(hint)
        return self.page.about(
            reader, _("{name} is looking at card {number}…", name=self.names[reader], number=card + 1)
        )

    def commands(self) -> Sequence[Command]:
        reading = [*self.accuse_him(), self.put_back()] if self.plays(self.phase.reader) else []
        return [*reading, *self.captions()]


class SecretScene(CardsScene[Reading]):
    """A shared screen borrows the reader's view, and shows from it only what the way of keeping secrets allows."""

    def secret(self) -> Feature:
        view: View = self.table.view(self.phase.reader)
        hint = view.hints[self.phase.card]
        if hint is None:
            raise LookupError("the reader's view lacks the card being read")
        return hint


class LookAwayScene(SecretScene):
    _shown = False

    def reader(self) -> int | None:
        return self.phase.reader if self._shown else None

    def finish(self) -> None:
        super().finish()
        self.page.ring()  # look back now

    def draw(self) -> None:
        if self._shown:
            self.show_hints(self.hints)
        else:
            self.show_mask(self.phase.reader)

    def prompt(self) -> Piece:
        return self.told(self.secret()) if self._shown else self.look_away(self.phase.reader)

    def commands(self) -> Sequence[Command]:
        if self._shown:
            return [*self.accuse_him(), self.put_back(), on(" ", _("hide"), self._toggle), *self.captions()]
        return [on(" ", _("show the card"), self._toggle), on("enter", "", self._toggle)]

    def _toggle(self) -> None:
        self._shown = not self._shown
        self.page.app.guard.new_screen(deaf=0)

    def covered(self) -> None:
        self._shown = False


class CodedScene(SecretScene):
    """The six hints never share the screen with the six suspects, whose captions they would seem to be."""

    _order: Sequence[Feature] = ()

    def draw(self) -> None:
        if self._captions:
            self.show_cards(gallery(self.portraits(), gap=self.gap).clickable("tab"))
            return
        reader = self.phase.reader
        hints: Sequence[Feature | None] = self._order or (None,) * len(Feature)
        keys = gallery([secret_key(place, hint) for place, hint in enumerate(hints)], gap=self.gap + 2, rows=2)
        self.show_cards(*([banner(self.names[reader], SEAT_COLOURS[reader], 76)] if self.page.wide else []), keys)

    def captions(self) -> list[Command]:
        label = _("cards") if self._captions else _("suspects")
        return [on("tab", label, lambda: setattr(self, "_captions", not self._captions))]

    def prompt(self) -> Piece:
        reader = self.phase.reader
        name = self.names[reader]
        if self._order:
            told = _("{name}, your hint is the card at your secret number.", name=name)
            why = _("Five are decoys. Vary your number: a favourite one gives you away.")
        else:
            told = _("{name}, think of a fresh secret number from 1 to 6, and press it.", name=name)
            why = _("It is never shown. Six hints will appear, with the true one at your number.")
        return lines([self.page.about(reader, told), (why, "$muted")])

    def commands(self) -> Sequence[Command]:
        if self._order:
            return [self.put_back(), *self.captions()]
        return [digits(range(len(Feature)), _("secret number"), self._encode), *self.captions()]

    def _encode(self, place: int) -> None:
        self._order = coded_order(self.secret(), place, SECRET_RNG)
        self._captions = False

    def explain(self) -> str:
        return _(
            "The reader presses a secret number from 1 to 6. All six hints then appear in a random order, with the "
            "true one at that number. Take a new number each time, or the others may work it out."
        )
