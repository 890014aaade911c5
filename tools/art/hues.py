"""The colours that the demo adds to the shared palette."""

import functools
from typing import Any

from palette import COLOURS

# The drawing tools have no types.
Colour = Any
Ramp = tuple[Colour, ...]  # from dark to light


@functools.cache
def hue(digits: str) -> Colour:
    """The colour rrggbb, or rrggbbaa."""
    COLOURS.append(bytes.fromhex(digits))
    return len(COLOURS) - 1


def ramp(colours: str) -> Ramp:
    return tuple(map(hue, colours.split()))


@functools.cache
def translucent(colour: Colour, alpha: int) -> Colour:
    return hue(f"{COLOURS[colour][:3].hex()}{alpha:02x}")


def tone(tones: Ramp, level: float) -> Colour:
    """The colour at a level, which may be past either end of the ramp."""
    return tones[max(0, min(len(tones) - 1, int(level)))]


IRON = ramp("14101e 2a2638 4a465c 7c7890 b8b4c4")
OAK = ramp("24141c 46282a 6e4232 9a6640 c89458")
BRASS = ramp("3a2020 7a4a26 b87c2c eab440 fff0a0")
COPPER = ramp("12303a 1f5c5c 35907c 66c49c c0f4cc")
CRIMSON = ramp("3c1024 701832 a82838 d8503c")
SILHOUETTE = ramp("0a0714 1c1228")
