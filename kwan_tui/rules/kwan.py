"""The course of a game of Kwan, from the deal to the winner."""

import typing
from random import Random

from msgspec.structs import replace

from core.deck import Deck
from core.game import Award, Moment, Outcome, Rules, Summary
from core.i18n import N_, Refusal
from core.options import Setup
from core.timer import Hourglass
from kwan_tui.rules import events as ev
from kwan_tui.rules import honours, lesson, review
from kwan_tui.rules.actions import Action, CallWord, HandBack, NameNumber, Pass, TakeDie
from kwan_tui.rules.calling import check_head_start, take_call, take_die
from kwan_tui.rules.dealing import deal, roll, turn_card
from kwan_tui.rules.model import (
    Challenged,
    Config,
    Counting,
    Gathering,
    Naming,
    Over,
    Phase,
    Racing,
    Reason,
    Reviewing,
    Ruling,
    Scored,
    State,
    View,
    Voting,
)
from kwan_tui.rules.scoring import score, totals_after
from kwan_tui.rules.supplies import Supplies
from kwan_tui.rules.tips import tips
from kwan_tui.words.referee import Referee
from kwan_tui.words.topics import TOPICS_ON_A_CARD


class KwanRules(Rules[State, View, Action, ev.Event]):
    """One instance serves one table: it keeps that table's referee."""

    event_types = typing.get_args(ev.Event)

    def __init__(self, supplies: Supplies) -> None:
        self._supplies = supplies
        self._loaded: Referee | None = None

    def _referee(self, config: Config) -> Referee:
        self._loaded = self._loaded or self._supplies.referee(config.language, config.pack)
        return self._loaded

    def prepare(self, state: State) -> None:
        self._referee(state.config)

    def deal(self, setup: Setup, rng: Random) -> ev.Dealt:
        return deal(setup, self._supplies, rng)

    def begin(self, dealt: ev.Dealt) -> State:
        return State(dealt.config, Deck(dealt.deck), puzzle=dealt.puzzle)

    def decide(self, state: State, seat: int, action: Action, moment: Moment) -> list[ev.Event]:
        match state.phase, action:
            case Naming(chooser), NameNumber(number) if seat == chooser and 1 <= number <= TOPICS_ON_A_CARD:
                return turn_card(state, self._supplies, moment, number)
            case Racing(round, hourglass), CallWord() as call:
                check_head_start(self.view(state, seat), seat, hourglass, moment.now)
                return [ev.WordCalled(take_call(round, seat, call, self._referee(state.config), state.config))]
            case Racing(round, hourglass), TakeDie(die) if state.config.aloud:
                check_head_start(self.view(state, seat), seat, hourglass, moment.now)
                return [ev.WordCalled(take_die(round, seat, die, state.config))]
            case Racing(round), HandBack(index) if state.config.aloud and 0 <= index < len(round.calls):
                return [ev.HandedBack(index)]
            case Reviewing(round), HandBack(index) if state.config.aloud and 0 <= index < len(round.calls):
                return [ev.Ruled(index, Ruling(round.calls[index].struck, Reason.TABLE), state.doubt)]
            case Racing(passed=passed), Pass() if seat not in passed:
                return [ev.Passed(seat)]
            case _, CallWord() | TakeDie():
                raise Refusal(N_("Too late: the round is over."))
            case (Reviewing() | Challenged() | Voting()) as phase, _:
                referee = self._referee(state.config)
                return [review.decide(phase, state.doubt, seat, action, moment.people, referee)]
        raise Refusal(N_("That cannot be done now."))

    def advance(self, state: State, moment: Moment) -> list[ev.Event]:
        config = state.config
        match state.phase:
            case Counting(topics, hourglass) if hourglass.empty(moment.now):
                return [roll(state, topics, self._supplies, moment)]
            case Racing(round, hourglass, passed):
                everybody_passed = bool(moment.people) and moment.people <= passed
                if hourglass.empty(moment.now) or len(round.calls) == len(round.faces) or everybody_passed:
                    return [ev.RoundEnded()]
                if config.guided:
                    return lesson.advance(state, round, moment.people, self._referee(config))
            case Reviewing(round):
                referee = self._referee(config)
                if objection := review.bots_objection(round, config.seats, state.doubt, moment.people, referee):
                    return objection
                if moment.all_ready or all(call.word and call.listed and not call.house for call in round.calls):
                    scores = tuple(score(round, seat) for seat in range(config.seats))
                    return [ev.RoundScored(scores, tips(round, referee.topics) if moment.people else ())]
            case (Challenged() | Voting()) as phase:
                return review.advance(phase, state.doubt, moment.people, self._referee(config))
            case Gathering() | Scored() if moment.all_ready:
                if state.totals and (seat := self.view(state, None).winner) is not None:
                    return [ev.Won(seat)]
                if config.fixed_topic:
                    return [ev.NumberAsked((config.first + len(state.played)) % config.seats)]
                return turn_card(state, self._supplies, moment, None)
        return []

    def apply(self, state: State, event: ev.Event) -> State:
        match state.phase, event:
            case _, ev.Reshuffled(deck):
                return replace(state, deck=Deck(deck))
            case _, ev.RoundBegan(round, hourglass):
                return replace(state, deck=state.deck.without_top(), phase=Racing(round, hourglass))
            case Reviewing(round), ev.Objected(call, objector):
                doubt = round.calls[call].seat if state.doubt is None else state.doubt
                return replace(state, doubt=doubt, phase=Challenged(round, call, objector))
            case Reviewing(round) | Challenged(round) | Voting(round), ev.Ruled(call, ruling, doubt):
                return replace(state, doubt=doubt, phase=Reviewing(round.amended(call, ruling=ruling), call))
            case Reviewing(round), ev.RoundScored(scores, round_tips):
                scored, totals = Scored(round, scores, round_tips), totals_after(state.totals, scores)
                return replace(state, phase=scored, played=(*state.played, scored), totals=totals)
        return replace(state, phase=_next_phase(state.phase, event))

    def learn(self, state: State, event: ev.Event) -> None:
        if isinstance(event, ev.RoundScored) and isinstance(state.phase, Reviewing):
            for call in state.phase.round.calls:
                if call.kept and not call.struck:
                    self._supplies.keep(state.config.language, call.kept, call.word)

    def view(self, state: State, seat: int | None) -> View:
        return View(state.config, state.phase, state.totals, state.doubt)

    def hourglass(self, state: State) -> Hourglass | None:
        return state.phase.hourglass if isinstance(state.phase, Counting | Racing) else None

    def races(self, state: State, action: Action) -> bool:
        return isinstance(action, CallWord | TakeDie)

    def summary(self, state: State) -> Summary:
        rulings = (call.ruling for scored in state.played for call in scored.round.calls if call.ruling)
        counts = all(ruling.reason is not Reason.OVERRULED for ruling in rulings)
        if isinstance(state.phase, Over):
            winner, feats = state.phase.winner, honours.best_words(state)
            return Summary(state.totals, finished=True, winner=winner, feats=feats, counts=counts)
        return Summary(state.totals, finished=0 < len(state.puzzle) == len(state.played), counts=counts)

    def awards(self, state: State) -> list[Award]:
        return honours.awards(state)

    def outcome(self, state: State) -> Outcome:
        return honours.outcome(state)


def _next_phase(phase: Phase, event: ev.Event) -> Phase:
    match phase, event:
        case _, ev.NumberAsked(chooser):
            return Naming(chooser)
        case _, ev.CardTurned(topics, hourglass):
            return Counting(topics, hourglass)
        case Racing(round, hourglass, passed), ev.HandedBack(index):
            return Racing(replace(round, calls=round.calls[:index] + round.calls[index + 1 :]), hourglass, passed)
        case Racing(round, hourglass, passed), ev.WordCalled(call):
            return Racing(replace(round, calls=(*round.calls, call)), hourglass, passed - {call.seat})
        case Racing(round, hourglass, passed), ev.Passed(seat):
            return Racing(round, hourglass, passed | {seat})
        case Racing(round), ev.RoundEnded():
            return Reviewing(round)
        case Reviewing(round, ruled), ev.TopicChanged(index, topic):
            return Reviewing(round.amended(index, topic=topic), ruled)
        case Reviewing(round, ruled), ev.Kept(index, kept):
            topic_now = kept if kept in round.topics else round.calls[index].topic
            return Reviewing(round.amended(index, kept=kept, topic=topic_now), ruled)
        case Challenged(round, index, objector), ev.VoteOpened(objector_votes):
            return Voting(round, index, ((objector, True),) if objector_votes else ())
        case Voting(round, index, votes), ev.Voted(seat, strike):
            return Voting(round, index, (*votes, (seat, strike)))
        case Scored(), ev.Won(seat):
            return Over(seat)
    raise ValueError(f"{type(event).__name__} cannot follow {type(phase).__name__}")
