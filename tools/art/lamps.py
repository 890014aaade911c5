"""Things that burn. Each has its flames in the unlit layer, and carries its own light."""

import math

import palette as p
from canvas import Canvas
from hues import BRASS, IRON, OAK
from prop import FRAMES, Picture, Prop, Site, both_sides, light, prop, sheet, tall_prop
from props import flame

FIRE, CANDLE, COLD = "#ff9c40", "#ffb058", "#70e8e0"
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


def tapers(holder: Picture, candles: list[tuple[int, int, int]]) -> list[Picture]:
    """The frames of lit candles, each given as the x and y of its foot, and its height."""
    frames = [holder.blank() for _ in range(FRAMES)]
    for n, frame in enumerate(frames):
        for x, y, height in candles:
            top = y - height
            frame.rect(x, top, 2, height, p.CORAL).rect(x, top, 2, 2, p.CREAM)
            frame.rect(x + 1, top, 1, height - 1, p.PEACH)
            frame.rect(x, top - 3, 2, 2, p.GOLD).put(x + (n + x) // 2 % 2, top - 4, p.ORANGE)
            frame.put(x + (n + x) % 2, top - 2, p.WHITE)
    return frames


def hang(picture: Picture, foot: int, headroom: int, x: int = 0) -> Picture:
    """Draws a chain from the roof down to the row `foot`."""
    for y in range(-headroom, foot):
        if y % 8 < 5:
            picture.rect(x - 2, y, 3, 1, IRON[2]).put(x, y, IRON[3])
            picture.put(x - 1, y, 0 if 0 < y % 8 < 4 else IRON[3])
        else:
            picture.put(x - 1, y, IRON[2])
    return picture


@prop
def torch(_: Site) -> Prop:
    fire = [
        flame(sheet(16, 32), (0, -14), 3.6, n / FRAMES).stamp(SCONCE, (-4, -13))
        for n in range(FRAMES)
    ]
    return Prop(
        {"flames": fire},
        [light(0, -18, FIRE, 108, flicker=0.35, crackles=True, intensity=1.15)],
        milliseconds=110,
    )


@prop
def candles(_: Site) -> Prop:
    lit = tapers(sheet(32, 16), [(-9, 0, 3), (-5, 0, 6), (-1, 0, 10), (3, 0, 5), (7, 0, 7)])
    return Prop({"flames": lit}, [light(0, -12, CANDLE, 68, flicker=0.25)], milliseconds=170)


@prop
def candelabrum(_: Site) -> Prop:
    stand = sheet(32, 64).rect(-1, -40, 1, 40, BRASS[2]).line((-1, -6), (-6, -1), BRASS[2])
    stand.rect(-2, -20, 2, 2, BRASS[3]).rect(-8, -33, 8, 1, BRASS[2]).rect(-9, -37, 1, 4, BRASS[2])
    both_sides(stand.rect(-11, -38, 4, 1, BRASS[3]).rect(-2, -41, 2, 1, BRASS[3]))
    lit = tapers(stand, [(-10, -38, 6), (-1, -41, 8), (8, -38, 6)])
    glow = light(0, -46, CANDLE, 84, flicker=0.25)
    return Prop({"scenery": stand.outlined(BRASS[0]), "flames": lit}, [glow], milliseconds=170)


@tall_prop
def chandelier(site: Site) -> Prop:
    """Its arms curve, so that it is not taken for a plank."""
    arms, lit = sheet(64, site.headroom), []
    for reach, top in ((22, -20), (12, -26)):
        for x in range(reach):
            arms.rect(x, top + 11 * math.sin(x / reach * math.pi) ** 0.6, 1, 2, BRASS[2])
        arms.rect(reach - 2, top, 4, 1, BRASS[3])
        lit += [(reach - 1, top, 5), (-reach - 1, top, 5)]
    both_sides(arms.rect(0, -34, 1, 28, BRASS[2])).disc((-0.5, -6), 3.6, BRASS[2]).put(
        0, -7, BRASS[4]
    )
    parts = {
        "scenery": hang(arms.outlined(BRASS[0]), -34, site.headroom),
        "flames": tapers(arms, lit),
    }
    return Prop(parts, [light(0, -24, CANDLE, 104, flicker=0.2)], milliseconds=170)


def lantern_at(picture: Picture, x: int, y: int) -> Picture:
    """Draws a lantern's cage with its foot there, and returns its lit panes."""
    picture.polygon([(x - 6.5, y - 11), (x - 0.5, y - 17), (x + 5.5, y - 11)], IRON[1])
    picture.rect(x - 5, y - 12, 10, 11, IRON[0]).rect(x - 3, y - 1, 6, 1, IRON[1])
    panes = picture.blank().rect(x - 4, y - 11, 8, 9, p.ORANGE).rect(x - 3, y - 10, 6, 7, p.GOLD)
    return (
        panes.rect(x - 1, y - 8, 2, 4, p.WHITE)
        .rect(x - 3, y - 11, 1, 9, 0)
        .rect(x + 2, y - 11, 1, 9, 0)
    )


@tall_prop
def lantern(site: Site) -> Prop:
    cage = hang(sheet(16, site.headroom), -15, site.headroom)
    glow = light(0, -6, CANDLE, 104, flicker=0.15, intensity=1.2)
    return Prop({"flames": lantern_at(cage, 0, 0), "scenery": cage}, [glow])


@prop
def lamp_post(_: Site) -> Prop:
    post = sheet(48, 64).rect(-2, -58, 4, 58, lambda x, y: OAK[(0, 1, 2, 3)[x + 2]])
    post.rect(-4, -55, 22, 3, OAK[1]).rect(-4, -55, 22, 1, OAK[3]).stroke(
        (1, -44), (9, -53), 0.8, OAK[1]
    )
    post.rect(13, -52, 1, 4, IRON[1])
    glow = light(14, -38, CANDLE, 96, flicker=0.15, intensity=1.2)
    return Prop({"flames": lantern_at(post, 14, -32), "scenery": post}, [glow])


@prop
def cold_fire(site: Site) -> Prop:
    bowl = sheet(32, 48)
    for y in range(-20, 0):
        half = round(8 * math.sqrt((-14 - y) / 6) + 1) if y < -14 else 2 if y < -3 else 5
        bowl.rect(
            -half,
            y,
            2 * half,
            1,
            lambda x, y, half=half: site.trim[4 if y == -20 else 2 + (abs(x) < half / 2)],
        )
    colours = (p.TEAL, p.AQUA, p.ICE, p.WHITE)
    fire = [flame(bowl.blank(), (0, -22), 4.6, n / FRAMES, colours) for n in range(FRAMES)]
    glow = light(0, -28, COLD, 100, flicker=0.3, crackles=True, intensity=1.2)
    return Prop({"scenery": bowl.outlined(site.trim[0]), "flames": fire}, [glow])
