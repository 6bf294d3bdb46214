"""Where the game's drawings are."""

from pathlib import Path

from core.graphics.artfile import CHOSEN, read_sprites
from core.graphics.pixels import CLEAR, Picture, recolour

ART = Path(__file__).parent / "art"
ROOMS = ART / "rooms"


def room_names() -> list[str]:
    return sorted(path.stem for path in ROOMS.glob("*.txt"))


def drama(name: str) -> Picture:
    return read_sprites(ART / "drama.txt")[name]


def likeness(name: str) -> Picture:
    """A suspect's portrait, or a hint's picture."""
    return read_sprites(ART / "suspects.txt")[name]


def finale(name: str, portrait: str, coat: str) -> Picture:
    """A scene with this suspect in Twardowski's part."""
    bust = recolour(likeness(portrait), {"c": CLEAR})
    return recolour(read_sprites(ART / "drama.txt", ("bust", bust))[name], {CHOSEN: coat})
