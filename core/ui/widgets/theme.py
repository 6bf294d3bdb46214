"""The names that style sheets and text use for the palette's colours."""

from textual.theme import Theme

from core.graphics.palette import PALETTE

SEAT_COLOURS = "yugPvtaS"
_ROLES = {"ground": "k", "band": "R", "shade": "d", "ink": "x", "muted": "S", "faint": "s", "gold": "y",
          "wood": "B", "good": "g", "bad": "P", "cursor": "!"}  # fmt: skip

THEME = Theme(
    name="parlour",
    primary=PALETTE["y"].hex,
    foreground=PALETTE["x"].hex,
    background=PALETTE["k"].hex,
    variables={
        **{role: PALETTE[letter].hex for role, letter in _ROLES.items()},
        **{f"seat-{seat}": PALETTE[letter].hex for seat, letter in enumerate(SEAT_COLOURS)},
    },
)


def seat_style(seat: int) -> str:
    """For text in the seat's colour."""
    return f"bold $seat-{seat}"


def seat_badge(seat: int) -> str:
    """For text on the seat's colour."""
    return f"bold $ground on $seat-{seat}"
