"""The tileset that draws text tiles."""

import palette as p
from canvas import Canvas
from terrain import GRASS, SIDES, TILE, Style, masonry, open_sides, paint, slope

RAMP = (p.NIGHT, p.DUSK, p.SLATE, p.STONE, p.ASH, p.MIST)
STYLES = [
    Style(masonry(joints), RAMP, turf=GRASS, period=TILE, soak=1.7, buried=1)
    for joints in (((0, 16), (8, 24)), ((0, 9, 16, 25), (5, 11, 21, 27)))
]
BRACKET = Canvas.parse("""
    kBttBBk
    kBtBBk.
    kBtBk..
    kBBk...
    kbk....
    kk.....
""")
SPIKE = Canvas.parse("""
    ...k....
    ..kWk...
    ..kWk...
    ..kWmk..
    .kmWak..
    .kmWak..
    .kmWaSk.
    kamWaSk.
    kammaSk.
    kwrrrwwk
    kpwwwppk
""")


def plank(left_end, right_end):
    tile = Canvas(TILE, TILE)
    for y, colour in enumerate((p.PEACH, p.TAN, p.TAN, p.WOOD, p.INK)):
        tile.rect(0, y, TILE, 1, colour)
    tile.rect(15, 1, 1, 3, p.BARK).rect(4, 2, 5, 1, p.WOOD).rect(13, 1, 1, 1, p.CREAM).rect(1, 1, 1, 1, p.CREAM)
    if left_end:
        tile.stamp(BRACKET, (1, 4))
    if right_end:
        tile.stamp(BRACKET.mirrored(), (8, 4))
    return tile


def planks():
    """A single plank, then a left end, a middle and a right end."""
    return [plank(True, True), plank(True, False), plank(False, False), plank(False, True)]


def spikes():
    return Canvas(TILE, TILE).stamp(SPIKE, (0, 5)).stamp(SPIKE, (8, 5))


def ladder():
    tile = Canvas(TILE, TILE)
    for y in (2, 10):
        tile.rect(3, y, 10, 1, p.PEACH).rect(3, y + 1, 10, 1, p.WOOD)
    for x in (2, 12):
        tile.rect(x, 0, 1, TILE, p.TAN).rect(x + 1, 0, 1, TILE, p.WOOD)
    return tile.outlined()


def build():
    atlas = Canvas(16 * TILE, 3 * TILE)
    for row, style in enumerate(STYLES):
        for mask in range(16):
            air = {side for bit, side in enumerate(SIDES) if mask >> bit & 1}
            air |= {(dx or n, dy or n) for dx, dy in air for n in (-1, 1)}
            atlas.stamp(paint(style, open_sides(air), seed=row), (mask * TILE, row * TILE))
    slopes = [paint(STYLES[0], slope(right, below)) for below in (0, 1) for right in (True, False)]
    for column, tile in enumerate(planks() + slopes + [spikes(), ladder()]):
        atlas.stamp(tile, (column * TILE, 2 * TILE))
    return atlas
