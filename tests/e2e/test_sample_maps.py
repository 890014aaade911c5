"""Plays real maps from the corpus of samples. Skipped where it is absent."""

import json
import unittest

from harness import CORPUS, GameTest

TYPICAL = CORPUS / "ldtk-samples/Typical_2D_platformer_example.ldtk"
TOUR = """
return function(t)
  local home = "Your_typical_2D_platformer"
  local function run_to(x)
    local side = x > t.player.x and 1 or -1
    t:hold_until(side > 0 and "right" or "left", function() return (t.player.x - x) * side >= 0 end)
  end
  local function climb(way, room, y)
    t:hold_until(way, function() return t.room.id == room and t.player.y == y and t.player.grounded end)
  end
  local function hop_right()
    t:hold("right jump", 24)
    t:wait_until(function() return t.player.grounded end)
  end
  run_to(328)
  climb("down", "Bottom", 176)
  climb("up", home, 272)
  run_to(408)
  climb("up", home, 144)
  run_to(530)
  hop_right()
  run_to(680)
  t:hold("right jump", 12)
  climb("up", "Top", 336)
  climb("down", home, 128)
  hop_right()
  t:hold_until("right", function() return t.room.id == "World_Level_3" end)
end
"""


@unittest.skipUnless(TYPICAL.exists(), "set CORBEL_CORPUS to the folder of sample maps")
class Samples(GameTest):
    def test_every_level_of_the_ldtk_platformer_can_be_reached(self):
        self.write("game.lua", f'return {{ start = "Your_typical_2D_platformer", world = {json.dumps(str(TYPICAL))} }}')
        self.write("tests/tour.lua", TOUR)
        self.corbel("test", self.game)

    def test_a_ladder_of_the_bare_project_leads_to_the_level_below(self):
        last = self.play("54 right\n300 down\n", target=TYPICAL)[-1]
        self.assertEqual((last["room"], last["player"]["y"]), ("Bottom", 176))

    def test_the_slope_of_128_px_tiles_is_walked_without_leaving_the_ground(self):
        trace = self.play("30\n240 right\n", target=CORPUS / "bevy-tiled/demo_platformer/demo.tmx")
        slope = [line["player"] for line in trace if 1100 < line["player"]["x"] < 1700]
        self.assertEqual({(player["grounded"], player["vx"]) for player in slope}, {(True, 640)})
        self.assertEqual((slope[0]["y"], slope[-1]["y"]), (1024, 640))

    def test_on_32_px_tiles_he_starts_at_the_spawn_and_jumps_higher_than_one(self):
        trace = self.play("30\n30 jump\n", target=CORPUS / "phaser-industrial/tilemaps/platformer.tmx")
        self.assertEqual(trace[0]["player"]["x"], 160)
        self.assertEqual(trace[29]["player"]["y"], 224)
        self.assertLess(min(line["player"]["y"] for line in trace[30:]), 224 - 64)

    def test_ground_with_no_shapes_holds_him_beside_platforms_that_have_them(self):
        trace = self.play("200 right\n", target=CORPUS / "arcade/tiled_maps/level_1.json")
        self.assertEqual((trace[-1]["player"]["grounded"], trace[-1]["player"]["hp"]), (True, 100))

    def test_every_map_plays_or_names_its_fault(self):
        faults = {"levelBgs.ldtk": "Daweed.png: cannot read", "standard_tileset.json": "tileset, not a map"}
        endings = ".tmx", ".tmj", ".json", ".world", ".ldtk", ".ldtkl"
        for path in sorted(CORPUS.rglob("*")):
            is_sheet = path.suffix == ".json" and "aseprite" in str(path.relative_to(CORPUS))
            if path.suffix in endings and not is_sheet:
                with self.subTest(path.name):
                    result = self.corbel(path, "--headless", "--ticks", 20, status=int(path.name in faults))
                    self.assertIn(faults.get(path.name, ""), result.stderr)
