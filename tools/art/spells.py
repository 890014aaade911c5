"""What the demo's boss casts: little suns, and fire that runs along the floor."""

import math

import palette as p
from canvas import Canvas, polar
from modelling import centred
from sheet import Sheet


def sun(phase: float) -> Canvas:
    canvas = centred(40, 40)
    for colour, reach in ((p.RED, 18), (p.ORANGE, 15)):
        for ray in range(8):
            degrees = (ray + phase) * 45
            tip = polar((0, 0), degrees + 16, reach + 1.5 * math.sin((phase + ray / 2) * math.tau))
            canvas.stroke(polar((0, 0), degrees, 8), tip, reach / 5, colour, 0.4)
    canvas.disc((0, 0), 10.4, p.GOLD).disc((0, 0), 8.4, p.CREAM)
    return canvas.disc((0, 0), 6 + math.sin(phase * math.tau), p.WHITE).outlined(p.WINE)


def wave(phase: float) -> Canvas:
    """A crest of fire that runs along the floor, to the right."""
    canvas = Canvas(56, 32, origin=(40, 32))
    for colour, size in ((p.RED, 1), (p.ORANGE, 0.8), (p.GOLD, 0.6), (p.WHITE, 0.36)):
        for tongue in range(4):
            x = 4 - tongue * 9 * size
            tall = (25 - tongue * 5.5 + 3 * math.sin((phase + tongue * 0.3) * math.tau)) * size
            tip = (x - 9 * size, -tall)
            flame = [(x + 7 * size, 0), (x + 5 * size, -tall * 0.55), tip, (x - 4, -tall * 0.4)]
            canvas.polygon(flame + [(x - 9 * size, 0)], colour)
    return canvas.outlined(p.WINE)


def build() -> Sheet:
    sheet = Sheet(hangs_below_feet=True)
    sheet.clip("fly", [sun(step / 6) for step in range(6)], 60)
    sheet.clip("move", [wave(step / 4) for step in range(4)], 60)
    return sheet
