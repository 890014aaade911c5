#!/usr/bin/env python3
"""Composes the demo's two loops and its great bell into content/demo/audio. Needs oggenc."""

import functools
import subprocess
import tempfile
from pathlib import Path

from synth import HOLLOW, RATE, REEDY, SOFT, chime, levelled, mix, noise, pitch, save_wav, tone

FOLDER = Path(__file__).resolve().parents[2] / "content" / "demo" / "audio"
CHURCH_BELL = ((0.5, 0.6), (1, 1), (1.004, 0.5), (1.19, 0.6), (1.5, 0.3), (2, 0.7), (2.66, 0.3), (3, 0.25), (4.1, 0.15))
CHORDS = {
    "Dm": "D2 D3 A3 D4 F4",
    "Bb": "Bb1 Bb2 F3 Bb3 D4",
    "F": "F2 F3 A3 C4 F4",
    "C": "C2 C3 G3 C4 E4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "Am": "A1 E3 A3 C4 E4",
    "A": "A1 E3 A3 C#4 E4",
    "Eb": "Eb2 Eb3 G3 Bb3 Eb4",
}

# A tune has a word for each eighth note: a pitch, "-" to hold the last one, or "." to rest.
EXPLORE_CHORDS = "Dm Bb F C Dm Bb Gm A Bb C Am Dm Gm Bb C A"
EXPLORE_TUNE = """
    A4 - - D5 - E5   F5 - - - E5 D5   C5 - - A4 - C5   G4 - - - . .
    A4 - - D5 - E5   F5 - G5 F5 - D5  Bb4 - - D5 - F5  E5 - - - . .
    F5 - - Bb5 - A5  G5 - - E5 - C5   E5 - - A5 - G5   F5 - E5 D5 - -
    Bb4 - D5 G5 - -  F5 - - D5 - Bb4  C5 - D5 E5 - G5  E5 - - C#5 - -
"""
BOSS_CHORDS = "Dm Dm Bb A Dm Dm Eb A Gm Dm Bb C Gm Dm Eb A"
BOSS_TUNE = """
    A4 - - D5 - - E5 -    F5 - E5 - D5 - A4 -   Bb4 - - D5 - - F5 -  E5 - - - C#5 - A4 -
    A4 - - D5 - - E5 -    F5 - G5 - A5 - F5 -   G5 - - Eb5 - - Bb4 - C#5 - E5 - A5 - . .
    Bb5 - - A5 - - G5 -   A5 - - F5 - - D5 -    F5 - G5 F5 D5 - F5 - E5 - - - G5 - - -
    Bb5 - - A5 - - G5 -   A5 - F5 - D5 - F5 -   G5 - Eb5 - Bb4 - G5 - A5 - E5 - C#5 - A4 -
"""

note = functools.cache(tone)
ring = functools.cache(chime)


def melody(tune, eighth):
    """Yields (start, frequency, seconds) for each note."""
    words = tune.split() + ["."]
    for i, word in enumerate(words):
        if word not in ("-", "."):
            length = next(n for n in range(1, len(words)) if words[i + n] != "-")
            yield i * eighth, pitch(word), length * eighth


def harmony(names, bar):
    for i, name in enumerate(names.split()):
        yield i * bar, [pitch(word) for word in CHORDS[name].split()]


def explore():
    """A slow waltz, played first on bells and then on a flute."""
    eighth, parts = 0.28, []
    verse = 16 * 6 * eighth
    for start, (bass, *chord) in harmony(f"{EXPLORE_CHORDS} {EXPLORE_CHORDS}", 6 * eighth):
        parts.append((start, 0.5, note(bass, 2, None, SOFT, 0.03, 1.2)))
        parts += [(start, 0.09, note(f, 2.4, None, SOFT, 0.8, 1, (4, 0.003))) for f in chord[1:]]
        for i, string in enumerate((0, 1, 2, 3, 2, 1)):
            parts.append((start + i * eighth, 0.24, note(chord[string], 0.9, None, (1, 0.4, 0.15, 0.08), decay=4)))
    for start, frequency, seconds in melody(EXPLORE_TUNE, eighth):
        parts.append((start, 0.36, ring(frequency, 1.8)))
        parts.append((verse + start, 0.3, note(frequency, seconds + 0.15, None, SOFT, 0.06, 0.7, (5, 0.005))))
    return mix(*parts), 2 * verse


def boss():
    eighth, parts = 0.2, []
    kick, snare, tick = tone(130, 0.16, 42), noise(1700, 0.15, 900), noise(3400, 0.03)
    for start, (bass, *chord) in harmony(BOSS_CHORDS, 8 * eighth):
        parts.append((start, 0.13, ring(bass * 4, 2.5, CHURCH_BELL)))
        for i in range(8):
            at = start + i * eighth
            parts.append((at, 0.42, note(bass * (2 if i in (2, 5, 7) else 1), 0.2, None, REEDY, decay=1)))
            parts.append((at, *((0.9, kick) if i in (0, 3, 4) else (0.6, snare) if i in (2, 6) else (0.2, tick))))
            parts += [(at + n * eighth / 2, 0.11, note(chord[(2 * i + n) % 4], 0.14, None, HOLLOW)) for n in (0, 1)]
    for start, frequency, seconds in melody(BOSS_TUNE, eighth):
        parts.append((start, 0.27, note(frequency, seconds + 0.04, None, HOLLOW, 0.015, 0.6, (6, 0.006))))
    return mix(*parts), 16 * 8 * eighth


def stereo_loop(samples, seconds, echo):
    """Adds different echoes to each side, and folds what rings past the end onto the start."""
    length, sides = int(seconds * RATE), []
    for delays in ((0.083, 0.28, 0.47, 0.84), (0.127, 0.21, 0.56, 0.71)):
        wet = mix((0, 1, samples), *((delay, echo * 0.7**i, samples) for i, delay in enumerate(delays)))
        sides.append(levelled(mix((0, 1, wet[:length]), (0, 1, wet[length:])), -17))
    return sides


def save_ogg(name, *channels, quality=2):
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        wav = Path(scratch) / "raw.wav"
        save_wav(wav, *channels)
        subprocess.run(["oggenc", "-Q", "-q", str(quality), "--serial", "1", "-o", FOLDER / f"{name}.ogg", wav], check=True)


if __name__ == "__main__":
    save_ogg("explore", *stereo_loop(*explore(), echo=0.3))
    save_ogg("boss", *stereo_loop(*boss(), echo=0.12))
    save_ogg("bell", levelled(chime(pitch("D4"), 5, CHURCH_BELL), -13))
