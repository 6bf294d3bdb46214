"""Where the game's drawings are."""

from pathlib import Path

from core.graphics.artfile import read_sprites
from core.graphics.pixels import Picture

ART = Path(__file__).parent / "art"
ROOMS = ART / "rooms"


def room_names() -> list[str]:
    return sorted(path.stem for path in ROOMS.glob("*.txt"))


def drama(name: str) -> Picture:
    return read_sprites(ART / "drama.txt")[name]


def likeness(name: str) -> Picture:
    """A suspect's portrait, or a hint's picture."""
    return read_sprites(ART / "suspects.txt")[name]
