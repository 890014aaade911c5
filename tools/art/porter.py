"""The Porter, who keeps the demo's gatehouse: his figure and his portrait."""

import palette as p
from canvas import Canvas
from obstacles import Picture
from sheet import Sheet, frame

FIGURE = Canvas.parse("""
    .....ttB......
    ...tttBBB.....
    ..ttBBBBBB....
    ..tBbbbbBB....
    .tBbWPPWbBb...
    .tBbkPPkbBb...
    .tBbPPcPPBb...
    .tBWWWWWWBb...
    ttBmWWWWmBBb..
    tBBBWWWmBBBBb.
    tBBBmWWmBBBBb.
    tBbBBWmBBBbBb.
    tBbBBmBBBBbBb.
    tBBbBBBBBbBBb.
    .tBPBBBBPPBb..
    .CCCCCCCCCtt..
    .tBBBBgBCBBb..
    .tBBBgBgCBBb..
    .tBBBBgBtBBb..
    ttBBbBgBBbBBb.
    tBBBbBggBbBBb.
    tBBbBBBBBbbBb.
    bbbbbbbbbbbbb.
""")
LANTERN = Canvas.parse("""
    ..s..
    .sss.
    sgCgs
    sCWCs
    sgCgs
    .sss.
""")


def figure(stoop: int) -> Picture:
    canvas = frame(32, 36).stamp(FIGURE.crop(0, 15, 14, 8), (-7, -8))
    canvas.stamp(FIGURE.crop(0, 0, 14, 15), (-7, -23 + stoop))
    canvas.line((7, -1), (7, -30), p.TAN).line((7, -31), (11, -31), p.TAN)
    canvas.rect(5, -13 + stoop, 3, 2, p.PEACH)
    return canvas.stamp(LANTERN, (9, -30)).outlined()


def portrait(mouth: int, blink: bool = False) -> Picture:
    """`mouth` is how far it is open, in pixels."""
    canvas = Canvas(48, 48, origin=(24, 0))
    habit = canvas.blank().ellipse((0, 50), 22, 16, p.WOOD).ellipse((0, 22), 16, 17, p.WOOD)
    habit.polygon([(-10, 9), (-3, 1), (11, 10)], p.WOOD)
    canvas.stamp(habit.shaded(p.TAN, p.BARK, 2)).ellipse((0, 23), 12, 13, p.BARK)
    canvas.ellipse((0, 22), 10, 10, p.CORAL).ellipse((1, 22), 9, 9, p.PEACH)
    canvas.rect(-3, 15, 8, 1, p.CORAL)
    beard = canvas.blank().polygon(
        [(-11, 24), (-4, 28), (5, 28), (11, 24), (9, 37), (1, 47), (-8, 38)], p.WHITE
    )
    canvas.stamp(beard.shaded(p.WHITE, p.MIST, 2))
    for x, y in ((-5, 34), (0, 38), (5, 34)):
        canvas.line((x, y), (x * 0.7, y + 4), p.MIST)
    canvas.rect(-2, 31, 6, 1 + mouth, p.WINE if mouth else p.ASH)
    for side in (-1, 1):
        canvas.stroke((0.5 + 2 * side, 28), (0.5 + 7 * side, 31), 1.3, p.WHITE)
        canvas.stroke((0.5 + 3 * side, 17.5), (0.5 + 8 * side, 18.5), 1, p.WHITE)
        eye = 4.5 * side - 0.5
        canvas.rect(eye, 22 if blink else 20, 2, 1 if blink else 3, p.INK)
        if not blink:
            canvas.put(eye + 1, 20, p.ICE)
    canvas.disc((0.5, 25.5), 2.4, p.CORAL).rect(0, 24, 2, 1, p.CREAM)
    return canvas.outlined()


def build() -> Picture:
    sheet = Sheet()
    sheet.clip("idle", [figure(0), figure(1)], 700)
    sheet.clip("talk", [portrait(0), portrait(2), portrait(1), portrait(2), portrait(0, True)], 110)
    return sheet
