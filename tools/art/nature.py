"""Scenery that grew: trees, grass, vines, and what the caves hold."""

import math

import palette as p
from canvas import Canvas, chance, offset, pick, polar
from hues import hue

CAPS = tuple(map(hue, ("4c2c84", "8448b8", "c890f0", "f0d8ff")))
GREEN = (p.DEEP, p.PINE, p.MOSS, p.LEAF, p.LIME)
AUTUMN = (p.PLUM, p.WINE, p.RED, p.ORANGE, p.GOLD)
# A tree's masses of leaves, from back to front: x, y, rx, ry.
CROWNS = (
    (-4, -92, 24, 14),
    (24, -80, 21, 13),
    (-28, -76, 21, 13),
    (0, -72, 20, 12),
    (36, -60, 15, 9),
    (-33, -55, 16, 9),
)
# A cluster of crystals: x, lean in degrees, length, half width.
SHARDS = ((11, -122, 17, 3), (21, -58, 16, 3), (16, -86, 28, 4.2), (9, -150, 8, 2), (20, -75, 10, 2.5))


def foliage(canvas, centre, rx, ry, ramp, seed):
    """A mass of small leaf clusters, lighter toward the sun at the upper right."""
    canvas.ellipse(centre, rx, ry, ramp[0])
    leaves = []
    for i in range(int(rx * ry * 0.9)):
        u, v = polar((0, 0), chance(i, seed, 1) * 360, math.sqrt(chance(i, seed, 2)))
        leaves.append((0.42 + 0.2 * u - 0.46 * v + 0.16 * (chance(i, seed, 3) - 0.5), u, v))
    for light, u, v in sorted(leaves):
        x, y = offset(centre, u * rx, v * ry)
        colour = ramp[max(0, min(4, int(light * 5)))]
        canvas.rect(x - 1, y - 1, 3, 1, colour).rect(x - 2, y, 4, 1, colour).rect(x - 2, y + 1, 2, 1, colour)


def tree(ramp, seed):
    canvas = Canvas(112, 112, origin=(56, 112))
    crowns = [(x + 6 * chance(x, seed) - 3, y + 6 * chance(y, seed) - 3, rx, ry) for x, y, rx, ry in CROWNS]
    wood = canvas.blank().stroke((0, 0), (-3, -22), 6.5, p.BARK, 4.5).stroke((-3, -22), (2, -44), 4.5, p.BARK, 4)
    for x, y, _, _ in crowns:
        fork = (x * 0.55, y * 0.45 - 22)
        wood.stroke((0, -38), fork, 3, p.BARK, 2).stroke(fork, (x, y), 2, p.BARK, 1)
    for root in (-14, 12):
        wood.stroke((0, -7), (root, 0), 4, p.BARK, 1.5)

    def bark(x, y, colour):
        if not wood.get(x + 1, y):
            return p.TAN
        return p.WOOD if not wood.get(x + 3, y) or chance(x, (y + x * 3) // 7, seed) < 0.2 else colour

    canvas.stamp(wood.mapped(bark))
    for i, (x, y, rx, ry) in enumerate(crowns):
        foliage(canvas, (x, y), rx, ry, ramp, seed * 10 + i)
    return canvas


def cypress():
    canvas = Canvas(48, 96, origin=(24, 96)).rect(-2, -12, 4, 12, p.BARK).rect(1, -12, 1, 12, p.WOOD)
    for tier in range(9):
        radius = 2 + 10 * math.sin(0.12 + tier * 0.23)
        foliage(canvas, (tier % 2 * 3 - 2, -85 + tier * 8.5), radius, 8, GREEN[:1] + GREEN[:4], tier)
    return canvas


def bush(ramp, seed):
    canvas = Canvas(48, 32)
    for i, (x, y, rx, ry) in enumerate(((22, 21, 12, 9), (35, 27, 9, 6), (12, 28, 9, 6))):
        foliage(canvas, (x, y), rx, ry, ramp, seed + i)
    return canvas


def grass(seed, colours, blossom=None):
    """Four frames of blades that sway."""
    frames = []
    for sway in (0, 1, 0.4, -0.6):
        canvas = Canvas(16, 16)
        for i in range(7):
            x, height = 2 + i * 1.8, 2 + int(chance(i, seed) ** 2 * 8)
            tip = (x + (chance(i, seed, 1) - 0.5) * 3 + sway * height / 6, 15 - height)
            canvas.line((x, 15), tip, colours[1 + i % 2]).put(*tip, colours[0])
        for x, y in ((4, 8), (11, 6)) if blossom else ():
            canvas.line((x, 15), (x + sway, y), colours[2])
            canvas.disc((round(x + sway), y), 1, blossom).put(x + sway, y, p.GOLD)
        frames.append(canvas)
    return frames


def vines(seed, colours):
    canvas = Canvas(16, 32)
    for strand in range(3):
        for y in range(8 + int(chance(strand, seed) * 23)):
            x = 3 + strand * 5 + math.sin(y / 4 + strand + seed)
            canvas.put(x, y, colours[0])
            if (y + strand) % 3 == 0:
                canvas.rect(x - 2 + y % 2 * 3, y, 2, 1 + y % 2, pick(colours, y, strand, seed))
    return canvas


def dripstone(seed):
    canvas = Canvas(16, 32)
    for x, half in ((5, 4.5), (11, 3.5)):
        canvas.polygon([(x - half, -1), (x + half, -1), (x, 9 + chance(x, seed) * 22)], p.NAVY)
    return canvas.mapped(lambda x, y, c: c if canvas.get(x + 1, y) else p.BLUE).outlined()


def crags(hanging):
    """Dark rock that repeats sideways, to hide where the sky's backdrop meets the cave's."""
    canvas = Canvas(64, 48, wrap=True)
    for i in range(7):
        x, height = i * 9 + 4 * chance(i, 3), 24 + 22 * chance(i, 4)
        base, tip = (-1, height) if hanging else (48, 48 - height)
        rock = canvas.blank().polygon([(x - 15, base), (x - 2, tip), (x + 2, tip), (x + 15, base)], p.NIGHT)
        canvas.stamp(rock.mapped(lambda u, v, c: c if rock.get(u + 2, v) or abs(v - base) < 8 else p.DUSK))
    return canvas


def crystals(colours):
    canvas = Canvas(32, 32)
    for x, lean, length, half in SHARDS:
        shard, base = canvas.blank(), (x, 33)
        for side, colour in ((-90, colours[0]), (90, colours[1])):
            foot = polar(base, lean + side, half)
            shard.polygon([base, foot, polar(foot, lean, length - 5), polar(base, lean, length)], colour)
        shard.line(polar(base, lean, length * 0.4), polar(base, lean, length - 1), colours[2])
        canvas.stamp(shard.outlined(p.NIGHT))
    return canvas


def mushrooms(caps, width):
    """`caps` lists (x, height, radius)."""
    canvas = Canvas(width, width)
    for x, height, radius in caps:
        y = width - height
        canvas.stroke((x - 1, width), (x, y), radius / 4 + 0.3, p.STONE, radius / 6 + 0.3)
        cap = canvas.blank().ellipse((x, y), radius, radius * 0.7, CAPS[1]).rect(0, y + 1, width, width, 0)
        cap = cap.shaded(CAPS[2], CAPS[0])
        canvas.stamp(cap.mapped(lambda u, v, c: CAPS[3] if c == CAPS[1] and chance(u // 2, v, 9) < 0.14 else c))
    return canvas.outlined()


def waterfall():
    def water(shift):
        def colour(x, y):
            streak = (y - shift + int(chance(x // 2, 7) * 16)) % 16
            if x in (3, 28):
                return p.AQUA if streak < 10 else 0
            return p.ICE if streak < 1 and x % 3 == 0 else p.AQUA if streak < 5 and x % 4 < 1 else p.TEAL

        return Canvas(32, 16).rect(3, 0, 26, 16, colour)

    return [water(shift) for shift in (0, 4, 8, 12)]


def foam():
    frames = [Canvas(64, 16) for _ in range(4)]
    for n, canvas in enumerate(frames):
        for colour, size in ((p.AQUA, 6), (p.ICE, 4.5), (p.WHITE, 2)):
            for i in range(7):
                canvas.disc((14 + i * 6, 15), size + 2.5 * chance(i, n, 8), colour)
        for i in range(6):
            canvas.put(8 + chance(i, n, 9) * 48, chance(i, n, 10) * 7, p.ICE)
    return frames
