"""The demo's boss, in parts that content/demo/keeper/puppet.lua moves: he is a hovering bell."""

import math

import palette as p
from canvas import Canvas, offset, polar
from modelling import (
    GILT,
    INDIGO,
    PORCELAIN,
    STEEL,
    VELVET,
    Colour,
    Point,
    Ramp,
    blob,
    centred,
    lay,
    path,
    trimmed,
    turned,
)
from sheet import Sheet

# The puppet picks frames by these.
TILTS = range(-24, 25, 4)
HAMMER_ANGLES = range(0, 360, 15)

# Each runs across the bell, from its shaded side to its lit one.
VERDIGRIS = [p.PINE] + [p.DEEP] * 3 + [p.PINE] * 5 + [p.TEAL] * 5 + [p.AQUA, p.ICE, p.AQUA]
VERDIGRIS += [p.TEAL, p.TEAL, p.PINE]
BANDS = [p.TAN] + [p.WOOD] * 3 + [p.TAN] * 4 + [p.ORANGE] * 4 + [p.GOLD] * 2 + [p.CREAM, p.WHITE]
BANDS += [p.CREAM, p.GOLD, p.ORANGE, p.TAN]
DARKER = {p.ICE: p.AQUA, p.AQUA: p.TEAL, p.TEAL: p.PINE, p.PINE: p.DEEP, p.DEEP: p.NIGHT}
DARKER |= {p.WHITE: p.GOLD, p.CREAM: p.GOLD, p.GOLD: p.ORANGE, p.ORANGE: p.TAN, p.TAN: p.WOOD}
DARKER |= {p.WOOD: p.BARK}
BRASS: Ramp = (p.TAN, p.ORANGE, p.GOLD, p.CREAM)
LIP = 58

# Those that each phase adds.
CRACKS: list[list[list[Point]]] = [
    [],
    [[(-12, 59), (-9, 51), (-14, 45), (-8, 38), (-9, 33)], [(-14, 45), (-19, 42)]],
    [
        [(17, 59), (13, 52), (18, 45), (12, 38), (15, 30), (12, 24)],
        [(13, 52), (5, 49), (3, 44)],
        [(-9, 33), (-15, 27), (-13, 21)],
        [(-27, 57), (-22, 50)],
    ],
]


def bell_colour(x: float, y: float) -> Colour:
    """The bell, which hangs from the origin."""
    row = y - 2.5 * (1 - (x / 34) ** 2)  # its bands curve, as if seen from a little above
    t = row / (LIP - 2)
    if not 0 <= t <= 1:
        return 0
    half = 19 + 4 * t + 12 * t**4.5
    if abs(x) > half:
        return 0
    column = min(19, int((x / half + 1) * 10))
    band, metal = BANDS[column], VERDIGRIS[column]
    around = math.asin(x / half) * 2.6
    arch = 31 + 7 * (2 * abs(around - round(around))) ** 1.6
    sun = math.hypot(x - 4, y - 21)
    if sun < 4.6:
        return p.WHITE if sun < 2 else p.GOLD if sun < 3.4 else p.ORANGE
    if sun < 8.5 + 1.8 * math.cos(8 * math.atan2(y - 21, x - 4)):
        return p.INK if sun < 5.6 else band
    if row > 51 or 44.5 < row <= 46.5:
        return DARKER[band] if row > 54.6 else band
    if 48 < row < 50 and abs(around * 2 - round(around * 2)) < 0.2:
        return band
    if arch - 1.3 < row <= arch and row < 44:
        return DARKER[band]
    if row > arch or row < 14:
        return DARKER[metal]
    return metal


def body(tilt: int) -> Canvas:
    return turned(Canvas(112, 92, origin=(56, 16)), tilt, bell_colour).outlined()


def clapper() -> Canvas:
    canvas = centred(16, 24)
    lay(canvas, canvas.blank().disc((0, 0), 5.4, 1).rect(-1, -11, 3, 8, 1), STEEL, 3)
    return canvas


def cracks(tilt: int, phase: int) -> Canvas:
    canvas = Canvas(112, 92, origin=(56, 16))
    for crack in (crack for added in CRACKS[:phase] for crack in added):
        points = [polar(polar((0, 0), tilt, x), tilt + 90, min(y, LIP - 2)) for x, y in crack]
        path(canvas, points, p.CREAM)
    return canvas.outlined(p.ORANGE).outlined(p.WINE)


def mantle() -> Canvas:
    """His shoulders: a stole, and a pauldron of three plates on each side."""
    canvas = centred(84, 52)
    stole = [(-24, -8), (0, -14), (24, -8), (22, 8), (4, 13), (4, 13), (-22, 8)]
    blob(canvas, [(x, y + 2) for x, y in stole], BRASS, 1)
    blob(canvas, stole, VELVET, 4, 0)
    for y in (-2, 3):
        path(canvas, [(-12, y), (-4, y + 4), (4, y + 5), (13, y + 1)], p.PLUM)
        path(canvas, [(0, y + 5), (4, y + 6), (13, y + 2)], p.RED)
    for side in (-1, 1):
        spike = (side * 33, -21)
        blob(canvas, [(side * 20, -7), spike, spike, (side * 30, -3)], BRASS, 2)
        for plate in (2, 1, 0):
            x, y = side * (23 + plate * 2.5), plate * 5 - 3
            dome = [(-12, 4), (-12, 4), (-10, -8), (8, -9), (11, 7), (11, 7)]
            points = [(x + side * dx * (1 - plate * 0.17), y + dy) for dx, dy in dome]
            blob(canvas, [offset(point, 0, 2) for point in points], BRASS, 1)
            blob(canvas, points, (p.DEEP, p.PINE, p.TEAL, p.AQUA), 4, 0)
        canvas.ellipse((side * 23 + 3, -6), 4.4, 2.4, p.AQUA).rect(side * 23 + 3, -7, 3, 1, p.ICE)
        for rivet in (-7, -1, 5):
            canvas.rect(side * (23 + rivet), 1 + (rivet + 7) // 6, 1, 1, p.GOLD)
    return canvas


def head(mood: str, jaw: int = 0) -> Canvas:
    """A warden's mask like the hero's, grown long, under a hood and a crown."""
    canvas, peak = centred(48, 60), (-4, -18)
    hood = [peak, (10, -14), (15, -2), (14, 13), (-14, 14), (-16, -2), (-11, -13)]
    blob(canvas, hood, VELVET, 5)
    canvas.ellipse((3, 1), 10.4, 12, p.INK)
    chin = (4, 16 + jaw)
    blob(canvas, [(-6, -10), (12, -10), (13, 5), chin, chin, (-6, 5)], PORCELAIN, 3, 0)
    for side in (-1, 1):
        inner, outer = 4 + side * 2, 4 + side * 6
        if mood in ("asleep", "hurt"):
            lift = 2 if mood == "hurt" else 0
            path(canvas, [(inner, 0), (outer, -lift)], p.INK)
            path(canvas, [(inner, 0), (outer - side, 1)], p.INK)
        else:
            for step in range(5):
                top = -(step * 3 // 4) - (mood == "angry")
                canvas.line((inner + side * step, top), (inner + side * step, 1), p.INK)
            eye = 4 + side * 4
            canvas.rect(eye - 1, 0, 3, 1, p.RED if mood == "angry" else p.ORANGE)
            canvas.rect(eye + side, -1, 1, 2, p.GOLD)
        canvas.line((4 + side * 4, 3), (4 + side * 4, 6), p.GOLD)
    canvas.line((4, -3), (4, 4), p.MIST).rect(2, 8, 5, 1 + jaw, p.INK if jaw else p.STONE)
    if jaw > 2:
        canvas.rect(3, 10, 3, jaw - 2, p.ORANGE)
    crown = canvas.blank().polygon([(-9, -6), (-9, -10), (15, -10), (15, -6), (4, -5)], 1)
    for x, tall, lean in ((-5, 9, -5), (4, 13, 0), (12, 9, 4)):
        crown.polygon([(x - 4.4, -9), (x + lean, -10 - tall), (x + 4.4, -9)], 1)
    lay(canvas, crown, BRASS, 2)
    return canvas.rect(3, -9, 3, 3, p.RED).rect(5, -9, 1, 1, p.PEACH)


def halo(turn: float) -> Canvas:
    """The sun that he will not let set."""
    canvas = centred(84, 84)
    for ray in range(16):
        degrees, length = (ray + 2 * turn) * 22.5, 39 if ray % 2 else 33
        corners = ((degrees - 6, 25), (degrees, length), (degrees + 6, 25))
        canvas.polygon([polar((0, 0), *corner) for corner in corners], p.GOLD)
    canvas.disc((0, 0), 26.4, p.GOLD).disc((0, 0), 25.4, p.WHITE).disc((0, 0), 23.4, p.GOLD)
    return canvas.disc((0, 0), 22.4, 0).outlined(p.RED)


def cape(phase: float, wind: float) -> Canvas:
    """Tattered strips, which trail further behind in a wind."""
    canvas = Canvas(150, 88, origin=(96, 12))
    for strip in (0, 6, 1, 5, 2, 4, 3):
        across, length = strip - 3, 66 - abs(strip - 2) * 3 + strip % 2 * 5
        shape = canvas.blank()
        for step in range(25):
            t = step / 24
            wave = math.sin((t * 1.1 - phase + strip * 0.17) * math.tau) * (3 + wind * 2) * t
            x = across * (8 + 5.5 * t) - (6 + wind * 38) * t * t + wave
            y = length * t * (1 - wind * 0.3 * t) + wave * wind
            shape.disc((x, y), min(5 + 4 * t, 0.8 + 30 * (1 - t)), 1)
        lay(canvas, shape, VELVET, 4, p.NIGHT)
    return canvas


def hammer_colour(x: float, y: float) -> Colour:
    """The hammer lies along x, with the grip at the origin."""
    along, across = abs(x - 42), abs(y)
    if along < 10.5 + 2 * (across > 11) and across < 17.5 and along + across < 28:
        column = max(0, min(19, int((x - 42) / 12.5 * 10 + 10)))
        if along + across < 5.5:
            return p.CORAL if along + across < 2 else p.RED if along + across < 4 else p.INK
        if 11 < across < 15 or along + across < 7.5:
            return BANDS[column]
        metal = (
            p.WHITE if column == 15 else p.MIST if 12 < column < 18 else STEEL[min(3, column // 3)]
        )
        return p.DUSK if 9.8 < across <= 11 else metal
    if 52 < x < 62 and across < (62 - x) * 0.45 or math.hypot(x + 15, y) < 3.6:
        return p.GOLD if y < 0 else p.ORANGE
    if -14 < x < 32 and across < 2.3 + (x > 26):
        bound = x > 26 or 12 < x < 15
        return (p.GOLD if y < 0 else p.ORANGE) if bound else p.TAN if y < -0.7 else p.WOOD
    return 0


def fist_colour(x: float, y: float) -> Colour:
    if abs(x / 7.6) ** 3 + abs(y / 7) ** 3 > 1:
        return 0
    if y < -3.4:
        return p.CREAM if y < -5.4 else p.ORANGE
    if (x + 9.5) % 3.8 < 1:
        return p.DEEP
    return p.AQUA if y < 0 else p.TEAL if y < 4 else p.PINE


def hammer(degrees: int) -> Canvas:
    canvas = turned(centred(128, 128), degrees, hammer_colour).outlined()
    return canvas.stamp(turned(centred(24, 24), degrees, fist_colour).outlined())


def hand(spread: float) -> Canvas:
    """His free gauntlet, with its fingers upward."""
    canvas, metal = centred(44, 44), (p.DEEP, p.PINE, p.TEAL, p.AQUA)
    for finger, length in ((-1.5, 7), (1.5, 8), (-0.5, 10), (0.5, 10), (3.4, 6)):
        root = (min(finger, 1.8) * 3.4, 3 if finger > 3 else -3)
        knuckle = polar(root, -90 + finger * (6 + 12 * spread), length * (0.5 + 0.2 * spread))
        tip = polar(knuckle, -90 + finger * 8 + 60 * (1 - spread), length * 0.55)
        lay(canvas, canvas.blank().stroke(knuckle, tip, 1.6, 1, 0.8), BRASS, 1)
        lay(canvas, canvas.blank().stroke(root, knuckle, 1.7, 1), metal, 1)
    blob(canvas, [(-8, -5), (8, -5), (7, 8), (-6, 8)], metal, 3)
    blob(canvas, [(-6, 6), (6, 6), (9, 13), (9, 13), (-9, 13), (-9, 13)], BRASS, 3)
    return canvas.disc((0, 0), 2.3, p.ORANGE if spread else p.DEEP).rect(0, 0, 1, 1, p.CREAM)


def link() -> Canvas:
    canvas = centred(9, 9)
    lay(canvas, canvas.blank().disc((0, 0), 2.9, 1), GILT, 2)
    return canvas.disc((0, 0), 1, p.INK)


def shard(x: int, y: int) -> Canvas:
    """The piece of the bell that lies about a point."""
    outline = centred(20, 20).polygon([(-7, -3), (-1, -8), (7, -4), (5, 6), (-3, 4), (-6, 7)], 1)
    return outline.mapped(lambda u, v, _: bell_colour(x + u, y + v)).outlined()


def portrait(jaw: int) -> Canvas:
    canvas = centred(48, 48).rect(-24, -24, 48, 48, INDIGO[0])
    canvas.disc((0, -1), 25, p.WINE).disc((0, -1), 22, p.ORANGE).disc((0, -1), 20, p.GOLD)
    return canvas.stamp(mantle(), (0, 22)).stamp(head("calm", jaw), (-2, 2))


def build() -> Sheet:
    sheet = Sheet(hangs_below_feet=True)
    sheet.clip("bell", [body(tilt) for tilt in TILTS])
    for phase in (2, 3):
        sheet.clip(f"cracks{phase}", [cracks(tilt, phase) for tilt in TILTS])
    sheet.clip("clapper", [clapper()])
    sheet.clip("mantle", [mantle()])
    for mood in ("asleep", "calm", "angry", "hurt"):
        sheet.clip(mood, [head(mood)])
    sheet.clip("roaring", [head("angry", 5), head("angry", 4)], 70)
    sheet.clip("halo", [halo(step / 8) for step in range(8)], 110)
    for name, wind, milliseconds in (("cape", 0, 130), ("cape_flying", 1, 60)):
        sheet.clip(name, [cape(step / 8, wind) for step in range(8)], milliseconds)
    sheet.clip("hammer", [hammer(degrees) for degrees in HAMMER_ANGLES])
    sheet.clip("hand", [hand(spread) for spread in (0, 0.5, 1)])
    sheet.clip("shard", [shard(*at) for at in ((14, 50), (-12, 48), (12, 32), (-8, 34), (4, 21))])
    sheet.clip("link", [link()])
    sheet.frames = [trimmed(picture) for picture in sheet.frames]
    return sheet
