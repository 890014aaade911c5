"""Openings in the back wall, and the daylight that comes through them."""

import math
from collections.abc import Callable

import palette as p
from canvas import chance, pick, polar
from hues import IRON, OAK, Colour, Ramp, hue, ramp, tone
from prop import Light, Picture, Prop, Shaft, Site, light, painted, prop, sheet

# For a pixel: how far outside an opening it is (negative inside), and how far round its edge.
Outline = Callable[[float, float], tuple[float, float]]

SUNLIGHT, SUN = hue("ffc080"), "#ffb070"
RUBY, AMBER = ramp("8c1c44 d8384c ff8470"), ramp("d86820 ffb838 fff0a8")
SAPPHIRE, EMERALD = ramp("242c8c 3060d0 68b0f8"), ramp("146860 28a878 98e8a0")
LEAD = hue("16122c")


def arch(half: float, spring: float, point: float = 0, middle: float = 0) -> Outline:
    """An arch that springs `spring` px up. It is round at a `point` of 0, and a lancet at 1."""

    def outline(x: float, y: float) -> tuple[float, float]:
        across, up, radius = abs(x + 0.5 - middle) + half * point, -y - spring, half * (1 + point)
        if up <= 0:
            return across - radius, up
        return math.hypot(across, up) - radius, math.atan2(up, across) * radius

    return outline


def circle(radius: float, height: float) -> Outline:
    def outline(x: float, y: float) -> tuple[float, float]:
        across, up = x + 0.5, -y - 0.5 - height
        return math.hypot(across, up) - radius, math.atan2(up, abs(across)) * radius

    return outline


def surround(picture: Picture, outline: Outline, trim: Ramp, width: int, rim: Colour) -> Picture:
    """Frames an opening with wedges of stone, whose inner edge catches the light."""

    def colour(x: int, y: int) -> Colour:
        depth, along = outline(x, y)
        wedge = math.floor(along / 7)
        outer = width + wedge % 2 * (width // 3)
        if depth < 0 or depth >= outer + 1:
            return 0
        if depth < 1:
            return rim if x < 0 else trim[4]
        if depth >= outer:
            return trim[0]
        if along % 7 < 0.9 or 2 <= depth < 3 and width > 6:
            return trim[1]
        return trim[3 if depth < 2 or chance(wedge, x < 0) < 0.45 else 2]

    return painted(picture, colour)


def within(picture: Picture, outline: Outline, colour: Colour = SUNLIGHT) -> Picture:
    return painted(picture.blank(), lambda x, y: colour if outline(x, y)[0] < 0 else 0)


def ledge(picture: Picture, half: int, y: int, trim: Ramp, middle: int = 0) -> Picture:
    for row, level in enumerate((4, 3, 2, 0)):
        inset = max(0, row - 1)
        picture.rect(middle - half + inset, y + row, 2 * (half - inset), 1, trim[level])
    return picture


def daylight(y: int, reach: int, colour: str = SUN, slant: float = 1) -> list[Light]:
    """A cone along the shaft, and a glow round the window."""
    angle = round(math.atan2(1, -slant), 2)
    cone = light(round(12 * slant), y - 12, colour, reach, angle=angle, spread=0.8, intensity=1.2)
    return [cone, light(0, y, colour + "60", reach // 2, shadows=False)]


@prop
def gateway(site: Site) -> Prop:
    """The great gate, with its portcullis half raised."""
    outline, bars = arch(36, 60), sheet(112, 112)
    for x in range(-33, 34, 8):
        bars.rect(x, -100, 2, 52, IRON[0]).rect(x + 1, -100, 1, 55, IRON[1])
    for y in range(-94, -50, 10):
        bars.rect(-36, y, 72, 2, IRON[0]).rect(-36, y + 2, 72, 1, p.WINE)
    hole = within(bars, outline)
    frame = surround(
        bars.mapped(lambda x, y, c: hole.get(x, y) and c), outline, site.trim, 10, p.PEACH
    )
    frame.polygon([(-7.5, -111), (6.5, -111), (3.5, -94), (-4.5, -94)], site.trim[4])
    frame.rect(
        -36, -13, 72, 13, lambda x, y: site.trim[0] if x % 12 == 0 or y == -6 else site.trim[1]
    )
    ledge(frame, 38, -16, site.trim)
    return Prop({"structure": frame}, [light(0, -44, SUN + "b0", 120)], hole)


@prop
def arrow_slit(site: Site) -> Prop:
    reveal = arch(9, 28)
    frame = within(sheet(48, 48), reveal).mapped(lambda x, y, c: site.trim[x < -3])
    frame = sheet(48, 48, 4).stamp(surround(frame, reveal, site.trim, 3, site.trim[3]))
    glass = within(sheet(48, 48), arch(2, 30)).rect(-5, -23, 10, 3, SUNLIGHT).rect(-2, -3, 4, 3, 0)
    frame = frame.mapped(lambda x, y, c: 0 if glass.get(x, y) else c)
    sky = glass.mapped(lambda x, y, c: p.CREAM if y > -14 else p.PEACH if y > -27 else p.CORAL)
    parts = {"structure": ledge(frame, 14, 0, site.trim), "glass": sky}
    return Prop(parts, daylight(-16, 150), shaft=Shaft(glass, 110))


@prop
def arcade(site: Site) -> Prop:
    """A bay of the cloister: two arches on a slender shaft, and an eye above them."""
    trim, whole, eye = site.trim, arch(38, 70, 0.25), circle(7, 99)
    pair = [arch(16, 68, 0, middle) for middle in (-19, 19)]

    def openings(x: float, y: float) -> tuple[float, float]:
        return min(outline(x, y) for outline in (*pair, eye)) if y < -16 else (99, 0)

    frame = within(sheet(96, 128), whole, trim[1])
    hole = within(frame, openings)
    frame = frame.mapped(lambda x, y, c: 0 if hole.get(x, y) else c)
    surround(surround(frame, openings, trim, 2, p.CREAM), whole, trim, 5, trim[3])
    frame.rect(
        -48,
        -14,
        96,
        14,
        lambda x, y: trim[(x + y // 7 * 8) % 16 > 0 and y % 7 > 0],
    )
    ledge(frame, 48, -17, trim)
    for x in (-38, 0, 38):
        frame.rect(x - 3, -66, 6, 49, lambda u, v, x=x: trim[(4, 3, 2, 2, 1, 1)[u - x + 3]])
        ledge(ledge(ledge(frame, 5, -21, trim, x), 5, -67, trim, x), 7, -70, trim, x)
    return Prop(
        {"structure": frame},
        [light(-8, -40, SUN + "90", 96, shadows=False)],
        hole,
        Shaft(hole, 52, alpha=72),
    )


def saint(robe: Ramp, ground: Ramp) -> Picture:
    """A figure in stained glass, 32 px wide."""

    def quarries(x: int, y: int) -> Colour:
        u, v = x + y // 2, x - y // 2
        return (
            ground[0]
            if u % 6 == 0 or v % 6 == 0
            else pick(ground[1:] + ground[1:2], u // 6, v // 6)
        )

    glass = painted(sheet(32, 144), quarries)
    for piece in (
        glass.blank().disc((-0.5, -92), 10, AMBER[1]).disc((-0.5, -92), 7.5, AMBER[0]),
        glass.blank().polygon(
            [(-6, -85), (5, -85), (10, -70), (9, -30), (-10, -30), (-11, -70)],
            lambda x, y: robe[(1, 2, 1, 0, 1)[(x + y // 9) // 2 % 5]],
        ),
        glass.blank().ellipse((-0.5, -90), 4, 5.2, p.PEACH).put(-2, -90, LEAD).put(1, -90, LEAD),
        glass.blank().disc((-0.5, -68), 3.6, AMBER[2]).rect(-5, -67, 10, 4, AMBER[1]),
        glass.blank().disc((-0.5, -116), 4.2, robe[2]),
        glass.blank().rect(-16, -28, 32, 4, AMBER[1]),
        glass.blank().disc((-0.5, -12), 7.4, robe[1]).disc((-0.5, -12), 3.4, AMBER[2]),
    ):
        glass.stamp(piece.outlined(LEAD))
    return glass


def lancet(site: Site, robe: Ramp, ground: Ramp, colour: str) -> Prop:
    outline, figure = arch(16, 104, 1), saint(robe, ground)

    def pane(x: int, y: int) -> Colour:
        depth, along = outline(x, y)
        if depth < -4:
            return LEAD if y % 26 == 0 else figure.get(x, y)
        return (
            0
            if depth >= 0
            else LEAD
            if depth < -3 or along % 6 < 1
            else (robe, AMBER)[int(along // 6) % 2][1]
        )

    glass = painted(sheet(32, 144), pane)
    frame = ledge(surround(sheet(64, 160, 4), outline, site.trim, 7, robe[2]), 27, 0, site.trim)
    rays = within(glass, outline).mapped(
        lambda x, y, c: (robe, ground, AMBER, ground)[(x + y // 2) // 9 % 4][2]
    )
    return Prop(
        {"structure": frame, "glass": glass},
        daylight(-64, 230, colour, 0.5),
        shaft=Shaft(rays, 120, 0.5, 60),
    )


@prop
def red_lancet(site: Site) -> Prop:
    return lancet(site, RUBY, SAPPHIRE, "#90a0ff")


@prop
def green_lancet(site: Site) -> Prop:
    return lancet(site, EMERALD, RUBY, "#ff9088")


@prop
def gold_lancet(site: Site) -> Prop:
    return lancet(site, SAPPHIRE, AMBER, "#ffc880")


@prop
def rose_window(site: Site) -> Prop:
    radius, height = 56, 68
    outline = circle(radius, height)

    def pane(x: int, y: int) -> Colour:
        u, v = x + 0.5, y + 0.5 + height
        reach, turn = math.hypot(u, v), math.degrees(math.atan2(v, u)) % 360
        across = abs(turn % 30 - 15) * math.pi / 180 * reach
        between = abs((turn + 15) % 30 - 15) * math.pi / 180 * reach
        petal = min(
            math.hypot(across, reach - 35) - 7.4, across - reach * 0.2 if 15 < reach < 35 else 9
        )
        roundel = math.hypot(between, reach - 48) - 6
        if reach > radius:
            return 0
        if reach < 12:
            return tone(AMBER, 3.4 - reach / 4 + math.cos(math.radians(turn * 6)) * 0.5)
        if petal < 0 and not 26 < reach < 27.2:
            return tone(
                AMBER if reach < 27 else (RUBY, SAPPHIRE)[int(turn // 30) % 2], -petal / 1.7
            )
        if roundel < 0:
            return tone(EMERALD if roundel > -3.5 else AMBER, -roundel / 1.7)
        if math.hypot(across, reach - 51) < 3.2:
            return RUBY[1]
        return site.trim[1] if min(petal, roundel) > 1 and reach > 13 else LEAD

    glass = painted(sheet(144, 144), pane)
    frame = surround(glass.blank(), outline, site.trim, 8, RUBY[2])
    rays = within(glass, outline).mapped(
        lambda x, y, c: (RUBY, AMBER, SAPPHIRE, AMBER)[(x + y // 2) // 11 % 4][2]
    )
    return Prop(
        {"structure": frame, "glass": glass},
        daylight(-height, 300, "#ffb0a0", 0.5),
        shaft=Shaft(rays, 150, 0.5),
    )


@prop
def clock_face(site: Site) -> Prop:
    """The tower's clock from behind, stopped a minute short of six."""
    outline, middle = circle(46, 56), (-0.5, -56.5)
    tones = ramp("b85c40 d88450 e8ac68 f4d090")
    glass = within(sheet(128, 128), outline)
    glass = glass.mapped(lambda x, y, c: tone(tones, 4.2 - math.dist((x, y), (12, -68)) / 19))
    rays = within(glass, outline)
    iron = painted(
        glass.blank(),
        lambda x, y: any(0 <= outline(x, y)[0] + r < 1.3 for r in (3, 16, 35)) and OAK[1],
    )
    for hour in range(12):
        iron.line(polar(middle, hour * 30 + 15, 11), polar(middle, hour * 30 + 15, 30), tones[0])
        for stroke in range(1 + hour % 3):
            turn = hour * 30 + (stroke - hour % 3 / 2) * 5.5
            iron.stroke(polar(middle, turn, 33), polar(middle, turn, 40), 0.8, OAK[1])
    for turn, length in ((90, 27), (-81, 41)):
        iron.stroke(polar(middle, turn, -8), polar(middle, turn, length), 2.4, OAK[0], 0.7)
    glass.stamp(iron.disc(middle, 5, OAK[0]))
    frame = surround(glass.blank(), outline, site.trim, 8, p.CREAM)
    return Prop(
        {"structure": frame, "glass": glass},
        daylight(-56, 270, slant=0.5),
        shaft=Shaft(rays, 130, 0.5, 48),
    )


@prop
def oculus(site: Site) -> Prop:
    outline = circle(11, 16)
    rays = within(sheet(48, 40, 8), outline, p.CREAM)
    glass = rays.mapped(lambda x, y, c: LEAD if (x + y) % 8 == 0 or (x - y) % 8 == 0 else c)
    frame = surround(glass.blank(), outline, site.trim, 5, p.GOLD)
    return Prop(
        {"structure": frame, "glass": glass},
        daylight(-16, 230, "#ffd890"),
        shaft=Shaft(rays, 190, alpha=80),
    )


@prop
def bell_arch(site: Site) -> Prop:
    """The belfry's open side, with a few louvres left at the top."""
    outline = arch(38, 116, 0.6)
    hole = within(sheet(112, 192), lambda x, y: outline(x, y) if y < -50 else (1, 0))
    frame = hole.mapped(
        lambda x, y, c: (
            (OAK[0], OAK[1], OAK[1], OAK[0], OAK[0], p.CORAL, 0, 0, 0, 0)[y % 10] if y < -144 else 0
        )
    )
    surround(frame, outline, site.trim, 9, p.PEACH)
    frame.rect(
        -38,
        -50,
        76,
        50,
        lambda x, y: site.trim[0] if (x + y // 6 * 7) % 14 == 0 or y % 6 == 0 else site.trim[1],
    )
    frame.rect(-38, -52, 76, 2, site.trim[2])
    return Prop(
        {"structure": frame},
        [light(-10, -70, SUN + "90", 130, shadows=False)],
        hole,
        Shaft(hole, 70, alpha=48),
    )


@prop
def ruined_window(site: Site) -> Prop:
    outline = arch(9, 20, 0.5)
    frame = sheet(48, 48, 4)
    hole = within(sheet(48, 48), outline)
    return Prop(
        {"structure": ledge(surround(frame, outline, site.trim, 4, p.PEACH), 15, 0, site.trim)},
        hole=hole,
    )


@prop
def span(site: Site) -> Prop:
    """An arch under a bridge or a buttress."""
    outline = arch(40, 64)
    frame = surround(sheet(112, 128), outline, site.trim, 7, p.PEACH)
    return Prop({"structure": frame}, hole=within(frame, outline))


@prop
def niche(site: Site) -> Prop:
    outline = arch(12, 34, 0.4)
    recess = within(sheet(48, 64), outline).mapped(
        lambda x, y, c: site.trim[outline(x + 4, y - 4)[0] < 0]
    )
    frame = surround(sheet(48, 64, 4).stamp(recess), outline, site.trim, 3, site.trim[3])
    return Prop({"structure": ledge(frame, 18, 0, site.trim)})


@prop
def blind_arch(site: Site) -> Prop:
    """One tile of the arcading along the foot of a wall."""
    outline, trim = arch(5, 16, 0.7), site.trim

    def colour(x: int, y: int) -> Colour:
        depth = outline(x, y)[0]
        return (
            trim[1 if outline(x + 2, y - 2)[0] < 0 else 0]
            if depth < 0
            else trim[3 if depth < 1.2 else 2]
        )

    picture = painted(sheet(16, 32), colour)
    return Prop(
        {"structure": picture.rect(-8, -32, 16, 4, lambda x, y: trim[(4, 3, 2, 0)[y + 32]])}
    )
