"""Hot reload: real files, written under a running engine."""

import os
import time
import unittest

from harness import SANITIZED, GameTest, room


def reporting(expression, body=""):
    """A room that prints `expression` on every tick."""
    return room(f"{body}\nfunction room:update() print({expression}) end")


SPAWN = 'function room:enter() self:spawn("bug", { x = 200, y = 256, name = "bug" }) end'


class Code(GameTest):
    def test_a_method_and_a_constant_reach_live_instances(self):
        kind = "local N = %d\nreturn { say = function() return '%s' .. N end }"
        self.write("entities/bug.lua", kind % (1, "a"))
        self.write("rooms/hall.lua", reporting("self:get('bug'):say()", SPAWN))
        game = self.watch()
        game.wait_printed("a1")
        self.save(game, "entities/bug.lua", kind % (2, "b"))
        self.assertEqual(game.printed[-1], "b2")

    def test_what_another_module_copied_into_a_local_is_new(self):
        self.write("tuning.lua", "return { n = 1 }")
        self.write("lib/twice.lua", "return function(n) return n * 2 end")
        copies = 'local n, twice = require("tuning").n, require "lib.twice"'
        self.write("rooms/hall.lua", reporting("twice(n)", copies))
        game = self.watch()
        self.save(game, "tuning.lua", "return { n = 5 }")
        self.assertEqual(game.printed[-1], "10")
        self.save(game, "lib/twice.lua", "return function(n) return n * 3 end")
        self.assertEqual(game.printed[-1], "15")

    def test_a_kinds_tuning_reaches_entities_that_never_set_it(self):
        self.write("entities/bug.lua", "return { speed = 1, w = 8 }")
        self.write("rooms/hall.lua", reporting("self.a.speed, self.a.w, self.b.speed, self.b.w", """
function room:enter()
  self.a = self:spawn("bug", { x = 200, y = 256 })
  self.b = self:spawn("bug", { x = 300, y = 256, speed = 7, w = 6 })
end"""))
        game = self.watch()
        self.save(game, "entities/bug.lua", "return { speed = 2, w = 10 }")
        self.assertEqual(game.printed[-1], "2\t10\t7\t6")

    def test_a_top_level_handler_fires_once_in_its_new_form(self):
        script = """
            corbel.on("ring", function(tick) print("%s", tick) end)
            function room:update() corbel.emit("ring", corbel.tick()) end"""
        self.write("rooms/hall.lua", room(script % "old"))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script % "new"))
        game.stop()
        ticks = [int(line.split()[1]) for line in game.printed]
        self.assertEqual(ticks, list(range(1, len(ticks) + 1)))
        self.assertTrue(game.printed[-1].startswith("new"))

    def test_removed_functions_and_states_are_gone_and_new_states_work(self):
        self.write("entities/bug.lua", """return { extra = print, initial = "a", states = {
            a = { update = function() return "b" end }, b = {} } }""")
        self.write("rooms/hall.lua",
                   reporting("self:get('bug').state, self:get('bug').extra ~= nil", SPAWN))
        game = self.watch()
        game.wait_printed("b\ttrue")
        self.save(game, "entities/bug.lua", """return { initial = "a", states = {
            a = { enter = function() print "back" end, update = function() return "c" end },
            c = {} } }""")
        self.assertEqual((game.printed.count("back"), game.printed[-1]), (1, "c\tfalse"))

    def test_a_named_timer_is_new_and_a_closure_is_old(self):
        script = """
            function room:ring() print("named %s", corbel.tick()) end
            function room:enter()
              self:after(3, "ring")
              self:after(3, function() print("closure %s", corbel.tick()) end)
            end"""
        self.write("rooms/hall.lua", room(script % ("old", "old")))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script % ("new", "new")))
        game.wait(lambda: len(game.trace) > 190)
        self.assertEqual(game.printed, ["named new\t180", "closure old\t180"])

    def test_state_survives_and_gains_defaults_and_locals_start_afresh(self):
        script = """
            room.vars, room.saved = { n = 0%s }, { n = 0 }
            local kept, n = corbel.keep("k", { n = 0 }), 0
            function room:enter() print "enter" end
            function room:update()
              n, kept.n, self.vars.n, self.saved.n = n + 1, kept.n + 1, self.vars.n + 1, self.saved.n + 1
              local tick = corbel.tick()
              print(n == tick, kept.n == tick, self.vars.n == tick, self.saved.n == tick, self.vars.extra)
            end"""
        self.write("rooms/hall.lua", room(script % ""))
        game = self.watch()
        self.save(game, "rooms/hall.lua", room(script % ", extra = 'x'"))
        self.assertEqual(game.printed[-1], "false\ttrue\ttrue\ttrue\tx")
        self.assertEqual(game.printed.count("enter"), 1)

    def test_a_reload_that_changes_nothing_changes_no_hash(self):
        script = "10\n40 right\n20 right jump\n50 left\n"
        expected = [line["hash"] for line in self.play(script)]
        game = self.watch("--input", "input.txt", "--ticks", 100000)
        while len(game.trace) < len(expected):
            self.save(game, "rooms/hall.lua", room(f"-- {len(game.trace)}"))
        self.assertEqual([line["hash"] for line in game.trace[: len(expected)]], expected)

    def test_the_run_speed_changes_with_the_player_where_he_was(self):
        self.write("game.lua", 'return { start = "hall", player = { run_speed = 30 } }')
        (self.scratch / "input.txt").write_text("100000 right")
        game = self.watch("--input", "input.txt")
        game.wait_ticks(20)
        self.save(game, "game.lua", 'return { start = "hall", player = { run_speed = 60 } }')
        players = [line["player"] for line in game.trace]
        self.assertEqual((players[10]["vx"], players[-1]["vx"]), (30, 60))
        self.assertLessEqual({b["x"] - a["x"] for a, b in zip(players, players[1:])}, {0, 1})

    def test_an_edited_area_trigger_and_profile_are_used_with_no_jump(self):
        script = """
            room.areas = { west = { x = 0, y = 0, w = 480, h = 272 }, east = { x = %d, y = 0, w = 700, h = 272 } }
            room.triggers = { gate = { x = %d, y = 0, w = 16, h = 272, area = "east", blend = "lazy" } }"""
        profile = 'return { start = "hall", blends = { lazy = { style = "linear", duration = %s } } }'
        self.write("game.lua", profile % 0.1)
        self.write("rooms/hall.lua", room(script % (20, 900)))
        game = self.watch()
        self.save(game, "game.lua", profile % 1)
        self.save(game, "rooms/hall.lua", room(script % (20, 32)))
        game.wait(lambda: game.trace[-1]["camera"]["x"] == 260 and not game.trace[-1]["camera"]["blend"])
        blending = [line for line in game.trace if line["camera"]["blend"] is not None]
        self.assertAlmostEqual(len(blending), 60, delta=1)
        self.save(game, "rooms/hall.lua", room(script % (-200, 32)))
        game.wait(lambda: game.trace[-1]["camera"]["x"] < 140)
        xs = [line["camera"]["view"]["x"] for line in game.trace]
        self.assertLess(max(abs(b - a) for a, b in zip(xs, xs[1:])), 20)

    def test_an_edited_cutscene_starts_again_and_gives_one_coin(self):
        script = """
            room.vars, room.cutscenes = { coins = 0 }, {}
            function room:update() if corbel.tick() == %d then self:play("gift") end end
            function room:enter() if %s then self:play("gift") end end
            function room.cutscenes:gift(scene)
              self.vars.coins = self.vars.coins + 1
              print "given"
              scene:wait(%s)
              print("%s", self.vars.coins)
            end"""
        for tick, at_entry in ((5, "false"), (0, "true")):
            with self.subTest(at_entry=at_entry):
                self.write("rooms/hall.lua", room(script % (tick, at_entry, 1000, "old")))
                game = self.watch()
                game.wait_printed("given")
                self.save(game, "rooms/hall.lua", room("\n\n" + script % (tick, at_entry, 1000, "old")))
                self.assertEqual(game.printed, ["given"], "moving it down its file is no edit")
                self.save(game, "rooms/hall.lua", room(script % (tick, at_entry, 0.1, "new")))
                game.wait_printed("new\t1")
                game.stop()


class Faults(GameTest):
    def test_a_file_that_fails_to_load_is_not_half_applied(self):
        good = reporting("'old', kept.n", 'local kept = corbel.keep("k", { n = 0 })')
        self.write("rooms/hall.lua", good)
        game = self.watch()
        for broken, line in (
            (room("function room:update( end"), 2),
            (room('corbel.keep("k").n = 9\nfunction room:update() print "new" end\nerror "no"'), 4),
            (room("\ncorbel.quit()"), 3),
        ):
            since = len(game.errors)
            self.write("rooms/hall.lua", broken)
            game.wait_error(f"{self.game}/rooms/hall.lua:{line}: ", since)
            game.wait_ticks(3)
        self.assertEqual(set(game.printed), {"old\t0"})

    def test_a_misspelt_start_is_a_failed_reload(self):
        self.write("rooms/hall.lua", reporting("self.game.title"))
        game = self.watch()
        self.write("game.lua", 'return { title = "bad",\n start = "hal" }')
        game.wait_error(f"{self.game}/game.lua:2: unknown room 'hal'; did you mean 'hall'?")
        game.wait_ticks(3)
        self.save(game, "game.lua", 'return { title = "good", start = "hall" }')
        self.assertEqual(set(game.printed), {"nil", "good"})

    def test_a_syntax_error_in_a_file_not_yet_in_use_is_shown_and_blocks_nothing(self):
        self.write("entities/bug.lua", "return {}")
        running = self.watch()
        self.write("entities/bug.lua", "return {\n  w = = 3 }")
        running.wait_error("bug.lua:2: unexpected symbol")
        self.save(running, "rooms/hall.lua", reporting("'edited'"))
        running.wait_printed("edited")

    def test_a_failed_tick_leaves_no_trace(self):
        script = """
            room.vars = { n = 0 }
            function room:update()
              self.vars.n = self.vars.n + math.random(9)
              print(corbel.tick())
              if corbel.tick() == 70 then self:spawn("dummy", { x = 300, y = 256 }); %s end
            end"""
        self.write("rooms/hall.lua", room(script % ""))
        expected = self.play("100 right")
        for fault in ("error 'boom'", "while true do end", "string.find(('a'):rep(9e4), '.-.-.-.-b')"):
            with self.subTest(fault=fault):
                self.write("rooms/hall.lua", room(script % fault))
                game = self.watch("--input", "input.txt")
                game.wait_error("rooms/hall.lua:7: ")
                game.wait_error("stack traceback")
                self.assertEqual(len(game.trace), 69)
                self.write("rooms/hall.lua", room(script % ""))
                game.process.wait()
                self.assertEqual(game.stop(), 0)
                self.assertEqual(game.trace, expected)
                self.assertEqual(game.printed, [str(tick) for tick in range(1, 101)])

    def test_a_game_that_cannot_start_waits_for_its_fix(self):
        self.write("rooms/hall.lua", room("function room:enter() oops() end"))
        game = self.launch(self.game, "--headless", "--watch", "--trace", "-")
        game.wait_error("rooms/hall.lua:2: unknown global 'oops'")
        self.save(game, "rooms/hall.lua", room())
        self.assertEqual(game.trace[0]["tick"], 1)


class Files(GameTest):
    def setUp(self):
        super().setUp()
        self.path = self.write("rooms/hall.lua", reporting("'first'"))
        self.running = self.watch()

    def test_saved_by_rename(self):
        os.rename(self.write("rooms/.hall.tmp", reporting("'renamed'")), self.path)
        self.running.wait_printed("renamed")

    def test_saved_by_truncate_pause_and_write(self):
        text = reporting("'slow'")
        for part in ("", text[: text.index("\n")]):
            self.path.write_text(part)
            self.running.wait_ticks(20)
            self.assertEqual(self.running.printed[-1], "first")
        self.path.write_text(text)
        self.running.wait_printed("slow")

    def test_saved_twice_in_quick_succession(self):
        for pause in (0, 0.005, 0.05):
            self.path.write_text(reporting(f"'a{pause}'"))
            time.sleep(pause)
            self.path.write_text(reporting(f"'b{pause}'"))
            self.running.wait_printed(f"b{pause}")
            self.running.wait_ticks(8)
            self.assertEqual(self.running.printed[-1], f"b{pause}")

    def test_saved_with_a_bom_and_crlf(self):
        self.write("rooms/hall.lua", "\ufeff" + reporting("'windows'").replace("\n", "\r\n"))
        self.running.wait_printed("windows")

    def test_a_new_file_is_used_once_it_exists_and_a_deleted_one_plays_on(self):
        self.write("rooms/hall.lua", reporting("word", 'local word = require "lib.word"'))
        self.running.wait_error("unknown module 'lib.word'")
        self.write("lib/word.lua", "return 'fresh'")
        self.running.wait_printed("fresh")
        (self.game / "lib/word.lua").unlink()
        self.running.wait_error("lib/word.lua: cannot read")
        self.save(self.running, "rooms/hall.lua", reporting("word .. 2", 'local word = require "lib.word"'))
        self.assertEqual(self.running.printed[-1], "fresh2")

    def test_a_file_that_nothing_has_read_is_noticed_and_does_no_harm(self):
        self.save(self.running, "entities/draft.lua", "return {")
        self.assertEqual(self.running.printed[-1], "first")

    @unittest.skipIf(SANITIZED, "the sanitizer holds on to freed memory")
    def test_memory_stays_flat_over_a_thousand_reloads(self):
        def resident_after(reloads):
            for index in reloads:
                self.path.write_text(reporting(index))
                self.running.wait(lambda: self.running.printed[-1] == str(index))
            with open(f"/proc/{self.running.process.pid}/statm") as status:
                return int(status.read().split()[1])

        early = resident_after(range(200))
        self.assertLess(resident_after(range(200, 1000)), early * 1.1)
