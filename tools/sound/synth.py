"""A small synthesiser. A sound is a list of samples between -1 and 1."""

import math
import random
import struct
import wave

RATE = 22050
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# A timbre lists the strengths of its harmonics.
PURE = (1,)
SOFT = (1, 0.25, 0.1)
HOLLOW = (1, 0, 0.3, 0, 0.14, 0, 0.06)
REEDY = (1, 0.5, 0.33, 0.22, 0.15, 0.1)


def pitch(name):
    """The frequency of a note such as "A4", "C#5" or "Bb3"."""
    semitone = SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** ((semitone - 9) / 12)


def shaped(samples, attack, decay):
    """Fades in over `attack` seconds and out to the end; the larger `decay` is, the sooner."""
    count = len(samples)
    return [s * min(1, i / (attack * RATE)) * (1 - i / count) ** decay for i, s in enumerate(samples)]


def tone(start, seconds, end=None, timbre=PURE, attack=0.003, decay=2, vibrato=(0, 0)):
    """A note that may glide from one frequency to another. `vibrato` is (rate, depth)."""
    table = [sum(a * math.sin((n + 1) * math.tau * i / 2048) for n, a in enumerate(timbre)) for i in range(2048)]
    count, phase, samples = int(seconds * RATE), 0, []
    for i in range(count):
        wobble = 1 + vibrato[1] * math.sin(math.tau * vibrato[0] * i / RATE)
        phase += start * ((end or start) / start) ** (i / count) * wobble / RATE
        samples.append(table[int(phase * 2048) % 2048])
    return shaped(samples, attack, decay)


def noise(start, seconds, end=None, attack=0.002, decay=2, damping=0.9):
    """Noise through a band filter whose centre may glide."""
    source, count, low, band, samples = random.Random(1), int(seconds * RATE), 0, 0, []
    for i in range(count):
        step = 2 * math.sin(math.pi * start * ((end or start) / start) ** (i / count) / RATE)
        low += step * band
        band += step * (source.random() * 2 - 1 - low - damping * band)
        samples.append(band / math.sqrt(step))
    return shaped(samples, attack, decay)


def chime(frequency, seconds, partials=((1, 1), (2, 0.35), (3.01, 0.15), (4.2, 0.08))):
    """Struck metal: (ratio, strength) partials, of which the higher die sooner."""
    return mix(*((0, gain, tone(frequency * ratio, seconds, decay=2 + 1.5 * ratio)) for ratio, gain in partials))


def mix(*parts):
    """Adds up (start in seconds, gain, sound) parts."""
    total = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        first = int(start * RATE)
        total[first : first + len(sound)] = [t + gain * s for t, s in zip(total[first : first + len(sound)], sound)]
    return total


def levelled(samples, decibels):
    """Scales a sound so that its loudest 50 ms has this RMS level, as far as it can without clipping."""
    window = RATE // 20
    power = max(sum(s * s for s in samples[i : i + window]) for i in range(0, len(samples), window // 4)) / window
    gain = min(10 ** (decibels / 20) / math.sqrt(power), 0.9 / max(map(abs, samples)))
    return [s * gain for s in samples]


def save_wav(path, *channels):
    path.parent.mkdir(parents=True, exist_ok=True)
    values = [round(s * 32767) for frame in zip(*channels) for s in frame]
    with wave.open(str(path), "wb") as file:
        file.setparams((len(channels), 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(values)}h", *values))
