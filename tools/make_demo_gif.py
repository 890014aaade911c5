#!/usr/bin/env python3
"""Films parts of the demo's playthrough test into docs/images/demo.gif. Needs ImageMagick.

    tools/make_demo_gif.py build/release/bin/corbel
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TICKS_A_FRAME = 3
LARGEST = 2_000_000

# (leg of the route, first tick in that leg, ticks)
SHOTS = ((3, 168, 99), (6, 76, 54), (14, 93, 54), (18, 2130, 111))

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


def main(corbel):
    gif = ROOT / "docs" / "images" / "demo.gif"
    moments = [(leg, first + tick) for leg, first, ticks in SHOTS for tick in range(0, ticks, TICKS_A_FRAME)]
    with tempfile.TemporaryDirectory() as scratch:
        frames, colours = film(corbel, Path(scratch) / "demo", moments), Path(scratch) / "colours.png"
        convert(*frames[::8], "-append", "+dither", "-colors", "64", "-unique-colors", colours)
        timing = ["-delay", f"{TICKS_A_FRAME}x60", "-loop", "0"]
        convert(*timing, *frames, "+dither", "-remap", colours, "-layers", "optimize", gif)
    print(f"{gif}: {len(frames)} frames, {gif.stat().st_size} bytes")
    return gif.stat().st_size > LARGEST


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
