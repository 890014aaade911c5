"""What the two-legged characters share: jointed limbs, a gait, cloth and weapon trails."""

import math

from canvas import between, offset, polar
from palette import AQUA, ICE, WHITE


def joint(root, tip, length, bend):
    """The knee (bend 1) or elbow (bend -1) of a limb of two bones, each `length` long."""
    span = math.dist(root, tip)
    heading = math.degrees(math.atan2(tip[1] - root[1], tip[0] - root[0]))
    return polar(between(root, tip, 0.5), heading - 90 * bend, math.sqrt(max(0, length**2 - span**2 / 4)))


def limb(canvas, root, tip, length, bend, radius, upper, lower):
    middle = joint(root, tip, length, bend)
    canvas.stroke(root, middle, radius * 1.15, upper)
    canvas.stroke(middle, tip, radius, lower)


def stride(phase, reach, lift):
    """Where a walking foot is, for a phase from 0 to 1."""
    angle = phase * math.tau
    return reach * math.cos(angle), -2 - lift * max(0, -math.sin(angle - 0.5))


def cloth(canvas, root, degrees, length, width, phase, ripple, colours):
    """A cape that hangs from `root` in a direction, widening and rippling toward its hem."""
    light, middle, dark = colours

    def edge(side):
        points = []
        for step in range(9):
            t = step / 8
            wave = math.sin((t * 1.1 - phase) * math.tau) * ripple * t
            points.append(polar(polar(root, degrees, length * t), degrees + 90, wave + side * (1.5 + width * t)))
        return points

    upper, lower = edge(1), edge(-1)
    notch = between(root, between(upper[-1], lower[-1], 0.5), 0.85)
    cape = canvas.blank().polygon(upper + [notch] + lower[::-1], middle).shaded(light, middle)
    fold = canvas.blank().polygon(edge(-0.1) + edge(-2)[::-1], dark)
    canvas.stamp(cape.mapped(lambda x, y, colour: fold.get(x, y) or colour))


def trail(canvas, centre, rx, ry, start, end, thickness, colours=(WHITE, ICE, AQUA)):
    """The crescent that a weapon leaves as it sweeps from one angle to another."""

    def depth(x, y):
        dx, dy = (x - centre[0]) / rx, (y - centre[1]) / ry
        t = (math.degrees(math.atan2(dy, dx)) - start) / (end - start)
        if not 0 < t < 1:
            return -1
        return (1 - math.hypot(dx, dy)) * rx / (thickness * math.sin(t**1.6 * math.pi) + 0.6)

    def colour(x, y):
        return colours[0] if depth(x, y) < 0.55 else colours[1] if depth(x, y) < 0.85 else colours[2]

    canvas.fill(offset(centre, -rx, -ry) + offset(centre, rx, ry), colour, lambda x, y: 0 <= depth(x, y) < 1)
