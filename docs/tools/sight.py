"""How the palette looks on each kind of terminal, to ordinary and to red-green blind eyes."""

import functools
from collections import Counter

from rich.color import Color

from core.graphics.palette import PALETTE, RGB, ColourMode, linear, luminance
from core.graphics.pixels import Picture

LEAST_CONTRAST = 2.0
Contrasts = frozenset[tuple[str, str]]

# The sixteen ANSI colours are the terminal's to choose: two common, very different choices.
ANSI_SETS = {
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    "vga": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
}
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "ordinary": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deutan": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
}  # fmt: skip


def terminals() -> dict[str, dict[str, RGB]]:
    """Each letter's colour, on every terminal that is modelled."""
    found = {ColourMode.TRUE.value: {letter: paint.rgb for letter, paint in PALETTE.items()}}
    for mode in (ColourMode.XTERM, ColourMode.GREY):
        found[mode.value] = {
            letter: Color.from_ansi(paint.numbers[mode]).get_truecolor() for letter, paint in PALETTE.items()
        }
    for mode in (ColourMode.ANSI, ColourMode.GREY_ANSI):
        for name, text in ANSI_SETS.items():
            colours = [Color.parse(f"#{colour}").get_truecolor() for colour in text.split()]
            found[f"{mode}/{name}"] = {letter: colours[paint.numbers[mode]] for letter, paint in PALETTE.items()}
    return found


def contrasting(light: dict[str, tuple[float, ...]]) -> Contrasts:
    """The pairs of letters whose luminance contrast (as WCAG defines it) is enough."""
    level = {letter: luminance(each) + 0.05 for letter, each in light.items()}
    brighter = {(one, other) for one in level for other in level if level[one] / level[other] >= LEAST_CONTRAST}
    return frozenset(brighter | {(other, one) for one, other in brighter})


@functools.cache
def sights() -> dict[str, Contrasts]:
    def seen(colour: RGB, eye: tuple[tuple[float, ...], ...]) -> tuple[float, ...]:
        mixed = (sum(share * light for share, light in zip(row, linear(colour), strict=True)) for row in eye)
        return tuple(min(1.0, max(0.0, light)) for light in mixed)

    return {
        f"{terminal} {name}": contrasting({letter: seen(colour, eye) for letter, colour in colours.items()})
        for terminal, colours in terminals().items()
        for name, eye in EYES.items()
    }


def faintest(one: Picture, other: Picture) -> tuple[int, str]:
    """The least visible size of a difference over all sights, and the sight that has it."""
    changed = Counter(zip("".join(one), "".join(other), strict=True)).items()
    return min((sum(n for pair, n in changed if pair in plain), sight) for sight, plain in sights().items())
