#!/usr/bin/env python3
"""Synthesises the kit's sound effects into content/kit/sounds."""

from pathlib import Path

import prop_sounds
from synth import HOLLOW, REEDY, SOFT, chime, levelled, mix, noise, pitch, save_wav, tone

FOLDER = Path(__file__).resolve().parents[2] / "content" / "kit" / "sounds"

# Levels in dB: the more often a sound is heard, the quieter it is.
FAINT, QUIET, NORMAL, LOUD = -29, -22, -18, -14


def arpeggio(notes, gap, ring):
    return mix(*((i * gap, 1, chime(pitch(note), ring)) for i, note in enumerate(notes.split())))


def thud(frequency, seconds, grit):
    return mix((0, 1, tone(frequency, seconds, frequency / 3, SOFT)), (0, grit, noise(1400, seconds, 200, decay=3)))


def lament():
    notes = [tone(pitch(name), 0.5, timbre=SOFT) for name in "A4 F4 E4 D4".split()]
    return mix((0, 1.5, thud(220, 0.3, 1)), *((0.1 + i * 0.14, 0.6, note) for i, note in enumerate(notes)))


def portcullis():
    links = ((i * 0.055, 0.5, noise(1500 + i % 2 * 500, 0.05, damping=0.25)) for i in range(6))
    return mix((0, 0.6, noise(160, 0.4, attack=0.05, decay=0.6)), (0.34, 1, thud(130, 0.2, 0.6)), *links)


def roar():
    voices = ((0, 1, tone(f, 1.1, f * 0.7, REEDY, 0.12, 0.9, (27, 0.12))) for f in (92, 131))
    return mix((0, 1.6, noise(700, 1.1, 260, 0.15, 1)), (0, 0.7, chime(147, 1.2)), *voices)


def sounds():
    return {
        "jump": (QUIET, mix((0, 1, tone(250, 0.13, 560, SOFT)), (0, 0.3, noise(900, 0.06)))),
        "land": (QUIET, thud(150, 0.1, 0.8)),
        "step": (FAINT, mix((0, 1, noise(800, 0.05, 400)), (0, 0.5, tone(140, 0.04, 90)))),
        "dash": (NORMAL, mix((0, 1, noise(2600, 0.24, 500, 0.02)), (0, 0.3, tone(700, 0.18, 200, SOFT)))),
        "wall_jump": (QUIET, mix((0.015, 1, tone(320, 0.13, 720, SOFT)), (0, 0.9, noise(1400, 0.06, 600)))),
        "swing": (QUIET, noise(700, 0.17, 2800, 0.07, 1.5, 0.5)),
        "hit": (NORMAL, mix((0, 1, thud(300, 0.14, 1.4)), (0, 0.3, chime(1250, 0.12)))),
        "hurt": (NORMAL, mix((0, 1, tone(440, 0.24, 140, HOLLOW, vibrato=(32, 0.1))), (0, 1, thud(180, 0.12, 1)))),
        "death": (LOUD, lament()),
        "enemy_death": (NORMAL, mix((0, 1, thud(240, 0.36, 1.6)), (0.05, 0.4, tone(620, 0.25, 110, HOLLOW)))),
        "alert": (QUIET, mix((0, 1, tone(pitch("A4"), 0.07, timbre=HOLLOW)), (0.06, 1, tone(pitch("E5"), 0.13)))),
        "arrow": (QUIET, mix((0, 1, tone(330, 0.12, 210, REEDY, decay=4)), (0.02, 0.7, noise(2800, 0.16, 1400)))),
        "charge": (NORMAL, mix((0, 1, tone(85, 0.38, 170, REEDY, 0.04, 1, (24, 0.15))), (0, 1, noise(400, 0.3, 900)))),
        "stun": (QUIET, arpeggio("E6 C6 E6 C6 A5", 0.07, 0.16)),
        "pickup": (QUIET, arpeggio("A5 E6", 0.06, 0.3)),
        "ability": (NORMAL, arpeggio("D4 A4 D5 F#5 A5 D6 E6", 0.09, 1.0)),
        "checkpoint": (NORMAL, mix((0, 0.9, noise(300, 0.4, 1200, 0.08)), (0.08, 1, arpeggio("D5 A5 D6", 0.1, 0.8)))),
        "door": (NORMAL, portcullis()),
        "roar": (LOUD, roar()),
        "slam": (LOUD, mix((0, 1, thud(120, 0.55, 1.3)), (0, 0.35, chime(196, 0.6)))),
        "text": (FAINT, tone(pitch("D5"), 0.04, timbre=SOFT)),
        "menu_move": (FAINT, tone(pitch("A5"), 0.06, timbre=SOFT)),
        "menu_select": (QUIET, arpeggio("D5 A5", 0.055, 0.22)),
        **prop_sounds.sounds(QUIET, NORMAL),
    }


if __name__ == "__main__":
    for name, (level, samples) in sounds().items():
        save_wav(FOLDER / f"{name}.wav", levelled(samples, level))
