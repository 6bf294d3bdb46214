"""The course of a game of Pan Twardowski, from the deal to the reveal."""

import typing
from random import Random

from msgspec.structs import replace

from core.game import Feat, Moment, Rules, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.timer import Hourglass
from twardowski_tui.rules import events as ev
from twardowski_tui.rules.actions import Action, Flip, LookAt, Point, PutBack, TakePortrait
from twardowski_tui.rules.dealing import deal
from twardowski_tui.rules.model import (
    COUNT_SECONDS,
    QUICKEST_SPOT,
    Accusing,
    Choosing,
    Counting,
    Guess,
    Over,
    Phase,
    PickingCard,
    Reading,
    Seeking,
    Showing,
    State,
    Studying,
    Unmasking,
    View,
    holder,
)

LONGEST_UNMASKING = 3.0  # the search does not wait longer for a slow screen


class TwardowskiRules(Rules[State, View, Action, ev.Event]):
    event_types = typing.get_args(ev.Event)

    def deal(self, setup: Setup, rng: Random) -> ev.Dealt:
        return deal(setup, rng)

    def begin(self, dealt: ev.Dealt) -> State:
        looked = (frozenset[int](),) * dealt.config.seats
        return State(dealt.config, dealt.suspects, dealt.hints, dealt.tiles, dealt.changer, looked)

    def decide(self, state: State, seat: int, action: Action, moment: Moment) -> list[ev.Event]:
        match state.phase, action:
            case Choosing(), Flip(tile) if seat == state.changer and 0 <= tile < len(state.tiles):
                return [ev.Flipped(tile, Hourglass(moment.now, COUNT_SECONDS))]
            case Unmasking(), Point():  # a quick eye need not wait for the slowest screen
                began = _search_began(state, moment)
                return [began, *self.decide(self.apply(state, began), seat, action, moment)]
            case Seeking() as phase, Point(tile, seconds) if tile is None or 0 <= tile < len(state.tiles):
                if seat == state.changer:
                    raise Refusal(N_("The changer does not point."))
                if not phase.may_guess(seat):
                    raise Refusal(N_("Each player may point at one tile only."))
                if tile is not None and any(guess.tile == tile for guess in phase.guesses):
                    raise Refusal(N_("That tile has been tried. Pick another."))
                return [
                    ev.Guessed(Guess(seat, tile, max(0.0, moment.made - phase.since) if seconds is None else seconds))
                ]
            case Showing(), Point():
                raise Refusal(N_("Too late: the search is over."))
            case PickingCard(reader), LookAt(card) if seat == reader and 0 <= card < len(state.hints):
                return [ev.CardLifted(card)]
            case Reading(reader), PutBack() if seat == reader:
                return [ev.TurnPassed()]
            case Studying(), TakePortrait(portrait) if 0 <= portrait < len(state.suspects):
                return [ev.PortraitTaken(seat, portrait)]
            case Accusing(_, taken) as accusing, TakePortrait(portrait) if 0 <= portrait < len(state.suspects):
                if seat != holder(accusing, len(taken), state.config.seats):
                    raise Refusal(N_("It is not your turn to take a portrait."))
                if portrait in taken:
                    raise Refusal(N_("That portrait is taken."))
                return [ev.PortraitTaken(seat, portrait)]
        raise Refusal(N_("That cannot be done now."))

    def advance(self, state: State, moment: Moment) -> list[ev.Event]:
        match state.phase:
            case Studying() if moment.all_ready:
                return [ev.MasksOn()]
            case Counting(hourglass) if hourglass.empty(moment.now):
                return [ev.MasksOff(Hourglass(moment.now, LONGEST_UNMASKING))]
            case Unmasking(hourglass) if moment.all_ready or hourglass.empty(moment.now):
                return [_search_began(state, moment)]
            case Seeking(_, sand, guesses):
                if guesses and guesses[-1].tile == state.flipped:
                    return [ev.HintWon(guesses[-1].seat)]
                if len(guesses) == state.config.seats - 1 or (sand and sand.empty(moment.now)):
                    return [ev.HintWon(state.changer)]
            case Showing() if moment.all_ready:
                return [ev.CardsOffered()]
            case Accusing(_, taken) as phase if len(taken) == state.config.seats:
                twardowski = next(n for n, suspect in enumerate(state.suspects) if suspect.odd not in state.hints)
                winner = holder(phase, taken.index(twardowski), len(taken)) if twardowski in taken else None
                return [ev.Revealed(twardowski, winner)]
        return []

    def apply(self, state: State, event: ev.Event) -> State:
        match state.phase, event:
            case Choosing(), ev.Flipped(tile, hourglass):
                up, down = state.tiles[tile]
                tiles = (*state.tiles[:tile], (down, up), *state.tiles[tile + 1 :])
                return replace(state, tiles=tiles, flipped=tile, phase=Counting(hourglass))
            case Seeking(guesses=guesses), ev.HintWon(reader) if state.flipped is not None:
                after, before = state.tiles[state.flipped]
                showing = Showing(state.flipped, before, after, guesses, reader)
                return replace(state, flipped=None, phase=showing, turns=(*state.turns, showing))
            case PickingCard(reader), ev.CardLifted(card):
                looked = tuple(seen | {card} if seat == reader else seen for seat, seen in enumerate(state.looked))
                return replace(state, looked=looked, phase=Reading(reader, card))
            case Reading(), ev.TurnPassed():
                return replace(state, changer=(state.changer + 1) % state.config.seats, phase=Studying())
            case Accusing(accuser, taken), ev.Revealed(twardowski, winner):
                return replace(state, phase=Over(accuser, taken, state.hints, twardowski, winner))
        return replace(state, phase=_next_phase(state.phase, event))

    def view(self, state: State, seat: int | None) -> View:
        phase = state.phase
        is_changer = seat == state.changer
        masked = isinstance(phase, Choosing | Counting) and not is_changer
        readable: set[int] = set()
        if isinstance(phase, Reading) and seat == phase.reader:
            readable.add(phase.card)
        if state.config.notebook and seat is not None:
            readable |= state.looked[seat]
        return View(
            config=state.config,
            suspects=state.suspects,
            changer=state.changer,
            looked=state.looked,
            phase=phase,
            turn=len(state.turns) + (not isinstance(phase, Showing | PickingCard | Reading)),
            inn=None if masked else tuple(up for up, _ in state.tiles),
            flipped=state.flipped if is_changer else None,
            hints=tuple(hint if card in readable else None for card, hint in enumerate(state.hints)),
            backs=tuple(down for _, down in state.tiles) if is_changer and isinstance(phase, Choosing) else (),
            has_large=bool(state.tiles[0][0].large),
        )

    def hourglass(self, state: State) -> Hourglass | None:
        return state.phase.hourglass if isinstance(state.phase, Counting | Unmasking | Seeking) else None

    def races(self, state: State, action: Action) -> bool:
        return isinstance(action, Point)

    def spoils(self, state: State) -> bool:
        return state.flipped is not None

    def summary(self, state: State) -> Summary:
        readers = [turn.reader for turn in state.turns]
        totals = tuple(
            tuple(readers[: turn + 1].count(seat) for seat in range(state.config.seats)) for turn in range(len(readers))
        )
        if not isinstance(state.phase, Over):
            return Summary(totals)
        spots = [guess for turn in state.turns for guess in turn.guesses if guess.tile == turn.tile]
        spots = [guess for guess in spots if guess.seconds >= QUICKEST_SPOT]
        fastest = {guess.seat: guess.seconds for guess in sorted(spots, key=lambda guess: -guess.seconds)}
        feats = tuple(Feat(seat, -seconds, f"{seconds:.1f} s") for seat, seconds in fastest.items())
        return Summary(totals, finished=True, winner=state.phase.winner, feats=feats)


def _search_began(state: State, moment: Moment) -> ev.SearchBegan:
    seconds = state.config.seconds_for(state.changer)
    return ev.SearchBegan(moment.now, Hourglass(moment.now, seconds) if seconds else None)


def _next_phase(phase: Phase, event: ev.Event) -> Phase:
    match phase, event:
        case Studying(), ev.MasksOn():
            return Choosing()
        case Counting(), ev.MasksOff(hourglass):
            return Unmasking(hourglass)
        case Unmasking(), ev.SearchBegan(since, sand):
            return Seeking(since, sand)
        case Seeking(since, sand, guesses), ev.Guessed(guess):
            return Seeking(since, sand, (*guesses, guess))
        case Showing(reader=reader), ev.CardsOffered():
            return PickingCard(reader)
        case Studying(), ev.PortraitTaken(seat, portrait):
            return Accusing(seat, (portrait,))
        case Accusing(accuser, taken), ev.PortraitTaken(_, portrait):
            return Accusing(accuser, (*taken, portrait))
    raise ValueError(f"{type(event).__name__} cannot follow {type(phase).__name__}")
