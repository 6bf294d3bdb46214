"""The hearing of unlisted words, when the sand has run out."""

from core.i18n import N_, Refusal
from kwan_tui.rules.actions import Action, ChangeTopic, Concede, Insist, Object, Vote
from kwan_tui.rules.events import Event, Objected, Ruled, TopicChanged, Voted, VoteOpened
from kwan_tui.rules.model import Call, Challenged, Reason, Reviewing, Round, Ruling, Voting
from kwan_tui.words.referee import Referee, Verdict

Review = Reviewing | Challenged | Voting


def voters(phase: Challenged | Voting, people: frozenset[int]) -> frozenset[int]:
    return people - {phase.round.calls[phase.call].seat}


def decide(
    phase: Review, doubt: int | None, seat: int, action: Action, people: frozenset[int], referee: Referee
) -> Event:
    if seat not in people:
        raise Refusal(N_("Bots have no say in a review."))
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
        case Challenged(round, index), Concede(conceded) if conceded == index:
            _own(round.calls[index], seat)
            return Ruled(index, Ruling(False, Reason.CONCEDED), doubt)
        case Challenged(round, index) as challenged, Insist():
            _own(round.calls[index], seat)
            return _insisted(challenged, doubt, people, referee)
        case Voting(votes=votes) as voting, Vote(strike) if seat in voters(voting, people) - dict(votes).keys():
            return Voted(seat, strike)
    raise Refusal(N_("That cannot be done now."))


def advance(phase: Challenged | Voting, doubt: int | None, people: frozenset[int], referee: Referee) -> list[Event]:
    if isinstance(phase, Challenged):
        caller_left = phase.round.calls[phase.call].seat not in people
        return [_insisted(phase, doubt, people, referee)] if caller_left else []
    votes = dict(phase.votes)
    electorate = voters(phase, people) | votes.keys()
    strikes = sum(votes.values())
    struck = strikes * 2 > len(electorate)
    could_be_struck = (strikes + len(electorate - votes.keys())) * 2 > len(electorate)
    return [Ruled(phase.call, Ruling(not struck, Reason.VOTE), doubt)] if struck or not could_be_struck else []


def _insisted(phase: Challenged, doubt: int | None, people: frozenset[int], referee: Referee) -> Event:
    if len(voters(phase, people)) > 1:
        return VoteOpened()
    call = phase.round.calls[phase.call]
    judgement = referee.judge(call.word, [call.topic] if call.topic else [])
    if judgement.verdict in (Verdict.LISTED, Verdict.LIKELY):
        return Ruled(phase.call, Ruling(True, Reason.LIKELY, judgement.evidence), doubt)
    if judgement.verdict is Verdict.UNKNOWN:
        return Ruled(phase.call, Ruling(False, Reason.UNKNOWN), doubt)
    stands = doubt != phase.objector
    return Ruled(phase.call, Ruling(stands, Reason.DOUBT), phase.objector if stands else call.seat)


def _open_call(round: Round, index: int) -> Call:
    if not (0 <= index < len(round.calls) and round.calls[index].open_to_review):
        raise Refusal(N_("That word is settled."))
    return round.calls[index]


def _own(call: Call, seat: int) -> None:
    if call.seat != seat:
        raise Refusal(N_("Only the word's caller can do that."))
