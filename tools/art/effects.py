"""Sparks, dust and the boss's magic. Each is centred in its frame, except those that lie on the ground."""

import math

import palette as p
from canvas import Canvas, chance, offset, polar
from sheet import Sheet, frame


def centred(size):
    return Canvas(size, size, origin=(size // 2, size // 2))


def star(canvas, at, size, colour, core=p.WHITE):
    canvas.line(offset(at, -size, 0), offset(at, size, 0), colour)
    canvas.line(offset(at, 0, -size), offset(at, 0, size), colour)
    return canvas.disc(at, max(0.71, size * 0.4), core)


def dizzy_stars(picture, centre, phase):
    canvas = picture.blank().stamp(picture)
    for i in range(3):
        x, y = polar((0, 0), (phase + i) * 120, 1)
        star(canvas, (round(centre[0] + x * 7), round(centre[1] + y * 2)), 1, p.GOLD)
    return canvas


def puff(canvas, at, radius, age, colours=(p.WHITE, p.MIST, p.ASH)):
    """A ball of smoke that is eaten away from below as its age goes from 0 to 1."""
    ball = canvas.blank().disc(at, radius, colours[1]).shaded(colours[0], colours[2])
    if age > 0.4:
        ball.disc(offset(at, 0, radius * (2.2 - 2 * age)), radius, 0)
    canvas.stamp(ball)


def spark(t):
    canvas = centred(32)
    for i in range(7):
        angle, reach = i * 51 + 20, 10 + 5 * chance(i, 1)
        inner, outer = polar((0, 0), angle, reach * t), polar((0, 0), angle, reach * (0.65 + 0.4 * t))
        canvas.stroke(inner, outer, 1.7 - t, p.WHITE if t < 0.3 else p.GOLD if t < 0.6 else p.ORANGE, 0.5)
    return canvas.disc((0, 0), 4.5, p.WHITE) if t == 0 else canvas


def dust(t):
    canvas = frame(16, 16)
    puff(canvas, (-1 - 3 * t, -3 - 4 * t), 2 + 2 * t, t)
    puff(canvas, (2, -2 - 2 * t), 1.5 + t, t + 0.1)
    return canvas


def land_dust(t):
    canvas = frame(48, 16)
    for side in (-1, 1):
        puff(canvas, (side * (6 + 13 * t**0.6), -3 - 3 * t), 2.5 + 1.5 * t, t)
        puff(canvas, (side * (3 + 8 * t**0.6), -2 - t), 2, t + 0.1)
    return canvas


def burst(t):
    canvas = centred(48)
    if t == 0:
        return canvas.disc((0, 0), 10.5, p.WHITE)
    for i in range(9):
        colours = (p.WHITE, p.CREAM, p.ORANGE) if t < 0.4 else (p.MIST, p.ASH, p.STONE)
        puff(canvas, polar((0, 0), i * 40, (11 + 6 * chance(i, 2)) * t**0.5), 4 + 2 * chance(i, 3), t, colours)
    return canvas


def chunk(t):
    corners = [polar((0, 0), t * 360 + turn, reach) for turn, reach in ((0, 3), (110, 2.5), (190, 2.8), (270, 2))]
    return centred(8).polygon(corners, p.MIST).shaded(p.WHITE, p.ASH).outlined()


def frames(draw, count):
    return [draw(i / count) for i in range(count)]


def build():
    sheet = Sheet()
    sheet.clip("spark", frames(spark, 4), 45, once=True)
    sheet.clip("dust", frames(dust, 6), 50, once=True)
    sheet.clip("land_dust", frames(land_dust, 6), 50, once=True)
    sheet.clip("burst", frames(burst, 7), 55, once=True)
    sheet.clip("chunk", frames(chunk, 4), 80)
    sheet.clip("sparkle", [star(centred(16), (0, 0), size, p.GOLD) for size in (1, 3, 5, 3, 2, 1)], 55, once=True)
    return sheet


def orb():
    def draw(t):
        canvas = centred(16).disc((0, 0), 6 + 0.6 * math.sin(t * math.tau), p.TEAL).disc((0, 0), 4.9, p.AQUA)
        for turn in (0, 180):
            canvas.disc(polar((0, 0), t * 180 + turn, 5.5), 1.4, p.ICE)
        return canvas.disc((0, 0), 3.6, p.ICE).disc((0, 0), 2.4, p.WHITE)

    sheet = Sheet()
    sheet.clip("fly", frames(draw, 4), 70)
    return sheet


def shockwave():
    def draw(t):
        canvas = frame(32, 24)
        for scale, colour in ((1, p.TEAL), (0.85, p.AQUA), (0.6, p.ICE), (0.35, p.WHITE)):
            for i, (x, height) in enumerate(((5, 18), (-2, 12), (-8, 7))):
                tip = (x - 3, -scale * (height + 2.5 * math.sin((t + i / 3) * math.tau)))
                canvas.polygon([(x - 5 * scale, 0), tip, (x + 4 * scale, tip[1] / 2), (x + 5 * scale, 0)], colour)
        return canvas

    sheet = Sheet()
    sheet.clip("move", frames(draw, 4), 60)
    return sheet
