"""What is said of a finished game: best words, awards, and how a puzzle went."""

import itertools

from core.game import Award, Feat, Outcome, best_at
from core.i18n import _, ngettext
from kwan_tui.rules.model import Call, Round, State
from kwan_tui.rules.scoring import worth


def _standing_calls(state: State) -> list[tuple[Round, Call]]:
    return [(each.round, call) for each in state.played for call in each.round.calls if not call.struck]


def best_words(state: State) -> tuple[Feat, ...]:
    """Each seat's most valuable word, without any handicap; the longer one among equals."""
    feats = []
    for round, call in _standing_calls(state):
        if word := call.counted or call.word:
            points = worth(round, call) - call.bonus
            feats.append(Feat(call.seat, points + len(word) / 100, f"{word} +{points}"))
    return tuple({feat.seat: feat for feat in sorted(feats, key=lambda feat: feat.merit)}.values())


def _dice(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def awards(state: State) -> list[Award]:
    seats, calls = range(state.config.seats), _standing_calls(state)
    own = {seat: mine for seat in seats if (mine := [(round, call) for round, call in calls if call.seat == seat])}
    dice = {seat: len(mine) for seat, mine in own.items()}
    longest = {seat: max((call.counted or call.word for _round, call in mine), key=len) for seat, mine in own.items()}
    first = {seat: sum(call is round.calls[0] for round, call in mine) for seat, mine in own.items()}
    rare = {seat: max(mine, key=lambda each: each[0].faces[each[1].die].points) for seat, mine in own.items()}
    faces = {seat: round.faces[call.die] for seat, (round, call) in rare.items()}
    best_round = {seat: max(scored.scores[seat].total for scored in state.played) for seat in own}
    return [
        *best_at(_("Most dice"), dice, lambda seat: _dice(dice[seat])),
        *best_at(_("Longest word"), {seat: len(word) for seat, word in longest.items() if word}, longest.__getitem__),
        *best_at(
            _("Quickest off the mark"),
            {seat: count for seat, count in first.items() if count},
            lambda seat: ngettext("{count} round", "{count} rounds", first[seat]),
        ),
        *best_at(_("Biggest round"), best_round, lambda seat: _points(best_round[seat])),
        *best_at(_("Hardest letter"), {seat: faces[seat].points for seat in own}, lambda s: faces[s].letter.upper()),
        *(Award(seat, _("Word finder"), _dice(count)) for seat, count in dice.items()),
    ]


def outcome(state: State) -> Outcome:
    (points,), taken = state.totals[-1], sum(len(scored.scores[0].dice) for scored in state.played)
    rolled = sum(len(scored.round.faces) for scored in state.played)
    missed = (
        (" · ".join(scored.round.topics), "  " + ", ".join(tip.word for tip in scored.tips))
        for scored in state.played
        if scored.tips
    )
    shared = _("{points}, dice {dice}", points=_points(points), dice=f"{taken}/{rolled}")
    return Outcome(str(points), shared, tuple(itertools.chain(*missed)))
