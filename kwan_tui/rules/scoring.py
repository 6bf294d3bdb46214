"""Points and totals."""

from collections.abc import Sequence

from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Call, Round, Score

POSITION_BONUS = {Position.FIRST: 0, Position.SECOND: 1, Position.MIDDLE: 1, Position.LAST: 2}
LAST_DIE_BONUS = 3


def worth(round: Round, call: Call) -> int:
    """What a word brings by itself, without the twelfth die's bonus."""
    return round.faces[call.die].points + POSITION_BONUS[round.position] + call.bonus


def score(round: Round, seat: int) -> Score:
    standing = [call for call in round.calls if call.seat == seat and not call.struck]
    took_last = len(round.calls) == len(round.faces) and round.calls[-1] in standing
    return Score(
        dice=tuple(round.faces[call.die].points for call in standing),
        position_bonus=POSITION_BONUS[round.position] * len(standing),
        last_die_bonus=LAST_DIE_BONUS * took_last,
        handicap_bonus=sum(call.bonus for call in standing),
    )


def totals_after(before: Sequence[tuple[int, ...]], scores: Sequence[Score]) -> tuple[tuple[int, ...], ...]:
    standing = before[-1] if before else (0,) * len(scores)
    return *before, tuple(points + each.total for points, each in zip(standing, scores, strict=True))
