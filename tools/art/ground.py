"""Paints the tiles that collide, to fit their neighbours."""

import functools
from collections.abc import Callable

import kit_tiles
import palette as p
from canvas import Canvas
from prop import Picture
from regions import Material
from terrain import CORNERS, SIDES, TILE, open_sides, paint, slope
from tile_layer import Cell, Place

GROUND = "#%?/\\"
SLOPES = {"/": ((0, 16), (16, 0), (16, 16)), "\\": ((0, 0), (16, 16), (0, 16))}
CRACK = (
    Canvas(9, 14)
    .line((8, 0), (3, 4), p.INK)
    .line((3, 4), (6, 8), p.INK)
    .line((6, 8), (1, 13), p.INK)
)

Shape = Callable[[int, int], bool]
Neighbours = Callable[[int, int], str]  # the letter at an offset from a cell

# Each shape is made once, since the painter remembers its work by the function's identity.
block_shape, slope_shape = functools.cache(open_sides), functools.cache(slope)


def two_below_a_floor(_: int, y: int) -> bool:
    return bool(y >= -TILE)


def empty_neighbours(near: Neighbours) -> frozenset[Place]:
    air = {side for side in SIDES + CORNERS if near(*side) not in GROUND}
    return frozenset(air | {(dx, dy) for dx, dy in CORNERS if (dx, 0) in air or (0, dy) in air})


def shape_of(near: Neighbours) -> Shape:
    air = empty_neighbours(near)
    for below in (0, 1) if air else (0, 1, 2):
        if near(0, -below) in SLOPES:
            sloped: Shape = slope_shape(near(0, -below) == "/", below)
            return sloped
    return two_below_a_floor if not air and near(0, -2) not in GROUND else block_shape(air)


@functools.cache
def painted_tile(material: Material, shape: Shape, shift: Place) -> Picture:
    def capped(x: int, y: int, colour: int) -> int:
        depth = next((n for n in range(16) if not shape(x, y - n - 1)), None)
        return depth is not None and material.cap and material.cap(x + shift[0], depth) or colour

    return paint(material.style, shape, shift).mapped(capped)


def ground_cell(material: Material, near: Neighbours, in_world: Place) -> Cell:
    shift = (in_world[0] * TILE % material.style.period, in_world[1] * TILE % 32)
    picture = painted_tile(material, shape_of(near), shift)
    if near(0, 0) == "?" and empty_neighbours(near):
        picture = picture.blank().stamp(picture).stamp(CRACK, (7, 1))
    return Cell([picture], shape=SLOPES.get(near(0, 0)))


def fixture_cell(near: Neighbours) -> Cell:
    """A plank, a ladder or spikes. They look the same everywhere, so that the player knows them."""
    if near(0, 0) == "=":
        return Cell(
            [kit_tiles.plank(near(-1, 0) not in "=H", near(1, 0) not in "=H")], mark="one_way"
        )
    if near(0, 0) == "H":
        return Cell([kit_tiles.ladder()], mark="ladder")
    return Cell([kit_tiles.spikes()], shape=((1, 8), (15, 8), (15, 16), (1, 16)), mark="hazard")
