"""A bot's face, and the few words that it says."""

import functools
import textwrap
from enum import Enum

from core.graphics.artfile import read_sprites
from core.graphics.canvas import ART, Canvas
from core.i18n import N_, _
from core.seats import Level
from core.ui.widgets.theme import SEAT_COLOURS

FACE_ROWS = 4
STUCK_AFTER = 10.0  # seconds in which nothing has happened
_FACE_COLUMNS = 9


class Mood(Enum):
    """The look that it lays over the face, if any, and what the bot may say."""

    READY = "", (N_("I'm ready!"), N_("Let's go!"))
    THINKING = "", (N_("Hmm"),)
    STUCK = "sad", (N_("Tough one"), N_("Wait, wait"))
    PLEASED = "glad", (N_("Got it!"), N_("Mine!"), N_("Ha!"))
    BEATEN = "sad", (N_("Nice one!"), N_("Oh no!"), N_("So quick!"))
    MISTAKEN = "sad", (N_("Oops!"), N_("Missed it!"))
    SLY = "glad", (N_("No peeking!"), N_("Hee hee!"))


def remark(mood: Mood, turn: int, now: float = 0.0) -> str:
    """Its sayings take turns. While it thinks, dots come with the seconds, and so tell nothing of its plans."""
    sayings = mood.value[1]
    return _(sayings[turn % len(sayings)]) + "." * (int(now) % 3 + 1) * (mood in (Mood.THINKING, Mood.STUCK))


@functools.lru_cache(maxsize=64)
def bot_face(level: Level, seat: int, mood: Mood, said: str, width: int) -> Canvas:
    """With its words beside it if there is room, and otherwise in a row under it."""
    sprites, beside = read_sprites(ART / "faces.txt"), width - _FACE_COLUMNS - 1
    canvas = Canvas.empty(width, FACE_ROWS + (beside < _FACE_COLUMNS))
    x = 0 if beside >= _FACE_COLUMNS else (width - _FACE_COLUMNS) // 2
    for name in filter(None, (level, mood.value[0])):
        canvas.put(sprites[name], x, 0)
    if x:
        canvas.centre(FACE_ROWS, said.ljust(len(said.rstrip(".")) + 3 * said.endswith(".")), SEAT_COLOURS[seat])
    else:
        for row, text in enumerate(textwrap.wrap(said, beside), 1):
            canvas.write(_FACE_COLUMNS + 1, row, text, SEAT_COLOURS[seat])
    return canvas
