"""Films terminals side by side, at the pace at which things happened."""

import itertools
import time
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw

from docs.tools.screen_image import INK, font, image_of
from tests.support.pty import Pty
from tests.support.screen import Screen

FRAME_SECONDS, LAST_FRAME_SECONDS = 0.1, 2.5
MARGIN, CAPTION, MOUNT = 12, 32, "#30343c"


class Film:
    """Only notes how much each terminal has been sent, since drawing would slow the play down."""

    def __init__(self, terminals: Mapping[str, Pty]) -> None:
        """By caption."""
        self._terminals = terminals
        self._frames: list[tuple[float, list[int]]] = []

    def roll(self, seconds: float = FRAME_SECONDS) -> None:
        first, until = next(iter(self._terminals.values())), time.monotonic() + seconds
        while time.monotonic() < until:
            first.idle(FRAME_SECONDS)
            while first.read(0.02):  # not in the middle of a frame
                pass
            self._frames.append((time.monotonic(), [len(term.raw) for term in self._terminals.values()]))

    def roll_until(self, pattern: str) -> None:
        for _ in range(600):
            self.roll()
            if all(term.shows(pattern) for term in self._terminals.values()):
                return
        raise TimeoutError(f"{pattern!r} never showed")

    def save(self, path: Path) -> None:
        screens = [Screen((term.pyte.columns, term.pyte.lines)) for term in self._terminals.values()]
        images = []
        for _, sizes in self._frames:
            for screen, term, size in zip(screens, self._terminals.values(), sizes, strict=True):
                screen.raw = term.raw[:size]
            images.append(self._mounted([image_of(screen) for screen in screens]))
        seconds = [later[0] - frame[0] for frame, later in itertools.pairwise(self._frames)] + [LAST_FRAME_SECONDS]
        palette = _palette(images[:: len(images) // 12])
        first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
        first.save(path, save_all=True, append_images=rest, duration=[round(s, 2) * 1000 for s in seconds], loop=0)

    def _mounted(self, pictures: list[Image.Image]) -> Image.Image:
        width, height = pictures[0].size
        image = Image.new("RGB", (len(pictures) * (width + MARGIN) + MARGIN, CAPTION + height + MARGIN), MOUNT)
        for place, (caption, picture) in enumerate(zip(self._terminals, pictures, strict=True)):
            left = MARGIN + place * (width + MARGIN)
            image.paste(picture, (left, CAPTION))
            ImageDraw.Draw(image).text((left + width // 2, CAPTION // 2), caption, INK, font(True), anchor="mm")
        return image


def _palette(samples: list[Image.Image]) -> Image.Image:
    """One for all frames, so that each need hold only what has changed."""
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * height))
    return strip.quantize(255, Image.Quantize.MEDIANCUT)
