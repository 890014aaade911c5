"""The sounds of springs, blocks, water, wind, the flyer and the turret."""

from synth import HOLLOW, SOFT, chime, mix, noise, tone

Sound = list[float]


def stones(count: int, gap: float, pitch: float) -> Sound:
    """Pieces that land one after another."""
    knocks = (
        (i * gap, 0.8**i, noise(pitch * (1 + i * 7 % 5 / 6), 0.07, damping=0.35))
        for i in range(count)
    )
    return list(mix(*knocks))


def splash() -> Sound:
    drops = ((0.08 + i * 0.06, 0.25, tone(f, 0.06, f * 1.8)) for i, f in enumerate((520, 760, 610)))
    return list(mix((0, 1, noise(2400, 0.36, 600, 0.015)), (0, 0.6, tone(240, 0.12, 90)), *drops))


def sounds(quiet: int, normal: int) -> dict[str, tuple[int, Sound]]:
    """Each sound with its level in dB, which is one of the two given."""
    boing = tone(170, 0.34, 560, SOFT, vibrato=(26, 0.16))
    boom = tone(130, 0.25, 45, SOFT)
    squeaks = ((i * 0.07, 1, tone(2100, 0.06, 1500, SOFT)) for i in range(2))
    return {
        "spring": (normal, mix((0, 1, boing), (0, 0.4, chime(660, 0.1)))),
        "crack": (quiet, stones(5, 0.06, 1100)),
        "shatter": (normal, mix((0, 0.9, boom), (0, 1, stones(7, 0.05, 650)))),
        "scrape": (quiet, noise(260, 0.22, 330, 0.04, 0.7, 0.5)),
        "splash": (quiet, splash()),
        "gust": (quiet, noise(350, 0.9, 900, 0.3, 1.2, 0.3)),
        "squeak": (quiet, mix(*squeaks)),
        "bolt": (quiet, mix((0, 1, tone(880, 0.16, 190, HOLLOW)), (0, 0.7, noise(1200, 0.08)))),
    }
