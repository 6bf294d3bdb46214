"""Tells whose seat is whose among terminals of one account, which have no secret to prove it by."""

from collections.abc import Mapping

from core.hosting.guest import Guest
from core.hosting.seating import Player, Seating


def seat_for(guest: Guest, seating: Seating, owners: Mapping[int, str | None]) -> Player | None:
    """The seat that is plainly this newcomer's, even if another has taken it. Where it is not plain, they choose.

    `owners` has the key of whoever each seat was first given to.
    """
    own = [each for each in seating.players if owners.get(each.seat) == guest.key]
    if len(own) == 1 and (own[0].absent or own[0].key != guest.key):
        return own[0]
    if any(each.key == guest.key and not each.absent for each in seating.players):
        return None
    empty = [player for player in seating.players if player.absent]
    for alike in (
        [player for player in empty if guest.origin and player.origin == guest.origin],
        [player for player in empty if player.seat not in owners][:1],
        [player for player in empty if not (guest.origin and player.origin)],
    ):
        if len(alike) == 1:
            return alike[0]
    return None
