"""The boss: a suit of armour that wears a bell for a helm and swings the bell's hammer."""

import math
from dataclasses import dataclass, replace

import palette as p
from canvas import Canvas, offset, polar
from effects import dizzy_stars
from rig import cloth, limb, stride, trail
from sheet import Sheet, frame

BRONZE = (p.WOOD, p.TAN, p.TAN, p.ORANGE, p.ORANGE, p.GOLD, p.CREAM, p.GOLD, p.ORANGE, p.TAN)


def bell(width, height):
    """A bronze bell whose origin is the middle of its lip."""
    canvas = Canvas(width + 4, height * 2, origin=(width // 2 + 2, height * 2 - 2))
    ring = height / 7
    canvas.disc((0, -height - ring / 2), ring + 0.6, p.TAN).disc((0, -height - ring / 2), ring / 2, 0)
    bands = {round(height * 0.2), round(height * 0.72)}
    for up in range(height):
        t = up / height
        half = width / 2 * (0.62 + 0.38 * (1 - t) ** 3.5) * math.sqrt(1 - max(0, (t - 0.7) / 0.31) ** 2)
        for x in range(-round(half), round(half) + 1):
            colour = BRONZE[min(9, max(0, int((x / (half + 0.5) + 1) * 5)))]
            if up in bands or up == 0:
                colour = p.WOOD if colour in (p.WOOD, p.TAN) else p.TAN
            elif up - 1 in bands and colour == p.ORANGE:
                colour = p.GOLD
            canvas.put(x, -up, colour)
    return canvas


@dataclass(frozen=True)
class Pose:
    hip: tuple = (-1, -16)
    neck: tuple = (1, -32)
    feet: tuple = ((-9, -2), (7, -2))
    hand: tuple = (-4, 15)  # from the neck, as is the free hand
    free_hand: tuple = (15, 13)
    hammer: float = 12
    tilt: float = 0
    cape: float = 105
    phase: float = 0
    eyes: int = p.ICE
    spell: float = 0


def plate(canvas, shape, colours):
    """Draws one piece of armour, lit and outlined apart from the rest."""
    piece = canvas.blank()
    shape(piece, colours[1])
    canvas.stamp(piece.shaded(colours[0], colours[2], 2).outlined())


def draw_leg(canvas, hip, foot, colours):
    def shape(piece, colour):
        limb(piece, hip, offset(foot, 0, -3), 6.5, 1, 3.2, colour, colour)
        piece.polygon([offset(foot, *at) for at in ((-4, 0.5), (-4, -4), (3, -4), (8, 0.5))], colour)

    plate(canvas, shape, colours)


def draw_arm(canvas, shoulder, hand, colours):
    plate(canvas, lambda piece, colour: limb(piece, shoulder, hand, 7, -1, 2.6, colour, colour), colours)
    plate(canvas, lambda piece, colour: piece.disc(hand, 3.4, colour), (p.GOLD, p.TAN, p.WOOD))
    plate(canvas, lambda piece, colour: piece.ellipse(shoulder, 6.4, 4.6, colour), colours)
    canvas.line(offset(shoulder, -5, 2), offset(shoulder, 5, 2), p.ORANGE)


def draw_hammer(canvas, hand, degrees):
    head = polar(hand, degrees, 29)

    def block(along, across):
        corners = ((-1, -1), (-1, 1), (1, 1), (1, -1))
        return [polar(polar(head, degrees, a * along), degrees + 90, b * across) for a, b in corners]

    plate(canvas, lambda piece, c: piece.stroke(polar(hand, degrees, -7), head, 1.4, c), (p.TAN, p.WOOD, p.WOOD))
    plate(canvas, lambda piece, c: piece.polygon(block(6, 9), c), (p.WHITE, p.ASH, p.STONE))
    plate(canvas, lambda piece, c: piece.polygon(block(7, 3), c), (p.GOLD, p.ORANGE, p.TAN))
    canvas.disc(head, 1.5, p.ICE)


def draw_helm(canvas, pose):
    helm = canvas.blank().stamp(bell(24, 18), offset(pose.neck, 1, 1))
    helm.rect(*offset(pose.neck, -2, -8), 11, 4, p.INK).rect(*offset(pose.neck, 3, -4), 2, 4, p.INK)
    helm.rect(*offset(pose.neck, 0, -7), 3, 2, pose.eyes).rect(*offset(pose.neck, 6, -7), 2, 2, pose.eyes)
    canvas.stamp(helm.rotated(pose.tilt, pose.neck).outlined())


def draw(pose):
    canvas, hip, neck = frame(128, 96), pose.hip, pose.neck
    near, far = (p.MIST, p.ASH, p.STONE), (p.ASH, p.STONE, p.SLATE)
    cloth(canvas, offset(neck, -7, 1), pose.cape, 29, 6, pose.phase, 2, (p.AQUA, p.TEAL, p.PINE))
    canvas = canvas.outlined()
    draw_arm(canvas, offset(neck, 9, 4), offset(neck, *pose.free_hand), far)
    draw_leg(canvas, offset(hip, 4, 0), pose.feet[1], far)
    draw_leg(canvas, offset(hip, -4, 0), pose.feet[0], near)
    plate(canvas, lambda piece, c: piece.stroke(offset(neck, 0, 6), offset(hip, 0, -3), 9.5, c, 6.5), far)
    tabard = [offset(hip, *at) for at in ((-3, -2), (6, -2), (6, 9), (2, 7), (-2, 10))]
    plate(canvas, lambda piece, c: piece.polygon(tabard, c), (p.AQUA, p.TEAL, p.PINE))
    canvas.rect(*offset(hip, -7, -3), 15, 2, p.WOOD).rect(*offset(hip, 0, -4), 4, 4, p.GOLD)
    canvas.disc(offset(neck, 3, 7), 2.9, p.INK).disc(offset(neck, 3, 7), 1.9, pose.eyes)
    draw_helm(canvas, pose)
    draw_hammer(canvas, offset(neck, *pose.hand), pose.hammer)
    draw_arm(canvas, offset(neck, -9, 5), offset(neck, *pose.hand), near)
    for scale, colour in ((1, p.TEAL), (0.8, p.AQUA), (0.5, p.WHITE)) if pose.spell else ():
        canvas.disc(offset(offset(neck, *pose.free_hand), 3, -4), pose.spell * scale, colour)
    return canvas


STAND = Pose()
SQUAT = Pose((-3, -11), (1, -25), ((-12, -2), (8, -2)), hammer=-10, eyes=p.RED)
RAISED = Pose((-3, -15), (-5, -31), ((-12, -2), (8, -2)), (-10, -6), hammer=-140, tilt=-8, eyes=p.RED)
SMASH = Pose((3, -12), (9, -26), ((-12, -2), (12, -2)), (4, 12), (10, 13), 8, 10, 150, eyes=p.RED)
KNEEL = Pose((-4, -8), (3, -22), ((-15, -2), (7, -2)), (-3, 15), (12, 17), -2, 18, 120, eyes=p.TEAL)


def cycle(count, pose_at):
    return [draw(replace(pose_at(i / count), phase=i / count)) for i in range(count)]


def walk(t):
    bob = math.cos(t * 2 * math.tau)
    return Pose((-1, -16 + bob), (2, -32 + bob), (stride(t, 8, 4), stride(t + 0.5, 8, 4)), hammer=2 * bob, cape=115)


def rush(t):
    feet = (stride(t, 11, 6), stride(t + 0.5, 11, 6))
    return Pose((-2, -15), (9, -27), feet, (-15, 10), (8, 12), 178, 50, 172, eyes=p.RED)


def smash():
    frames = [draw(pose) for pose in (SMASH, replace(SMASH, cape=130, phase=0.4), replace(STAND, neck=(4, -30)))]
    trail(frames[0], (8, -28), 46, 40, -115, 32, 15, (p.WHITE, p.CREAM, p.ORANGE))
    return frames


def build():
    sheet = Sheet()
    sheet.clip("idle", cycle(4, lambda t: replace(STAND, neck=(1, -32 + (t >= 0.5)))), 200)
    sheet.clip("move", cycle(6, walk), 120)
    lift = [replace(STAND, hand=(0, 4), hammer=-55), replace(RAISED, hammer=-115), RAISED]
    sheet.clip("slash_windup", [draw(pose) for pose in lift], 110, once=True)
    sheet.clip("slash", smash(), [90, 260, 150], once=True)
    lowered = replace(SQUAT, hand=(-14, 10), hammer=178, tilt=35)
    sheet.clip("charge_windup", cycle(4, lambda t: replace(lowered, feet=(stride(t, 4, 2), (8, -2)))), 80)
    sheet.clip("charge", cycle(4, rush), 70)
    sheet.clip("leap_windup", [draw(replace(SQUAT, neck=(1, y))) for y in (-28, -24)], 130, once=True)
    sheet.clip("leap", cycle(2, lambda t: replace(RAISED, feet=((-8, -4), (9, -9)), cape=150)), 120)
    conjure = replace(STAND, free_hand=(16, -10), tilt=-10, eyes=p.WHITE)
    sheet.clip("cast_windup", cycle(4, lambda t: replace(conjure, spell=3 + t * 7)), 120, once=True)
    throw = replace(STAND, neck=(5, -30), free_hand=(22, 4), cape=140, eyes=p.WHITE)
    sheet.clip("cast", [draw(replace(throw, spell=5)), draw(throw)], [100, 300], once=True)
    roar = replace(RAISED, hand=(-18, 0), free_hand=(20, -5), hammer=-100, cape=150)
    sheet.clip("roar", cycle(4, lambda t: replace(roar, tilt=-18 + 8 * math.cos(t * 2 * math.tau))), 60)
    sheet.clip("stun", [dizzy_stars(draw(KNEEL), (9, -46), i / 6) for i in range(6)], 90)
    fallen = replace(KNEEL, hip=(-5, -6), neck=(5, -16), hand=(-3, 11), free_hand=(12, 11), tilt=40, eyes=p.DUSK)
    sheet.clip("dead", [draw(pose) for pose in (roar, SQUAT, KNEEL, fallen)], [400, 200, 500, 400], once=True)
    return sheet
