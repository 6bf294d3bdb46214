"""What the referee can say of a word. Saved games hold `Evidence`: add, but never rename."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    LISTED = "listed"
    LIKELY = "likely"
    UNLISTED = "unlisted"
    UNKNOWN = "unknown"


class Ground(StrEnum):
    """Why a word is likely."""

    HEAD = "head"
    DIMINUTIVE = "diminutive"
    RELATED = "related"
    JUDGED = "judged"


class Evidence(Struct, frozen=True):
    ground: Ground
    name: str  # the word or the topic that it rests on


class Judgement(Struct, frozen=True):
    verdict: Verdict
    counted: str  # the word whose letters count, and which is used up: the nominative, or a phrase's head
    topic: str | None = None  # the likeliest
    evidence: Evidence | None = None
    misfit: bool = False  # unlisted, and judged to fit none of the topics
    house: bool = False  # listed only as a house word

    @property
    def falls(self) -> bool:
        """Whether the referee would strike it out."""
        return self.misfit or self.verdict is Verdict.UNKNOWN
