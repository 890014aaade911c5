"""What tile edits and paths cost."""

import os
from collections.abc import Iterator

from measure import SOURCES, Bench, Figure, checksum, growth, median, versus
from rows.scale import tiled_map, with_tiles

EDITS = 200
EDITING_ROOM = f"""
return {{ map = "map.tmj", update = function()
  local tile = corbel.tick() % 2 == 0 and 1 or false
  for index = 0, {EDITS} - 1 do
    corbel.map.set("ground", 20 + index % 100, 3 + index // 100, tile)
  end
  if corbel.tick() == 2 then
    print("checksum " .. corbel.map.get("ground", 50, 4))
  end
end }}
"""
BODIES, CROWD_TICKS = 1000, 1500
CROWD_ROOM = f"""
return {{ map = "map.tmj", enter = function(room)
  EDIT
  for index = 1, {BODIES} do
    room:spawn("ball", {{ x = 20 + index * 7 % 2000, y = index % 16 * 128 + 60 - index % 40 }})
  end
end }}
"""
BALL = "return { w = 12, h = 12, body = { bounce = 1 } }"


def tick_time(runs: list[dict]) -> float:
    return median(runs, lambda run: median(run["ticks"], float))


def edits(bench: Bench) -> Iterator[Figure]:
    def job(side: int):
        files = {
            "game.lua": 'return { start = "a" }',
            "rooms/a.lua": EDITING_ROOM,
            "map.tmj": tiled_map(side, side),
        }
        game = with_tiles(bench, f"edits{side}", files)
        return lambda: bench.play(game, "--ticks", 200)

    large, small = bench.in_turns(job(4096), job(128), rounds=min(bench.rounds, 3))
    yield growth(
        "An edit of a 4096x4096 map",
        "ns",
        tick_time(large) / EDITS,
        "128x128",
        tick_time(small) / EDITS,
        checksums=(checksum(large + small),),
    )


def no_edits(bench: Bench) -> Iterator[Figure]:
    """CORBEL_BASELINE names the program of an earlier release to compare with."""

    def job(name: str, program: object, edit: str = ""):
        files = {
            "game.lua": 'return { start = "a" }',
            "rooms/a.lua": CROWD_ROOM.replace("EDIT", edit),
            "entities/ball.lua": BALL,
            "map.tmj": tiled_map(128, 128),
        }
        game = with_tiles(bench, name, files)

        def seconds(ticks: int) -> float:
            return bench.cpu_seconds(program, game, "--headless", "--ticks", ticks)[0]

        return lambda: {"each": (seconds(CROWD_TICKS) - seconds(1)) / CROWD_TICKS / BODIES * 1e9}

    corbel, baseline = bench.build / "bin/corbel", os.environ.get("CORBEL_BASELINE")
    every_floor = 'for i = 0, 2047 do corbel.map.set("ground", i % 128, i // 128 * 8 + 7, 1) end'
    jobs = [job("unedited", corbel), job("edited", corbel, every_floor)]
    if baseline:
        jobs.append(job("baseline", baseline))
    else:
        bench.skipped.add("CORBEL_BASELINE")
    plain, edited, *earlier = (median(runs, "each") for runs in bench.in_turns(*jobs))
    name = "Bouncing bodies with no edits, each"
    yield versus(name, "ns", plain, "the baseline", earlier[0] if earlier else None, ">= 1")
    yield growth("The same with every floor tile edited", "ns", edited, "no edits", plain, "")


def paths(bench: Bench) -> Iterator[Figure]:
    def job(name: str, files: dict[str, str]):
        game = bench.folder(name, SOURCES / "paths", files)
        return lambda: bench.play(game, "--ticks", 20)

    in_c, in_lua = bench.in_turns(
        job("path-c", {}), job("path-lua", {"finder.lua": 'return require "lua_finder"'})
    )
    yield versus(
        "A flyer's path across a 120x68 maze",
        "µs",
        tick_time(in_c) / 1000,
        "Lua",
        tick_time(in_lua) / 1000,
        ">= 10",
        (checksum(in_c), checksum(in_lua)),
    )
