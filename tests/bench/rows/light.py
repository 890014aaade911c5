"""What light and effects add to a frame of the demo."""

import statistics
import xml.etree.ElementTree as xml
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from measure import DEMO, MS, Bench, Figure, growth, median

TICKS = 180  # before an enemy comes near, and the camera zooms
# Every lamp is in open air and wholly in view, so none is spared its shadows or its pixels.
CHANGED = """
local game = require "demo"
local update = game.update
game.sorting_layers = nil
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
LIT_KINDS = ("player", "checkpoint")
AMBIENT = 'game.ambient = "#202038"'
UNGUARDED = 'require("dev.draw_guard").call = function(_, _, body, ...) body(...) end\n'
# The water covers the lower third of the view.
EFFECTS = """
game.effects = { bloom = true, grade = { saturation = 0.8, contrast = 1.1, tint = "#ffe8d0" } }
function game:draw()
  local view = corbel.draw.view()
  corbel.draw.water({ x = view.x, y = view.y + 180, w = view.w, h = 90 }, { color = "#22808e90" })
end
"""


def without_light(path: Path) -> str:
    """One of the demo's maps, with no lights, no ambient colour, and nothing unlit or glowing."""
    root = xml.parse(path).getroot()
    for parent in list(root.iter()):
        for node in list(parent):
            if node.get("name") in ("lights", "ambient", "unlit", "glow"):
                parent.remove(node)
    return xml.tostring(root, "unicode")


def frames(bench: Bench, name: str, settings: str, scripts: bool = False) -> Callable[[], Any]:
    """Draw functions, such as the HUD's, run only if `scripts` is set."""
    files = {
        "demo.lua": (DEMO / "game.lua").read_text(),
        "game.lua": CHANGED.replace("SETTINGS", settings),
        "entities/lamp.lua": LAMP,
        # The plain frame has none of the demo's own light and effects.
        "grades.lua": "return {}",
        **{f"entities/{kind}.lua": f'return {{ extends = "{kind}" }}' for kind in LIT_KINDS},
        **{f"maps/{path.name}": without_light(path) for path in DEMO.glob("maps/*.tmx")},
    }
    game = bench.folder(name, DEMO, files)
    flags = ["--room", "cavern", "--ticks", TICKS, "--draw", "--height", 270]
    flags += [] if scripts else ["--without-scripts"]
    return lambda: bench.play(game, *flags)


def light(bench: Bench) -> Iterator[Figure]:
    runs = bench.in_turns(
        frames(bench, "plain", ""),
        frames(bench, "lit", AMBIENT),
        # Water needs a draw function, so these two run them, without their guard.
        frames(bench, "scripted", UNGUARDED, scripts=True),
        frames(bench, "effects", UNGUARDED + AMBIENT + EFFECTS, scripts=True),
    )
    plain, lit, scripted, effects = (
        median(each, lambda run: statistics.median(run["frames"]) / MS) for each in runs
    )
    yield growth("Ambient and 32 shadowed lights add", "ms", lit - plain, "plain", plain, "<= 2")
    name = "Those with bloom, a grade and water add"
    yield growth(name, "ms", effects - scripted, "plain", plain, "<= 4")
    yield growth("The same", "ms", effects - scripted, "with draw functions", scripted, "")
