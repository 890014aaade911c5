"""Silhouettes between the camera and the room. They keep above heads and below feet."""

import functools
import math

from canvas import chance, polar
from hues import SILHOUETTE
from prop import Picture, both_sides, sheet

DARK, EDGE = SILHOUETTE


def rimmed(picture: Picture) -> Picture:
    return picture.mapped(lambda x, y, c: DARK if picture.get(x + 1, y - 1) else EDGE)


def leaf(picture: Picture, root: tuple[float, float], turn: float, length: float) -> None:
    middle = polar(root, turn, length * 0.45)
    sides = [polar(middle, turn + side, length * 0.22) for side in (90, -90)]
    picture.polygon([root, sides[0], polar(root, turn, length), sides[1]], DARK)


def bough() -> Picture:
    """Hangs from its cell, and has foliage above for when the camera rises."""
    leaves = sheet(224, 176, 64)
    for n in range(26):
        x = (chance(n, 1) - 0.5) * 170
        y = -14 - abs(x) ** 2 / 170 - (n > 15) * (30 + chance(n, 2) * 70)
        leaves.ellipse((x * 0.8, y - 70), 26, 76, DARK)
        point, turn = (x, y - 14), 90 - x / 3 + (chance(n, 3) - 0.5) * 50
        for step in range(3 + int(chance(n, 4) * 4)):
            tip = polar(point, turn, 8)
            leaves.line(point, tip, DARK)
            for side in (-55, 50):
                leaf(leaves, tip, turn + side + chance(n, step) * 20, 13 - step * 0.6)
            point, turn = tip, turn + (90 - turn) * 0.2
        leaf(leaves, point, turn, 11)
    return rimmed(leaves)


def ferns() -> Picture:
    fronds = sheet(192, 96, 96).ellipse((0, 60), 70, 66, DARK)
    for n in range(9):
        point, turn = ((n - 4) * 7.0, 4.0), -90 + (n - 4) * 11 + chance(n, 1) * 8
        steps = 13 + int(chance(n, 2) * 6)
        for step in range(steps):
            tip = polar(point, turn, 4.4)
            fronds.line(point, tip, DARK)
            for side in (-65, 65):
                leaf(fronds, tip, turn + side, 11 * math.sin((step + 2) / (steps + 2.5) * math.pi))
            point, turn = tip, turn + (turn + 90) * 0.085
    return rimmed(fronds)


def dripstones() -> Picture:
    rock = sheet(160, 200, 80)
    for n in range(7):
        x, end = (n - 3) * 16 + chance(n, 1) * 8, 74 - abs(n - 3) * 22 - chance(n, 2) * 34
        for y in range(-200, int(end)):
            half = min(20, (end - y) * 0.17 + chance(n, y // 6) * 1.6)
            rock.rect(x - half, y, round(2 * half) + 1, 1, DARK)
    return rimmed(rock)


def chain() -> Picture:
    links = sheet(32, 240)
    for y in range(-29, -256, -16):
        links.ellipse((-0.5, y), 4.6, 7, DARK).ellipse((-0.5, y), 2, 4.4, 0)
    for y in range(-26, -256, -16):
        links.rect(-2, y, 4, 11, DARK)
    links.disc((-0.5, -10), 9, DARK).disc((-0.5, -11), 5.4, 0)
    return rimmed(links.rect(3, -19, 9, 8, 0))


def vault() -> Picture:
    """The cusps of an arch on the camera's side of the hall, hanging from its cell."""
    stone = sheet(208, 96, 16).rect(0, -96, 104, 90, DARK)
    for x, y, radius in ((30, -8, 26), (70, -32, 28), (112, -62, 36)):
        stone.disc((x, y), radius, 0).rect(x - radius / 2, y, 104, 80, 0)
    stone.disc((0, -4), 7, DARK).polygon([(-1, 0), (4, 0), (-1, 13)], DARK).disc((22, -50), 8, 0)
    return rimmed(both_sides(stone))


@functools.cache
def build() -> dict[str, Picture]:
    return {f"near_{draw.__name__}": draw() for draw in (bough, ferns, dripstones, chain, vault)}
