"""Whether a called word takes a die."""

import math

from core.i18n import N_, Refusal
from core.timer import Hourglass
from kwan_tui.rules.actions import CallWord
from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Call, Config, Round, View
from kwan_tui.words.letters import checked_word, letters
from kwan_tui.words.referee import Referee
from kwan_tui.words.verdicts import Verdict

_NO_DIE = {
    Position.FIRST: N_("“{word}” starts with {letter}, and no die shows it."),
    Position.SECOND: N_("The second letter of “{word}” is {letter}, and no die shows it."),
    Position.MIDDLE: N_("No die shows a middle letter of “{word}”."),
    Position.LAST: N_("“{word}” ends with {letter}, and no die shows it."),
}


class UnknownWord(Refusal):
    """A probable typo. The caller may insist."""


def check_head_start(view: View, seat: int, hourglass: Hourglass, now: float) -> None:
    if (left := view.may_call_from(seat, hourglass) - max(now, hourglass.turned)) > 0:
        name = view.config.names[view.config.handicaps.index(max(view.config.handicaps))]
        raise Refusal(N_("{name} has a head start. Wait {seconds} s."), name=name, seconds=math.ceil(left))


def take_die(round: Round, seat: int, die: int, config: Config) -> Call:
    """For a word that only the table has heard."""
    if not 0 <= die < len(round.faces):
        raise Refusal(N_("That cannot be done now."))
    if earlier := round.taken_by(die):
        letter = round.faces[die].letter.upper()
        raise Refusal(N_("{name} took the {letter} first."), name=config.names[earlier.seat], letter=letter)
    return Call(seat, "", (), die, None, listed=True, bonus=config.bonus_of(seat))


def take_call(round: Round, seat: int, action: CallWord, referee: Referee, config: Config) -> Call:
    """Raises Refusal if the word takes no die."""
    language, names = config.language, config.names
    word = checked_word(action.word, language)
    if not round.topics and referee.is_offensive(word):
        raise Refusal(N_("That word is not for this game."))
    judgement = referee.judge(word, round.topics)
    key = letters(judgement.counted, language)
    counted = None if key == letters(word, language) else judgement.counted
    forms = referee.lexicon.forms(word) | referee.lexicon.forms(judgement.counted)
    for earlier in round.calls:
        if forms.intersection(earlier.forms):
            raise Refusal(N_("{name} has already called “{word}”."), name=names[earlier.seat], word=earlier.word)
    die = round.die_for(key)
    if die is None:
        if counted:
            raise Refusal(N_("That counts as “{word}”, which fits no die."), word=counted)
        for lost in reversed(round.calls):
            if lost.die in round.matching(key):
                letter = round.faces[lost.die].letter.upper()
                raise Refusal(N_("{name} took the {letter} first."), name=names[lost.seat], letter=letter)
        raise Refusal(_NO_DIE[round.position], word=word, letter=round.position.of(key).upper())
    if config.daily and judgement.verdict not in (Verdict.LISTED, Verdict.LIKELY):  # nobody is there to object
        raise Refusal(N_("“{word}” is not listed for these topics."), word=word[:20])
    if judgement.verdict is Verdict.UNKNOWN and not action.insist:
        if nearest := referee.nearest_spelling(word):
            raise UnknownWord(
                N_("Not in the dictionary. Meant “{nearest}”? Or Enter to use it anyway."), nearest=nearest
            )
        raise UnknownWord(N_("Not in the dictionary. Mend it, or press Enter to use it anyway."))
    listed = judgement.verdict is Verdict.LISTED or config.daily
    named = action.topic if action.topic in round.topics and not listed else None
    topic = named or judgement.topic or next(iter(round.topics), None)
    bonus = config.bonus_of(seat)
    return Call(
        seat, word, tuple(sorted(forms)), die, topic, listed, counted=counted, house=judgement.house, bonus=bonus
    )
