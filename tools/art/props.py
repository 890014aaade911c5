"""Things that stand in a room, the training dummy and the top-down walker."""

import math

import palette as p
from canvas import Canvas, offset
from effects import star
from sheet import Sheet, frame

HEART = Canvas.parse("""
    .cc...cc.
    cWcr.crrr
    ccrrrrrrw
    rrrrrrrrw
    .rrrrrrw.
    ..rrrrw..
    ...rww...
    ....w....
""")
FEATHER = Canvas.parse("""
    .......WWW
    .....WWiiW
    ....WiiWAi
    ...WiiWAA.
    ..WiiWAAi.
    ..WiWAAT..
    .WiWAAi...
    .iWATT....
    .WAT......
    W.........
""")
BRAZIER = Canvas.parse("""
    gCCgggggggooot
    .tooooooottBB.
    ..BtttttBBBb..
    ....bBBBbb....
    .....aSSs.....
    ....maaSSs....
    .....aSSs.....
    .....aSSs.....
    .....aSss.....
    .....aSSs.....
    ....maaSSs....
    ..mmaaaaSSSs..
    ..aSSSSSSsss..
""")
SIGN = Canvas.parse("""
    .......tB.......
    PPPPPPPPPPPPPPPt
    tCtttttttttttCtB
    tttbbbtbbbbbtttB
    BttttttttttttttB
    tttbbbbbtbbttttB
    ttttttttttttttB.
    tttbbtbbbbbttttB
    BBBBBBBBBBBBBBBB
    .......bb.......
    .......tB.......
    .......tB.......
    .....l.tB.......
    ....lMltBl.l....
    ....MMMlMMM.....
""")
DUMMY_TOP = Canvas.parse("""
    ......g.g.......
    ......CgC.......
    .....CCCCCP.....
    ....CCCCCCPt....
    ....CbCCbCPt....
    ....CCCCCCPt....
    ....PCbbbPPt....
    .....PPPPtt.....
    ......BwwB......
    g..CCCCCCCPP...g
    gttCCrrrrCPPtttg
    oBBCrCCCCrPtBBBo
    g..CrCrrCrPt...g
    ...CrCrrCrPt....
    ...PrCCCCrPt....
    ...PPrrrrPtt....
    ....BBBBBBb.....
    ....gogogo.o....
""")


def flame(canvas, base, size, phase, colours=(p.RED, p.ORANGE, p.GOLD, p.WHITE)):
    sway = math.sin(phase * math.tau)
    for scale, colour in zip((1, 0.8, 0.55, 0.25), colours):
        radius, height = size * scale, size * scale * (2.8 + 0.4 * math.cos(phase * 2 * math.tau))
        middle = offset(base, -sway * radius * 0.25, -height * 0.55)
        canvas.stroke(offset(base, 0, -radius * 0.5), middle, radius, colour, radius * 0.6)
        canvas.stroke(middle, offset(base, sway * radius * 0.5, -height), radius * 0.6, colour, 0.4)
    canvas.put(base[0] - sway * size * 0.6, base[1] - size * (3 + phase * 1.5), colours[2])
    return canvas


def lift():
    canvas = Canvas(48, 8).rect(0, 0, 48, 8, p.INK)
    for y, colour in enumerate((p.CREAM, p.GOLD, p.TAN, p.SLATE, p.STONE, p.SLATE, p.DUSK)):
        canvas.rect(y > 0, y, 48 - 2 * (y > 0), 1, colour)
    for x in (3, 21, 39):
        canvas.rect(x, 2, 6, 5, p.ORANGE).rect(x, 6, 6, 1, p.WOOD).rect(x + 2, 3, 2, 2, p.ICE)
    return canvas


def door(raised):
    bars = Canvas(16, 48)
    for x in (2, 7, 12):
        bars.rect(x, 0, 1, 47, p.MIST).rect(x + 1, 0, 1, 45, p.STONE)
    for y in range(8, 44, 11):
        bars.rect(1, y, 14, 1, p.ORANGE).rect(1, y + 1, 14, 2, p.WOOD)
        for x in (2, 7, 12):
            bars.put(x, y + 1, p.GOLD)
    canvas = Canvas(16, 48).stamp(bars.outlined(), (0, -raised))
    return canvas.rect(0, 0, 16, 4, p.INK).rect(0, 0, 16, 3, p.STONE).rect(0, 0, 16, 1, p.ASH)


def checkpoint(phase=None):
    canvas = frame(24, 40)
    if phase is not None:
        flame(canvas, (-0.5, -15), 4.8, phase)
    return canvas.stamp(canvas.blank().rect(-4, -15, 8, 1, p.SLATE).stamp(BRAZIER, (-7, -14)).outlined())


def coin(width):
    canvas = frame(12, 12).ellipse((-0.5, -6.5), width, 4.4, p.GOLD).shaded(p.CREAM, p.ORANGE)
    return canvas.rect(-1, -8, 1 + (width > 3), 4, p.ORANGE if width > 2 else p.WHITE).outlined(p.BARK)


def ability(i):
    canvas = frame(24, 24).stamp(FEATHER, (-5, -16 - (0, 1, 2, 2, 1, 0)[i])).outlined(p.NAVY)
    for n, at in enumerate(((-8, -17), (8, -9), (-2, -3))):
        if (i + 2 * n) % 6 < 3:
            star(canvas, at, (1, 2, 1)[(i + 2 * n) % 6], p.ICE)
    return canvas


def build():
    sheet = Sheet()
    sheet.clip("lift", [lift()])
    sheet.clip("door_closed", [door(0)])
    sheet.clip("door_opening", [door(raised) for raised in (3, 10, 20, 30, 38, 41)], 60, once=True)
    sheet.clip("door_open", [door(41)])
    sheet.clip("door_closing", [door(raised) for raised in (34, 18, 0, 2, 0)], 45, once=True)
    sheet.clip("checkpoint_off", [checkpoint()])
    sheet.clip("checkpoint_on", [checkpoint(i / 6) for i in range(6)], 90)
    sheet.clip("coin", [coin(width) for width in (4.4, 3.2, 1.2, 3.2)], [240, 90, 90, 90])
    sheet.clip("heart", [frame(12, 12).stamp(HEART, (-5, y)).outlined() for y in (-10, -11)], 300)
    sheet.clip("ability", [ability(i) for i in range(6)], 120)
    sheet.clip("sign", [frame(20, 18).stamp(SIGN, (-8, -15)).outlined()])
    return sheet


def dummy():
    def post(height):
        canvas = frame(32, 32).rect(-1, -height, 2, height - 1, p.TAN).rect(0, -height, 1, height - 1, p.WOOD)
        return canvas.rect(-5, -3, 10, 2, p.WOOD).rect(-5, -3, 10, 1, p.TAN)

    def whole(lean):
        return post(12).stamp(frame(32, 32).stamp(DUMMY_TOP, (-8, -27)).rotated(lean, (0, -8))).outlined()

    sheet = Sheet()
    sheet.clip("idle", [whole(0)])
    sheet.clip("hurt", [whole(lean) for lean in (-24, -12, 14, -7, 0)], 60, once=True)
    sheet.clip("top", [frame(20, 20).stamp(DUMMY_TOP, (-8, -19)).outlined()])
    sheet.clip("base", [post(9).rect(-1, -11, 1, 2, p.CREAM).outlined()])
    return sheet


def topdown():
    def walker(swing):
        canvas = Canvas(24, 24, origin=(12, 12))
        for side in (-1, 1):
            canvas.ellipse((1 + side * swing * 5, side * 2.5 - 0.5), 2.6, 1.6, p.TAN)
            canvas.stroke((0, side * 6 - 0.5), (1 - side * swing * 4, side * 6 - 0.5), 1.6, p.AQUA)
        canvas.polygon([(1, -6), (1, 5), (-8, 5 + swing), (-6, swing), (-8, -6 + swing)], p.WINE)
        canvas.ellipse((3, -0.5), 3, 2.9, p.WHITE)
        hood = canvas.blank().disc((0, -0.5), 4.2, p.RED).stroke((0, -0.5), (-6, swing - 0.5), 2.5, p.RED, 0.7)
        return canvas.stamp(hood.shaded(p.CORAL, p.RED)).outlined()

    sheet = Sheet()
    sheet.clip("idle", [walker(0)])
    sheet.clip("walk", [walker(math.sin(i / 8 * math.tau)) for i in range(8)], 80)
    return sheet
