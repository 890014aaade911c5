"""A piece of scenery: its pictures, by the map layer that each goes in, and its lights."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from canvas import Canvas
from hues import Colour, Ramp

# The drawing tools have no types.
Picture = Any
FRAMES = 4  # in every animation


@dataclass(frozen=True)
class Light:
    x: int
    y: int
    options: dict[str, str | float | bool]
    crackles: bool = False


@dataclass(frozen=True)
class Shaft:
    """Daylight that falls to the left from the drawn pixels of `source`, in their colours."""

    source: Picture
    length: int
    slant: float = 1  # pixels across for each one down
    alpha: int = 56
    fade_in: int = 0  # pixels for each step up to its full strength


@dataclass(frozen=True)
class Prop:
    parts: dict[str, Picture | list[Picture]]
    lights: list[Light] = field(default_factory=list)
    hole: Picture = None  # cut out of the back wall
    shaft: Shaft | None = None
    milliseconds: int = 130


@dataclass(frozen=True)
class Site:
    """What a prop may know of its place."""

    trim: Ramp  # the region's five tones of carved stone
    cloth: Ramp
    headroom: int  # pixels up to the roof


PROPS: dict[str, Callable[[Site], Prop]] = {}
REACH_THE_ROOF: set[str] = set()


def prop(draw: Callable[[Site], Prop]) -> Callable[[Site], Prop]:
    """Lets a room's scenery use the function's name."""
    PROPS[draw.__name__] = draw
    return draw


def tall_prop(draw: Callable[[Site], Prop]) -> Callable[[Site], Prop]:
    """The same, for one that is drawn anew for each headroom."""
    REACH_THE_ROOF.add(draw.__name__)
    return prop(draw)


def sheet(w: int, h: int, below: int = 0) -> Picture:
    """A blank picture, whose origin goes at the middle of the bottom of the prop's cell."""
    return Canvas(w, h + below, origin=(w // 2, h))


def standing(picture: Picture) -> Picture:
    """Moves a picture's origin to the middle of its bottom."""
    picture.origin = (picture.w // 2, picture.h)
    return picture


def painted(picture: Picture, colour: Callable[[int, int], Colour]) -> Picture:
    """Draws over a whole picture, except where the function gives 0."""
    left, top = (-n for n in picture.origin)
    for y in range(top, top + picture.h):
        for x in range(left, left + picture.w):
            if found := colour(x, y):
                picture.put(x, y, found)
    return picture


def both_sides(picture: Picture) -> Picture:
    return picture.stamp(picture.mirrored())


def light(
    x: int, y: int, colour: str, radius: int, crackles: bool = False, **options: float | bool
) -> Light:
    return Light(x, y, {"color": colour, "radius": radius, **options}, crackles)
