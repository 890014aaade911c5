"""Draws the movement example's tileset: stone, ice, and the four frames of a conveyor."""

from pathlib import Path

import kit_tiles
from canvas import Canvas
from palette import AQUA, ASH, GOLD, ICE, INK, SLATE, TEAL, WHITE

TARGET = Path(__file__).resolve().parents[2] / "content/examples/movement/maps/floors.png"
SIDE, BELT_FRAMES = 16, 4


def ice() -> Canvas:
    tile = Canvas(SIDE, SIDE)
    tile.rect(0, 0, SIDE, SIDE, AQUA)
    tile.rect(0, 0, SIDE, 2, WHITE)
    tile.rect(0, SIDE - 2, SIDE, 2, TEAL)
    tile.line((3, 11), (8, 5), ICE)
    tile.line((9, 11), (12, 7), ICE)
    return tile


def belt(frame: int) -> Canvas:
    tile = Canvas(SIDE, SIDE, wrap=True)
    tile.rect(0, 0, SIDE, SIDE, SLATE)
    tile.rect(0, 0, SIDE, 7, INK)
    tile.disc((8, 11), 3, ASH)
    for left in (2 * frame, 2 * frame + 8):
        tile.line((left, 1), (left + 2, 3), GOLD)
        tile.line((left + 2, 3), (left, 5), GOLD)
    return tile


if __name__ == "__main__":
    kit = kit_tiles.build()
    stone = [kit.crop(x, 0, SIDE, SIDE) for x in (0, SIDE)]
    tiles = [*stone, ice(), *map(belt, range(BELT_FRAMES))]
    sheet = Canvas(SIDE * len(tiles), SIDE)
    for index, tile in enumerate(tiles):
        sheet.stamp(tile, (index * SIDE, 0))
    sheet.save(TARGET)
