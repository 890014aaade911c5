"""Patterns of stones, and the finishes of back walls. All of them repeat every 128 px or less."""

import functools
import math
from collections.abc import Callable

from canvas import chance
from hues import OAK, Colour, Ramp, tone

PERIOD = 128
Pattern = Callable[[int, int], tuple[int, int]]  # from a pixel to the centre of its stone
Finish = Callable[[int, int], Colour]


def courses(heights: tuple[int, ...], stones: tuple[int, ...], jitter: float = 0.5) -> Pattern:
    """Rows of those heights, in turn. `stones` says how many each has in 64 px."""
    rows = [(n, sum(heights[:n])) for n, height in enumerate(heights) for _ in range(height)]

    @functools.cache
    def span(row: int, x: int) -> int:
        count = stones[row % len(stones)]
        places = (
            i + row % 2 / 2 + (chance(i % count, row, 3) - 0.5) * jitter
            for i in range(-2, count + 2)
        )
        joints = [math.floor(place * 64 / count) for place in places]
        return int(max(j for j in joints if j <= x) + min(j for j in joints if j > x)) // 2

    @functools.cache
    def stone_at(x: int, y: int) -> tuple[int, int]:
        row, top = rows[y % len(rows)]
        return x - x % 64 + span(row, x % 64), y - y % len(rows) + top + heights[row] // 2

    return stone_at


def mottle(x: float, y: float, size: int, seed: int) -> float:
    """Smooth noise from 0 to 1, with bumps about `size` px apart."""
    (column, u), (row, v), cells = divmod(x / size, 1), divmod(y / size, 1), PERIOD // size
    a, b, c, d = (
        corner((int(column) + i) % cells, (int(row) + j) % cells, seed)
        for j in (0, 1)
        for i in (0, 1)
    )
    return (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v


@functools.cache
def corner(column: int, row: int, seed: int) -> float:
    return float(chance(column, row, seed))


def bare(pattern: Pattern, tones: Ramp) -> Finish:
    """Stones whose joints fade out in patches, so that the wall stays behind the action."""

    def colour(x: int, y: int) -> Colour:
        own = pattern(x, y)
        luck, wear = corner(own[0] % PERIOD, own[1] % PERIOD, 7), mottle(*own, 32, 1)
        level = 1 if luck < 0.13 and wear > 0.4 else 3 if luck > 0.7 else 2
        if own != pattern(x + 1, y) or own != pattern(x, y + 1):
            return tones[0 if wear > 0.62 else 1 if wear > 0.3 or own == pattern(x + 1, y) else 2]
        if own != pattern(x, y - 1) and wear > 0.45:
            return tones[level + 1]
        return tones[level - 1 if chance(x // 2, y, 5) < 0.025 else level]

    return colour


def plastered(under: Finish, tones: Ramp) -> Finish:
    def is_sound(x: int, y: int) -> bool:
        return mottle(x, y * 2, 32, 9) + mottle(x, y * 2, 8, 5) * 0.2 < 0.92

    def colour(x: int, y: int) -> Colour:
        if not is_sound(x, y):
            return tones[0] if is_sound(x, y - 1) else under(x, y)
        stain = mottle(x * 4, y, 64, 6) + mottle(x, y, 4, 8) * 0.2
        return tones[4 if not is_sound(x, y - 1) else 2 if stain < 0.42 else 3]

    return colour


def boarded(tones: Ramp) -> Finish:
    def colour(x: int, y: int) -> Colour:
        board, along = x // 8, (y + int(corner(x // 8, 0, 2) * 8) * 8) % 64
        if x % 8 == 7 or along == 63:
            return tones[0 if mottle(x, y, 32, 2) > 0.4 else 1]
        if along in (3, 59) and x % 8 == 3:
            return tones[0]
        level = 3 if corner(board, 1, 3) > 0.6 else 2
        return tones[level - 1 if chance(x, (y + x * 5) // 16 % 8, 1) < 0.16 else level]

    return colour


def diapered(tones: Ramp) -> Finish:
    """Lozenges, with a gilt star in every other one."""

    def colour(x: int, y: int) -> Colour:
        u, v = abs(x % 16 - 8), abs(y % 32 - 16)
        edge = u * 2 + v - 16
        if abs(edge) < 1:
            return tones[0]
        if edge < 0:
            return (
                tones[4]
                if u * v == 0 and u + v < 3
                else tones[3 if edge > -4 and y % 32 < 16 else 2]
            )
        return tones[1]

    return colour


def timber(across: float, along: int, width: float) -> Colour:
    """A pixel of a beam, `across` from its lit side."""
    if across < 1 or across >= width - 1:
        return OAK[0]
    grain = chance(int(across), (along + int(across) * 7) // 16 % 4, 2) < 0.22
    return tone(OAK, (3 if across < 2 else 1 if across >= width - 3 else 2) - grain)
