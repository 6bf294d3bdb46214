"""The page of a game of Kwan."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from textual.widget import Widget

from core.i18n import _
from core.ui.play import PlayPage
from core.ui.scene import Scene
from kwan_tui.rules.model import Challenged, Gathering, Naming, Over, Racing, Reviewing, Scored, View, Voting
from kwan_tui.screens.racing import RacingScene
from kwan_tui.screens.results import ScoreScene, WinnerScene
from kwan_tui.screens.review import ChallengeScene, ReviewScene, VoteScene
from kwan_tui.screens.waiting import GatheringScene, NamingScene
from kwan_tui.widgets.board import Board
from kwan_tui.widgets.sheet import Sheet

_SCENES: dict[type, Callable[[PlayPage[View]], Scene[View, Any]]] = {
    Gathering: GatheringScene,
    Naming: NamingScene,
    Racing: RacingScene,
    Reviewing: ReviewScene,
    Challenged: ChallengeScene,
    Voting: VoteScene,
    Scored: ScoreScene,
    Over: WinnerScene,
}


class KwanPage(PlayPage[View]):
    CSS_PATH = "kwan.tcss"

    def scenery(self) -> Iterable[Widget]:
        return Board(), Sheet()

    def stage(self) -> Hashable:
        phase = self.view.phase
        # On a shared screen each voter in turn gets the same two keys.
        votes = len(phase.votes) if isinstance(phase, Voting) and self.sitting.shared else 0
        return _SCENES[type(phase)], self.view.round_number, votes

    def next_scene(self) -> Scene[View, Any]:
        return _SCENES[type(self.view.phase)](self)

    def progress(self) -> str:
        return _("Round {number}", number=self.view.round_number)
