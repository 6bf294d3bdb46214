"""What is said of a finished game: fastest spots, awards, and how a puzzle went."""

from collections import Counter

from core.game import Award, Feat, Outcome, best_at
from core.i18n import _, localised, ngettext
from twardowski_tui.rules.model import QUICKEST_SPOT, Guess, Over, Showing, State
from twardowski_tui.tiles import changed_phrases


def spot(turn: Showing) -> Guess | None:
    """The right guess, if there was one."""
    return next((guess for guess in turn.guesses if guess.tile == turn.tile), None)


def fastest_spots(state: State) -> tuple[Feat, ...]:
    spots = [guess for guess in map(spot, state.turns) if guess and guess.seconds >= QUICKEST_SPOT]
    fastest = {guess.seat: guess.seconds for guess in sorted(spots, key=lambda guess: -guess.seconds)}
    return tuple(Feat(seat, -seconds, f"{seconds:.1f} s") for seat, seconds in fastest.items())


def _hints(count: int) -> str:
    return ngettext("{count} hint won", "{count} hints won", count)


def awards(state: State) -> list[Award]:
    found = Counter(turn.reader for turn in state.turns if spot(turn))
    hidden = Counter(turn.reader for turn in state.turns if not spot(turn))
    quickest = {feat.seat: feat.merit for feat in fastest_spots(state)}
    accusers = [state.phase.accuser] if isinstance(state.phase, Over) else []
    return [
        *best_at(
            _("Sharpest eye"),
            found,
            lambda seat: ngettext("{count} change found", "{count} changes found", found[seat]),
        ),
        *best_at(_("Best hider"), hidden, lambda seat: _hints(hidden[seat])),
        *best_at(_("Quickest eye"), quickest, lambda seat: f"{-quickest[seat]:.1f} {_('s')}"),
        *(Award(seat, _("Boldest accuser")) for seat in accusers),
        *(Award(seat, _("Hint hunter"), _hints(count)) for seat, count in (found + hidden).items()),
    ]


def outcome(state: State) -> Outcome:
    spots = [spot(turn) for turn in state.turns]
    score, seconds = f"{sum(map(bool, spots))}/{len(spots)}", sum(guess.seconds for guess in spots if guess)
    marks = "".join("■" if guess else "□" for guess in spots)
    missed = (
        "{}. {} → {}".format(number, *map(localised, changed_phrases(turn.before, turn.after)))
        for number, turn in enumerate(state.turns, 1)
        if not spot(turn)
    )
    return Outcome(score, f"{marks} {score}" + f", {seconds:.0f} {_('s')}" * bool(seconds), tuple(missed))
