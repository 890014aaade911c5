"""The demo's walls to break, each in the stone of its place, with light in its cracks."""

import palette as p
from canvas import chance
from hues import Colour, Ramp
from prop import Picture
from regions import CAVE_ROCK, RUBBLE, SANDSTONE
from sheet import Sheet, frame
from stonework import Pattern
from terrain import boulders


def barrier(w: int, h: int, stones: Pattern, tones: Ramp, gleam: tuple[Colour, Colour]) -> Picture:
    def picture(damage: float) -> Picture:
        def colour(x: int, y: int) -> Colour:
            own = stones(x, y)
            if own == stones(x + 1, y) == stones(x, y + 1):
                return tones[4 if own != stones(x, y - 1) else 2 if own != stones(x, y + 2) else 3]
            from_middle = max(abs(x) / w, abs(y + h / 2) / h) * 2 + chance(*own) * 0.3
            return gleam[from_middle < damage - 0.3] if from_middle < damage else tones[0]

        return frame(w, h).rect(-w // 2, -h, w, h, colour)

    sheet = Sheet()
    sheet.clip("whole", [picture(0.85)])
    sheet.clip("cracked", [picture(1.4)])
    return sheet


def build() -> dict[str, Picture]:
    return {
        "walled_gate": barrier(16, 64, RUBBLE, SANDSTONE, (p.ORANGE, p.CREAM)),
        "rock_plug": barrier(32, 16, boulders(32, 1), CAVE_ROCK.style.ramp, (p.AQUA, p.WHITE)),
    }
