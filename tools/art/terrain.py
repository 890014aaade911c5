"""Paints ground tiles of any shape: stones that catch the light at the surface and sink into shadow."""

import functools
import math
from dataclasses import dataclass

import palette as p
from canvas import Canvas, chance

TILE = 16
UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
SIDES = (UP, RIGHT, DOWN, LEFT)
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
GRASS = (p.LIME, p.LEAF, p.MOSS, p.PINE)


def boulders(period, seed=0):
    """A pattern of rounded rocks. A pattern maps a pixel to the centre of its stone."""

    @functools.cache
    def centre(column, row):
        keys = (column % (period // 8), row % (period // 8), seed)
        if period > TILE and chance(*keys, 3) < 0.25:
            return (math.inf, math.inf)
        return (column * 8 + row % 2 * 4 + int(chance(*keys, 1) * 5), row * 8 + 2 + int(chance(*keys, 2) * 5))

    @functools.cache
    def stone_at(x, y):
        near = [centre(x // 8 + i, y // 8 + j) for i in range(-2, 3) for j in range(-2, 3)]
        return min(near, key=lambda c: (c[0] - x) ** 2 + 1.5 * (c[1] - y) ** 2)

    return stone_at


def masonry(joints):
    """A pattern of courses 8 px high. `joints` lists, for each course, where its stones begin in 32 px."""

    def stone_at(x, y):
        starts = joints[y // 8 % len(joints)]
        edges = [x // 32 * 32 + shift + start for shift in (-32, 0, 32) for start in starts]
        left, right = max(e for e in edges if e <= x), min(e for e in edges if e > x)
        return ((left + right) // 2, y // 8 * 8 + 4)

    return stone_at


@dataclass(frozen=True)
class Style:
    pattern: object
    ramp: tuple  # six colours, from deep shadow to highlight
    turf: tuple = None  # four colours, from its lit top to its shadow
    coping: tuple = None  # the rows of a dressed stone edge
    period: int = 32
    soak: float = 1  # how much deeper light reaches from above than from the sides
    buried: float = 0.55  # the share of stones that still show in the dark


def open_sides(air):
    """The shape of a full tile, given the offsets of those of its neighbours that are empty."""
    return lambda x, y: (x // TILE, y // TILE) not in air


def slope(rising_right, below=0):
    """The shape of a 45 degree floor, seen from this many tiles below it."""
    return lambda x, y: y + TILE * below >= (TILE - 1 - x if rising_right else x)


@functools.cache
def depth_field(solid, soak):
    """How far each pixel of a tile, and of its neighbours, is from the air."""
    depth = {(x, y): 99 if solid(x, y) else 0 for y in range(-2 * TILE - 1, 2 * TILE) for x in range(-TILE, 2 * TILE)}
    for order, d in ((list(depth), -1), (list(depth)[::-1], 1)):
        for x, y in order:
            steps = ((d, 0, 1), (0, d, 1 / soak if d < 0 else 1), (d, d, 1.4), (-d, d, 1.4))
            depth[x, y] = min(depth[x, y], *(depth.get((x + i, y + j), 99) + cost for i, j, cost in steps))
    return depth


def stone_colour(style, depth, x, y, shift):
    def stone(dx, dy):
        return style.pattern(x + shift[0] + dx, y + shift[1] + dy)

    own = stone(0, 0)
    keys = (own[0] % style.period, own[1] % style.period)
    sunk = max(depth.get((own[0] - shift[0], own[1] - shift[1]), 99), depth[x, y] - 3)
    level = 3 if sunk < 7 else 2 if sunk < 13 else 1
    if own != stone(1, 0) or own != stone(0, 1) or own != stone(-1, 0) and own != stone(0, -1):
        return style.ramp[level - 2 if level == 3 else 0]
    if level == 1:
        return style.ramp[1 if chance(*keys) < style.buried else 0]
    if own != stone(0, -1) or own != stone(2, 0) and own != stone(0, -3):
        return style.ramp[level + 1]
    pitted = chance(x + shift[0], y + shift[1], 5) < 0.04
    return style.ramp[level - 1 if own != stone(0, 2) or pitted else level]


def paint(style, solid, shift=(0, 0), seed=0):
    """One tile. `solid(x, y)` gives the ground's shape round it, and `shift` its place in the pattern."""
    depth = depth_field(solid, style.soak)

    def colour(x, y):
        cover = next((n for n in range(12) if not solid(x, y - n - 1)), 99)
        if style.turf:
            tuft = (3, 4, 5, 4, 3, 4, 6, 7, 5, 4, 3, 3, 5, 6, 5, 4)[(x + seed * 5 + shift[0] // 2) % 16]
            if cover <= tuft:
                return style.turf[0 if cover == 0 else 3 if cover == tuft else 1 if cover < tuft - 2 else 2]
            if cover == tuft + 1:
                return style.ramp[0]
        if style.coping and cover < len(style.coping):
            return style.coping[min(cover + 2, len(style.coping) - 1) if x == 15 else cover]
        if not solid(x, y + 1):
            return style.ramp[0]
        base = stone_colour(style, depth, x, y, shift)
        if not solid(x + 1, y) or not solid(x - 1, y):
            return style.ramp[min(5, style.ramp.index(base) + 1)]
        return base

    return Canvas(TILE, TILE).fill((0, 0, TILE - 1, TILE - 1), colour, solid)
