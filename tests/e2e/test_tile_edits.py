"""Tile edits and floor properties in Tiled and LDtk maps, across reloads and runs."""

import json
import unittest

from harness import GameTest, room
from map_files import ROWS, ldtk_level, png, tiled_property, tmx

RED = (255, 0, 0, 255)
SLOPE = (
    '<objectgroup><object x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup>'
)
PRELUDE = """
local map = corbel.map
local function has(x, y, kind)
  return corbel.physics.terrain({ x = x, y = y, w = 1, h = 1 }, kind or "solid")
end
return { edits = function(t)
t:start()
local function pixel(x, y) return t:pixel(corbel.map.to_hud(x, y)) end
"""


def properties(**values):
    return f"<properties>{''.join(tiled_property(*item) for item in values.items())}</properties>"


class Edits(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.write("tile.png", png(64, 16, RED))

    def tiled(self, tiles="", **options):
        self.write("hall.tmx", tmx(**options).replace("</tileset>", tiles + "</tileset>"))
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')

    def check(self, body):
        self.write("tests/edits.lua", PRELUDE + body + "\nend }")
        self.corbel("test", self.game)

    def test_tiled_takes_any_tile_of_its_tilesets_with_flips(self):
        self.tiled(f'<tile id="1">{SLOPE}</tile><tile id="2" class="ladder"/>')
        self.check("""
            t:equal({ map.get("ground", 9, 16), map.get("ground", 9, 3) }, { 1, false })
            map.set("ground", 9, 16, false)
            map.set("ground", 9, 3, 1)
            t:equal({ has(150, 260), has(150, 50), pixel(150, 50) }, { false, true, "#ff0000" })
            t:ok(pixel(150, 260) ~= "#ff0000" and pixel(170, 260) == "#ff0000")
            map.set("ground", 1, 1, 2 | 0x80000000)
            map.set("ground", 2, 1, 3)
            t:equal({ has(17, 20), has(30, 20), has(40, 20, "ladder") }, { true, false, true })
            t:equal({ has(150, 260), map.get("ground", 1, 1) }, { false, 0x80000002 })
            t:equal(t.room:tile("ground", 40, 20).class, "ladder")
            t:fails(function() map.set("ground", 0, 0, 5) end, "layer 'ground' has no tile 5")
            t:fails(function() map.get("things", 0, 0) end, "'things' is not a layer of tiles")""")

    def test_a_cell_keeps_what_other_layers_put_in_it(self):
        self.tiled()
        text = (self.game / "hall.tmx").read_text()
        layer = text[text.index("<layer") : text.index("<objectgroup")]
        self.write("hall.tmx", text.replace(layer, layer + layer.replace("ground", "walls")))
        self.check("""
            map.set("ground", 9, 16, false)
            t:ok(has(150, 260))
            map.set("walls", 9, 16, false)
            t:ok(not has(150, 260))""")

    def test_ldtk_int_grids_take_their_auto_tiles_along(self):
        level = ldtk_level("hall", 0, 0)
        grid = {"__gridSize": 16, "__tilesetDefUid": 9}
        floor = [{"px": [16 * x, 256], "src": [0, 0], "t": 0} for x in range(30)]
        level["layerInstances"][1:1] = [
            {
                "__identifier": "Art",
                "__type": "AutoLayer",
                "layerDefUid": 2,
                "autoLayerTiles": floor,
                **grid,
            },
            {
                "__identifier": "Walls",
                "__type": "Tiles",
                "layerDefUid": 3,
                **grid,
                "gridTiles": [{"px": [32, 32], "src": [16, 0], "t": 1}],
            },
        ]
        values = [
            {"value": 1, "identifier": "rock", "color": "#808080"},
            {"value": 2, "identifier": "hazard"},
        ]
        tileset = {
            "uid": 9,
            "relPath": "tile.png",
            "tileGridSize": 16,
            "pxWid": 64,
            "pxHei": 16,
            "customData": [{"tileId": 0, "data": '{"friction": 0.5}'}],
        }
        layers = [
            {"uid": 1, "intGridValues": values},
            {"uid": 2, "autoSourceLayerDefUid": 1},
            {"uid": 3},
        ]
        self.write(
            "w.ldtk",
            json.dumps({"defs": {"layers": layers, "tilesets": [tileset]}, "levels": [level]}),
        )
        self.write("rooms/hall.lua", 'return { map = "w.ldtk" }')
        self.check("""
            t:wait(5)
            t:equal({ map.surface(t.player) }, { 0.5, 0 })
            t:equal({ map.get("Collisions", 9, 16), map.get("Walls", 2, 2), has(40, 40) },
              { 1, 1, true })
            map.set("Collisions", 9, 16, false)
            map.set("Collisions", 9, 3, 1)
            map.set("Collisions", 5, 3, 2)
            map.set("Walls", 2, 2, false)
            map.set("Walls", 4, 2, 3)
            t:equal({ has(150, 260), has(150, 50), has(85, 50, "hazard") }, { false, true, true })
            t:equal({ has(40, 40), has(70, 40), map.get("Walls", 4, 2) }, { false, true, 3 })
            t:equal({ pixel(150, 50), pixel(70, 40), pixel(170, 260) },
              { "#ff0000", "#ff0000", "#ff0000" })
            t:equal({ pixel(150, 260), pixel(40, 40) }, { pixel(300, 100), pixel(300, 100) })
            map.set("Collisions", 9, 16, 1)
            t:equal(pixel(150, 260), "#ff0000")
            t:fails(function() map.set("Collisions", 0, 0, 3) end, "has no tile 3")""")

    def test_conveyors_carry_any_body_and_friction_scales_its_drag(self):
        self.tiled(
            f'<tile id="0">{properties(conveyor=30)}</tile>'
            f'<tile id="1">{properties(friction=0)}</tile>'
        )
        self.write("entities/ball.lua", "return { w = 8, h = 8, body = { drag = 5 } }")
        self.check("""
            for column = 10, 14 do
              map.set("ground", column, 16, 1 | 0x80000000)
              map.set("ground", column + 10, 16, 2)
            end
            local function ball(x, vx) return t.room:spawn("ball", { x = x, y = 256, vx = vx }) end
            local ahead, back, sliding = ball(100), ball(220), ball(330, 40)
            t:wait(60)
            t:equal({ ahead.x, back.x, sliding.x, map.surface(back) },
              { 130, 190, 370, 1, -30 })""")

    def test_a_bad_property_is_named(self):
        self.tiled(f'<tile id="0">{properties(friction="slick")}</tile>')
        result = self.corbel("check", self.game, status=1)
        self.assertIn(
            "tile 1: the property 'friction' must be a number", result.stdout + result.stderr
        )

    def test_edits_survive_a_reload_of_the_map(self):
        self.tiled()
        self.write(
            "rooms/hall.lua",
            """return { map = "hall.tmx",
            enter = function() corbel.map.set("ground", 9, 3, 4) end,
            update = function() print(corbel.map.get("ground", 9, 3),
              corbel.map.get("ground", 0, 0),
              corbel.physics.terrain({ x = 150, y = 50, w = 1, h = 1 }, "solid")) end }""",
        )
        game = self.watch()
        game.wait_printed("4\tfalse\ttrue")
        self.save(game, "hall.tmx", tmx(rows=["#" * 30, *ROWS[1:]]))
        game.wait_printed("4\t1\ttrue")

    def test_only_saved_edits_are_there_in_the_next_run(self):
        self.write(
            "rooms/hall.lua",
            room("""
            function room:enter()
              print(corbel.map.get("tiles", 5, 5), corbel.map.get("tiles", 6, 5),
                corbel.map.get("tiles", 0, 5))
              corbel.map.set("tiles", 5, 5, "=", { save = true })
              corbel.map.set("tiles", 0, 5, false, { save = true })
              corbel.map.set("tiles", 6, 5, "=")
              corbel.save.write()
            end"""),
        )
        flags = (self.game, "--headless", "--ticks", 2, "--save-dir", "saves")
        printed = [self.corbel(*flags).stdout.strip() for _ in range(2)]
        self.assertEqual(printed, ["false\tfalse\t#", "=\tfalse\tfalse"])

    def test_an_edit_changes_the_hash(self):
        hashes = set()
        for tile in "=H":
            self.write(
                "rooms/hall.lua",
                room(f'function room:enter() corbel.map.set("tiles", 9, 1, "{tile}") end'),
            )
            hashes.add(self.play("1")[-1]["hash"])
        self.assertEqual(len(hashes), 2)


if __name__ == "__main__":
    unittest.main()
