"""Games of ten times the usual size, each beside the same game at the usual size."""

import base64
import json
import shutil
import statistics
import struct
import zlib

from measure import DEMO, MIB, MS, SOURCES, checksum, growth, median

TICKS = 600
TILE = 16
GAME = f"""
local game = {{ SETTINGS, vars = {{}}, events = {{}} }}

function game.events:room_entered(room)
  self.vars.room = room
end

function game:update()
  if corbel.tick() == {TICKS} then
    print(("checksum %s"):format(CHECKSUM))
  end
end

return game
"""


def game_script(settings, checksum_expression):
    return GAME.replace("SETTINGS", settings).replace("CHECKSUM", checksum_expression)


def tiled_map(columns, rows):
    """Floors on every eighth row in front of a full background, with the start at the top left."""
    floor = b"".join(struct.pack("<I", 1 + x % 3) for x in range(columns))
    ground = b"".join(floor if y % 8 == 7 else bytes(4 * columns) for y in range(rows))
    layers = [
        {"type": "tilelayer", "name": name, "width": columns, "height": rows, "encoding": "base64",
         "compression": "zlib", "data": base64.b64encode(zlib.compress(cells, 1)).decode()}
        for name, cells in (("background", floor * rows), ("ground", ground))
    ]
    start = {"id": 1, "type": "player", "point": True, "x": 40, "y": 7 * TILE}
    return json.dumps({
        "type": "map", "orientation": "orthogonal", "width": columns, "height": rows,
        "tilewidth": TILE, "tileheight": TILE,
        "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": TILE, "tileheight": TILE}],
        "layers": [*layers, {"type": "objectgroup", "name": "objects", "objects": [start]}],
    })


def with_tiles(bench, name, files):
    game = bench.folder(name, files=files)
    shutil.copy(DEMO / "art/nave.png", game / "tiles.png")
    return game


def running_right(bench, name, files):
    """A job that plays these files with the player running right, and draws each frame."""
    game = with_tiles(bench, name, {**files, "input.txt": f"{TICKS} right\n"})
    return lambda: bench.play(game, "--input", game / "input.txt", "--draw")


def frame_cost(run):
    return statistics.median(map(sum, zip(run["ticks"], run["frames"]))) / 1000


def big_map(bench):
    tiny, usual, large = 128, 1296, 4096  # the last has ten times the cells of the one before
    runs = dict(zip((tiny, usual, large), bench.in_turns(*(
        running_right(bench, f"map{side}", {
            "game.lua": game_script('start = "plain"', "self.vars.room.player.x"),
            "rooms/plain.lua": 'return { map = "map.tmj" }',
            "map.tmj": tiled_map(side, side),
        })
        for side in (tiny, usual, large)
    ), rounds=3)))
    reached = (checksum(sum(runs.values(), [])),)
    for name, unit, key in (("Loading a 4096x4096 map, per cell", "ns", "start"),
                            ("Memory of a 4096x4096 map, per cell", "B", "memory")):
        yield growth(name, unit, median(runs[large], key) / large**2, "1296x1296",
                     median(runs[usual], key) / usual**2, checksums=reached)
    yield growth("Tick and frame on a 4096x4096 map", "µs", median(runs[large], frame_cost),
                 "128x128", median(runs[tiny], frame_cost), checksums=reached)


def world_files(count):
    columns, rows, across = 30, 17, 10
    one_map = tiled_map(columns, rows)
    w, h = columns * TILE, rows * TILE
    places = [{"fileName": f"room{i}.tmj", "x": i % across * w, "y": i // across * h, "width": w,
               "height": h} for i in range(count)]
    return {
        "game.lua": game_script('start = "room0", world = "all.world"', "self.vars.room.id"),
        "all.world": json.dumps({"type": "world", "maps": places}),
        **{place["fileName"]: one_map for place in places},
        **{f"rooms/room{i}.lua": "return { vars = { visits = 0 } }" for i in range(count)},
    }


def many_rooms(bench):
    usual, large = bench.in_turns(
        *(running_right(bench, f"world{count}", world_files(count)) for count in (100, 1000))
    )
    for name, unit, read, target in (
        ("Starting a world of 1,000 rooms", "ms", lambda run: run["start"] / MS, "<= 10"),
        ("Memory of a world of 1,000 rooms", "MiB", lambda run: run["memory"] / MIB, "<= 10"),
        ("Worst tick while crossing it", "ms", lambda run: max(run["ticks"]) / MS, "<= 1.5"),
        ("Tick and frame in it", "µs", frame_cost, "<= 1.5"),
    ):
        yield growth(name, unit, median(large, read), "100 rooms", median(usual, read), target,
                     (checksum(usual + large),))
    yield checking(bench)


def checking(bench):
    def job(count):
        game = with_tiles(bench, f"checked{count}", world_files(count))
        return lambda: {"ms": bench.cpu_seconds(bench.corbel, "check", game)[0] * 1000}

    usual, large = bench.in_turns(job(100), job(1000))
    return growth("Checking a world of 1,000 rooms", "ms", median(large, "ms"), "100 rooms",
                  median(usual, "ms"), "<= 10")


def script_files(count):
    kind = (SOURCES / "crowd/corbel/entities/walker.lua").read_text()
    return {
        "game.lua": 'require "edited"\nreturn { start = "hall" }',
        "edited.lua": "return 0",
        "rooms/hall.lua": f"""return {{ tiles = "#.P.......#\\n###########", enter = function(self)
            for i = 1, {count} do self:spawn("kind" .. i, {{ x = 80, y = 16 }}) end
            print("checksum " .. #self:all())
        end }}""",
        "entities/body.lua": "return { w = 12, h = 12 }",
        **{f"entities/kind{i + 1}.lua": kind for i in range(count)},
    }


def many_scripts(bench):
    def job(count):
        game = bench.folder(f"scripts{count}", files=script_files(count))
        return lambda: bench.play(game, "--watch", "--ticks", 20, "--edit", game / "edited.lua")

    usual, large = bench.in_turns(job(50), job(500))
    for name, unit, read in (
        ("Starting with 500 scripts", "ms", lambda run: run["start"] / MS),
        ("Reloading 500 scripts", "ms", lambda run: statistics.median(run["reloads"]) / MS),
        ("Memory with 500 scripts and rewind", "MiB", lambda run: run["memory"] / MIB),
    ):
        yield growth(name, unit, median(large, read), "50 scripts", median(usual, read), "<= 10",
                     (checksum(large), checksum(usual)))
