"""What smooth scrolling and a zoom add to a frame of the demo, when a GPU shows it."""

import statistics
from collections.abc import Callable, Iterator
from typing import Any

from measure import DEMO, MS, Bench, Figure, growth, median

RUN = "60 right\n30 right jump\n60 right\n90 left\n"
CHANGED = """
local game = require "demo"
local update = game.update
game.camera.zoom = ZOOM

function game:update(dt)
  corbel.settings.set("smooth_scrolling", SMOOTH)
  update(self, dt)
end

return game
"""
CASES = {"plain": ("1", "false"), "smooth": ("1", "true"), "zoomed and smooth": ("1.3", "true")}


def running(bench: Bench, case: str, height: int) -> Callable[[], Any]:
    zoom, is_smooth = CASES[case]
    files = {
        "demo.lua": (DEMO / "game.lua").read_text(),
        "game.lua": CHANGED.replace("ZOOM", zoom).replace("SMOOTH", is_smooth),
        "input.txt": RUN,
    }
    game = bench.folder(case, DEMO, files)
    flags = ["--room", "meadow", "--input", game / "input.txt", "--draw", "--accelerated"]
    return lambda: bench.play(game, *flags, "--height", height)


def smooth(bench: Bench) -> Iterator[Figure]:
    for window, height in (("1080p", 1080), ("4K", 2160)):
        runs = bench.in_turns(*(running(bench, case, height) for case in CASES))
        costs = [median(each, lambda run: statistics.median(run["frames"]) / MS) for each in runs]
        for case, cost in list(zip(CASES, costs))[1:]:
            yield growth(f"A {case} frame at {window}", "ms", cost, "plain", costs[0], "<= 2")
