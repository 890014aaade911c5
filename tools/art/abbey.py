"""Scenery that was built: walls, windows, columns and furnishings."""

import math

import hero
import palette as p
from canvas import Canvas, chance, dither, pick
from props import flame

CORBEL = Canvas.parse("""
    maaaaaaaSSSSSSsk
    SSSSSSSSSSSSssk.
    kkkkkkkkkkkkkk..
    aaaaaaaSSSSsk...
    SSSSSkkSSSSsk...
    SSSSkaSkSSsk....
    SSSSSkkSssk.....
    sssssssskk......
    kkkkkkkk........
    aaaaSSsk........
    SSSSSsk.........
    SSSssk..........
    ssskk...........
    kkk.............
""")
SCONCE = Canvas.parse("""
    kgggoootk
    .kttBBbk.
    ..ktBbk..
    ...kBk...
    ..kSaSk..
    ...kBk...
    ...kbk...
    ....k....
""")
EMBLEM = Canvas.parse("""
    ...g...
    ..gCg..
    .ggCgo.
    .ggggo.
    .ggggo.
    ggggggo
    ...o...
""")


def bricks(x, y, seed=0):
    """The back wall. Bricks that cross a tile's edge are all alike, so any two variants join."""
    row, along = y // 8, (x + y // 8 % 2 * 8) % 16
    if y % 8 == 7 or along == 15:
        return p.NIGHT
    kind = pick("aaaaaabbcd", x // 16, row, seed) if row % 2 == 0 else "a"
    if kind == "b":
        return p.SLATE if y % 8 == 0 or y % 8 == 1 and along > 11 else p.DUSK
    if kind == "c":
        return p.NIGHT if along == 4 + (y % 8 + 1) // 2 or along == 10 and y % 8 > 4 else p.DUSK
    return p.PLUM if kind == "d" else p.DUSK


def wall(seed):
    return Canvas(16, 16).rect(0, 0, 16, 16, lambda x, y: bricks(x, y, seed))


def arch_depth(x, y, middle, spring, half):
    """How far a point is outside a pointed arch that springs from row `spring`; negative within it."""
    across = abs(x - middle)
    return across - half if y >= spring else math.hypot(across + half * 0.6, y - spring) - half * 1.6


def arch(w, h, half, behind=bricks):
    """An opening framed by dressed stones."""
    middle, spring = (w - 1) / 2, int(half * 1.48) + 9

    def colour(x, y):
        depth = arch_depth(x, y, middle, spring, half)
        if depth < 0:
            return 0
        if depth > 6:
            return behind(x, y) and (p.NIGHT if depth < 7 else behind(x, y))
        along = y - spring if y >= spring else math.atan2(spring - y, abs(x - middle) + half * 0.6) * half * 1.7
        if depth < 1:
            return p.CORAL if x < middle else p.MAUVE
        return p.DUSK if along % 8 < 1 else p.STONE if depth < 2.2 else p.SLATE

    return Canvas(w, h).rect(0, 0, w, h, colour)


def window():
    canvas = arch(48, 96, 16)

    def tracery(x, y):
        lancet = min(arch_depth(x, y, middle, 42, 7) for middle in (15, 32))
        return p.SLATE if min(lancet, math.hypot(x - 23.5, y - 24) - 5.5) < 1.2 else p.DUSK

    def is_stone(x, y):
        lancet = min(arch_depth(x, y, middle, 42, 7) for middle in (15, 32))
        return not canvas.get(x, y) and (lancet > 0 and math.hypot(x - 23.5, y - 24) > 5.5 or y == 64)

    canvas.fill((0, 0, 47, 95), tracery, is_stone)
    canvas.rect(0, 88, 48, 8, bricks).rect(0, 87, 48, 1, p.MAUVE)
    return canvas.rect(0, 88, 48, 3, p.SLATE).rect(0, 91, 48, 1, p.NIGHT)


def balustrade(w):
    canvas = Canvas(w, 16).rect(0, 2, w, 1, p.MAUVE).rect(0, 3, w, 2, p.SLATE).rect(0, 14, w, 2, p.DUSK)
    for x in range(4, w, 8):
        canvas.rect(x - 1, 5, 2, 9, p.DUSK).rect(x - 2, 9, 4, 3, p.DUSK).rect(x + 1, 9, 1, 2, p.STONE)
    return canvas


def arcade():
    canvas = Canvas(80, 128).stamp(balustrade(80), (0, 112)).stamp(arch(80, 128, 32))
    for x in (0, 70):
        canvas.rect(x, 56, 10, 1, p.MAUVE).rect(x, 57, 10, 3, p.STONE).rect(x, 60, 10, 1, p.NIGHT)
    return canvas


def rose_window():
    def colour(x, y):
        radius, angle = math.hypot(x - 47.5, y - 47.5), math.degrees(math.atan2(y - 47.5, x - 47.5))
        if radius > 40:
            return bricks(x, y) if radius > 46 else p.NIGHT if radius > 45 or angle % 15 < 1.3 else p.SLATE
        across = abs((angle % 30) - 15) * math.pi / 180 * radius
        petal = min(math.hypot(across, radius - 32) - 6.6, across - radius * 0.2 if 12 < radius < 32 else 9)
        if radius < 9:
            return p.WHITE if radius < 3 else p.GOLD if radius < 7 else p.ORANGE
        if petal > 0 or 23 < radius < 24.5:
            return p.STONE if radius > 39 or radius < 10.5 else p.NIGHT
        panes = ((p.WINE, p.ROSE, p.PEACH), (p.BLUE, p.TEAL, p.AQUA))[int(angle // 30) % 2]
        return (p.GOLD if petal < -1.5 else p.ORANGE) if radius < 24 else panes[min(2, int(-petal / 2))]

    return Canvas(96, 96).rect(0, 0, 96, 96, colour)


def column_shaft():
    tones = (p.INK, p.DUSK, p.DUSK, p.SLATE, p.DUSK, p.SLATE, p.SLATE, p.STONE, p.SLATE, p.STONE, p.SLATE, p.INK)
    return Canvas(16, 16).rect(2, 0, 12, 16, lambda x, y: tones[x - 2]).rect(3, 15, 10, 1, p.DUSK)


def column_end(top):
    canvas = column_shaft()
    for step, inset in enumerate((0, 1)):
        y = step * 4 if top else 12 - step * 4
        canvas.rect(inset, y, 16 - 2 * inset, 4, p.SLATE).rect(inset, y, 16 - 2 * inset, 1, p.STONE)
        canvas.rect(inset, y + 3, 16 - 2 * inset, 1, p.NIGHT)
    return canvas


def ivy(picture, seed):
    canvas = picture.blank().stamp(picture)
    for x, y, _ in picture.pixels():
        if chance(x // 9, y // 12, seed) < 0.4 and chance(x, y, seed) < 0.2:
            canvas.rect(x, y, 2, 2, p.PINE).rect(x, y, 2, 1, pick((p.MOSS, p.MOSS, p.LEAF), x, y))
    return canvas


def ruined_arch():
    def standing(x, y):
        return bricks(x, y) if y > 8 * int(abs((x + y // 8 % 2 * 8) // 16 - 1.5) ** 1.7) - 1 else 0

    return ivy(arch(80, 96, 21, standing), 3)


def statue():
    """The first warden, in stone."""
    figure = hero.draw(hero.Pose(hands=((4, 4), (5, 4)), sword=90))
    tones = {p.INK: p.DUSK, p.WHITE: p.ASH, p.CORAL: p.ASH, p.RED: p.STONE, p.AQUA: p.STONE, p.MIST: p.STONE}
    canvas = Canvas(32, 48).stamp(figure.mapped(lambda x, y, c: tones.get(c, p.SLATE)), (16, 33))
    canvas.rect(7, 35, 18, 13, p.SLATE).rect(5, 32, 22, 3, p.STONE).rect(5, 45, 22, 3, p.STONE)
    return canvas.rect(7, 35, 18, 1, p.DUSK).rect(11, 38, 10, 1, p.DUSK).rect(12, 41, 8, 1, p.DUSK)


def grave(cross):
    canvas = Canvas(16, 32)
    if cross:
        canvas.disc((7.5, 14.5), 5.2, p.STONE).disc((7.5, 14.5), 3.4, 0)
        canvas.rect(6, 7, 4, 25, p.STONE).rect(1, 13, 14, 4, p.STONE)
        return canvas.shaded(p.ASH, p.SLATE).outlined(p.NIGHT)
    canvas = canvas.disc((7.5, 22), 5.2, p.STONE).rect(3, 22, 10, 10, p.STONE).shaded(p.ASH, p.SLATE)
    return canvas.rect(5, 23, 6, 1, p.DUSK).rect(6, 26, 4, 1, p.DUSK).outlined(p.NIGHT)


def fence():
    canvas = Canvas(32, 16).line((0, 7), (31, 8), p.WOOD).line((0, 8), (31, 9), p.BARK).rect(0, 12, 32, 1, p.BARK)
    for x, top in ((3, 2), (14, 4), (25, 3)):
        canvas.rect(x, top, 3, 14, p.WOOD).rect(x + 2, top, 1, 14, p.TAN).rect(x, top + 1, 1, 14, p.BARK)
    return canvas


def barrels():
    canvas = Canvas(32, 32)
    for x, y in ((9, 24), (23, 24), (16, 11)):
        cask = canvas.blank().disc((x, y), 7.2, p.SLATE).disc((x, y), 5.9, lambda u, v: p.WOOD if u % 3 else p.BARK)
        canvas.stamp(cask.rect(x, y + 2, 2, 2, p.TAN).outlined())
    return canvas


def banner():
    def cloth(phase):
        flat = Canvas(16, 48).polygon([(1.5, 0), (14.5, 0), (14.5, 46), (8, 39), (1.5, 46)], p.TEAL)
        flat = flat.mapped(lambda x, y, c: p.PINE if x in (2, 3, 14) or y < 5 else c)
        flat = flat.mapped(lambda x, y, c: c if flat.get(x, y + 2) else p.TAN)
        flat.stamp(EMBLEM, (5, 16))
        canvas = Canvas(16, 48)
        canvas.rect(0, 0, 16, 48, lambda x, y: flat.get(x + math.sin(y / 7 - phase * math.tau) * y / 40, y))
        return canvas.rect(0, 0, 16, 2, p.WOOD).rect(0, 0, 16, 1, p.TAN)

    return [cloth(i / 4) for i in range(4)]


def torch():
    return [flame(Canvas(16, 32), (8, 18), 3.6, i / 4).stamp(SCONCE, (4, 19)) for i in range(4)]


def candles():
    frames = [Canvas(16, 16) for _ in range(4)]
    for n, canvas in enumerate(frames):
        for x, height in ((2, 4), (7, 8), (12, 5)):
            canvas.rect(x, 16 - height, 2, height, p.PEACH).rect(x + 1, 16 - height, 1, height - 1, p.CREAM)
            canvas.rect(x, 13 - height, 2, 2, p.GOLD).put(x + (n + x) // 2 % 2, 12 - height, p.ORANGE)
    return frames


def chain():
    canvas = Canvas(16, 16)
    for y in (0, 8):
        canvas.rect(6, y, 4, 6, p.SLATE).rect(7, y + 1, 2, 4, 0).rect(7, y + 4, 2, 4, p.STONE)
    return canvas


def glow(colours):
    """A pool of light, for a layer that is nearly transparent."""
    canvas = Canvas(80, 80)
    for radius, colour in zip((39, 28, 16), colours):
        canvas.disc((39.5, 39.5), radius, colour)
    return canvas


def sunbeam():
    def lit(x, y):
        along = x + y * 0.6 - 82
        return 0 < along < 38 and not 17 < along < 21 and dither(x, y) < min(y / 10, (128 - y) / 56)

    return Canvas(128, 128).fill((0, 0, 127, 127), p.PEACH, lit)
