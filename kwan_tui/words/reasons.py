"""The referee's reasons, in words."""

from core.i18n import _
from kwan_tui.words.verdicts import Evidence, Ground, Judgement, Verdict


def why_likely(evidence: Evidence) -> str:
    if evidence.ground is Ground.RELATED:
        return _("it is listed under “{name}”", name=evidence.name)
    if evidence.ground is Ground.HEAD:
        return _("it counts as “{name}”", name=evidence.name)
    if evidence.ground is Ground.JUDGED:
        return _("it could well fit “{name}”", name=evidence.name)
    return _("it is a diminutive of “{name}”", name=evidence.name)


def why(word: str, judgement: Judgement) -> str:
    if judgement.evidence:
        return why_likely(judgement.evidence)
    if judgement.verdict is Verdict.UNKNOWN:
        return _("the dictionary does not know it")
    if judgement.verdict is Verdict.LISTED:
        reason = _("it is a house word") if judgement.house else _("it is listed")
    else:
        reason = _("the referee knows it, and it does not fit") if judgement.misfit else _("the referee has no opinion")
    counts_as = _("it counts as “{name}”", name=judgement.counted)
    return reason if judgement.counted == word else f"{reason}; {counts_as}"
