"""The suspects' portraits and the hint cards."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len, set_cell_size

from core.graphics.artfile import CHOSEN
from core.graphics.canvas import Canvas, in_a_column, in_a_row, lettering
from core.graphics.palette import CURSOR
from core.graphics.pixels import Picture, blank, recolour
from core.i18n import _
from core.ui.widgets.theme import SEAT_COLOURS
from twardowski_tui.artwork import likeness
from twardowski_tui.suspects import AS_TWARDOWSKI, Feature, Suspect

WIDTH = 12
_CROSS: Picture = tuple(
    "".join("r" if min(abs(x - y * 11 / 19), abs(11 - x - y * 11 / 19)) < 0.9 else "." for x in range(WIDTH))
    for y in range(20)
)
_FADED = dict.fromkeys("pxyBPSU", "s") | dict.fromkeys("crguvtoGeb", "d")


def portrait(
    suspect: Suspect,
    number: int,
    captions: Collection[Feature] = tuple(Feature),
    *,
    aid: bool = False,
    crossed: bool = False,
    holder: tuple[int, str] | None = None,
    chosen: bool = False,
) -> Canvas:
    picture = recolour(likeness(f"suspect-{suspect.odd}"), {CHOSEN: suspect.coat})
    card = Canvas.empty(WIDTH, 11 + len(captions))
    card.put(recolour(picture, _FADED) if crossed else picture, 0, 0)
    if crossed:
        card.put(_CROSS, 0, 0)
    plate = CURSOR if chosen else "w"
    card.put(blank(WIDTH, 2, plate), 0, 10)
    card.centre(10, f"{'▶' * chosen}{number + 1} {_(suspect.name)}", "k" if chosen else "y", plate, bold=True)
    for row, feature in enumerate(captions, 11):
        odd = aid and feature is suspect.odd
        card.centre(row, _(suspect.caption(feature)), *(("k", "y") if odd else ("S", "k")), bold=odd)
    if aid and not (captions or crossed or holder):
        card.put(blank(WIDTH, 2, "y"), 0, 9)
        card.centre(9, _(suspect.caption(suspect.odd)), "k", "y", bold=True)
    if holder:
        seat, name = holder
        card.put(blank(WIDTH, 2, SEAT_COLOURS[seat]), 0, 9)
        card.centre(9, set_cell_size(name, WIDTH).rstrip(), "k", bold=True)
    return card.clickable(str(number + 1))


def gallery(portraits: Sequence[Canvas], *, gap: int, rows: int = 1) -> Canvas:
    across = len(portraits) // rows
    return in_a_column([in_a_row(list(portraits[row * across :][:across]), gap) for row in range(rows)], int(rows < 3))


def hint_card(
    hint: Feature | None, number: int | None = None, seen_by: Sequence[tuple[int, str]] | None = None
) -> Canvas:
    """Face down with no hint. Under it stand the seats that have looked at it."""
    card = Canvas.empty(WIDTH, 7 if seen_by is None else 8)
    card.put(likeness(f"hint-{hint or 'back'}"), 0, 0)
    if hint:
        card.put(blank(WIDTH, 2, "x"), 0, 6)
        card.centre(6, _(AS_TWARDOWSKI[hint]), "k", "x", bold=True)
    if number is not None and hint:
        card.write(0, 0, f"{number + 1} ", "k", "y", bold=True)
    elif number is not None:
        card.put(blank(WIDTH, 2, "w"), 0, 6)
        card.centre(6, str(number + 1), "y", "w", bold=True)
    share = WIDTH // len(seen_by) if seen_by else 0
    for place, (seat, name) in enumerate(seen_by or ()):
        short = _shortened(name, share - (2 < share < WIDTH))
        card.write(place * share + (share - cell_len(short)) // 2, 7, short, "k", SEAT_COLOURS[seat], bold=True)
    return card


def _shortened(name: str, width: int) -> str:
    """A number at the end is what tells "Player 1" from "Player 2"."""
    if cell_len(name) <= width:
        return name
    number = name[-1] * name[-1].isdigit()
    return set_cell_size(name, width - len(number)) + number


def secret_key(place: int, hint: Feature | None) -> Canvas:
    """A secret number, and the card that it stands for. Nothing moves when it is pressed."""
    key = Canvas.empty(10 + WIDTH, 7, "V")
    digit = lettering(str(place + 1), "x") or (".",)
    key.put(digit, (10 - len(digit[0])) // 2, 1.5)
    key.place(hint_card(hint), 10, 0)
    return key.clickable(str(place + 1))
