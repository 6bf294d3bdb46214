"""What a handicap gives. Both parts are earned by calling words, so the helped player still plays."""

from collections.abc import Sequence

DIE_BONUS = (0, 1, 2, 3, 5, 8)  # by steps of help
SECONDS_A_STEP = 2  # in a round of a minute or more


def head_start(steps: int, seconds: int) -> float:
    return steps * SECONDS_A_STEP * min(1, seconds / 60)


def wait_of(seat: int, handicaps: Sequence[int], seconds: int) -> float:
    """How long after the roll this seat must leave the dice to those with more help."""
    return head_start(max(handicaps) - handicaps[seat], seconds) if handicaps else 0.0
