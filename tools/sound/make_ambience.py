#!/usr/bin/env python3
"""Makes the demo's ambient loops, in content/demo/audio. Needs oggenc."""

import math
import random

from make_music import save_ogg
from prop_sounds import Sound
from synth import RATE, levelled, mix, noise, tone

OVERLAP = 0.5  # seconds


def hiss(centre: float, seconds: float, damping: float) -> Sound:
    """Steady noise that loops: its end fades into its start at constant power."""
    length, overlap = int(seconds * RATE), int(OVERLAP * RATE)
    samples = noise(centre, seconds + 2 * OVERLAP, decay=0, damping=damping)[overlap:]
    for i in range(overlap - 1):
        turn = i / overlap * math.pi / 2
        samples[i] = samples[i] * math.sin(turn) + samples[length + i] * math.cos(turn)
    return list(samples[:length])


def swelling(samples: Sound, times: int, depth: float, phase: float = 0) -> Sound:
    """Rises and falls a whole number of times, so that it still loops."""
    step = times / len(samples)
    return [
        s * (1 - depth * (0.5 + 0.5 * math.cos(math.tau * (i * step + phase))))
        for i, s in enumerate(samples)
    ]


def looped(seconds: float, *parts: tuple[float, float, Sound]) -> Sound:
    """Mixes the parts, and folds what rings past the end onto the start."""
    samples, length = mix(*parts), int(seconds * RATE)
    return list(mix((0, 1, samples[:length]), (0, 1, samples[length:])))


def wind() -> Sound:
    seconds = 11
    return looped(
        seconds,
        (0, 1, swelling(hiss(170, seconds, 0.7), 2, 0.5)),
        (0, 0.4, swelling(hiss(390, seconds, 0.16), 1, 0.95, 0.1)),
        (0, 0.2, swelling(hiss(560, seconds, 0.1), 3, 1, 0.4)),
    )


def drips() -> Sound:
    """Drops with their echoes, over the hum of a large hollow place."""
    seconds, chance = 9, random.Random(2)
    parts = [(0.0, 0.05, hiss(85, seconds, 0.4))]
    for start in (0.4, 1.9, 2.3, 4.2, 5.7, 7.1, 7.35):
        pitch, gain = chance.uniform(700, 1500), chance.uniform(0.4, 1)
        drop = tone(pitch, 0.07, pitch * 1.7, decay=3)
        parts += [(start + 0.21 * echo, gain * 0.35**echo, drop) for echo in range(4)]
    return looped(seconds, *parts)


def water() -> Sound:
    """A fall, with bubbles at its foot."""
    seconds, chance = 5, random.Random(3)
    parts = [(0.0, 0.5, hiss(420, seconds, 1)), (0, 0.3, swelling(hiss(1700, seconds, 1), 3, 0.3))]
    for _ in range(90):
        pitch = chance.uniform(350, 1100)
        bubble = tone(pitch, 0.05, pitch * 1.5)
        parts.append((chance.uniform(0, seconds), chance.uniform(0.1, 0.45), bubble))
    return looped(seconds, *parts)


def fire() -> Sound:
    seconds, chance = 5, random.Random(4)
    parts = [(0.0, 0.14, swelling(hiss(130, seconds, 0.8), 13, 0.5))]
    for _ in range(55):
        crack = noise(chance.uniform(1200, 3200), chance.uniform(0.006, 0.02), attack=0.0005)
        parts.append((chance.uniform(0, seconds), chance.uniform(0.3, 1) ** 3, crack))
    return looped(seconds, *parts)


if __name__ == "__main__":
    for make, decibels in ((wind, -26), (drips, -26), (water, -25), (fire, -27)):
        save_ogg(make.__name__, levelled(make(), decibels), quality=0)
