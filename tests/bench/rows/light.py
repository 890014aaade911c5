"""What light adds to a frame of the demo."""

import statistics
from collections.abc import Callable, Iterator
from typing import Any

from measure import DEMO, MS, Bench, Figure, growth, median

TICKS = 180  # before an enemy comes near, and the camera zooms
# Every lamp is in open air and wholly in view, so none is spared its shadows or its pixels.
CHANGED = """
local game = require "demo"
local update = game.update
SETTINGS

function game:update(dt)
  update(self, dt)
  local view = corbel.camera.view()
  while corbel.tick() > 10 and #self.room:all("lamp") < 32 do
    local x = view.x + math.random(64, math.floor(view.w) - 64)
    local y = view.y + math.random(64, math.floor(view.h) - 64)
    if not corbel.physics.terrain({ x = x - 2, y = y - 2, w = 4, h = 4 }) then
      self.room:spawn("lamp", { x = x, y = y })
    end
  end
end

return game
"""
LAMP = """
return {
  w = 1, h = 1, gravity = 0, body = { type = "ghost" },
  light = { radius = 64, color = "#ffb060", shadows = true },
}
"""


def frames(bench: Bench, name: str, settings: str) -> Callable[[], Any]:
    """Draw functions are left out, since their guard would be most of the plain frame."""
    files = {
        "demo.lua": (DEMO / "game.lua").read_text(),
        "game.lua": CHANGED.replace("SETTINGS", settings),
        "entities/lamp.lua": LAMP,
    }
    game = bench.folder(name, DEMO, files)
    flags = ["--room", "cavern", "--ticks", TICKS, "--draw", "--without-scripts", "--height", 270]
    return lambda: bench.play(game, *flags)


def light(bench: Bench) -> Iterator[Figure]:
    runs = bench.in_turns(
        frames(bench, "plain", ""), frames(bench, "lit", 'game.ambient = "#202038"')
    )
    plain, lit = (median(each, lambda run: statistics.median(run["frames"]) / MS) for each in runs)
    yield growth("Ambient and 32 shadowed lights add", "ms", lit - plain, "plain", plain, "<= 2")
