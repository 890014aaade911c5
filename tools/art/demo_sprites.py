"""The demo's own sprites: its name and the great bell."""

import math

import palette as p
from boss import bell
from canvas import Canvas, dither, polar
from sheet import Sheet, frame


def logo():
    """The game's name, written with a broad nib."""
    letters = (
        (30, [[(-3, -36), (3, -40), (7, -36), (15, 0)], [(15, 0), (29, -30), (30, -37), (26, -40)]]),
        (22, [[(2, -11), (15, -18), (9, -25), (1, -20), (1, -5), (7, 0), (15, -5)]]),
        (23, [[(15, -22), (9, -25), (1, -20), (1, -15), (15, -11), (15, -5), (7, 0), (0, -3)]]),
        (25, [[(-1, -25), (2, -22), (2, 13)], [(2, -19), (10, -25), (17, -20), (17, -5), (10, 0), (2, -3)]]),
        (23, [[(2, -11), (15, -18), (9, -25), (1, -20), (1, -5), (7, 0), (15, -5)]]),
        (18, [[(-1, -25), (2, -22), (2, -3), (5, 0)], [(2, -18), (11, -25), (15, -22)]]),
    )
    ink, pen = Canvas(160, 68, origin=(10, 47)), 0
    for advance, paths in letters:
        for a, b in (pair for path in paths for pair in zip(path, path[1:])):
            nib = [polar((pen + x, y), -35, reach) for (x, y), reach in ((a, -3), (a, 3), (b, 3), (b, -3))]
            ink.polygon(nib, p.GOLD)
            for start, end in zip(nib, nib[1:] + nib[:1]):
                ink.line(start, end, p.GOLD)
        pen += advance

    def gilt(x, y, colour):
        return p.WHITE if not ink.get(x, y - 1) else p.CREAM if y + dither(x, y) * 6 < -12 else colour

    face = ink.mapped(gilt).outlined(p.WINE)
    return ink.blank().stamp(face.mapped(lambda x, y, c: p.PLUM), (0, 2)).stamp(face).outlined()


def great_bell(swing):
    canvas, pivot = frame(128, 96), (0, -84)
    clapper = polar(pivot, 90 - swing * 0.3, 68)
    canvas.stroke(pivot, clapper, 1.5, p.SLATE).stamp(canvas.blank().disc(clapper, 4.5, p.STONE).shaded(p.ASH, p.SLATE))
    canvas.stamp(canvas.blank().stamp(bell(60, 52), (0, -22)).rotated(swing, pivot))
    return canvas.rect(-5, -95, 11, 12, p.WOOD).rect(-5, -87, 11, 2, p.ORANGE).outlined()


def icon():
    return frame(32, 32).stamp(bell(26, 22), (0, -3)).outlined()


def build():
    sheet = Sheet()
    sheet.clip("logo", [logo()])
    sheet.clip("bell", [great_bell(0)])
    sheet.clip("bell_ringing", [great_bell(round(20 * math.sin(i / 16 * math.tau), 3)) for i in range(16)], 125)
    return sheet
