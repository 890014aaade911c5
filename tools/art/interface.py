"""The ornaments of the demo's HUD, panels and banners."""

import math

import palette as p
from canvas import Canvas, polar
from hero import HEAD, HEAD_WINCING
from modelling import GILT, blob, centred, lay
from sheet import Sheet

CORNER = Canvas.parse("""
    .kkk.........
    kCggkkkkkkkk.
    kgrokgggggCgk
    kgootkkkkkkk.
    .kktkot.tot..
    .kgkoCo..t...
    .kgktot......
    .kgk.........
    .kgkt........
    .kgkot.......
    .kCkt........
    .kgk.........
    ..k..........
""")
STUD = Canvas.parse("""
    ...k...
    ..kCk..
    .kCggk.
    kggrotk
    .kootk.
    ..ktk..
    ...k...
""")
POINTER = Canvas.parse("""
    tnnnnnnnt
    ktnnnnntk
    .konnnok.
    ..konok..
    ...kgk...
    ....k....
""")
FINIAL = Canvas.parse("""
    ..kkk...........
    .kCggk..........
    kgokkgk.........
    kgk.kgk..k......
    kgkkgok.kCk.....
    kgokkk.kCggkkk..
    kgCggggggroggggk
    kotkkk.kootkkk..
    kokkotk.ktk.....
    kok.kok..k......
    kotkkok.........
    .kottk..........
    ..kkk...........
""")
CREST = Canvas.parse("""
    ...........kkk...........
    ..........kgkgk..........
    ..........kkgkk..........
    ...kk....kogCgok....kk...
    ..kggk...kogCgok...kggk..
    .kgkkgk..kogCgok..kgkkgk.
    kgk.kkgk.ktoooTk.kgkk.kgk
    .k....kgkoogCggokgk....k.
    .......kttoogooottk......
    .......kkkkkokkkkkk......
    ...........kkk...........
""").recoloured({p.TEAL: p.TAN})


def about_its_middle(picture: Canvas) -> Canvas:
    result = centred(picture.w, picture.h)
    result.data[:] = picture.data
    return result


def flipped(picture: Canvas) -> Canvas:
    return picture.blank().rect(
        0, 0, picture.w, picture.h, lambda x, y: picture.get(x, picture.h - 1 - y)
    )


def medallion(head: Canvas) -> Canvas:
    """The hero's face in a gilt sun, at the head of his health bar."""
    canvas = centred(33, 33)
    rays = canvas.blank()
    for degrees in range(0, 360, 45):
        corners = ((degrees - 17, 10), (degrees, 15.6), (degrees + 17, 10))
        rays.polygon([polar((0, 0), *corner) for corner in corners], 1)
    lay(canvas, rays, GILT, 1)
    lay(canvas, canvas.blank().disc((0, 0), 11.4, 1), (p.TAN, p.ORANGE, p.GOLD, p.CREAM), 2)
    canvas.disc((0, 0), 9.4, p.INK)
    inside = canvas.blank().disc((0, 0), 8.4, p.NAVY)
    bust = canvas.blank().ellipse((0, 9), 7, 5, p.WINE).ellipse((1, 9), 3, 5, p.BLUE)
    bust.stamp(head, (-6, -5))
    bust = bust.outlined()
    return canvas.stamp(inside.mapped(lambda x, y, colour: bust.get(x, y) or colour))


def feather(ramp: tuple[int, int, int, int], size: float, sway: float = 0) -> Canvas:
    canvas = centred(round(size * 2.2) | 1, round(size * 2.2) | 1)

    def at(along: float, across: float) -> tuple[float, float]:
        bend = across + 0.16 * along * along
        point: tuple[float, float] = polar(
            polar((0, 0), sway - 58, along * size), sway + 32, bend * size
        )
        return point

    vane = [(1, 0), (1, 0), (0.6, 0.3), (-0.1, 0.36), (-0.62, 0), (-0.1, -0.4), (0.6, -0.32)]
    blob(canvas, [at(*point) for point in vane], ramp, 2, 0)
    for along, side in ((0.3, 1), (-0.1, 1), (0.1, -1), (0.5, -1)) if size > 8 else ():
        canvas.line(at(along, 0), at(along + 0.2, side * 0.24), ramp[0])
    for step in range(-9, 7):
        canvas.line(at(step / 10, 0), at((step + 1) / 10, 0), p.WHITE)
    return canvas.outlined()


def build() -> Sheet:
    sheet = Sheet(hangs_below_feet=True)
    top = [CORNER, CORNER.mirrored()]
    sheet.clip("corner", [about_its_middle(c) for c in top + [flipped(c) for c in top]])
    sheet.clip("stud", [about_its_middle(STUD)])
    sheet.clip("pointer", [about_its_middle(POINTER)])
    sheet.clip("finial", [FINIAL, FINIAL.mirrored()])
    sheet.clip("crest", [about_its_middle(CREST)])
    sheet.clip("medallion", [medallion(HEAD), medallion(HEAD_WINCING)])
    plumes = {
        "dash": (p.TEAL, p.AQUA, p.ICE, p.WHITE),
        "air_jump": (p.TAN, p.ORANGE, p.GOLD, p.CREAM),
    }
    for ability, ramp in plumes.items():
        sways = [9 * math.sin(step / 8 * math.tau) for step in range(8)]
        sheet.clip(ability, [feather(ramp, 14, sway) for sway in sways], 140)
        sheet.clip(f"small_{ability}", [feather(ramp, 6.5)])
    return sheet
