"""The page of a game of Kwan."""

from collections.abc import Hashable, Iterable
from typing import Any

from textual.widget import Widget

from core.i18n import _
from core.ui.playing.page import PlayPage
from core.ui.playing.scene import Scene
from kwan_tui.rules.model import Challenged, Counting, Gathering, Naming, Over, Racing, Reviewing, Scored, View, Voting
from kwan_tui.screens.aloud import AloudScene, HandingBackScene
from kwan_tui.screens.counting import CountingScene
from kwan_tui.screens.dispute import ChallengeScene, VoteScene
from kwan_tui.screens.instructions import variant_rules
from kwan_tui.screens.racing import RacingScene
from kwan_tui.screens.results import ScoreScene, WinnerScene
from kwan_tui.screens.review import ReviewScene
from kwan_tui.screens.waiting import GatheringScene, NamingScene
from kwan_tui.widgets.board import Board
from kwan_tui.widgets.sheet import Sheet


class KwanPage(PlayPage[View]):
    CSS_PATH = "kwan.tcss"
    keeps_title = True
    scenes = {
        Gathering: GatheringScene,
        Naming: NamingScene,
        Counting: CountingScene,
        Racing: RacingScene,
        Reviewing: ReviewScene,
        Challenged: ChallengeScene,
        Voting: VoteScene,
        Scored: ScoreScene,
        Over: WinnerScene,
    }

    def scenery(self) -> Iterable[Widget]:
        return Board(), Sheet()

    def stage(self) -> Hashable:
        phase = self.view.phase
        # On a shared screen each voter in turn gets the same two keys.
        votes = len(phase.votes) if isinstance(phase, Voting) and self.sitting.shared else 0
        return super().stage(), self.view.round_number, votes

    def next_scene(self) -> Scene[View, Any]:
        match self.view.phase:
            case Racing() if self.view.config.aloud:
                return AloudScene(self)
            case Reviewing() if self.view.config.aloud:
                return HandingBackScene(self)
        return super().next_scene()

    def how_to_play(self) -> str:
        return variant_rules(self.view.config, shared=self.sitting.shared) or super().how_to_play()

    def progress(self) -> str:
        return _("Round {number}", number=self.view.round_number)
