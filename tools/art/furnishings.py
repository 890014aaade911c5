"""What stands in the abbey's halls: columns, hangings, furniture and treasure."""

import math

import hero
import palette as p
from canvas import Canvas, chance, pick, polar
from hues import BRASS, IRON, OAK, Colour, Ramp, ramp, tone
from prop import FRAMES, Picture, Prop, Site, both_sides, light, painted, prop, sheet, tall_prop
from windows import ledge

EMBLEM = Canvas.parse("""
    ...g...
    ..gCg..
    .ggCgo.
    .ggggo.
    .ggggo.
    ggggggo
    ...o...
""")


def shaft_of(picture: Picture, levels: str, top: int, trim: Ramp) -> Picture:
    """An upright with a base, shaded from left to right by those levels of the ramp."""
    half = len(levels) // 2
    picture.rect(
        -half, top, 2 * half, -top, lambda x, y: tone(trim, int(levels[x + half]) - (y % 32 == 0))
    )
    return ledge(ledge(picture, half + 1, -8, trim), half + 3, -4, trim)


@tall_prop
def column(site: Site) -> Prop:
    picture = shaft_of(sheet(32, site.headroom), "012132343420", -site.headroom, site.trim)
    return Prop(
        {
            "structure": ledge(
                ledge(picture, 8, 4 - site.headroom, site.trim), 10, -site.headroom, site.trim
            )
        }
    )


@tall_prop
def pier(site: Site) -> Prop:
    """Clustered shafts, whose ribs fan out into the vault."""
    trim, spring = site.trim, 72 - site.headroom

    def ribs(x: int, y: int) -> Colour:
        for radius in (200, 112, 76):
            depth = math.hypot(radius + 3 - abs(x + 0.5), y - spring) - radius
            if y < spring and -3 <= depth < 2:
                return trim[(0, 2, 4, 3, 1)[math.floor(depth) + 3]]
        return trim[1] if y < spring and depth > 0 and abs(x) < 80 else 0

    picture = painted(sheet(160, site.headroom), ribs)
    shaft_of(picture, "0123102334321012320", spring, trim)
    return Prop({"structure": ledge(ledge(picture, 11, spring + 2, trim), 13, spring - 2, trim)})


@prop
def cornice(site: Site) -> Prop:
    def colour(x: int, y: int) -> Colour:
        return site.trim[(4, 3, 1, 2 if x % 8 < 4 else 0, 2 if x % 8 < 4 else 0, 0)[y + 6]]

    return Prop({"structure": sheet(16, 16).rect(-8, -6, 16, 6, colour)})


@prop
def balustrade(site: Site) -> Prop:
    trim = site.trim
    rail = (
        sheet(16, 16)
        .rect(-8, -14, 16, 1, trim[4])
        .rect(-8, -13, 16, 2, trim[2])
        .rect(-8, -2, 16, 2, trim[1])
    )
    for x in (-4, 4):
        rail.rect(x - 1, -11, 2, 9, trim[1]).rect(x - 2, -7, 4, 3, trim[1]).rect(
            x + 1, -7, 1, 2, trim[3]
        )
    return Prop({"structure": rail})


@prop
def banner(site: Site) -> Prop:
    cloth = site.cloth
    flat = sheet(32, 64).polygon(
        [(-10.5, -62), (9.5, -62), (9.5, -1), (-0.5, -11), (-10.5, -1)], cloth[2]
    )
    flat = flat.mapped(lambda x, y, c: cloth[1] if x in (-10, -9, -4, 5, 9) or y < -57 else c)
    flat = flat.mapped(lambda x, y, c: c if flat.get(x, y + 2) and x not in (-8, 7) else BRASS[2])
    flat.disc((0, -37), 6.4, cloth[0]).stamp(EMBLEM, (-3, -40))

    def waving(phase: float) -> Picture:
        frame = painted(
            flat.blank(),
            lambda x, y: flat.get(x + math.sin(y / 9 - phase * math.tau) * (y + 62) / 50, y),
        )
        return frame.rect(-13, -63, 26, 2, OAK[1]).rect(-13, -63, 26, 1, OAK[3])

    return Prop({"scenery": [waving(n / FRAMES) for n in range(FRAMES)]}, milliseconds=260)


@prop
def arms(site: Site) -> Prop:
    """A shield over crossed spears."""
    spears = (
        sheet(48, 48)
        .stroke((-17, -3), (13, -35), 0.7, OAK[3])
        .stroke((13, -35), (19, -42), 2.2, IRON[4], 0.4)
    )
    face = spears.blank().polygon(
        [(-9.5, -31), (8.5, -31), (8.5, -18), (5, -11), (-0.5, -7), (-6, -11), (-9.5, -18)], 1
    )
    face = face.mapped(lambda x, y, c: site.cloth[2 if (x < 0) == (y < -20) else 1]).outlined(
        BRASS[2]
    )
    return Prop(
        {"scenery": both_sides(spears).stamp(face.stamp(EMBLEM, (-4, -24))).outlined(OAK[0])}
    )


@prop
def spear_rack(_: Site) -> Prop:
    rack = sheet(48, 64)
    for n, x in enumerate(range(-12, 13, 8)):
        top = -40 - n * 5 % 7
        rack.rect(x, top, 1, -top, OAK[4]).stroke((x, top), (x, top - 8), 1.7, IRON[4], 0.4)
    rack.rect(-17, -26, 35, 3, OAK[2]).rect(-17, -5, 35, 3, OAK[2]).rect(
        -18, -29, 3, 29, OAK[3]
    ).rect(16, -29, 3, 29, OAK[3])
    return Prop({"scenery": rack.outlined(OAK[0])})


@prop
def barrels(_: Site) -> Prop:
    pile = sheet(32, 32)
    for x, y in ((-7, -8), (7, -8), (0, -21)):
        cask = (
            pile.blank()
            .disc((x, y), 7.2, IRON[2])
            .disc((x, y), 5.9, lambda u, v: OAK[3 if u % 3 else 2])
        )
        pile.stamp(cask.rect(x, y + 2, 2, 2, OAK[1]).outlined(OAK[0]))
    return Prop({"scenery": pile})


@prop
def statue(site: Site) -> Prop:
    """The first warden, in stone."""
    trim, figure = site.trim, hero.draw(hero.Pose(hands=((4, 4), (5, 4)), sword=90))
    levels = {p.INK: 0, p.WHITE: 4, p.CORAL: 4, p.RED: 3, p.AQUA: 3, p.MIST: 3}
    stone = sheet(48, 64).stamp(figure.mapped(lambda x, y, c: trim[levels.get(c, 2)]), (0, -15))
    stone.rect(-9, -13, 18, 13, trim[2]).rect(-5, -9, 10, 1, trim[1]).rect(-4, -6, 8, 1, trim[1])
    return Prop({"scenery": ledge(ledge(stone, 11, -16, trim), 11, -3, trim)})


@prop
def pew(_: Site) -> Prop:
    seat = (
        sheet(32, 32)
        .rect(-8, -21, 3, 21, OAK[2])
        .disc((-7, -22), 2.2, OAK[2])
        .rect(-6, -11, 13, 11, OAK[2])
    )
    seat = seat.rect(-6, -13, 15, 2, OAK[2]).shaded(OAK[4], OAK[1]).disc((0, -6), 2.2, OAK[1])
    return Prop({"scenery": seat.outlined(OAK[0])})


@prop
def organ(_: Site) -> Prop:
    case = sheet(112, 128)
    for n in range(-7, 8):
        height, x = (118, 108, 98, 78, 84, 92, 102, 94)[abs(n)], n * 6 - 3
        case.rect(x, -height, 6, height, lambda u, v, x=x: BRASS[(0, 1, 2, 3, 2, 1)[u - x]])
        case.rect(x + 2, -52 - abs(n) % 4 * 3, 3, 4, BRASS[0]).rect(x + 1, -height, 5, 1, BRASS[4])
    case.rect(
        -48,
        -38,
        96,
        38,
        lambda x, y: OAK[2 if x % 16 in (0, 1, 14, 15) or y > -5 else 0 if x % 16 == 2 else 1],
    )
    ledge(ledge(case, 51, -41, OAK), 46, -74, OAK)
    case.rect(-18, -21, 36, 3, lambda x, y: p.INK if x % 3 == 0 and y < -19 else p.CREAM)
    return Prop({"scenery": ledge(case, 21, -18, OAK)})


@prop
def urn(site: Site) -> Prop:
    pot = sheet(32, 32)
    for up, half in enumerate((4, 3, 2, 3, 4, 5, 6, 6, 7, 7, 7, 7, 6, 5, 3, 3, 3, 4, 5)):
        pot.rect(
            -half,
            -1 - up,
            2 * half,
            1,
            lambda x, y, half=half: tone(BRASS, 3.9 - abs(x / half - 0.3) * 2.4 - (y == -10)),
        )
    return Prop({"scenery": pot.outlined(site.trim[0])})


@prop
def hoard(_: Site) -> Prop:
    """Duller than the coins that can be picked up."""
    heap = sheet(80, 32)
    for n in range(420):
        x = (chance(n, 1) - 0.5) * 70
        top = 20 * math.exp(-((x / 19) ** 2)) + 1
        share = math.sqrt(chance(n, 2))
        heap.rect(x, -top * share, 3, top, BRASS[1]) if n < 140 else heap.rect(
            x, -top * share - 1, 3, 1, tone(BRASS, 1.2 + share * 2 + x / 50 + chance(n, 3) * 0.6)
        )
    glints = [heap.blank() for _ in range(FRAMES)]
    for frame, (x, y) in zip(glints, ((-9, -12), (14, -8), (2, -18)), strict=False):
        frame.rect(x - 2, y, 5, 1, p.CREAM).rect(x, y - 2, 1, 5, p.CREAM)
    return Prop(
        {"scenery": heap.outlined(BRASS[0]), "flames": glints},
        [light(0, -16, "#ffc050a0", 64)],
        milliseconds=300,
    )


@prop
def chest(_: Site) -> Prop:
    box = (
        sheet(32, 32)
        .ellipse((-0.5, -11), 12, 7, OAK[2])
        .rect(-12, -11, 24, 11, OAK[2])
        .shaded(OAK[4], OAK[1])
    )
    box = box.mapped(lambda x, y, c: BRASS[2] if x in (-9, -8, 7, 8) else OAK[0] if y == -10 else c)
    return Prop({"scenery": box.rect(-2, -11, 4, 5, BRASS[3]).outlined(OAK[0])})


@prop
def wings(site: Site) -> Prop:
    """The shrine's relief: a pair of wings about a ring that glows."""
    trim, wing = site.trim, sheet(176, 128)
    for row, (reach, count) in enumerate(((58, 11), (38, 9), (20, 8))):
        for n in range(count):
            t = n / (count - 1)
            root = (16 + t * 22, -52 - t * t * 26)
            tip = polar(root, 78 - t * 122, reach * (0.5 + 0.42 * t))
            feather = wing.blank().stroke(root, tip, 4.2, trim[2 + (row > 0)], 2.2)
            wing.stamp(
                feather.shaded(trim[3 + (row > 0)], trim[1 + (row > 0)]).outlined(trim[row > 0])
            )
    both_sides(wing).disc((-0.5, -56), 22, trim[0]).disc((-0.5, -56), 21, trim[3]).disc(
        (-0.5, -56), 18, trim[0]
    )
    ring = wing.blank().disc((-0.5, -56), 15.5, p.AQUA).disc((-0.5, -56), 14.4, 0)
    for turn in range(0, 360, 30):
        ring.line(
            polar((-0.5, -56), turn, 8 + turn % 60 / 10), polar((-0.5, -56), turn, 12), p.AQUA
        )
    ring.disc((-0.5, -56), 4.6, p.AQUA).disc((-0.5, -56), 3, p.ICE)
    return Prop({"scenery": wing, "flames": ring}, [light(0, -56, "#90e8f0", 140)])


@prop
def wisteria(_: Site) -> Prop:
    blooms, vine = ramp("4c2c78 7c50b0 b088e0 e8c8f8"), sheet(80, 16, 48)
    for n in range(15):
        x, length = (n - 7) * 4.4 + chance(n, 1) * 3, 12 + chance(n, 2) * 30 * (1 - abs(n - 7) / 9)
        for y in range(0, int(length), 2):
            half = 2.6 * (1 - y / length) + 0.4
            for side in (-1, 0.2, 1):
                vine.rect(
                    x + side * half * chance(n, y),
                    y - 10,
                    2,
                    2,
                    tone(blooms, 1 + side * 0.7 + y / length * 1.6 + chance(n, y, 2)),
                )
    for n in range(130):
        x = (chance(n, 3) - 0.5) * 72
        vine.rect(
            x,
            -16 + chance(n, 4) * (12 - abs(x) / 5),
            3,
            2,
            pick((p.PINE, p.PINE, p.MOSS, p.MOSS, p.LEAF), n),
        )
    return Prop({"scenery": vine})
