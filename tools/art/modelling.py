"""Shading for the demo's larger figures, which are lit from above and in front."""

from array import array
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import palette as p
from canvas import Canvas, polar

Colour = Any  # the palette has no types
Point = tuple[float, float]
Ramp = tuple[int, int, int, int]  # deep shadow, shadow, body, light

GILT: Ramp = (p.WOOD, p.TAN, p.ORANGE, p.GOLD)
STEEL: Ramp = (p.DUSK, p.SLATE, p.STONE, p.ASH)
PORCELAIN: Ramp = (p.ASH, p.MIST, p.WHITE, p.WHITE)
SCARLET: Ramp = (p.PLUM, p.WINE, p.RED, p.CORAL)
VELVET: Ramp = (p.NIGHT, p.PLUM, p.WINE, p.RED)
INDIGO: Ramp = (p.NIGHT, p.DEEP, p.NAVY, p.BLUE)


def centred(w: int, h: int) -> Canvas:
    return Canvas(w, h, origin=(w // 2, h // 2))


def curve(points: Sequence[Point]) -> list[Point]:
    """A polygon with its corners rounded off. A point that is given twice stays sharp."""
    result = list(points)
    for _ in range(2):
        edges = zip(result, result[1:] + result[:1])
        result = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
            for a, b in edges
            for t in (0.25, 0.75)
        ]
    return result


def lay(canvas: Canvas, shape: Canvas, ramp: Ramp, depth: int = 3, edge: int = p.INK) -> None:
    """Shades a flat shape as a solid, and lays it on the canvas. An `edge` of 0 is no outline."""

    def shade(x: int, y: int, _: int) -> int:
        if not shape.get(x + 1, y - 1) and shape.get(x - 1, y + 1):
            return ramp[3]
        if depth > 2 and not shape.get(x - depth // 3, y + depth // 3):
            return ramp[0]
        return ramp[2] if shape.get(x - depth, y + (depth + 1) // 2) else ramp[1]

    solid = shape.mapped(shade)
    canvas.stamp(solid.outlined(edge) if edge else solid)


def blob(
    canvas: Canvas, points: Sequence[Point], ramp: Ramp, depth: int = 3, edge: int = p.INK
) -> None:
    lay(canvas, canvas.blank().polygon(curve(points), 1), ramp, depth, edge)


def path(canvas: Canvas, points: Sequence[Point], colour: int) -> None:
    for a, b in pairwise(points):
        canvas.line(a, b, colour)


def turned(canvas: Canvas, degrees: float, colour_at: Callable[[float, float], int]) -> Canvas:
    """Paints a picture that is given as a function, turned clockwise about the origin.

    Each angle is painted afresh, so its edges stay clean where a rotated bitmap's would not.
    """
    cos, sin = polar((0, 0), degrees, 1)
    left, top = canvas.origin
    colours = (
        colour_at(x * cos + y * sin, y * cos - x * sin)
        for y in range(-top, canvas.h - top)
        for x in range(-left, canvas.w - left)
    )
    canvas.data = array("H", colours)
    return canvas


def trimmed(picture: Canvas) -> Canvas:
    """The picture without its empty margins, and with the same origin."""
    xs, ys, _ = zip(*picture.pixels())
    size = (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return Canvas(*size, origin=(-min(xs), -min(ys))).stamp(picture)
