"""The scenery of the caves and the well, much of which shines."""

import functools
import math

import nature
import palette as p
from canvas import chance
from hues import IRON, OAK, Ramp, hue, ramp, translucent
from lamps import hang
from prop import FRAMES, PROPS, Prop, Shaft, Site, light, prop, sheet, standing, tall_prop
from regions import GLOW_MOSS
from windows import circle, surround, within


def moss(seed: int, _: Site) -> Prop:
    blades = [standing(frame) for frame in nature.grass(seed + 9, GLOW_MOSS)]
    return Prop({"foreground": blades}, milliseconds=300 + 20 * seed)


def dripstone(seed: int, _: Site) -> Prop:
    return Prop({"scenery": standing(nature.dripstone(seed))})


for number in range(3):
    PROPS[f"moss{number}"] = functools.partial(moss, number)
    PROPS[f"dripstone{number}"] = functools.partial(dripstone, number)


@prop
def mushrooms(_: Site) -> Prop:
    return Prop({"flames": standing(nature.mushrooms(((5, 7, 3.6), (11, 4, 2.6)), 16))})


@prop
def toadstools(_: Site) -> Prop:
    caps = standing(nature.mushrooms(((19, 34, 15), (35, 17, 9), (9, 10, 6)), 48))
    return Prop({"flames": caps}, [light(-4, -30, "#e060d0", 100)])


def cluster(tones: Ramp, colour: str) -> Prop:
    return Prop(
        {"flames": standing(nature.crystals(tones))}, [light(0, -14, colour, 112, intensity=1.3)]
    )


@prop
def crystals(_: Site) -> Prop:
    return cluster((p.TEAL, p.AQUA, p.WHITE), "#50e0e0")


@prop
def amethysts(_: Site) -> Prop:
    return cluster(ramp("6038b0 a870f0 f8e8ff"), "#b078ff")


@tall_prop
def glow_worms(site: Site) -> Prop:
    frames = [sheet(64, site.headroom) for _ in range(FRAMES)]
    for n, frame in enumerate(frames):
        for strand in range(8):
            x, end = (
                strand * 7 - 26 + int(chance(strand, 1) * 4),
                -int(chance(strand, 2) * site.headroom * 0.6) - 3,
            )
            frame.rect(x, -site.headroom, 1, site.headroom + end, translucent(p.AQUA, 56))
            for bead in range(3):
                frame.put(
                    x, end - bead * (6 + strand % 4), p.AQUA if (bead + strand) % 2 else p.TEAL
                )
            frame.rect(x, end, 1, 2, p.WHITE if strand % FRAMES == n else p.ICE)
    return Prop({"flames": frames}, [light(0, -12, "#40b0c0c0", 88)], milliseconds=340)


@tall_prop
def waterfall(site: Site) -> Prop:
    frames = []
    for water, foam in zip(nature.waterfall(), nature.foam(), strict=True):
        frames.append(sheet(64, site.headroom))
        for y in range(0, -site.headroom, -16):
            frames[-1].stamp(standing(water), (0, y))
        frames[-1].stamp(standing(foam))
    lights = [light(0, -y, "#3090b080", 96) for y in range(16, site.headroom, 96)]
    return Prop({"flames": frames}, lights, milliseconds=80)


@prop
def crags(_: Site) -> Prop:
    return Prop({"structure": standing(nature.crags(hanging=False))})


@prop
def overhang(_: Site) -> Prop:
    return Prop({"structure": standing(nature.crags(hanging=True))})


@prop
def skylight(_: Site) -> Prop:
    """Daylight from a hole in the roof."""
    gap = sheet(128, 16).rect(-56, -16, 112, 1, hue("ffb890"))
    cone = light(20, -14, "#ffb080", 340, angle=1.95, spread=1.0, intensity=1.3)
    return Prop({}, [cone], shaft=Shaft(gap, 320, 0.5, 70, fade_in=12))


@prop
def drain(site: Site) -> Prop:
    outline = circle(9, 16)
    mouth = within(sheet(48, 48, 48), outline).mapped(
        lambda x, y, c: IRON[2] if x % 4 == 0 else IRON[0]
    )
    surround(mouth, outline, site.trim, 4, site.trim[3])
    for x in range(-7, 7):
        mouth.rect(
            x, -7, 1, int(8 + chance(x, 3) * 36 * math.cos(x / 5)), p.MOSS if x % 3 else p.PINE
        )
    return Prop({"structure": mouth}, [light(0, -8, "#70d09880", 72)])


@tall_prop
def bucket(site: Site) -> Prop:
    pail = sheet(32, 32).line((-6, -12), (-1, -19), IRON[3]).line((5, -12), (-1, -19), IRON[3])
    pail.polygon(
        [(-7.5, -13), (6.5, -13), (4.5, 0), (-5.5, 0)],
        lambda x, y: IRON[3] if y in (-10, -3) else OAK[3 if x % 3 else 2],
    )
    return Prop(
        {"scenery": hang(sheet(32, site.headroom), -18, site.headroom).stamp(pail.outlined(OAK[0]))}
    )
