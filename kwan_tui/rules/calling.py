"""Whether a called word takes a die."""

from collections.abc import Sequence

from core.i18n import N_, Refusal
from kwan_tui.rules.actions import CallWord
from kwan_tui.rules.dice import Position
from kwan_tui.rules.model import Call, Round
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


def take_call(round: Round, seat: int, action: CallWord, referee: Referee, names: Sequence[str]) -> Call:
    """Raises Refusal if the word takes no die."""
    language = referee.topics.language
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
    if judgement.verdict is Verdict.UNKNOWN and not action.insist:
        if nearest := referee.nearest_spelling(word):
            raise UnknownWord(
                N_("Not in the dictionary. Meant “{nearest}”? Or Enter to use it anyway."), nearest=nearest
            )
        raise UnknownWord(N_("Not in the dictionary. Mend it, or press Enter to use it anyway."))
    listed = judgement.verdict is Verdict.LISTED
    named = action.topic if action.topic in round.topics and not listed else None
    topic = named or judgement.topic or next(iter(round.topics), None)
    return Call(seat, word, tuple(sorted(forms)), die, topic, listed, counted=counted, house=judgement.house)
