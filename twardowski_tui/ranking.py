"""The plainness of all a room's changes. Measuring takes a tenth of a start, so the figures are kept with the art."""

import functools
import zlib

import msgspec

from twardowski_tui import artwork
from twardowski_tui.plainness import plainness
from twardowski_tui.rooms import Change, load_room

KEPT = artwork.ART / "plainness.json"


def checksum(room: str) -> int:
    return zlib.crc32((artwork.ROOMS / f"{room}.txt").read_text("utf-8").encode())


def measure(room: str) -> list[list[float]]:
    """Rounded, so that every machine ranks them alike."""
    return [[round(plainness(*tile.pictures(each)), 6) for each in tile.changes] for tile in load_room(room).tiles]


@functools.cache
def plainness_by_tile(room: str) -> list[dict[Change, float]]:
    """A new or redrawn room is measured afresh."""
    kept = msgspec.json.decode(KEPT.read_bytes(), type=dict[int, list[list[float]]])
    tiles = zip(load_room(room).tiles, kept.get(checksum(room)) or measure(room), strict=True)
    return [dict(zip(tile.changes, values, strict=True)) for tile, values in tiles]


def keep() -> None:
    KEPT.write_bytes(msgspec.json.encode({checksum(room): measure(room) for room in artwork.room_names()}) + b"\n")


if __name__ == "__main__":
    keep()
