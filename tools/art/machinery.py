"""The timbers, wheels and bells of the gatehouse, the tower and the belfry."""

import math

from canvas import polar
from hues import BRASS, IRON, OAK, Colour, Ramp, ramp, tone
from lamps import hang
from prop import FRAMES, Picture, Prop, Site, both_sides, painted, prop, sheet, tall_prop
from stonework import timber

OLD_BRONZE = ramp("1c1220 3c2830 5c4034 84603c b89050")


@tall_prop
def post(site: Site) -> Prop:
    """An upright, with braces to the roof."""
    top, wood = -site.headroom, sheet(80, site.headroom)
    wood.fill(
        (0, top, 39, top + 44),
        lambda x, y: timber(x + y - top - 30, y, 9),
        lambda x, y: 30 <= x + y - top < 39,
    )
    both_sides(wood).rect(-5, top, 10, -top, lambda x, y: timber(4 - x, y, 10))
    for y in (top + 38, -12):
        wood.rect(-5, y, 10, 4, IRON[1]).rect(-5, y, 10, 1, IRON[2]).put(-3, y + 2, IRON[3]).put(
            2, y + 2, IRON[3]
        )
    return Prop({"structure": wood})


@prop
def beam(_: Site) -> Prop:
    return Prop(
        {"structure": sheet(16, 16).rect(-8, -16, 16, 9, lambda x, y: timber(y + 16, x, 9))}
    )


@tall_prop
def chain(site: Site) -> Prop:
    return Prop({"scenery": hang(sheet(16, site.headroom), 0, site.headroom)})


@tall_prop
def weight(site: Site) -> Prop:
    picture = hang(sheet(16, site.headroom), -24, site.headroom)
    picture.rect(
        -6, -24, 11, 24, lambda x, y: tone(OLD_BRONZE, 4.4 - abs(x - 1) * 0.6 - (y % 8 == 7) * 2)
    )
    return Prop({"scenery": picture})


@tall_prop
def rope(site: Site) -> Prop:
    """A bell rope, with its woollen grip."""
    cord = sheet(16, site.headroom).rect(
        -1, -site.headroom, 2, site.headroom, lambda x, y: OAK[3 + ((x + y) % 4 < 2)]
    )
    return Prop(
        {
            "scenery": cord.rect(
                -2, -30, 4, 20, lambda x, y: site.cloth[2] if (x + y) % 8 < 4 else BRASS[4]
            )
        }
    )


def wheel(radius: int, teeth: int, spokes: int, phase: float, tones: Ramp) -> Picture:
    """The toothed rim turns on a fixed frame, so that four frames make a loop."""

    def colour(x: int, y: int) -> Colour:
        reach, turn = math.hypot(x + 0.5, y + 0.5), math.atan2(y + 0.5, x + 0.5) / math.tau
        is_tooth = reach < radius + 4 and (turn * teeth - phase) % 1 < 0.5
        if reach > radius - 6:
            return tones[2 if reach > radius - 3 else 1] if reach < radius or is_tooth else 0
        return (
            tones[2]
            if reach < 7 or abs(turn * spokes % 1 - 0.5) * math.tau / spokes * reach < 2.2
            else 0
        )

    size = radius + 8
    gear = painted(sheet(2 * size, size, size), colour).shaded(tones[4], tones[1])
    return gear.disc((-0.5, -0.5), 3.4, tones[0]).disc((-0.5, -0.5), 2, tones[3]).outlined(tones[0])


@prop
def great_gear(_: Site) -> Prop:
    return Prop(
        {"scenery": [wheel(36, 22, 6, n / FRAMES, OLD_BRONZE) for n in range(FRAMES)]},
        milliseconds=160,
    )


@prop
def gear(_: Site) -> Prop:
    return Prop(
        {"scenery": [wheel(18, 11, 4, -n / FRAMES, IRON) for n in range(FRAMES)]}, milliseconds=160
    )


@prop
def winch(_: Site) -> Prop:
    drum = sheet(48, 48).stroke((-11, 0), (0, -18), 2, OAK[2]).stroke((10, 0), (0, -18), 2, OAK[2])
    drum.disc((0, -19), 10, OAK[3]).disc((0, -19), 7.6, 0)
    for turn in range(10, 370, 60):
        drum.stroke((0, -19), polar((0, -19), turn, 14), 1, OAK[3])
    return Prop(
        {"scenery": drum.shaded(OAK[4], OAK[2]).disc((0, -19), 2.6, IRON[3]).outlined(OAK[0])}
    )


def bell_shape(w: int, h: int, tones: Ramp) -> Picture:
    bell = sheet(w + 8, h + 8, 8).disc((-0.5, 1), w / 12, tones[1])
    for up in range(h):
        t = up / h
        half = round(
            w / 2 * (0.6 + 0.4 * (1 - t) ** 3.5) * math.sqrt(1 - max(0, (t - 0.7) / 0.31) ** 2)
        )
        band = up in (0, h // 5, h * 7 // 10)
        for x in range(-half, half):
            bell.put(x, -1 - up, tone(tones, 4.3 - abs(x / half - 0.4) * 2.6 - band))
    return bell.outlined(tones[0])


@tall_prop
def small_bell(site: Site) -> Prop:
    return Prop(
        {
            "scenery": hang(sheet(48, site.headroom, 8), -24, site.headroom).stamp(
                bell_shape(28, 26, OLD_BRONZE)
            )
        }
    )


@tall_prop
def large_bell(site: Site) -> Prop:
    return Prop(
        {
            "scenery": hang(sheet(64, site.headroom, 8), -42, site.headroom).stamp(
                bell_shape(48, 44, OLD_BRONZE)
            )
        }
    )
