"""Cutscenes, enemies and the boss in the real program: faults, fixes and saves."""

import unittest

from harness import GameTest, room

SCENE = """
    local lines = require "lines"
    room.vars, room.cutscenes = { coins = 0 }, {}
    function room:update() if corbel.tick() == 5 then self:play("gift") end end
    function room.cutscenes:gift(scene)
      self.vars.coins = self.vars.coins + 1
      scene:together(function() lines.thanks(scene) end)
      print("coins", self.vars.coins)
    end"""
LINES = "return { thanks = function(scene)\n  scene:wait(0.1)\n  scene:%s(0.1)\nend }\n"

BOSS = """
    function room:enter()
      self:spawn("boss", { x = 150, y = 256, name = "boss" })
    end
    function room:update()
      local boss = self:get("boss")
      self:skip()
      if corbel.tick() == 20 then
        print(boss and "fought" or "gone")
        if boss then
          boss:hurt { damage = 1000 }
          self.player:hurt { damage = 1000 }
        end
      elseif corbel.tick() == 21 then
        error("no clean exit, and so no other save")
      end
    end"""


class Story(GameTest):
    def test_an_error_in_a_scene_is_blamed_on_its_line(self):
        self.write("rooms/hall.lua", room(SCENE))
        self.write("lines.lua", LINES % "wiat")
        result = self.corbel(self.game, "--headless", "--ticks", 60, status=1)
        self.assertRegex(result.stderr.splitlines()[0], r"lines.lua:3: .*did you mean 'wait'")

    def test_a_fix_to_a_module_that_a_failed_scene_holds_starts_it_again(self):
        self.write("rooms/hall.lua", room(SCENE))
        self.write("lines.lua", LINES % "wiat")
        game = self.watch()
        game.wait_error("wiat")
        self.save(game, "lines.lua", LINES % "wait")
        game.wait_printed("coins\t1")
        game.wait(lambda: game.trace[-1]["camera"]["live"] == "follow")

    def test_a_win_is_on_disk_although_the_player_dies_in_the_same_tick(self):
        self.write("rooms/hall.lua", room(BOSS))
        for expected in ("fought", "gone"):
            flags = ["--headless", "--ticks", 30, "--save-dir", "saves"]
            self.assertEqual(self.corbel(self.game, *flags, status=1).stdout.split(), [expected])

    def test_an_edit_reaches_a_live_enemy(self):
        kind = 'return { extends = "patroller", speed = %d }\n'
        self.write("entities/slug.lua", kind % 0)
        self.write("rooms/hall.lua", room("""
            function room:enter() self:spawn("slug", { x = 80, y = 256, facing = -1 }) end"""))
        game = self.watch()
        self.save(game, "entities/slug.lua", kind % 200)
        game.wait(lambda: game.trace[-1]["player"]["hp"] == 90)

    def test_check_finds_faults_in_enemies(self):
        self.write("entities/bat.lua", """return require("kit.enemies").kind {
          speed = "fast",
          loot = "pikcup",
          states = {
            move = { { "near", "mele" } },
            melee = { { "done", "move" } },
          },
        }""")
        errors = self.corbel("check", self.game, status=1).stderr
        self.assertRegex(errors, r"bat.lua:2: speed must be a number")
        self.assertRegex(errors, r"bat.lua:3: .*did you mean 'pickup'")
        self.assertRegex(errors, r"bat.lua:5: .*did you mean 'melee'")


if __name__ == "__main__":
    unittest.main()
