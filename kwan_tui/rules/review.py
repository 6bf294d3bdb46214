"""The hearing of unlisted words, when the sand has run out."""

from core.i18n import N_, Refusal
from kwan_tui.rules.actions import Action, ChangeTopic, Concede, Insist, Keep, Object, Overrule, Vote
from kwan_tui.rules.events import Event, Kept, Objected, Ruled, TopicChanged, Voted, VoteOpened
from kwan_tui.rules.model import Call, Challenged, Reason, Reviewing, Round, Ruling, Voting
from kwan_tui.words.house import ANY_TOPIC
from kwan_tui.words.referee import Referee
from kwan_tui.words.verdicts import Judgement, Verdict

Review = Reviewing | Challenged | Voting


def voters(phase: Challenged | Voting, people: frozenset[int]) -> frozenset[int]:
    return people - {phase.round.calls[phase.call].seat}


def may_overrule(call: Call, people: frozenset[int]) -> bool:
    """A person alone with bots has the last word."""
    return people == {call.seat} and call.struck and call.ruling is not None and call.ruling.bot is not None


def decide(
    phase: Review, doubt: int | None, seat: int, action: Action, people: frozenset[int], referee: Referee
) -> Event:
    if seat not in people:
        raise Refusal(N_("That cannot be done now."))
    match phase, action:
        case Reviewing(round), ChangeTopic(index, topic) if topic in round.topics:
            _own(_open_call(round, index), seat)
            return TopicChanged(index, topic)
        case Reviewing(round), Object(index):
            if _open_call(round, index).seat == seat:
                raise Refusal(N_("That is your own word."))
            return Objected(index, seat)
        case Reviewing(round), Concede(index):
            _own(_open_call(round, index), seat)
            return Ruled(index, Ruling(False, Reason.CONCEDED), doubt)
        case Reviewing(round), Overrule(index) if may_overrule(_call(round, index), people):
            return Ruled(index, Ruling(True, Reason.OVERRULED), doubt)
        case Reviewing(round), Keep(index, kept) if _call(round, index).may_be_kept:
            if kept is None or kept in (round.topics or [ANY_TOPIC]):
                return Kept(index, kept)
        case Challenged(round, index), Concede(conceded) if conceded == index:
            _own(round.calls[index], seat)
            return Ruled(index, Ruling(False, Reason.CONCEDED), doubt)
        case Challenged(round, index) as challenged, Insist():
            _own(round.calls[index], seat)
            return _insisted(challenged, doubt, people, referee)
        case Voting(votes=votes) as voting, Vote(strike) if seat in voters(voting, people) - dict(votes).keys():
            return Voted(seat, strike)
    raise Refusal(N_("That cannot be done now."))


def bots_objection(
    round: Round, seats: int, doubt: int | None, people: frozenset[int], referee: Referee
) -> list[Event]:
    """A bot objects to what the referee would strike. With nobody to vote, the word falls at once."""
    for index, call in enumerate(round.calls):
        bot = min(set(range(seats)) - people - {call.seat}, default=None)
        if bot is not None and call.open_to_review and (judgement := referee.on_merit(call.word, round.topics)).falls:
            if people - {call.seat}:
                return [Objected(index, bot)]
            return [Ruled(index, Ruling(False, _why_it_falls(judgement), bot=bot), doubt)]
    return []


def advance(phase: Challenged | Voting, doubt: int | None, people: frozenset[int], referee: Referee) -> list[Event]:
    if isinstance(phase, Challenged):
        caller_left = phase.round.calls[phase.call].seat not in people
        return [_insisted(phase, doubt, people, referee)] if caller_left else []
    votes = dict(phase.votes)
    electorate = voters(phase, people) | votes.keys()
    if not electorate:  # all who could answer a bot's objection have left
        return [_on_merit(phase.round, phase.call, doubt, None, referee)]
    strikes = sum(votes.values())
    struck = strikes * 2 > len(electorate)
    could_be_struck = (strikes + len(electorate - votes.keys())) * 2 > len(electorate)
    return [Ruled(phase.call, Ruling(not struck, Reason.VOTE), doubt)] if struck or not could_be_struck else []


def _insisted(phase: Challenged, doubt: int | None, people: frozenset[int], referee: Referee) -> Event:
    others = voters(phase, people)
    # One vote is no veto where the referee would strike the word anyway, as it would whatever a bot objects to.
    if others and phase.objector not in people and _merit(phase.round, phase.call, referee).falls:
        return VoteOpened(objector_votes=False)
    return VoteOpened() if len(others) > 1 else _on_merit(phase.round, phase.call, doubt, phase.objector, referee)


def _merit(round: Round, index: int, referee: Referee) -> Judgement:
    """By every topic in play, so that a word never falls for being filed under the wrong one."""
    return referee.on_merit(round.calls[index].word, round.topics)


def _on_merit(round: Round, index: int, doubt: int | None, objector: int | None, referee: Referee) -> Ruled:
    judgement = _merit(round, index, referee)
    if judgement.verdict in (Verdict.LISTED, Verdict.LIKELY):
        return Ruled(index, Ruling(True, Reason.LIKELY, judgement.evidence), doubt)
    if judgement.falls:
        return Ruled(index, Ruling(False, _why_it_falls(judgement)), doubt)
    stands = doubt != objector
    return Ruled(index, Ruling(stands, Reason.DOUBT), objector if stands else round.calls[index].seat)


def _why_it_falls(judgement: Judgement) -> Reason:
    return Reason.MISFIT if judgement.misfit else Reason.UNKNOWN


def _call(round: Round, index: int) -> Call:
    if not 0 <= index < len(round.calls):
        raise Refusal(N_("That word is settled."))
    return round.calls[index]


def _open_call(round: Round, index: int) -> Call:
    if not _call(round, index).open_to_review:
        raise Refusal(N_("That word is settled."))
    return round.calls[index]


def _own(call: Call, seat: int) -> None:
    if call.seat != seat:
        raise Refusal(N_("Only the word's caller can do that."))
