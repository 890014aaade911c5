"""The demo's parallax layers. All but the sky repeat sideways."""

import math

import palette as p
from canvas import Canvas, chance, dither, pick

WIDTH, HEIGHT = 720, 460  # The middle is the view's centre. They cover the boss camera's wider view.
DUSK_COLOURS = (p.NIGHT, p.DUSK, p.VIOLET, p.MAUVE, p.ROSE, p.CORAL, p.PEACH, p.CREAM)
DUSK_BANDS = tuple(zip(DUSK_COLOURS, (0, 52, 92, 124, 152, 180, 208, 246)))
NIGHT_BANDS = ((p.INK, 0), (p.NIGHT, 90), (p.NAVY, 150), (p.BLUE, 205), (p.TEAL, 245))
AFTER_DARK = {p.CORAL: p.SLATE, p.ROSE: p.DUSK, p.MAUVE: p.NIGHT, p.VIOLET: p.INK, p.PLUM: p.INK, p.PEACH: p.GOLD}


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
    for radius, colour, density in ((62, p.CORAL, 0.5), (55, p.CORAL, 1), (47, p.PEACH, 0.5), (41, p.PEACH, 1)):
        warmer = {p.ROSE, p.MAUVE, p.CORAL}
        halo = layer().disc((440, 194), radius, colour)
        canvas.stamp(halo.mapped(lambda x, y, c: c if canvas.get(x, y) in warmer and dither(x, y) < density else 0))
    canvas.disc((440, 194), 31.5, p.CREAM).disc((440, 194), 28.5, p.WHITE)
    for x, y, width in ((40, 84, 130), (560, 112, 150), (250, 118, 110)):
        cloud(canvas, x, y, width, p.MAUVE, p.ROSE)
    for x, y, width in ((160, 160, 160), (385, 140, 80), (660, 166, 120)):
        cloud(canvas, x, y, width, p.ROSE, p.PEACH)
    for x, y, width in ((505, 186, 100), (310, 192, 76), (60, 200, 90)):
        cloud(canvas, x, y, width, p.CORAL, p.CREAM)
    return canvas


def night_sky():
    canvas = banded(NIGHT_BANDS)
    stars(canvas, 520, 230)
    canvas.stamp(layer().disc((510, 128), 20.5, p.CREAM).disc((501, 122), 18.5, 0))
    for x, y, width in ((160, 176, 160), (590, 182, 110)):
        cloud(canvas, x, y, width, p.DUSK, p.BLUE)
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
    return canvas.rect(0, 290, WIDTH, HEIGHT, p.ROSE)


def spire(canvas, x, top, width, colour):
    roof = width * 1.7
    canvas.rect(x - width / 2, top + roof, width, 120, colour).rect(x - width / 2 - 1, top + roof, width + 2, 2, colour)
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
    land = {"mountains": mountains(), "ruins": ruins(), "forest": forest()}
    return {
        "sky": dusk_sky(),
        **land,
        "night_sky": night_sky(),
        **{f"night_{name}": picture.recoloured(AFTER_DARK) for name, picture in land.items()},
        "cave_haze": banded(((p.PINE, 0), (p.TEAL, 205)), blur=56),
        "cave_far": cave_rocks(41, p.PINE, p.PINE, 84, 8),
        "cave_middle": cave_rocks(52, p.DEEP, p.PINE, 160, 11),
        "cave_near": cave_rocks(66, p.NIGHT, p.NAVY, 250, 13),
    }
