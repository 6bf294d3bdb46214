"""The six suspects and the six hints."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from core.deck import shuffled
from core.i18n import N_


class Feature(StrEnum):
    """Names a hint, and the one suspect who contradicts it."""

    BEARD = "beard"
    HAIR = "hair"
    EYES = "eyes"
    MOUSTACHE = "moustache"
    PIPE = "pipe"
    CAP = "cap"


HINT_CARDS = len(Feature) - 1
AS_TWARDOWSKI = {
    Feature.BEARD: N_("no beard"),
    Feature.HAIR: N_("dark hair"),
    Feature.EYES: N_("brown eyes"),
    Feature.MOUSTACHE: N_("moustache"),
    Feature.PIPE: N_("no pipe"),
    Feature.CAP: N_("no cap"),
}
UNLIKE_TWARDOWSKI = {
    Feature.BEARD: N_("has a beard"),
    Feature.HAIR: N_("fair hair"),
    Feature.EYES: N_("blue eyes"),
    Feature.MOUSTACHE: N_("no moustache"),
    Feature.PIPE: N_("has a pipe"),
    Feature.CAP: N_("has a cap"),
}
WHOM_IT_CLEARS = {
    Feature.BEARD: N_("Who has a beard? It is not him!"),
    Feature.HAIR: N_("Who has fair hair? It is not him!"),
    Feature.EYES: N_("Who has blue eyes? It is not him!"),
    Feature.MOUSTACHE: N_("Who has no moustache? It is not him!"),
    Feature.PIPE: N_("Who has a pipe? It is not him!"),
    Feature.CAP: N_("Who has a cap? It is not him!"),
}
NAMES = (
    N_("Bartosz"), N_("Jacek"), N_("Maciej"), N_("Onufry"), N_("Roch"), N_("Wacław"),
    N_("Gerwazy"), N_("Tadeusz"), N_("Kajetan"), N_("Ignacy"),
)  # fmt: skip
COATS = "rguvto"  # palette letters, none of them near a beard's or a pipe's colour


class Suspect(Struct, frozen=True):
    odd: Feature
    name: str
    coat: str

    def caption(self, feature: Feature) -> str:
        return (UNLIKE_TWARDOWSKI if feature is self.odd else AS_TWARDOWSKI)[feature]


def line_up(rng: Random) -> tuple[Suspect, ...]:
    features, names, coats = (shuffled(each, rng).cards for each in (list(Feature), NAMES, COATS))
    return tuple(Suspect(Feature(odd), name, coat) for odd, name, coat in zip(features, names, coats, strict=False))
