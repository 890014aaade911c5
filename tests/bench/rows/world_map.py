"""What the minimap and the map screen add to a frame of the demo."""

import statistics

from measure import DEMO, MS, Figure, median

TICKS = 600
# Visits every room, and ends on the bridge, where most of them are in view.
TOUR = """
local game = require "demo"
local update = game.update
game.minimap = MINIMAP

function game:update(dt)
  local rooms, tick = corbel.map.rooms(), corbel.tick()
  if tick % 3 == 0 and tick // 3 <= #rooms + 1 then
    self.room:go((rooms[tick // 3] or { id = "bridge" }).id, { fade = 0 })
  end
  update(self, dt)
end

return game
"""


def touring(bench, name, minimap, script):
    game = bench.folder(
        name,
        DEMO,
        {
            "demo.lua": (DEMO / "game.lua").read_text(),
            "game.lua": TOUR.replace("MINIMAP", minimap),
            "input.txt": script,
        },
    )
    return lambda: bench.play(game, "--room", "meadow", "--input", game / "input.txt", "--draw")


def frame_cost(run):
    return statistics.median(run["frames"]) / MS


def world_map(bench):
    bare, minimap, screen = bench.in_turns(
        touring(bench, "no-map", "false", f"{TICKS}\n"),
        touring(bench, "minimap", "true", f"{TICKS}\n"),
        touring(bench, "map-screen", "false", f"100\n1 map\n{TICKS - 101}\n"),
    )
    plain = median(bare, frame_cost)
    for name, runs in (("minimap", minimap), ("map screen", screen)):
        cost = median(runs, frame_cost)
        yield Figure(
            f"A frame of the demo with the {name}", "ms", cost, "with no map", plain, cost / plain
        )
