"""The things that change how a room is crossed: springs, blocks, crates and water."""

import math
from typing import Any

import palette as p
from canvas import Canvas
from sheet import Sheet, frame

# The drawing tools have no types.
Picture = Any

CRUMBLE = Canvas.parse("""
    CCCCCCtkCCCCCCCt
    CPPPPPtbCPPPPPPt
    PPPtPPBbPPPPPtPB
    PtttttBbPtPttttB
    tttttBbPtttttttB
    BtttBBbtttttBtBB
    bBBBbbkBBttBBBBb
    kbbkPPtbbBBBbbbk
    PPPPPtttBbbbPPPt
    PttttttttBbPtttB
    ttttBtttBBbttttB
    tttttttBBbtttBBb
    BBttBBBBbkBttBbk
    bBBBBBbbk.bBBbk.
    kbbBbkkk...kkk..
    .kkkk...........
""")
CRATE = Canvas.parse("""
    kkkkkkkkkkkkkkkk
    kmmaPPPPPPPPmmak
    kmSSttttttttaSsk
    kaSbbbbbbbbbbSsk
    kPtbBBbBBbBPtbBk
    kPtbBBbBBbPttbBk
    kPtbBBbBBPttbbBk
    kPtbBBbBPttbBbBk
    kPtbBBbPttbBBbBk
    kPtbBBPttbbBBbBk
    kPtbBPttbBbBBbBk
    kPtbPttbBBbBBbBk
    kmabbbbbbbbbbaSk
    kaSSPPPPPPPPaSsk
    kSssBBBBBBBBSssk
    kkkkkkkkkkkkkkkk
""")
BRICKS = Canvas.parse("""
    cccccccwcccccccw
    cRRRRRVpcRRRRRVp
    RRRVRRVpRRRRVRVp
    VVVVVVvpVVVVVVvp
    pppppppppppppppp
    cccwcccccccwcccc
    RRVpcRRRpRVpcRRR
    RRVpRRRpRRVpRVRR
    VRVpRRVRpRVpRRRR
    VVvpVVVVVVvpVVVV
    pppppppppppppppp
    cccccccwcccccccw
    cRRRRRVpcRRRRRVp
    RRRRVRVpRVRRRRVp
    VVVVVVvpVVVVVVvp
    pppppppppppppppp
""")
CRACKS = (((8, 0), (6, 4), (9, 8), (6, 12), (8, 15)), ((0, 6), (4, 8), (9, 8), (12, 6), (15, 9)))


def coil(height: int) -> Picture:
    canvas = frame(20, 24)
    turns = [(-0.5 + (3.5 if i % 2 else -3.5), -3 - (height - 6) * i / 4) for i in range(5)]
    for i in range(4):
        canvas.line(turns[i], turns[i + 1], p.STONE if i % 2 else p.WHITE)
    canvas.rect(-7, -2, 14, 2, p.SLATE).rect(-7, -2, 14, 1, p.ASH)
    canvas.rect(-8, -height, 16, 3, p.RED).rect(-7, -height, 14, 1, p.CORAL)
    canvas.rect(-8, 2 - height, 16, 1, p.WINE).rect(-2, 1 - height, 4, 1, p.GOLD)
    return canvas.rect(-8, -height, 1, 1, 0).rect(7, -height, 1, 1, 0).outlined()


def spring() -> Picture:
    sheet = Sheet()
    sheet.clip("idle", [coil(9)])
    sheet.clip("bounce", [coil(height) for height in (6, 20, 17, 7, 12, 9)], 50, once=True)
    return sheet


def rubble(light: int, middle: int, dark: int) -> list[Picture]:
    shapes = ((3.2, 2.4), (2.2, 2.2), (2.6, 1.6))
    lumps = (Canvas(8, 8).ellipse((3.5, 3.5), rx, ry, middle) for rx, ry in shapes)
    return [lump.shaded(light, dark).outlined() for lump in lumps]


def crumble() -> Picture:
    def outline(x: int, y: int) -> int:
        return int(p.STONE) if (x in (0, 15) or y in (0, 15)) and (x + y + 1) % 4 < 2 else 0

    sheet = Sheet()
    sheet.clip("whole", [CRUMBLE])
    sheet.clip("gone", [Canvas(16, 16).rect(0, 0, 16, 16, outline)])
    sheet.clip("rubble", rubble(p.CREAM, p.PEACH, p.TAN))
    return sheet


def crate() -> Picture:
    sheet = Sheet()
    sheet.clip("idle", [CRATE])
    return sheet


def breakable() -> Picture:
    cracked = BRICKS.blank().stamp(BRICKS)
    for crack in CRACKS:
        for i in range(len(crack) - 1):
            start, end = crack[i : i + 2]
            cracked.line((start[0] + 1, start[1]), (end[0] + 1, end[1]), p.PEACH)
            cracked.line(start, end, p.INK)
    sheet = Sheet()
    sheet.clip("whole", [BRICKS])
    sheet.clip("cracked", [cracked])
    sheet.clip("rubble", rubble(p.CORAL, p.ROSE, p.MAUVE))
    return sheet


def ripples(phase: float) -> Picture:
    canvas = Canvas(32, 6)
    for x in range(32):
        wave = math.sin((x / 32 + phase) * math.tau) + 0.5 * math.sin((x / 16 - phase) * math.tau)
        top = round(1 + wave * 0.7)
        canvas.rect(x, top, 1, 4 - top, p.AQUA).put(x, top, p.WHITE if top == 0 else p.ICE)
        if (x + round(phase * 32)) % 16 < 6:
            canvas.put(x, 5, p.AQUA)
    return canvas


def water() -> Picture:
    sheet = Sheet()
    sheet.clip("surface", [ripples(i / 16) for i in range(16)], 90)
    return sheet
