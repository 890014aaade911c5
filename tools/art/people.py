"""The Porter, and the portraits that the demo's dialogue shows."""

import math

import keeper
import palette as p
from canvas import Canvas
from modelling import GILT, INDIGO, PORCELAIN, SCARLET, Ramp, blob, centred, lay, path
from sheet import Sheet, frame

WOOL: Ramp = (p.DEEP, p.PINE, p.MOSS, p.LEAF)
SKIN: Ramp = (p.ROSE, p.CORAL, p.PEACH, p.CREAM)
BEARD: Ramp = (p.STONE, p.ASH, p.MIST, p.WHITE)

OLD_HEAD = Canvas.parse("""
    ....llll.....
    ..llMMMMll...
    .lMMMMMMMMl..
    lMMMMeeeeeMl.
    eMMMeWWPPWW..
    eeMMePkPPkP..
    e.eMecPPCPP..
    ..eMemWPccWW.
    ..eeeaWWWWWW.
    ...eeamWmWWm.
    .....amWWWm..
    ......amWWm..
    ......amWm...
    .......am....
    ........m....
""")
LANTERN = Canvas.parse("""
    ..t..
    .tot.
    tooot
    bgCgb
    bCWCb
    bgCgb
    tooot
""")


def porter(phase: float) -> Canvas:
    canvas, breath = frame(48, 48), int(phase >= 0.5)
    robe = [(-8, 0), (-8, 0), (-8, -14), (-5, -22 + breath), (4, -20), (6, 0), (6, 0)]
    blob(canvas, robe, WOOL, 4, 0)
    path(canvas, [(-3, -9), (-4, -2)], p.PINE)
    canvas.rect(-7, -2, 13, 1, p.TAN).rect(-7, -10, 12, 1, p.WOOD)
    path(canvas, [(10, -1), (10, -35), (12, -38), (15, -38), (17, -36)], p.TAN)
    canvas.stroke((0, -16), (7, -13), 2, p.MOSS).rect(9, -15, 3, 3, p.PEACH)
    canvas.stamp(OLD_HEAD, (-5, -28 + breath))
    return canvas.stamp(LANTERN, (15 + math.sin(phase * math.tau), -35)).outlined()


def ground(outer: int, inner: int) -> Canvas:
    """A portrait's square, with a halo behind the head."""
    canvas = centred(48, 48).rect(-24, -24, 48, 48, outer)
    canvas.disc((1, -2), 25, lambda x, y: inner if (x + y) % 2 else outer)
    return canvas.disc((1, -2), 22, inner)


def old_face(jaw: int) -> Canvas:
    canvas = ground(p.BARK, p.WOOD)
    blob(canvas, [(-27, 34), (-22, 10), (0, 6), (21, 12), (26, 34)], WOOL, 6)
    hood = [(-22, -8), (-22, -8), (-12, -22), (8, -23), (19, -8), (18, 14), (-16, 18), (-16, -6)]
    blob(canvas, hood, WOOL, 6)
    canvas.ellipse((4, -1), 12, 15, p.DEEP)
    blob(canvas, [(-6, -13), (14, -13), (15, 9), (-7, 9)], SKIN, 3)
    chin = (6, 27 + jaw)
    blob(canvas, [(-8, -3), (-3, 4), (12, 4), (17, -2), (17, 15), chin, chin, (-9, 14)], BEARD, 4)
    for x, y in ((-3, 11), (2, 15), (7, 16), (11, 12)):
        path(canvas, [(x, y + jaw), (x + (5 - x) / 4, y + 5 + jaw)], p.ASH)
    canvas.rect(3, 8, 6, 1 + jaw, p.PLUM)
    for side in (-1, 1):
        tip = (5 + side * 11, 11)
        blob(canvas, [(5, 3), (5 + side * 8, 3), tip, tip, (5, 8)], PORCELAIN, 1, p.STONE)
        eye = 5 + side * 5
        canvas.rect(eye - 1, -4, 3, 3, p.INK).put(eye + 1, -4, p.WHITE)
        canvas.rect(eye - 1, 0, 3, 1, p.CORAL)
        brow = [(5 + side * 1, -9), (5 + side * 8, -10), (5 + side * 12, -3), (5 + side * 2, -6)]
        blob(canvas, [(x, y - jaw // 2) for x, y in brow], PORCELAIN, 1, 0)
    lay(canvas, canvas.blank().stroke((5.5, -3), (6, 2), 1.2, 1, 3), SKIN, 2, 0)
    return canvas.rect(4, 5, 5, 1, p.ROSE)


def hero_face(blink: bool) -> Canvas:
    canvas = ground(p.DEEP, p.PINE)
    blob(canvas, [(-20, 34), (-15, 12), (14, 12), (19, 34)], INDIGO, 4)
    blob(canvas, [(-28, 30), (-19, 8), (-2, 10), (-9, 30)], SCARLET, 4)
    tail = (-24, -3)
    hood = [tail, tail, (-17, -18), (2, -23), (18, -14), (20, 6), (10, 16), (-14, 14), (-15, -8)]
    blob(canvas, hood, SCARLET, 6)
    blob(canvas, [(-8, -13), (18, -14), (20, 11), (-7, 13)], (p.PLUM,) * 4, 1, p.WINE)
    blob(canvas, [(-4, -9), (17, -10), (18, 8), (7, 12), (-4, 8)], PORCELAIN, 3)
    for x in (2, 11):
        canvas.rect(x, 1 if blink else -4, 3, 1 if blink else 7, p.INK)
        canvas.put(x + 2, -3, p.WHITE if blink else p.AQUA)
    blob(canvas, [(-15, 9), (4, 14), (18, 10), (15, 19), (-10, 20)], SCARLET, 3)
    lay(canvas, canvas.blank().disc((7, 17), 2.6, 1), GILT, 1)
    return canvas


def framed(portrait: Canvas) -> Canvas:
    for inset, light, dark in ((0, p.GOLD, p.TAN), (1, p.INK, p.INK)):
        near, far = inset - 24, 23 - inset
        path(portrait, [(near, near), (near, far), (far, far), (far, near)], dark)
        path(portrait, [(near, near), (far, near)], light)
    return portrait


def build() -> Sheet:
    sheet = Sheet()
    sheet.clip("idle", [porter(step / 8) for step in range(8)], 200)
    return sheet


def portraits() -> Sheet:
    """Each clip plays while its line types, and rests on its first frame."""
    sheet = Sheet()
    sheet.clip("porter", [old_face(jaw) for jaw in (0, 2, 1, 2)], 90)
    sheet.clip("keeper", [keeper.portrait(jaw) for jaw in (0, 2, 1, 3)], 110)
    sheet.clip("hero", [hero_face(False), hero_face(True)], [900, 100])
    sheet.frames = [framed(picture) for picture in sheet.frames]
    return sheet
