"""The demo's tilesets: one for each kind of ground, and one of scenery."""

import itertools

import abbey
import kit_tiles
import nature
import palette as p
from canvas import Canvas
from terrain import CORNERS, GRASS, LEFT, RIGHT, SIDES, TILE, Style, boulders, masonry, open_sides, paint, slope
from tileset import Tileset

GLOW_MOSS = (p.ICE, p.AQUA, p.TEAL, p.PINE)
ASHLAR = masonry(((0, 18), (8, 23), (3, 14), (9, 27)))
GROUNDS = {
    "earth": Style(boulders(32), (p.INK, p.NIGHT, p.BARK, p.WOOD, p.TAN, p.PEACH), turf=GRASS, soak=2.2),
    "stone": Style(
        ASHLAR,
        (p.INK, p.NIGHT, p.SLATE, p.STONE, p.ASH, p.MIST),
        coping=(p.CREAM, p.MIST, p.ASH, p.ASH, p.STONE, p.SLATE, p.INK),
        soak=1.7,
        buried=1,
    ),
    "cave": Style(boulders(32, 4), (p.INK, p.NIGHT, p.NAVY, p.BLUE, p.TEAL, p.AQUA), turf=GLOW_MOSS, soak=2),
}
PLACES = ((0, 0), (1, 0), (0, 1), (1, 1))  # The stones repeat every two tiles.
SLOPE_SHAPES = {"/": ((0, 16), (16, 0), (16, 16)), "\\": ((0, 0), (16, 16), (0, 16))}


def exposure(air):
    """Reduces a tile's empty neighbours to one of the 47 cases that look different."""
    return frozenset(air) | {(dx, dy) for dx, dy in CORNERS if (dx, 0) in air or (0, dy) in air}


FALSE_WALLS = (exposure(set()), exposure({LEFT}), exposure({RIGHT}))
CRACK = Canvas(9, 14).line((8, 0), (3, 4), p.INK).line((3, 4), (6, 8), p.INK).line((6, 8), (1, 13), p.INK)


def exposures():
    subsets = (itertools.compress(SIDES + CORNERS, bits) for bits in itertools.product((0, 1), repeat=8))
    return list(dict.fromkeys(exposure(set(subset)) for subset in subsets))


def ground(name):
    style, tiles = GROUNDS[name], Tileset(name, 16)
    for air, (x, y) in itertools.product(exposures(), PLACES):
        tiles.add((air, x, y), paint(style, open_sides(air), (x * TILE, y * TILE)), solid=True)
    for sign, (x, y) in itertools.product(SLOPE_SHAPES, PLACES):
        shift, rising = (x * TILE, y * TILE), sign == "/"
        tiles.add((sign, x, y), paint(style, slope(rising), shift), shape=SLOPE_SHAPES[sign])
        for below in (1, 2):
            tiles.add((sign, below, x, y), paint(style, slope(rising, below), shift), solid=True)
    for x, y in PLACES:
        tiles.add((".", 2, x, y), paint(style, lambda u, v: v >= -TILE, (x * TILE, y * TILE)), solid=True)
    for air, (x, y) in itertools.product(FALSE_WALLS, PLACES):
        picture = paint(style, open_sides(air), (x * TILE, y * TILE))
        tiles.add(("false", air, x, y), picture.stamp(CRACK, (7, 1)) if air else picture)
    return tiles


def add_large_scenery(tiles):
    tiles.add("sunbeam", abbey.sunbeam())
    tiles.add("oak", nature.tree(nature.GREEN, 1))
    tiles.add("maple", nature.tree(nature.AUTUMN, 2).mirrored())
    for draw in (nature.cypress, abbey.arcade, abbey.rose_window, abbey.window, abbey.ruined_arch, abbey.statue):
        tiles.add(draw.__name__, draw())
    tiles.add("warm_glow", abbey.glow((p.ROSE, p.ORANGE, p.GOLD)))
    tiles.add("cold_glow", abbey.glow((p.TEAL, p.AQUA, p.ICE)))
    tiles.add("crags", nature.crags(hanging=False))
    tiles.add("overhang", nature.crags(hanging=True))
    tiles.add("bush", nature.bush(nature.GREEN, 5))
    tiles.add("toadstools", nature.mushrooms(((19, 34, 15), (35, 17, 9), (9, 10, 6)), 48))
    tiles.add("crystals", nature.crystals((p.TEAL, p.AQUA, p.WHITE)))


def add_small_scenery(tiles):
    for draw in (abbey.barrels, abbey.fence, abbey.chain, abbey.column_shaft):
        tiles.add(draw.__name__, draw())
    for draw, milliseconds in ((abbey.banner, 260), (abbey.torch, 110), (abbey.candles, 170)):
        tiles.add(draw.__name__, draw(), milliseconds)
    tiles.add("waterfall", nature.waterfall(), 70)
    tiles.add("foam", nature.foam(), 110)
    tiles.add("column_top", abbey.column_end(top=True))
    tiles.add("column_base", abbey.column_end(top=False))
    tiles.add("balustrade", abbey.balustrade(TILE))
    tiles.add("cross", abbey.grave(cross=True))
    tiles.add("grave", abbey.grave(cross=False))
    tiles.add("corbel", Canvas(TILE, TILE).stamp(abbey.CORBEL))
    tiles.add("mushrooms", nature.mushrooms(((5, 7, 3.6), (11, 4, 2.6)), TILE))
    for i in range(12):
        tiles.add(f"wall{i}", abbey.wall(i))
    for i, blossom in enumerate((None, None, None, p.WHITE, p.CORAL)):
        tiles.add(f"grass{i}", nature.grass(i, GRASS, blossom), 240 + 20 * i)
    for i in range(3):
        tiles.add(f"moss{i}", nature.grass(i + 9, GLOW_MOSS), 300 + 20 * i)
        tiles.add(f"vines{i}", nature.vines(i, (p.PINE, p.MOSS, p.LEAF)))
        tiles.add(f"dripstone{i}", nature.dripstone(i))


def scenery():
    tiles = Tileset("scenery", 32)
    add_large_scenery(tiles)
    add_small_scenery(tiles)
    for i, plank in enumerate(kit_tiles.planks()):
        tiles.add(f"plank{i}", plank, one_way=True)
    tiles.add("spikes", kit_tiles.spikes(), shape=((1, 8), (15, 8), (15, 16), (1, 16)), hazard=True)
    tiles.add("ladder", kit_tiles.ladder(), ladder=True)
    return tiles


def build():
    return {tiles.name: tiles for tiles in [*map(ground, GROUNDS), scenery()]}
