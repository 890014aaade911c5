"""What each part of the demo's world is built from. A region has one tileset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import palette as p
from canvas import chance
from hues import BRASS, COPPER, CRIMSON, OAK, Colour, Ramp, ramp
from stonework import Finish, Pattern, bare, boarded, courses, diapered, plastered
from terrain import GRASS, Style, boulders

GLOW_MOSS = (p.ICE, p.AQUA, p.TEAL, p.PINE)
# The colour at x, some rows below a floor's surface; or 0 where the stones show.
Cap = Callable[[int, int], Colour]


@dataclass(frozen=True, eq=False)
class Material:
    style: Any  # a terrain.Style
    cap: Cap | None = None
    growth: str = "weeds"  # or "grass" or "moss"


@dataclass(frozen=True, eq=False)
class Region:
    ground: Material  # of '#'
    dressed: Material  # of '%'
    wall: Finish
    trim: Ramp
    cloth: Ramp = CRIMSON


def built(pattern: Pattern, tones: Ramp, cap: Cap | None = None) -> Material:
    return Material(Style(pattern, tones, period=64, soak=1.9, buried=0.6), cap)


def slabs(tones: Ramp, length: int = 32) -> Cap:
    def colour(x: int, depth: int) -> Colour:
        joint = x % length == length - 1 or depth > 1 and chance(x, depth, 4) < 0.06
        return (
            tones[(5, 4, 4, 4, 3, 2, 0)[depth] - (joint and depth < 5) * (1 + (depth > 0))]
            if depth < 7
            else 0
        )

    return colour


def dentils(tones: Ramp) -> Cap:
    def colour(x: int, depth: int) -> Colour:
        if 4 < depth < 8:
            return tones[(4, 3, 1, 1)[x % 4] - (depth == 5)]
        return tones[(5, 5, 4, 4, 2, 0, 0, 0, 3, 0)[depth]] if depth < 10 else 0

    return colour


def fret(tones: Ramp, inlay: Ramp) -> Cap:
    """A band of key pattern."""
    key = ("#####.##", "#...#.#.", "#.###.#.", "#.....#.")

    def colour(x: int, depth: int) -> Colour:
        if 3 < depth < 8:
            return inlay[2] if key[depth - 4][x % 8] == "#" else tones[1]
        return (inlay[4], inlay[3], inlay[1], tones[1], 0, 0, 0, 0, tones[1], inlay[1], tones[0])[
            min(depth, 10)
        ] * (depth < 11)

    return colour


def copper_scales(x: int, depth: int) -> Colour:
    if depth < 2:
        return COPPER[4 - depth]
    for row in (0, 1, 2):
        across = (x + row * 4) % 8
        left = 2 + row * 4 + (2, 4, 5, 5, 5, 5, 4, 2)[across] - depth
        if left >= 0:
            return COPPER[0 if left == 0 else 3 - (row + 1) // 2 - (left > 2 or across == 0)]
    return 0


def floorboards(x: int, depth: int) -> Colour:
    if depth < 6:
        return OAK[
            (4, 4, 3, 3, 2, 0)[depth]
            - (0 < depth < 5 and (x % 32 == 0 or chance(x // 5, depth) < 0.2))
        ]
    return (
        OAK[0 if depth == 11 else (0, 3, 2, 2, 2, 1, 0)[x % 16]] if depth < 12 and x % 16 < 7 else 0
    )


SANDSTONE = ramp("120a18 21131f 6b4040 a06a50 cf9a68 f8dca4")
WET_STONE = ramp("070e14 0e1c20 2c4a48 4c7566 7ea583 c2dba8")
MARBLE = ramp("0a1020 121e34 4a6a8c 7fa3bc b4d6dc f0fcf4")
LIMESTONE = ramp("160e1c 241724 7c5c60 b8987e e0c8a0 fff4d4")
BLUESTONE = ramp("090a18 12152a 3e4a74 6678a0 98abc8 e0eaf4")
ROOF_BRICK = ramp("130a18 23101f 5a2636 8c3c3c bc6448 eca070")
GRANITE = ramp("0d0b16 191622 4a4652 7a747c aaa29c ece4d0")
SERPENTINE = ramp("06090e 0c1618 1a3c36 2a6050 488c68 90cc90")
SLATE = ramp("0e0a1c 1a142c 4c4470 746c98 a49cbc e8e0e8")

GATE_WALL = ramp("463a48 64545e 78666a 847070 a08c80")
WELL_WALL = ramp("1e363c 305250 3e625a 486e62 649078")
SHRINE_WALL = ramp("26405c 365a7c 426a8a 4a7694 6c9cb4")
PLASTER = ramp("7c4c4c 9c6858 b88468 c08c6c d8ac84")
OLD_BRICK = ramp("7c4c4c 8c5450 a06454 a86c58 b88468")
NAVE_WALL = ramp("2c2c5c 404480 505690 5a609a 7880b4")
TOWER_WALL = ramp("3c2230 542c34 6c383c 76423e 905848")
VAULT_WALL = ramp("30122c 541c3c 6c2646 843450 d09850")
BOARDS = ramp("282038 443850 54465c 605064 7c6870")
CAVE_WALL = ramp("142c44 1e405c 264e6c 2c5876 3c7490")

ASHLAR = courses((8,) * 4, (4, 3), 0.6)
BLOCKS = courses((11, 10, 11), (3, 4, 3))
BRICKS = courses((5, 5, 6, 5, 5, 6), (6,), 0)
RUBBLE = courses((7, 5, 8, 6, 6, 9, 5, 7, 5, 6), (5, 7, 4, 6), 0.8)
GREAT_BLOCKS = courses((16,) * 4, (2,), 0.3)

EARTH = Material(
    Style(boulders(32), (p.INK, p.NIGHT, p.BARK, p.WOOD, p.TAN, p.PEACH), turf=GRASS, soak=2.2),
    growth="grass",
)
CAVE_ROCK = Material(
    Style(
        boulders(32, 4), ramp("060814 0d1226 223a68 3766a8 3c94b4 7cdcdc"), turf=GLOW_MOSS, soak=2
    ),
    growth="moss",
)
GATE_STONE = built(BLOCKS, SANDSTONE, slabs(SANDSTONE))
WELL_STONE = Material(
    Style(RUBBLE, WET_STONE, turf=ramp("d0f080 78b858 3c7c50 1c4440"), period=64, soak=2)
)
SHRINE_STONE = built(BLOCKS, MARBLE, fret(MARBLE, MARBLE[1:]))
CLOISTER_STONE = built(ASHLAR, LIMESTONE, dentils(LIMESTONE))
NAVE_STONE = built(BLOCKS, BLUESTONE, dentils(BLUESTONE))
ROOF = built(BRICKS, ROOF_BRICK, copper_scales)
TOWER_STONE = built(BLOCKS, GRANITE, slabs(GRANITE, 16))
VAULT_STONE = built(ASHLAR, SERPENTINE, fret(SERPENTINE, BRASS))
SUMMIT_STONE = built(ASHLAR, SLATE, dentils(SLATE))

GATE_TRIM = ramp("34202c 6a4844 966c58 b88c6c dcb488")
SLATE_TRIM = ramp("1c1630 3c3458 585078 7c749c b0a0b8")
TEAL_CLOTH = ramp("10283c 1b4e5c 22808e 45b4b4")
BLUE_CLOTH = ramp("181c48 243478 3454a8 5884d0")

REGIONS = {
    "wilds": Region(EARTH, GATE_STONE, bare(RUBBLE, GATE_WALL), GATE_TRIM),
    "gatehouse": Region(GATE_STONE, GATE_STONE, bare(RUBBLE, GATE_WALL), GATE_TRIM),
    "well": Region(
        WELL_STONE,
        WELL_STONE,
        bare(boulders(64, 2), WELL_WALL),
        ramp("122428 2c4c48 487062 68947c 98c09c"),
    ),
    "caves": Region(
        CAVE_ROCK,
        SHRINE_STONE,
        bare(boulders(64, 5), CAVE_WALL),
        ramp("16243c 345474 5480a0 80acc4 c0e4e8"),
    ),
    "shrine": Region(
        CAVE_ROCK,
        SHRINE_STONE,
        bare(GREAT_BLOCKS, SHRINE_WALL),
        ramp("16243c 345474 5480a0 80acc4 c0e4e8"),
    ),
    "cloister": Region(
        CLOISTER_STONE,
        CLOISTER_STONE,
        plastered(bare(BRICKS, OLD_BRICK), PLASTER),
        ramp("42283c 7c5458 a8806c c8a484 f0d4a4"),
        TEAL_CLOTH,
    ),
    "nave": Region(
        NAVE_STONE,
        NAVE_STONE,
        bare(courses((12, 10, 10) * 2, (3, 2, 3)), NAVE_WALL),
        ramp("1a1a38 383c68 586094 7884b4 a8b4d8"),
    ),
    "roofs": Region(
        ROOF, ROOF, bare(BRICKS, TOWER_WALL), ramp("4c2c54 6c3c64 884c70 a46078 f0a484"), TEAL_CLOTH
    ),
    "tower": Region(
        TOWER_STONE,
        TOWER_STONE,
        bare(BRICKS, TOWER_WALL),
        ramp("2a1c28 584850 7c6c6c a09088 ccbca4"),
        BLUE_CLOTH,
    ),
    "vault": Region(
        VAULT_STONE, VAULT_STONE, diapered(VAULT_WALL), ramp("0e1c20 1c4038 2c6450 488c68 d8b058")
    ),
    "belfry": Region(built(ASHLAR, SLATE, floorboards), SUMMIT_STONE, boarded(BOARDS), SLATE_TRIM),
    "summit": Region(SUMMIT_STONE, SUMMIT_STONE, bare(ASHLAR, SLATE_TRIM), SLATE_TRIM),
}
