"""A map layer that is painted like a picture, and then cut into tiles."""

from collections.abc import Iterable
from dataclasses import dataclass

from canvas import Canvas
from hues import Colour
from prop import Picture
from terrain import TILE

Place = tuple[int, int]
Pixels = Iterable[tuple[int, int, Colour]]


@dataclass
class Cell:
    frames: list[Picture]
    milliseconds: int = 0
    shape: tuple[Place, ...] | None = None
    mark: str | None = None


def copy(picture: Picture) -> Picture:
    result = picture.blank()
    result.data[:] = picture.data
    return result


class TileLayer:
    def __init__(self) -> None:
        self.cells: dict[Place, Cell] = {}

    def paint(self, frames: list[Pixels], at: Place, milliseconds: int = 0) -> None:
        """Draws a picture, or each frame of an animation, over what the cells hold."""
        for number, pixels in enumerate(frames):
            for x, y, colour in pixels:
                column, u = divmod(x + at[0], TILE)
                row, v = divmod(y + at[1], TILE)
                cell = self.cells.get((column, row))
                if cell is None:
                    cell = self.cells[column, row] = Cell([Canvas(TILE, TILE)])
                if len(cell.frames) < len(frames):
                    cell.frames, cell.milliseconds = (
                        [copy(cell.frames[0]) for _ in frames],
                        milliseconds,
                    )
                for frame in cell.frames if len(frames) == 1 else [cell.frames[number]]:
                    frame.data[v * TILE + u] = colour

    def is_full(self, place: Place) -> bool:
        return place in self.cells and all(self.cells[place].frames[0].data)
