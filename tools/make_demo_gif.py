#!/usr/bin/env python3
"""Films parts of the demo's playthrough test into docs/images/demo.gif, and one moment into demo.png.
Needs ImageMagick and gifsicle.

    tools/make_demo_gif.py build/release/bin/corbel
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TICKS_A_FRAME = 4
LARGEST = 3_000_000

# (leg of the route, first tick in that leg, last tick, ticks between frames)
SHOTS = (
    (14, 176, 264, TICKS_A_FRAME),
    (6, 760, 840, TICKS_A_FRAME),
    (13, 528, 592, TICKS_A_FRAME),
    (18, 1992, 2084, TICKS_A_FRAME),
    (19, 170, 650, 24),  # nightfall, speeded up
)
STILL = (13, 556)

# A screenshot with no picture to compare against fails, and leaves NAME.new.png.
FILM = """
local Pilot = require "tests.support.pilot"
local wanted = { %s }
return { film = function(t)
  local hold, number, tick = t.hold, 0, 0
  function t:hold(actions, ticks)
    for _ = 1, ticks or 1 do
      hold(self, actions)
      tick = tick + 1
      local frame = wanted[number .. ":" .. tick]
      if frame then
        pcall(self.screenshot, self, ("frame%%04d.png"):format(frame))
      end
    end
  end
  for index, leg in ipairs(require "tests.support.route") do
    number, tick = index, 0
    leg.play(Pilot.new(t))
  end
end }
"""


def film(corbel, game, moments):
    """Plays a copy of the demo in the folder `game`, and returns a picture of each (leg, tick)."""
    shutil.copytree(ROOT / "content" / "demo", game)
    wanted = ", ".join(f'["{leg}:{tick}"] = {frame}' for frame, (leg, tick) in enumerate(moments))
    (game / "tests" / "film.lua").write_text(FILM % wanted)
    subprocess.run([corbel, "test", game, "--only", "film"], check=True)
    return sorted(game.glob("frame*.new.png"))


def convert(*arguments):
    subprocess.run(["convert", *arguments], check=True)


def encode(frames, gif):
    """Each shot has its own palette, since the regions share few colours."""
    colours = gif.with_suffix(".png")
    convert(*frames[::4], "-append", "+dither", "-colors", "160", "-unique-colors", colours)
    convert("-delay", f"{TICKS_A_FRAME}x60", *frames, "+dither", "-remap", colours, gif)
    return gif


def main(corbel):
    gif = ROOT / "docs" / "images" / "demo.gif"
    shots = [[(leg, tick) for tick in range(first, last, step)] for leg, first, last, step in SHOTS]
    moments = sorted({STILL}.union(*shots))
    with tempfile.TemporaryDirectory() as scratch:
        frames = dict(zip(moments, film(corbel, Path(scratch) / "demo", moments), strict=True))
        convert(frames[STILL], "-sample", "200%", "-strip", f"PNG24:{gif.with_suffix('.png')}")
        parts = [encode([frames[at] for at in shot], Path(scratch) / f"{n}.gif") for n, shot in enumerate(shots)]
        subprocess.run(["gifsicle", "--no-warnings", "--loopcount", "-O3", "--lossy=30", *parts, "-o", gif], check=True)
    print(f"{gif}: {sum(map(len, shots))} frames, {gif.stat().st_size} bytes")
    return gif.stat().st_size > LARGEST


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
