"""What stands under the sky: trees and graves, and the ornaments of the roofs."""

import functools
import math

import nature
import palette as p
from canvas import chance, pick
from hues import BRASS, COPPER, IRON, OAK, Colour, ramp, tone
from prop import FRAMES, PROPS, Picture, Prop, Site, painted, prop, sheet, standing
from stonework import bare, courses
from terrain import GRASS
from windows import arch, ledge, surround

BLOSSOM = ramp("4c2450 8c3c6c d06c90 f8a8b0 ffe4d8")


def tuft(seed: int, blossom: Colour, _: Site) -> Prop:
    blades = [standing(frame) for frame in nature.grass(seed, GRASS, blossom)]
    return Prop({"foreground": blades}, milliseconds=240 + 20 * seed)


def creeper(seed: int, _: Site) -> Prop:
    return Prop({"scenery": standing(nature.vines(seed, (p.PINE, p.MOSS, p.LEAF)))})


for number, flower in enumerate((None, None, None, p.WHITE, p.CORAL)):
    PROPS[f"grass{number}"] = functools.partial(tuft, number, flower)
for number in range(3):
    PROPS[f"vines{number}"] = functools.partial(creeper, number)


@prop
def oak(_: Site) -> Prop:
    return Prop({"structure": nature.tree(nature.GREEN, 1)})


@prop
def maple(_: Site) -> Prop:
    return Prop({"structure": nature.tree(nature.AUTUMN, 2).mirrored()})


@prop
def cherry(_: Site) -> Prop:
    return Prop({"structure": nature.tree(BLOSSOM, 4)})


@prop
def apple_tree(_: Site) -> Prop:
    tree = nature.tree(nature.GREEN, 3)
    for n in range(46):
        x, y = (chance(n, 1) - 0.5) * 100, -48 - chance(n, 2) * 52
        if tree.get(x, y) in nature.GREEN[:3]:
            tree.disc((round(x), round(y)), 1.6, p.RED).put(x + 1, y - 1, p.PEACH).put(
                x - 1, y + 1, p.WINE
            )
    return Prop({"structure": tree})


@prop
def cypress(_: Site) -> Prop:
    return Prop({"structure": nature.cypress()})


@prop
def bush(_: Site) -> Prop:
    return Prop({"scenery": standing(nature.bush(nature.GREEN, 5))})


@prop
def fence(_: Site) -> Prop:
    rails = (
        sheet(32, 16)
        .line((-16, -9), (15, -8), OAK[2])
        .line((-16, -8), (15, -7), OAK[1])
        .rect(-16, -4, 32, 1, OAK[1])
    )
    for x, top in ((-13, -14), (-2, -12), (9, -13)):
        rails.rect(x, top, 3, 14, lambda u, v, x=x: OAK[1 + u - x])
    return Prop({"scenery": rails})


@prop
def grave(_: Site) -> Prop:
    stone = (
        sheet(16, 32)
        .disc((-0.5, -10), 5.2, p.STONE)
        .rect(-5, -10, 10, 10, p.STONE)
        .shaded(p.ASH, p.SLATE)
    )
    return Prop(
        {"scenery": stone.rect(-3, -9, 6, 1, p.DUSK).rect(-2, -6, 4, 1, p.DUSK).outlined(p.NIGHT)}
    )


@prop
def cross(_: Site) -> Prop:
    stone = sheet(16, 32)
    stone.rect(-2, -25, 4, 25, p.STONE).rect(-7, -19, 14, 4, p.STONE)
    return Prop({"scenery": stone.shaded(p.ASH, p.SLATE).outlined(p.NIGHT)})


def ivied(picture: Picture) -> Picture:
    for x, y, _ in picture.pixels():
        if chance(x // 9, y // 12, 3) < 0.4 and chance(x, y, 3) < 0.2:
            picture.rect(x, y, 2, 2, p.PINE).rect(x, y, 2, 1, pick((p.MOSS, p.MOSS, p.LEAF), x, y))
    return picture


@prop
def ruined_arch(site: Site) -> Prop:
    outline, stones = arch(21, 54, 0.6), courses((8,) * 4, (4,))
    finish = bare(stones, (site.trim[0], site.trim[0], *site.trim[1:4]))

    def colour(x: int, y: int) -> Colour:
        u, v = stones(x, y)
        return (
            finish(x, y)
            if outline(x, y)[0] > 0 and abs(u) < 36 and v > -98 + abs(u + 6) ** 2 / 36
            else 0
        )

    return Prop(
        {
            "structure": ivied(
                surround(painted(sheet(96, 112), colour), outline, site.trim, 5, p.PEACH)
            )
        }
    )


@prop
def pennant(site: Site) -> Prop:
    def flying(phase: float) -> Picture:
        flag = (
            sheet(80, 80)
            .rect(-1, -70, 2, 70, OAK[1])
            .rect(0, -70, 1, 70, OAK[3])
            .disc((-0.5, -72), 2, BRASS[3])
        )
        for x in range(34):
            wave, half = x / 4.5 - phase * math.tau, 6 * (1 - x / 36)
            flag.rect(
                -2 - x,
                -62 - half + math.sin(wave) * x / 11,
                1,
                round(2 * half),
                tone(site.cloth, 2.3 + math.cos(wave)),
            )
        return flag

    return Prop({"scenery": [flying(n / FRAMES) for n in range(FRAMES)]}, milliseconds=150)


@prop
def pinnacle(site: Site) -> Prop:
    trim = site.trim
    stone = (
        sheet(32, 96)
        .rect(-6, -34, 12, 34, trim[2])
        .polygon([(-6.5, -36), (-0.5, -80), (5.5, -36)], trim[2])
    )
    for y in range(-42, -76, -7):
        half = round((y + 80) / 7.3) + 2
        stone.rect(-half, y, 2 * half, 2, trim[2])
    stone.rect(-1, -86, 2, 8, trim[2]).rect(-3, -83, 6, 2, trim[2])
    stone = stone.mapped(
        lambda x, y, c: trim[4] if not stone.get(x + 1, y) else trim[1 if x < -1 else 2]
    )
    stone.rect(-2, -26, 4, 16, trim[0]).rect(-1, -28, 2, 2, trim[0])
    return Prop({"structure": ledge(ledge(stone, 8, -37, trim), 8, -4, trim)})


@prop
def chimney(site: Site) -> Prop:
    trim = site.trim
    stack = sheet(32, 64).rect(
        -9,
        -36,
        18,
        36,
        lambda x, y: trim[
            4 if x == 8 else 1 if y % 4 == 0 or (x + y // 4 * 4) % 8 == 0 else 2 + (x > 4)
        ],
    )
    for x in (-7, 2):
        stack.rect(x, -48, 5, 9, p.WINE).rect(x + 4, -48, 1, 9, p.CORAL).rect(
            x - 1, -49, 7, 2, p.ROSE
        )
    return Prop({"structure": ledge(stack, 11, -40, trim)})


@prop
def cupola(site: Site) -> Prop:
    """A copper dome on arches, with a weathercock."""
    trim, dome = site.trim, sheet(64, 128)
    dome.rect(-18, -46, 36, 46, lambda x, y: trim[4 if x == 17 else 1 if x < -8 else 2])
    for outline in (arch(5, 32, 0.4, -8), arch(5, 32, 0.4, 8)):
        dome = dome.mapped(
            lambda x, y, c, outline=outline: 0 if y < -12 and outline(x, y)[0] < 0 else c
        )
    for up in range(40):
        half = round(20 * math.sqrt(1 - (up / 25) ** 2) if up < 23 else 8 * 0.84 ** (up - 23)) + 1
        for x in range(-half, half):
            dome.put(
                x, -49 - up, tone(COPPER, 2.3 + x / half * 1.7 - (round(x / half * 12) % 5 == 0))
            )
    dome.rect(-1, -108, 1, 20, IRON[1]).rect(-7, -97, 13, 1, IRON[1])
    dome.polygon(
        [(-9, -114), (-3, -109), (2, -110), (3, -116), (8, -112), (5, -111), (3, -105), (-5, -105)],
        BRASS[2],
    )
    return Prop({"structure": ledge(ledge(dome, 23, -49, trim), 20, -12, trim)})


@prop
def cresting(_: Site) -> Prop:
    """A low iron rail along a ridge. It has no points, so that it is not taken for spikes."""
    iron = (
        sheet(16, 16)
        .disc((-0.5, -6), 4.2, IRON[1])
        .disc((-0.5, -6), 3.2, 0)
        .rect(-8, -11, 1, 11, IRON[1])
    )
    return Prop(
        {
            "structure": iron.rect(-8, -11, 16, 1, IRON[1])
            .rect(-8, -12, 16, 1, p.CORAL)
            .rect(-8, -2, 16, 1, IRON[1])
        }
    )
