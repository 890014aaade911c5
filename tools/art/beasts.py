"""The enemies that walk on more than two legs: a boar that charges and a beetle that patrols."""

import math

import palette as p
from canvas import Canvas, offset, polar
from effects import dizzy_stars
from rig import stride, trail
from sheet import Sheet, frame

BOAR_HEAD = Canvas.parse("""
    .tP..........
    .tRt.........
    .BRttPP......
    BBtttttPP....
    BBtttbbttP.W.
    BBtttWkttttWc
    BBBtttttttWWc
    bBBBtttBWWWRk
    .bBBBBBbmmwRR
    ..bbBBBBBbb..
    ....bbbb.....
""")
BEETLE_SHELL = Canvas.parse("""
    ......W.........
    ..W...Wm...W....
    ..Wm.gCCgg.Wm...
    ...mgCggggom....
    W..gggoogggo....
    WmggorrooggoW...
    .mgoorrooorrmm..
    .oooooooooorro..
    .rooorrooooorr..
    .wrrrrrrrrrrww..
""")
BEETLE_HEAD = Canvas.parse("""
    ...a.a
    .SSa.a
    SSSSS.
    sSiiS.
    ssikSa
    .sss..
""")


def boar(phase=0, reach=0, shift=(0, 0), head=(0, 0), tilt=0, eye=p.WHITE, paw=0):
    canvas = frame(72, 32)
    for x, lag, colour in ((-6, 0.5, p.BARK), (5, 0, p.BARK), (-9, 0, p.WOOD), (2, 0.5, p.WOOD)):
        foot = offset(stride(phase + lag, reach, reach * 0.7), x + (paw if x == 2 else 0), 0)
        canvas.stroke(offset(shift, x, -6), foot, 2, colour, 1).rect(foot[0] - 1, foot[1], 3, 1, p.ASH)
    for i in range(7):
        root = offset(shift, 3 - i * 2.2, -13 + i * i * 0.07)
        canvas.stroke(root, polar(root, -125, 5.5 - i * 0.45), 1.4, (p.CREAM, p.PEACH)[i % 2], 0.4)
    body = canvas.blank().stroke(offset(shift, -8, -8), offset(shift, 1, -9), 4.6, p.WOOD, 5.8)
    canvas.stamp(body.shaded(p.TAN, p.BARK, 2))
    for x, y in ((-8, -10), (-5, -8), (-3, -11), (0, -8)):
        canvas.line(offset(shift, x, y), offset(shift, x - 2, y + 1), p.TAN)
    canvas.line(offset(shift, -13, -10), offset(shift, -15, -12 + math.sin(phase * math.tau)), p.PEACH)
    at = offset(shift, 2 + head[0], -14 + head[1])
    face = canvas.blank().stamp(BOAR_HEAD, at)
    face.rect(*offset(at, 5, 5), 1 if eye == p.WHITE else 2, 1, eye)
    return canvas.stamp(face.rotated(tilt, offset(at, 3, 6))).outlined()


def charger():
    sheet = Sheet()
    sheet.clip("idle", [boar(i / 4, head=(0, y)) for i, y in enumerate((0, 1, 2, 1))], 200)
    sheet.clip("move", [boar(i / 6, 2.5, head=(0, i % 3 == 0)) for i in range(6)], 90)
    sheet.clip("detected", [boar(shift=(-1, 0), head=(0, 2), eye=p.RED, paw=x) for x in (4, 1, -3, 0)], 80)
    gallop = [boar(i / 4, 4, (1, -(i % 2)), (1, 2), eye=p.RED) for i in range(4)]
    sheet.clip("charge", gallop, 60)
    sheet.clip("look", [boar(head=(0, -2), tilt=-15), boar(0.25, head=(0, -1))], 375)
    gore = [boar(shift=(-2, 1), head=(-1, 2), eye=p.RED), boar(shift=(-4, 1), head=(-1, 2), tilt=15, eye=p.RED)]
    gore += [boar(0, 3, (x, -2), (1, -2), -35, p.RED) for x in (7, 5)] + [boar(shift=(2, 0))]
    trail(gore[2], (14, -13), 16, 11, 100, -80, 6, (p.WHITE, p.CREAM, p.ORANGE))
    sheet.clip("melee", gore, [133, 134, 83, 100, 100], once=True)
    dazed = boar(shift=(0, 2), head=(0, 1), eye=p.BARK)
    sheet.clip("stun", [dizzy_stars(dazed, (7, -18), i / 6) for i in range(6)], 90)
    sheet.clip("hurt", [boar(shift=(-2, -1), tilt=-20, eye=p.BARK)], 200, once=True)
    sheet.clip("dead", [dazed, boar(shift=(0, 4), eye=p.BARK)], 120, once=True)
    return sheet


def beetle(phase=0, reach=0, bob=0, tucked=0):
    canvas = frame(32, 24)
    for i, x in enumerate((-5, -1, 3)):
        canvas.line((x, -5), offset(stride(phase + i / 2, reach, reach), x, 0), p.ASH)
    canvas.stamp(BEETLE_HEAD, (4 - tucked, -9 + tucked // 2))
    return canvas.stamp(BEETLE_SHELL, (-9, -14 + bob)).outlined()


def patroller():
    sheet = Sheet()
    sheet.clip("idle", [beetle(), beetle(bob=1)], 300)
    sheet.clip("move", [beetle(i / 4, 1.6, i % 2) for i in range(4)], 100)
    sheet.clip("hurt", [beetle(bob=2, tucked=3)], 200, once=True)
    sheet.clip("stun", [dizzy_stars(beetle(bob=2, tucked=3), (0, -17), i / 6) for i in range(6)], 90)
    sheet.clip("dead", [beetle().rotated(180, (-0.5, -7))], 200, once=True)
    return sheet
