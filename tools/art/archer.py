"""The archer: a skeleton in a green hood, and its arrow."""

import math

import palette as p
from canvas import Canvas, offset, polar
from effects import dizzy_stars
from rig import cloth, limb, stride, trail
from sheet import Sheet, frame

SKULL = Canvas.parse("""
    l..........
    Mll.lll....
    .MMlMMMll..
    .eMMMMMMMl.
    ..MMeCWWWMl
    ..MMeWkkWk.
    ..eMeWkgWkW
    ..eMePWWWW.
    ...eMePkPk.
    ..MMMMePP..
""")
RIBS = Canvas.parse("""
    CWWWC
    .PkkP
    .CWWC
    .PkP.
    .CWC.
    BBgBB
    MMeMM
    e.e.e
""")
ARROW = Canvas.parse("""
    rc.........m..
    .rrttttttttWWW
    rc.........m..
""")


def draw_bow(canvas, grip, aim, pull):
    centre = polar(grip, aim, -9)
    stave = [polar(centre, aim + turn, 9.5) for turn in range(-60, 61, 10)]
    nock = polar(grip, aim, -4.5 - pull)
    wood = canvas.blank()
    for a, b in zip(stave, stave[1:]):
        wood.line(a, b, p.ORANGE)
    canvas.stamp(wood.outlined()).line(stave[0], nock, p.ASH).line(stave[-1], nock, p.ASH)
    if pull:
        canvas.stamp(ARROW, offset(nock, 0, -1))


def skeleton(neck=(0, -15), feet=((-3, -2), (2, -2)), grip=(7, 6), aim=35, pull=0, phase=0, cape=105):
    canvas, hip, hand = frame(64, 40), offset(neck, 0, 7), offset(neck, *grip)
    cloth(canvas, offset(neck, -2, 0), cape, 11, 1.5, phase, 1, (p.LEAF, p.MOSS, p.PINE))
    for foot, colour in zip(feet[::-1], (p.PEACH, p.WHITE)):
        limb(canvas, hip, foot, 3.6, 1, 0.75, colour, colour)
        canvas.rect(*foot, 3, 1, colour)
    canvas.stamp(RIBS, offset(neck, -2, 1)).stamp(SKULL, offset(neck, -6, -9))
    limb(canvas, offset(neck, 1, 2), hand, 3, -1, 0.75, p.CREAM, p.WHITE)
    canvas = canvas.outlined()
    draw_bow(canvas, hand, aim, pull)
    return canvas


def bones():
    canvas = frame(64, 40).line((-9, -2), (-2, -3), p.CREAM).line((-6, -5), (0, -2), p.WHITE)
    return canvas.stamp(SKULL, (-3, -11)).outlined()


def build():
    sheet = Sheet()
    sheet.clip("idle", [skeleton((0, -15 + i // 2), phase=i / 4) for i in range(4)], 200)
    steps = [(stride(i / 6, 3.5, 2), stride(i / 6 + 0.5, 3.5, 2)) for i in range(6)]
    sheet.clip("move", [skeleton((1, -15 + (i % 3 == 0)), feet, phase=i / 6) for i, feet in enumerate(steps)], 100)
    braced = {"feet": ((-4, -2), (3, -2)), "grip": (10, 2), "aim": 0}
    sheet.clip("detected", [skeleton((-1, -14), phase=i / 4, **braced) for i in range(4)], 140)
    sheet.clip("look", [skeleton((2, -15), aim=60), skeleton((1, -16), aim=60, phase=0.5)], 375)
    shot = [skeleton((x, -14), pull=pull, **braced) for x, pull in ((-1, 1), (-1, 3), (-2, 5), (1, 0), (0, 0))]
    sheet.clip("ranged", shot, [89, 89, 89, 100, 150], once=True)
    blows = (((-2, -14), (-2, -3), -100), ((-3, -14), (-4, -3), -130), ((4, -13), (8, 4), 20), ((2, -14), (7, 6), 40))
    blow = [skeleton(neck, braced["feet"], grip, aim) for neck, grip, aim in blows]
    trail(blow[2], (6, -13), 18, 12, -110, 65, 6, (p.WHITE, p.CREAM, p.ORANGE))
    sheet.clip("melee", blow, [133, 134, 100, 150], once=True)
    sheet.clip("dodge", [skeleton((-2, -15), ((2, -4), (5, -6)), (10, 2), -10, cape=c) for c in (80, 150)], 150, True)
    slump = [skeleton((math.sin(i / 6 * math.tau) + 1, -12), aim=80) for i in range(6)]
    sheet.clip("stun", [dizzy_stars(pose, (1, -25), i / 6) for i, pose in enumerate(slump)], 90)
    sheet.clip("hurt", [skeleton((-3, -14), grip=(9, 1), aim=-30)], 200, once=True)
    sheet.clip("dead", [slump[0], bones()], 120, once=True)
    return sheet


def arrow():
    sheet = Sheet()
    sheet.clip("fly", [frame(16, 5).stamp(ARROW, (-7, -4)).outlined()])
    return sheet
