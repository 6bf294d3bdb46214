"""The course of a game of Pan Twardowski, from the deal to the reveal."""

import typing
from random import Random

from msgspec.structs import replace

from core.deck import shuffled
from core.game import Award, Moment, Outcome, Rules, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.timer import Hourglass
from twardowski_tui.rules import events as ev
from twardowski_tui.rules import honours
from twardowski_tui.rules.actions import Action, Flip, LookAt, Point, PutBack, TakePortrait
from twardowski_tui.rules.dealing import deal
from twardowski_tui.rules.model import (
    COUNT_SECONDS,
    OPEN_IN_A_LESSON,
    Accusing,
    Choosing,
    Config,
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
    check_head_start,
    holder,
)

LONGEST_UNMASKING = 3.0  # the search does not wait longer for a slow screen


class TwardowskiRules(Rules[State, View, Action, ev.Event]):
    event_types = typing.get_args(ev.Event)

    def deal(self, setup: Setup, rng: Random) -> ev.Dealt:
        return deal(setup, rng)

    def begin(self, dealt: ev.Dealt) -> State:
        looked = (_open_cards(dealt.config),) * dealt.config.seats
        return State(dealt.config, dealt.suspects, dealt.hints, dealt.tiles, dealt.changer, looked, puzzle=dealt.puzzle)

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
                if tile is not None:
                    check_head_start(state.config, phase, seat, state.changer, moment.now)
                return [
                    ev.Guessed(Guess(seat, tile, max(0.0, moment.made - phase.since) if seconds is None else seconds))
                ]
            case Showing(), Point():
                raise Refusal(N_("Too late: the search is over."))
            case PickingCard(reader), LookAt(card) if seat == reader and 0 <= card < len(state.hints):
                return [ev.CardLifted(card)]
            case Reading(reader), PutBack() if seat == reader:
                return [ev.SecondCardOffered() if _earns_a_second_card(state, seat) else ev.TurnPassed()]
            case Studying(), TakePortrait(portrait) if 0 <= portrait < len(state.suspects) and not state.puzzle:
                if state.config.guided and len(state.looked[seat]) < len(state.hints):
                    raise Refusal(N_("Not yet! In this lesson, accuse when you have seen all five hints."))
                if state.config.guided and state.suspects[portrait].odd in state.hints:
                    raise Refusal(N_("One of your hints clears him. Look again!"))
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
            case Choosing() if state.puzzle:
                return [ev.Flipped(state.puzzle[len(state.turns)], Hourglass(moment.now, COUNT_SECONDS))]
            case Counting(hourglass) if hourglass.empty(moment.now):
                others = [tile for tile in range(len(state.tiles)) if tile != state.flipped]
                unchanged = shuffled(others, moment.rng).cards if any(state.config.handicaps) else ()
                return [ev.MasksOff(Hourglass(moment.now, LONGEST_UNMASKING), unchanged)]
            case Unmasking(hourglass) if moment.all_ready or hourglass.empty(moment.now):
                return [_search_began(state, moment)]
            case Seeking(_, sand, guesses):
                if guesses and guesses[-1].tile == state.flipped:
                    return [ev.HintWon(guesses[-1].seat)]
                if len(guesses) == state.config.seats - 1 or (sand and sand.empty(moment.now)):
                    return [ev.HintWon(state.changer)]
            case Showing() if moment.all_ready and state.puzzle:
                return [ev.TurnPassed()] if len(state.turns) < len(state.puzzle) else []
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
            case Counting(), ev.MasksOff(hourglass, unchanged):
                return replace(state, unchanged=unchanged, phase=Unmasking(hourglass))
            case Seeking(guesses=guesses), ev.HintWon(reader) if state.flipped is not None:
                after, before = state.tiles[state.flipped]
                showing = Showing(state.flipped, before, after, guesses, reader)
                return replace(state, flipped=None, phase=showing, turns=(*state.turns, showing))
            case PickingCard(reader), ev.CardLifted(card):
                looked = tuple(seen | {card} if seat == reader else seen for seat, seen in enumerate(state.looked))
                return replace(state, looked=looked, phase=Reading(reader, card))
            case Reading(reader), ev.SecondCardOffered():
                return replace(state, doubled=(*state.doubled, (len(state.turns), reader)), phase=PickingCard(reader))
            case Showing(), ev.TurnPassed():  # in a puzzle, whose changer is always the same
                return replace(state, phase=Studying())
            case Reading(), ev.TurnPassed():
                return replace(state, changer=(state.changer + 1) % state.config.seats, phase=Studying())
            case Accusing(accuser, taken), ev.Revealed(twardowski, winner):
                return replace(state, phase=Over(accuser, taken, state.hints, twardowski, winner))
        return replace(state, phase=_next_phase(state.phase, event))

    def view(self, state: State, seat: int | None) -> View:
        phase = state.phase
        is_changer = seat == state.changer
        masked = isinstance(phase, Choosing | Counting) and not is_changer
        readable = set(_open_cards(state.config))
        if isinstance(phase, Reading) and seat == phase.reader:
            readable.add(phase.card)
        if seat is not None and state.config.has_notebook(seat):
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
            ruled_out=() if seat is None else _ruled_out(state, seat),
            second_card=isinstance(phase, PickingCard | Reading) and len(state.turns) in dict(state.doubled),
            found=tuple(bool(honours.spot(turn)) for turn in state.turns) if state.puzzle else (),
        )

    def hourglass(self, state: State) -> Hourglass | None:
        return state.phase.hourglass if isinstance(state.phase, Counting | Unmasking | Seeking) else None

    def races(self, state: State, action: Action) -> bool:
        return isinstance(action, Point)

    def spoils(self, state: State) -> bool:
        return state.flipped is not None

    def summary(self, state: State) -> Summary:
        won, totals = [0] * state.config.seats, []
        for number, turn in enumerate(state.turns, 1):
            won[turn.reader] += 1 + ((number, turn.reader) in state.doubled)
            totals.append(tuple(won))
        if not isinstance(state.phase, Over):
            return Summary(tuple(totals), finished=0 < len(state.puzzle) == len(state.turns))
        feats = honours.fastest_spots(state)
        return Summary(tuple(totals), finished=True, winner=state.phase.winner, feats=feats)

    def awards(self, state: State) -> list[Award]:
        return honours.awards(state)

    def outcome(self, state: State) -> Outcome:
        return honours.outcome(state)


def _open_cards(config: Config) -> frozenset[int]:
    return frozenset(range(OPEN_IN_A_LESSON * config.guided))


def _ruled_out(state: State, seat: int) -> tuple[int, ...]:
    seeking = isinstance(state.phase, Unmasking | Seeking) and seat != state.changer
    return tuple(sorted(state.unchanged[: state.config.help_of(seat).ruled_out])) if seeking else ()


def _earns_a_second_card(state: State, seat: int) -> bool:
    had = [turn for turn, reader in state.doubled if reader == seat]
    left = len(had) < state.config.help_of(seat).doubles and len(state.looked[seat]) < len(state.hints)
    return left and len(state.turns) not in had


def _search_began(state: State, moment: Moment) -> ev.SearchBegan:
    seconds = state.config.seconds_for(state.changer)
    return ev.SearchBegan(moment.now, Hourglass(moment.now, seconds) if seconds else None)


def _next_phase(phase: Phase, event: ev.Event) -> Phase:
    match phase, event:
        case Studying(), ev.MasksOn():
            return Choosing()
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
