"""The page of a game of Pan Twardowski."""

from collections.abc import Hashable, Iterable
from typing import Any

from textual.widget import Widget

from core.i18n import _, localised
from core.ui.playing.scene import Scene
from core.ui.widgets.box import Box
from core.ui.widgets.canvas_view import CanvasView
from core.ui.widgets.text_view import TextView
from twardowski_tui.rules.model import (
    Accusing,
    Choosing,
    Counting,
    Over,
    PickingCard,
    Reading,
    Seeking,
    Showing,
    Studying,
    Unmasking,
    View,
)
from twardowski_tui.screens.buzzing import BuzzingScene
from twardowski_tui.screens.ending import AccusingScene, RevealScene
from twardowski_tui.screens.flipping import BlindChoiceScene, CountingScene, MaskedScene, OpenChoiceScene
from twardowski_tui.screens.hints import CodedScene, LookAwayScene, PickingScene, ReadingScene
from twardowski_tui.screens.scene import InnPage
from twardowski_tui.screens.seeking import SeekingScene
from twardowski_tui.screens.showing import ShowingScene
from twardowski_tui.screens.studying import StudyScene
from twardowski_tui.widgets.inn import InnView


class TwardowskiPage(InnPage):
    CSS_PATH = "twardowski.tcss"
    scenes = {
        Studying: StudyScene,
        Choosing: MaskedScene,
        Counting: CountingScene,
        Unmasking: SeekingScene,
        Seeking: SeekingScene,
        Showing: ShowingScene,
        PickingCard: PickingScene,
        Reading: ReadingScene,
        Accusing: AccusingScene,
        Over: RevealScene,
    }

    def scenery(self) -> Iterable[Widget]:
        beside = Box(TextView("panel", real_text=True), CanvasView("face"), id="beside")
        yield Box(InnView(), beside, CanvasView("suspects"), id="room")
        yield CanvasView("cards")
        yield TextView("honours", real_text=True)

    def stage(self) -> Hashable:
        phase = self.view.phase
        return super().stage(), self.view.turn, len(phase.portraits) if isinstance(phase, Accusing) else 0

    def next_scene(self) -> Scene[View, Any]:
        view, seats, shared = self.view, self.sitting.seats, self.sitting.shared
        match view.phase:
            case Choosing() if view.changer in seats:
                return BlindChoiceScene(self) if shared else OpenChoiceScene(self)
            case Unmasking() | Seeking() if len(set(seats) - {view.changer}) > 1:
                return BuzzingScene(self)
            case Reading(reader) if shared and reader in seats:
                return CodedScene(self) if view.config.coded else LookAwayScene(self)
        return super().next_scene()

    def progress(self) -> str:
        return f"{localised(self.view.config.room)} · {_('Turn {number}', number=self.view.turn)}"
