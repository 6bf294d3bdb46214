"""What the guided game does besides: its rounds are short, and its bot calls one word that does not fit."""

from kwan_tui.rules.events import Event, RoundEnded, WordCalled
from kwan_tui.rules.model import Call, Round, State
from kwan_tui.words.letters import letters
from kwan_tui.words.referee import Referee

DICE_TO_LEARN = (2, 1, 1)  # in each round
ROUND_OF_THE_OBJECTION = 1


def advance(state: State, round: Round, people: frozenset[int], referee: Referee) -> list[Event]:
    number = min(len(state.played), len(DICE_TO_LEARN) - 1)
    if sum(call.seat in people for call in round.calls) < DICE_TO_LEARN[number]:
        return []
    wrong = _wrong_call(round, state.config.seats - 1, referee) if number == ROUND_OF_THE_OBJECTION else None
    return [WordCalled(wrong), RoundEnded()] if wrong else [RoundEnded()]


def _wrong_call(round: Round, bot: int, referee: Referee) -> Call | None:
    topics = referee.topics
    for word in topics.plain_words(()):
        key = letters(word, topics.language)
        if (die := round.die_for(key)) is not None and word.isalpha() and referee.judge(word, round.topics).misfit:
            return Call(bot, word, (key,), die, round.topics[0], listed=False)
    return None
