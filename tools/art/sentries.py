"""The enemies that do not walk: a bat, and a turret with its bolt."""

import palette as p
from canvas import Canvas, offset, polar
from effects import centred, star
from obstacles import Picture
from sheet import Sheet, frame

BAT = Canvas.parse("""
    .V....V.
    .VR..RV.
    .VVVVVV.
    VRRRRRRV
    VVggVggV
    vVgkVgkV
    vVVVVVVv
    .vVWpWv.
    ..vvvv..
    ..p..p..
""")
MOUNT = Canvas.parse("""
    ....mmmmaa....
    ..mmaaaaSSSs..
    .maaaaSSSSSss.
    .maaSSSSSSSss.
    maaSSSSSSSSssd
    maSSSSSSSSsssd
    aSSSSSSSSssssd
    gCCgggggggooot
    tooooooooottBB
    .dssssssssddd.
    maaaaaaSSSSSss
    SSSSSSsssssddd
""")


def bat(lift: float, eye: int = p.GOLD, bob: int = 0) -> Picture:
    """`lift` is the angle of the wings above level, in degrees."""
    canvas = frame(32, 24)
    shoulder = (2, -8 + bob)
    wrist = polar(shoulder, -lift - 12, 6)
    tips = [polar(wrist, -lift * 0.8 + spread, reach) for spread, reach in ((8, 7), (58, 6))]
    notch = polar(wrist, -lift * 0.8 + 33, 4)
    canvas.polygon([shoulder, wrist, tips[0], notch, tips[1], offset(shoulder, 0, 4)], p.WINE)
    canvas.line(wrist, tips[1], p.MAUVE).line(shoulder, wrist, p.ROSE).line(wrist, tips[0], p.ROSE)
    canvas.stamp(canvas.mirrored())
    return canvas.stamp(BAT.recoloured({p.GOLD: eye}), (-4, -11 + bob)).outlined()


def flapping(eye: int) -> list[Picture]:
    beats = ((55, 0), (25, 0), (-15, -1), (-40, -1), (-5, -1), (35, 0))
    return [bat(lift, eye, bob) for lift, bob in beats]


def flyer() -> Picture:
    sheet = Sheet()
    sheet.clip("idle", flapping(p.GOLD), 90)
    sheet.clip("chase", flapping(p.RED), 55)
    sheet.clip("hurt", [bat(65, p.WHITE)])
    sheet.clip("dead", [bat(-45, p.VIOLET)])
    return sheet


def mount(eye: int, core: int) -> Picture:
    canvas = frame(16, 16).stamp(MOUNT, (-7, -12)).disc((-0.5, -8.5), 2.2, p.INK)
    return canvas.rect(-1, -9, 2, 2, eye).rect(-1, -9, 1, 1, core).outlined()


def barrel() -> Picture:
    """Centred on the point that it turns about."""
    canvas = centred(32).rect(0, -2, 10, 4, p.STONE).rect(0, -2, 10, 1, p.MIST)
    canvas.rect(0, 1, 10, 1, p.SLATE).rect(10, -3, 2, 6, p.ORANGE).rect(10, -3, 2, 2, p.GOLD)
    return canvas.outlined()


def turret() -> Picture:
    sheet = Sheet()
    sheet.clip("idle", [mount(p.AQUA, p.ICE)])
    sheet.clip("aim", [mount(p.RED, p.CORAL), mount(p.GOLD, p.WHITE)], 90)
    sheet.clip("dead", [mount(p.SLATE, p.SLATE)])
    sheet.clip("barrel", [barrel()])
    return sheet


def bolt() -> Picture:
    def ball(flare: int) -> Picture:
        canvas = centred(12).disc((0, 0), 3.2, p.RED).disc((0, 0), 2.3, p.ORANGE).outlined(p.WINE)
        return star(canvas, (0, 0), flare, p.GOLD)

    sheet = Sheet()
    sheet.clip("fly", [ball(flare) for flare in (2, 3, 4, 3)], 50)
    return sheet
