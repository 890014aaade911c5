"""The demo's parallax layers. All but the sky repeat sideways."""

import math

import palette as p
from canvas import Canvas, chance, dither, pick
from hues import hue, ramp, translucent

WIDTH, HEIGHT = 720, 460  # The middle is the view's centre. They cover the boss camera's wider view.
DUSK_COLOURS = (p.NIGHT, p.DUSK, p.VIOLET, p.MAUVE, p.ROSE, p.CORAL, p.PEACH, p.CREAM)
DUSK_BANDS = tuple(zip(DUSK_COLOURS, (0, 52, 92, 124, 152, 180, 208, 246)))
NIGHT_BANDS = tuple(zip(ramp("0c0a20 12143a 182052 20306c 2c4888 4068a0"), (0, 110, 150, 185, 215, 245)))
SUN = (440, 194)


def layer():
    return Canvas(WIDTH, HEIGHT, wrap=True)


def swell(x, seed, cells, smooth=True):
    """Repeating noise between -1 and 1 with `cells` bumps across the picture."""
    cell, t = divmod(x % WIDTH * cells / WIDTH, 1)
    a, b = (chance(int(cell + i) % cells, seed) * 2 - 1 for i in (0, 1))
    return a + (b - a) * (t * t * (3 - 2 * t) if smooth else t)


def banded(bands, blur=10):
    def colour(x, y):
        level = y + (dither(x, y) - 0.5) * blur
        return next(c for c, top in reversed(bands) if level >= top or top == 0)

    return layer().rect(0, 0, WIDTH, HEIGHT, colour)


def cloud(canvas, x, y, width, body, lit):
    """A bank of cloud, lit from below by the low sun."""
    shape = Canvas(width + 80, 48, origin=(width // 2 + 40, 36))
    for i in range(width // 7):
        along = chance(i, x, 1) - 0.5
        radius = (1 - abs(along) * 1.8) * width / 10 * (0.5 + 0.6 * chance(i, x, 2)) + 1.5
        shape.ellipse((along * width, -radius * 0.45), radius * 1.9, radius, body)
    shape.rect(-width, 1, 2 * width, 12, 0)
    for i in range(4):
        shape.ellipse(((chance(i, x, 3) - 0.5) * width * 0.7, i * 1.6 - 1), width * (0.42 - i * 0.08), 1.3, body)
    canvas.stamp(shape.mapped(lambda u, v, c: c if shape.get(u + 2, v + 3) and shape.get(u, v + 1) else lit), (x, y))


def stars(canvas, count, lowest):
    for i in range(count):
        x, y = chance(i, 11) * WIDTH, chance(i, 12) * lowest
        if i % 14 == 0:
            canvas.rect(x - 1, y, 3, 1, p.STONE).rect(x, y - 1, 1, 3, p.STONE)
        canvas.put(x, y, p.WHITE if i % 7 == 0 else pick((p.MIST, p.ASH, p.STONE), i, 13))


def dusk_sky():
    canvas = banded(DUSK_BANDS)
    stars(canvas, 130, 112)
    return canvas


def orb(centre, radius, halo, body, canvas):
    for reach, alpha in ((2.9, 24), (2.2, 52), (1.7, 90), (1.3, 140)):
        canvas.disc(centre, radius * reach, translucent(halo, alpha))
    return canvas.disc(centre, radius + 0.5, p.CREAM).disc(centre, radius - 2.5, body)


def moon():
    canvas = orb((64, 64), 19, hue("7ca0e0"), p.WHITE, Canvas(128, 128))
    for x, y, radius in ((58, 57, 5), (69, 69, 3.6), (57, 71, 2.4), (71, 56, 2), (63, 61, 3)):
        canvas.disc((x, y), radius, hue("dcd8dc"))
    return canvas.recoloured({p.CREAM: p.WHITE})


def clouds():
    canvas = layer()
    for x, y, width in ((40, 84, 130), (560, 112, 150), (250, 118, 110)):
        cloud(canvas, x, y, width, p.MAUVE, p.ROSE)
    for x, y, width in ((160, 160, 160), (385, 140, 80), (660, 166, 120)):
        cloud(canvas, x, y, width, p.ROSE, p.PEACH)
    for x, y, width in ((505, 186, 100), (310, 192, 76), (60, 200, 90)):
        cloud(canvas, x, y, width, p.CORAL, p.CREAM)
    return canvas


def night_sky():
    canvas = banded(NIGHT_BANDS)
    for i in range(2600):  # the Milky Way
        x = chance(i, 14) * WIDTH
        y = 40 + x * 0.36 + (chance(i, 15) + chance(i, 16) - 1) * (30 + swell(x, 17, 14) * 14)
        canvas.put(x, y, pick((p.SLATE, p.SLATE, p.VIOLET, p.STONE), i) if y < 205 else canvas.get(x, y))
    stars(canvas, 620, 240)
    return canvas


def cloud_sea(seed, level, size, colours):
    """The top of the clouds, in ranks of billows. `colours` are the shadow, the body and the lit edge."""
    canvas = layer().rect(0, level + size, WIDTH, HEIGHT, colours[0])
    for rank in range(3):
        for i in range(WIDTH // size):
            x, radius = (i + chance(i, seed, rank)) * size, size * (0.45 + 0.55 * chance(i, seed + 1, rank))
            y = level + rank * size * 0.8 + swell(x, seed + rank, 8) * size * 0.7
            for dx, dy, colour in ((0, 0, colours[2 - rank // 2]), (-1, 2, colours[1]), (-4, size * 0.4, colours[0])):
                canvas.ellipse((x + dx, y + dy), radius * 1.5, radius * 0.75, colour)
    return canvas


def spires():
    """The abbey's other towers, standing out of the clouds."""
    canvas = layer()
    for x, top, width in ((90, 196, 20), (122, 236, 12), (356, 226, 14), (590, 180, 24), (556, 232, 12), (622, 240, 12)):
        spire(canvas, x, top, width, p.MAUVE)
    return canvas.mapped(lambda x, y, c: c if canvas.get(x + 1, y) else p.CORAL)


def garth():
    """The cloister's garden: cypresses before the far walk."""
    canvas = layer().rect(0, 274, WIDTH, HEIGHT, p.VIOLET).rect(0, 268, WIDTH, 6, p.WINE).rect(0, 267, WIDTH, 1, p.CORAL)
    for x in range(0, WIDTH, 18):
        canvas.disc((x, 285), 5.4, p.PLUM).rect(x - 5, 285, 11, 20, p.PLUM)
    for i in range(11):
        x, height = (i + chance(i, 61) * 0.8) * WIDTH / 11, 62 + chance(i, 62) * 44
        for down in range(int(height)):
            half = 9 * math.sin(down / height * 2.2) ** 0.8 + chance(i, down // 2) * 2
            canvas.rect(x - half, 322 - height + down, int(2 * half) + 1, 1, p.PLUM)
            canvas.rect(x + half - 2, 322 - height + down, 2, 1, p.WINE)
    return canvas


def mountains():
    canvas = layer()
    for x, top in ((95, 196), (330, 206), (600, 188), (205, 180), (20, 214), (520, 216), (425, 232), (675, 208)):
        for y in range(top, 300):
            down = y - top
            left, right = (down * 1.45 + swell(y, x + side, 130, False) * min(5, down / 3) for side in (1, 2))
            spine = down * 0.3 + swell(y, x + 3, 100, False) * min(9, down / 2)
            for u in range(-int(left), int(right) + 1):
                sunlit = u > spine and down < 42 + swell(x + u - down, 4, 90, False) * 18
                canvas.put(x + u, y, p.CORAL if sunlit else p.ROSE)
    return canvas.rect(0, 290, WIDTH, 40, p.ROSE)  # Nearer layers hide the rest.


def spire(canvas, x, top, width, colour):
    roof = width * 1.7
    canvas.rect(x - width / 2, top + roof, width, 160, colour).rect(x - width / 2 - 1, top + roof, width + 2, 2, colour)
    canvas.polygon([(x - width / 2, top + roof), (x - 0.5, top), (x + width / 2 - 1, top + roof)], colour)
    canvas.rect(x - 1, top - 4, 1, 9, colour)
    for storey in range(2):
        canvas.rect(x - 1, top + roof + 5 + storey * 11, 1 + width // 10, 4, p.PEACH)


def ruins():
    """Hills that carry a town and a viaduct."""
    canvas = layer().rect(470, 238, 170, 60, p.MAUVE)
    for x in range(480, 640, 17):
        canvas.disc((x, 249), 5.5, 0).rect(x - 5, 249, 11, 50, 0).rect(x + 6, 235, 4, 3, p.MAUVE)
    canvas.polygon([(566, 230), (596, 230), (588, 250), (574, 246)], 0)
    for x, top, width in ((232, 196, 9), (252, 166, 14), (284, 190, 10), (304, 214, 7), (60, 216, 8), (655, 204, 11)):
        spire(canvas, x, top, width, p.MAUVE)
    canvas.polygon([(236, 260), (236, 222), (242, 214), (280, 214), (300, 232), (300, 260)], p.MAUVE)
    for x in (263, 268, 273):
        canvas.rect(x, 223, 1, 5, p.PEACH)
    for x in range(WIDTH):
        mound = 24 * math.exp(-(((x - 262) / 80) ** 2)) - 16 * math.exp(-(((x - 555) / 60) ** 2))
        top = 258 - mound + swell(x, 21, 7) * 9 + swell(x, 22, 40) * 2
        canvas.rect(x, top, 1, HEIGHT, p.MAUVE)
        if chance(x, 23) < 0.2 and swell(x, 24, 12) > 0:
            pine(canvas, x, top + 3, 8 + chance(x, 25) * 7, p.MAUVE)
    return canvas


def pine(canvas, x, base, height, colour):
    tier = max(3, int(height / 8))
    for down in range(int(height)):
        half = int(down * 0.2 + down % tier * 0.55 * min(1, down / 9))
        canvas.rect(x - half, base - height + down, 2 * half + 1, 1, colour)


def forest():
    canvas = layer()
    for seed, level, height, colour in ((31, 292, 40, p.VIOLET), (35, 330, 52, p.PLUM), (38, 392, 66, p.NIGHT)):
        for x in range(WIDTH):
            top = level + swell(x, seed, 6) * 12
            canvas.rect(x, top, 1, HEIGHT, colour)
            if chance(x, seed + 1) < 0.13:
                growth = 0.65 + 0.3 * swell(x, seed, 11) + 0.35 * chance(x, seed + 2)
                pine(canvas, x, top + 4, height * growth, colour)
    return canvas


def cave_rocks(seed, colour, rim, opening, girth):
    """A roof and a floor `opening` apart, with dripstones that here and there meet."""
    canvas, middle = layer(), HEIGHT / 2 - 10
    for x in range(WIDTH):
        canvas.rect(x, 0, 1, int(middle - opening / 2 + swell(x, seed, 12) * 16), colour)
        canvas.rect(x, middle + opening / 2 + swell(x, seed + 1, 10) * 14, 1, HEIGHT, colour)
    for i in range(44):
        x, side = (i + chance(i, seed)) * WIDTH / 44, pick((-1, -1, 1), i, seed + 2)
        column = i % 15 == seed % 15
        length = opening + 40 if column else 30 + chance(i, seed + 3) ** 2 * opening * 0.5
        for step in range(int(length)):
            t = step / length
            half = girth * (0.7 + 5 * (t - 0.5) ** 2 if column else (1 - t) ** 1.4) + swell(step, i, 70) * 2
            canvas.rect(x - half, middle + side * (opening / 2 + 20 - step), max(1, int(2 * half)), 1, colour)
    return canvas.mapped(lambda x, y, c: c if canvas.get(x + 1, y) else rim)


def build():
    return {
        "sky": dusk_sky(),
        "sun": orb(SUN, 31, hue("ffc890"), p.WHITE, layer()),
        "clouds": clouds(),
        "mountains": mountains(),
        "ruins": ruins(),
        "forest": forest(),
        "garth": garth(),
        "far_clouds": cloud_sea(71, 268, 14, ramp("dc7880 f09884 fed0a0")),
        "spires": spires(),
        "near_clouds": cloud_sea(75, 312, 24, ramp("a85c88 c87088 f8a888")),
        "night_sky": night_sky(),
        "moon": moon(),
        "cave_haze": banded(tuple(zip(ramp("1b4e58 1d5c68 1f6e7c 22808e"), (0, 165, 195, 225)))),
        "cave_far": cave_rocks(41, p.PINE, p.PINE, 84, 8),
        "cave_middle": cave_rocks(52, hue("1c3c54"), p.PINE, 160, 11),
        "cave_near": cave_rocks(66, hue("1c2848"), p.NAVY, 250, 13),
    }
