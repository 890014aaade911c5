"""The hero: a masked warden in a red hood, posed frame by frame."""

import math
from dataclasses import dataclass, replace

import palette as p
from canvas import Canvas, offset, polar
from rig import cloth, limb, stride, trail
from sheet import Sheet, frame

HEAD = Canvas.parse("""
    .....cccc...
    ..cccrrrrrc.
    ccrrrrrrrrrr
    rwrrrrwwwwwr
    w.wrrwmWWWWW
    ..wrrwWkWWkW
    ..wrrwWkWWkW
    ...wrrwmWWWm
    ...wwrrrrgr.
    ....wwwrrw..
""")
HEAD_BEHIND = Canvas.parse("""
    .....cccc...
    ....crrrrc..
    ...crrrrrrr.
    ...rrrcrrrr.
    ...rrrcrwrr.
    ...wrrrwrrw.
    ...wrrrwrrw.
    ....wwrwww..
    ...rrwwwrrr.
    ...wrrrrrrw.
""")
HEAD_WINCING = Canvas(12, 10).stamp(HEAD).rect(7, 5, 4, 1, p.WHITE).rect(6, 6, 2, 1, p.INK)
HEAD_AT_REST = Canvas(12, 10).stamp(HEAD).rect(7, 5, 4, 1, p.WHITE)
HEAD_DUCKED = Canvas.parse("""
    ...ccccccc..
    .ccrrrrrrrc.
    crrrrrwwwwwr
    w.wrrwmWWWWW
    ..wrrwWkWWkW
    ..wrrwWkWWkW
    ...wrrwmWWWm
    ....wwrrrgr.
""")
HAUNCHES = [
    Canvas.parse(f"""
        ........ccc.........
        ......ccrrrr........
        .....crrrrrr........
        ....crrrrwrr........
        ...crrrrwuuAA.......
        {hem[0]}rrrwNuuuAAA.....
        {hem[1]}rrwwbgmmmmAA....
        {hem[2]}ww.Nmmmmmm.AA...
        {hem[3]}w...aattt...AA..
        ........ttt..B..WW..
        ........ttttt.BBWW..
    """)
    for hem in (("..cr", "..rr", ".rrw", ".w.w"), ("..cr", ".crr", "rrww", "...w"))
]
CAPE = (p.CORAL, p.RED, p.WINE)


@dataclass(frozen=True)
class Pose:
    """Points are relative to the feet, except that hands are relative to the neck."""

    hip: tuple = (-0.5, -9)
    neck: tuple = (0, -16)
    feet: tuple = ((-3, -2), (2, -2))  # near, far
    hands: tuple = ((-2, 7), (4, 6))
    cape: float = 108
    phase: float = 0
    ripple: float = 0.8
    sword: float = None
    head: Canvas = HEAD


def draw_sword(canvas, hand, degrees):
    tip = polar(hand, degrees, 15)
    canvas.stroke(polar(hand, degrees, 2), tip, 1.1, p.MIST, 0.7).line(polar(hand, degrees, 2), tip, p.WHITE)
    guard = polar(hand, degrees, 2)
    canvas.line(polar(guard, degrees + 90, 2), polar(guard, degrees - 90, 2), p.GOLD)


def draw_leg(canvas, hip, foot, cloth_colour, boot):
    limb(canvas, hip, foot, 3.8, 1, 1.15, cloth_colour, boot)
    canvas.rect(foot[0] - 1, foot[1], 4, 1, boot)


def draw_arm(canvas, neck, side, hand, sleeve, glove):
    hand = offset(neck, *hand)
    limb(canvas, offset(neck, side, 2), hand, 3, -1, 1, sleeve, sleeve)
    canvas.rect(hand[0] - 0.5, hand[1] - 0.5, 2, 2, glove)


def draw(pose, below=0):
    canvas, (hip, neck) = Canvas(80, 48 + below, origin=(40, 48)), (pose.hip, pose.neck)
    cloth(canvas, offset(neck, -2, 0), pose.cape, 13, 2.4, pose.phase, pose.ripple, CAPE)
    draw_arm(canvas, neck, 1, pose.hands[1], p.BLUE, p.ASH)
    draw_leg(canvas, offset(hip, 1, 0), pose.feet[1], p.ASH, p.WOOD)
    draw_leg(canvas, offset(hip, -1, 0), pose.feet[0], p.MIST, p.TAN)
    tunic = canvas.blank().stroke(offset(neck, -0.5, 2), offset(hip, 0, -1), 2.7, p.BLUE, 3.1)
    canvas.stamp(tunic.shaded(p.NAVY, p.NAVY))
    canvas.rect(hip[0] - 2.5, hip[1] - 1, 6, 1, p.BARK).rect(hip[0] + 0.5, hip[1] - 1, 2, 1, p.GOLD)
    canvas.stamp(pose.head, offset(neck, -7, -9))
    if pose.sword is not None:
        draw_sword(canvas, offset(neck, *pose.hands[0]), pose.sword)
    draw_arm(canvas, neck, -1, pose.hands[0], p.AQUA, p.WHITE)
    if pose.hands[0][1] < 0:  # A raised arm passes behind the head, so that the face stays readable.
        canvas.stamp(pose.head, offset(neck, -7, -9))
    return canvas.outlined()


STAND = Pose()
CROUCH = Pose(hip=(-4, -4), neck=(1, -5), feet=((-5, -2), (1, -2)), hands=((1, 3), (5, 3)), cape=172)
SQUAT = Pose(hip=(-1.5, -6), neck=(1, -12), feet=((-4, -2), (3, -2)), hands=((-4, 6), (5, 5)), cape=150)
RISE = Pose(hip=(-0.5, -10), neck=(1, -17), feet=((-3, -2), (3, -6)), hands=((-5, 6), (6, 1)), cape=104)
FALL = Pose(feet=((-3, -4), (2, -2)), hands=((-6, 1), (6, 1)), cape=212, ripple=1.8)
WALL = Pose(hip=(-1.5, -9), feet=((2, -3), (2, -7)), hands=((4, 3), (4, -4)), cape=102)
HANG = Pose(hip=(0.5, -9), feet=((0, -2), (2, -4)), hands=((5, -8), (6, -9)), cape=98)
LUNGE = Pose(hip=(1.5, -8), neck=(4, -14), feet=((-5, -2), (6, -2)), cape=172, ripple=1.6)


def cycle(count, pose_at):
    return [draw(replace(pose_at(i / count), phase=i / count)) for i in range(count)]


def breathe(pose):
    return lambda t: replace(pose, neck=offset(pose.neck, 0, t >= 0.5))


def run(t):
    bob, swing = round(math.sin(t * 2 * math.tau - 0.6) * 0.9), math.cos(t * math.tau)
    hands = ((-5 * swing, 5.5 + swing), (5 * swing + 1, 5.5 - swing))
    feet = (stride(t, 6, 4.5), stride(t + 0.5, 6, 4.5))
    return Pose((0.5, -9 + bob), (3, -16 + bob), feet, hands, cape=162, ripple=2)


def crouch(t):
    """He sits on his heels with a hand on the floor. It is too small for the rig, so it is drawn whole."""
    canvas = frame(80, 48).stamp(HAUNCHES[int(t * 4) % 2], (-12, -12))
    return frame(80, 48).stamp(canvas.stamp(HEAD_DUCKED, (-3, -15 + (t >= 0.5))), (-2, 0)).outlined()


def crawl(t):
    """On hands and knees, with daylight under him and the cape along his back."""
    canvas, bob = frame(80, 48), round(math.sin(2 * t * math.tau) * 0.6 + 0.5)
    for phase, breeches, boot, sleeve, glove in ((t + 0.5, p.ASH, p.WOOD, p.BLUE, p.ASH), (t, p.MIST, p.TAN, p.AQUA, p.WHITE)):
        knee, hand = offset(stride(phase, 2.5, 1), -6, 0), offset(stride(phase + 0.5, 3, 2), 4, 0)
        canvas.stroke((-6.5, -6), offset(knee, 0, -0.5), 1.2, breeches)
        canvas.rect(knee[0] - 4, knee[1] - 1, 3, 2, boot).rect(knee[0] - 5, knee[1] - 2, 2, 3, boot)
        canvas.stroke((2, -7), offset(hand, 0, -1), 1, sleeve).rect(hand[0], hand[1] - 1, 2, 2, glove)
    canvas.stamp(canvas.blank().stroke((-6, -8), (1, -8), 2.2, p.BLUE).shaded(p.BLUE, p.NAVY)).rect(-5, -8, 1, 3, p.GOLD)
    cloth(canvas, (2, -11 + bob), 176, 14, 0.6, t, 1, CAPE)
    return frame(80, 48).stamp(canvas.stamp(HEAD_DUCKED, (-1, -15 + bob)), (-2, 0)).outlined()


def climb(t):
    reach = 3 * math.sin(t * math.tau)
    return replace(WALL, feet=((2, -5 - reach), (2, -5 + reach)), hands=((4, reach), (4, -3 - reach)))


def ladder(t):
    reach = 2 * math.sin(t * math.tau)
    feet, hands = ((-3, -4 - reach), (1, -4 + reach)), ((-6, -3 + reach), (5, -3 - reach))
    canvas = frame(80, 48)
    for side, foot, hand in zip((-2, 1), feet, hands):
        limb(canvas, (side, -9), foot, 1, 1, 1.2, p.MIST, p.TAN)
        draw_arm(canvas, (0, -16), side, hand, p.AQUA, p.WHITE)
    cloth(canvas, (-0.5, -18), 90, 12, 3.5, t, 1, CAPE)
    return canvas.stamp(HEAD_BEHIND, (-7, -25)).outlined()


def swing(raised, ended, arc):
    """Wind up, strike with a trail, follow through, recover. `raised` and `ended` are (hand, sword angle)."""
    ready = Pose(hip=(-1.5, -8), neck=(-2, -15), feet=((-5, -2), (3, -2)), hands=(raised[0], (5, 4)), sword=raised[1])
    struck = replace(LUNGE, hands=(ended[0], (-5, 4)), sword=ended[1])
    settle = replace(STAND, neck=(1, -15), hands=((2, 6), (4, 6)), sword=25, cape=120)
    poses = [replace(ready, neck=(-1, -16), sword=raised[1] + 20), ready, struck]
    frames = [draw(pose) for pose in poses + [replace(struck, phase=0.3), replace(struck, cape=145), settle]]
    centre, rx, ry, start, end, thickness = arc
    trail(frames[2], *arc)
    trail(frames[3], centre, rx, ry, (start * 2 + end) / 3, end, thickness / 4, (p.ICE, p.AQUA, p.AQUA))
    return frames


def slash(body, raised, ended, arc, below=0):
    """A quick cut with almost no wind-up. `raised` and `ended` are (hand, sword angle)."""
    ready = replace(body, hands=(raised[0], (5, 4)), sword=raised[1])
    struck = replace(body, hands=(ended[0], (-5, 4)), sword=ended[1])
    frames = [draw(pose, below) for pose in (ready, struck, replace(struck, phase=0.3), replace(struck, phase=0.6))]
    centre, rx, ry, start, end, thickness = arc
    trail(frames[1], *arc)
    trail(frames[2], centre, rx, ry, (start * 2 + end) / 3, end, thickness / 3, (p.ICE, p.AQUA, p.AQUA))
    return frames


def stroke(t):
    kick, reach = 2.5 * math.sin(t * math.tau), math.cos(t * math.tau)
    feet, hands = ((-11, -7 + kick), (-9, -7 - kick)), ((3 + 5 * reach, 5 - reach), (5 - 3 * reach, 4))
    return Pose((-3, -10), (3, -15), feet, hands, cape=178, ripple=2.2)


def tread(t):
    scull = 2 * math.cos(t * math.tau)
    feet = (offset(stride(t, 2, 3), -2, -1), offset(stride(t + 0.5, 2, 3), 2, -1))
    return Pose(feet=feet, hands=((-6 + scull, 3), (7 - scull, 3)), cape=160, ripple=1.6)


def collapse():
    reel = Pose((-1, -9), (-4, -15), ((0, -2), (5, -5)), ((4, 4), (7, 0)), cape=75, head=HEAD_WINCING)
    kneel = replace(SQUAT, hip=(-2, -4), neck=(1, -10), cape=125, head=HEAD_WINCING)
    prone = Pose((-4, -3), (3, -2), ((-11, -2), (-9, -2)), ((7, 0), (9, 0)), cape=186, head=HEAD_WINCING)
    return [draw(pose) for pose in (reel, kneel, replace(CROUCH, head=HEAD_WINCING), prone)]


def build():
    sheet = Sheet(hangs_below_feet=True)
    sheet.clip("idle", cycle(6, breathe(STAND)), 160)
    sheet.clip("move", cycle(8, run), 60)
    sheet.clip("land", [draw(SQUAT), draw(replace(SQUAT, hip=(-1, -8), neck=(1, -14), cape=125))], 60, once=True)
    sheet.clip("crouch_idle", [crouch(i / 4) for i in range(4)], 200)
    sheet.clip("crouch_move", [crawl(i / 6) for i in range(6)], 80)
    sheet.clip("jump", [draw(RISE)], once=True)
    tuck = replace(RISE, feet=((-3, -5), (3, -6)), hands=((-6, 4), (6, 3)), cape=135)
    air = [RISE, tuck, replace(tuck, cape=170, phase=0.4), replace(FALL, cape=195, phase=0.6), FALL]
    sheet.clip("in_air", [draw(pose) for pose in air], once=True)
    sheet.clip("wall_slide", cycle(4, lambda t: replace(WALL, cape=205, ripple=1.8)), 70)
    sheet.clip("wall_grab", cycle(4, lambda t: WALL), 180)
    sheet.clip("wall_climb", cycle(6, climb), 80)
    leap = replace(RISE, neck=(3, -17), feet=((-6, -3), (-2, -4)), cape=135, ripple=1.6)
    sheet.clip("wall_jump", [draw(leap), draw(replace(tuck, phase=0.5))], 130, once=True)
    sheet.clip("ledge_hang", cycle(4, lambda t: HANG), 180)
    pull = [replace(WALL, hands=((5, -2), (6, -3))), replace(WALL, neck=(3, -15), hands=((3, 6), (5, 5))), SQUAT]
    sheet.clip("ledge_climb", [draw(pose) for pose in pull], 100, once=True)
    sheet.clip("ladder", [ladder(i / 6) for i in range(6)], 90)
    dash = Pose((-1, -9), (5, -13), ((-9, -5), (-4, -3)), ((-7, 4), (-5, 2)), cape=184, ripple=1.2)
    sheet.clip("dash", cycle(3, lambda t: dash), 50)
    timing = [67, 66, 67, 67, 100, 100]
    sheet.clip("attack1", swing(((-4, -2), -140), ((5, 6), 22), ((6, -15), 27, 14, -115, 70, 11)), timing, True)
    sheet.clip("attack2", swing(((-4, 6), 160), ((6, -2), -55), ((6, -16), 27, 13, 105, -75, 11)), timing, True)
    sheet.clip("attack3", swing(((-1, -7), -165), ((6, 7), 20), ((5, -17), 29, 24, -130, 48, 16)), timing, True)
    sheet.clip("hurt", collapse()[:1], 200, once=True)
    sheet.clip("dead", collapse(), [200, 260, 100, 400], once=True)
    quick = [33, 67, 67, 83]
    sheet.clip("slash", slash(run(0), ((-3, 0), -120), ((6, 4), 15), ((6, -14), 26, 11, -110, 65, 9)), quick, True)
    overhead = ((0, -22), 15, 22, -190, 5, 7)
    sheet.clip("slash_up", slash(STAND, ((-5, 2), -170), ((5, -5), -60), overhead), quick, True)
    underfoot = ((0, -4), 15, 22, -10, 175, 7)
    sheet.clip("slash_down", slash(tuck, ((6, 2), -10), ((1, 9), 100), underfoot, 22), quick, True)
    sheet.clip("swim", cycle(6, stroke), 110)
    sheet.clip("tread", cycle(6, tread), 140)
    curled = replace(RISE, feet=((-3, -3), (1, -5)), hands=((2, 4), (4, 4)), cape=165, ripple=2.4, head=HEAD_AT_REST)
    sheet.clip("gathering", cycle(4, lambda t: curled), 80)
    spread = replace(FALL, neck=(-1, -17), feet=((-3, -2), (2, -4)), hands=((-9, 0), (9, -1)), cape=150, ripple=2.4)
    sheet.clip("exalted", cycle(4, lambda t: spread), 90)
    return sheet
