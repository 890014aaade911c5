"""corbel check, corbel new and corbel test."""

import re
import shutil

from harness import CORBEL, ROOT, GameTest, room


class Check(GameTest):
    def test_the_shipped_games_are_clean(self):
        games = sorted((ROOT / "content").glob("**/game.lua"))
        self.assertGreaterEqual(len(games), 2)
        for game in games:
            self.assertEqual(self.corbel("check", game.parent).stderr, "")

    def test_a_damaged_checker_ends_the_check(self):
        prefix = self.scratch / "prefix"
        shutil.copytree(ROOT / "scripts", prefix / "share/corbel/scripts")
        (prefix / "share/corbel/scripts/dev/check.lua").write_text("local = 1")
        (prefix / "bin").mkdir()
        result = self.corbel("check", "game", status=1, program=shutil.copy(CORBEL, prefix / "bin"))
        self.assertIn("check.lua:1:", result.stderr)
        self.assertLess(len(result.stderr.splitlines()), 10)

    def test_every_problem_in_one_run(self):
        self.write("game.lua", """return {
            start = "hal",
            player = { run_sped = 1 },
            camera = { damping_z = 1 },
            titel = "x" }""")
        self.write("lib/broken.lua", "\nlocal = 1")
        self.write("rooms/cave.lua", '\nreturn { map = "maps/cave.tmx" }')
        self.write("rooms/hall.lua", room("""\
            local director = require "kit.director"
            room.areas = { west = { x = 0, y = 0, w = 480, h = 272 } }
            room.triggers = { a = { x = 0, y = 0, w = 8, h = 8, area = "wets" },
              b = { x = 0, y = 0, w = 8, h = 8, area = "west", blend = "slwo" } }
            function room:update()
              self:spawn("chrager")
              self:go("cav")
              director.switch("east")
              corbel.audio.play("sounds/bell.wav")
              self:play("intro")
            end"""))
        self.write("entities/bug.lua", """return {
            sprite = "art/bug.json",
            initial = "wlak",
            states = { walk = { update = function(self)
              return self.kind == "bug" and "wakl" or "walk"
            end } } }""")
        result = self.corbel("check", "game", status=1)
        expected = {
            "game.lua:2": "'hall'", "game.lua:3": "'run_speed'", "game.lua:4": "damping_z",
            "game.lua:5": "'title'", "lib/broken.lua:2": "expected", "rooms/cave.lua:2": "cave.tmx",
            "rooms/hall.lua:4": "'west'", "rooms/hall.lua:5": "'slow'", "rooms/hall.lua:7": "'charger'",
            "rooms/hall.lua:8": "'cave'", "rooms/hall.lua:9": "'east'", "rooms/hall.lua:10": "bell.wav",
            "rooms/hall.lua:11": "'intro'", "entities/bug.lua:2": "bug.json",
            "entities/bug.lua:3": "'walk'", "entities/bug.lua:5": "'wakl'",
        }
        found = [re.match(r"game/(\S+?:\d+): (.*)", line).groups() for line in result.stderr.splitlines()]
        self.assertEqual(sorted(place for place, _ in found), sorted(expected), result.stderr)
        for place, message in found:
            self.assertIn(expected[place], message)

    def test_a_broken_game_file_and_an_endless_one_hide_nothing_else(self):
        self.write("game.lua", "return {")
        self.write("endless.lua", "while true do end")
        self.write("rooms/hall.lua", room("function room:enter() self:spawn('nobody') end"))
        stderr = self.corbel("check", "game", status=1).stderr
        for place in ("game.lua:1:", "endless.lua:1:", "rooms/hall.lua:2:"):
            self.assertIn(place, stderr)

    def test_a_sound_is_found_in_another_letter_case(self):
        sound = next((ROOT / "content/kit/sounds").glob("*.wav"))
        self.write("ding.wav", sound.read_bytes())
        self.write("rooms/hall.lua", room('function room:enter() corbel.audio.play("Ding.wav") end'))
        errors = self.corbel("game", "--headless", "--ticks", 2).stderr
        self.assertIn("found only in another letter case", errors)

    def test_sounds_pictures_blends_and_saved_defaults_are_tried(self):
        self.write("bell.wav", "junk")
        self.write("bell.png", "junk")
        self.write("game.lua", 'return { start = "hall",\n saved = { use = print }, updat = print }')
        self.write("entities/bug.lua", "return { on_tuoch = print }")
        self.write("rooms/hall.lua", room("""\
            room.areas = { west = { x = 0, y = 0, w = 480, h = 272 } }
            function room:draw()
              corbel.audio.play("bell.wav")
              corbel.audio.play("bell")
              corbel.draw.sprite("bell.png", 0, 0)
              require("kit.director").switch("west", { blend = "slwo" })
            end"""))
        stderr = self.corbel("check", "game", status=1).stderr
        for expected in (r"game.lua:2: saved.use is a function", r"game.lua:2: .*mean 'update'",
                         r"bug.lua:1: .*mean 'on_touch'", r"hall.lua:4: .*bell.wav", r"hall.lua:5: .*'bell'",
                         r"hall.lua:6: .*bell.png", r"hall.lua:7: .*mean 'slow'"):
            self.assertRegex(stderr, expected)
        self.assertEqual(len(stderr.splitlines()), 7, stderr)

    def test_unusual_but_valid_code_gets_no_report_and_no_warning(self):
        self.write("game.lua", 'return { start = "hall", title = "a.world", tile = 16 }')
        self.write("types/extra.lua", "---@meta\nExtra = {}")
        self.write("art/cloud.png", (ROOT / "content/kit/hero.png").read_bytes())
        self.write("tests/errors.lua", """return function(t)
            t:fails(function() t.room:spawn("nobody") end)
            t:screenshot("tests/not_yet.png") end""")
        self.write("entities/bug.lua", """local NEXT = { left = "walk" }
            return { initial = "walk", stats = { luck = 1 }, status = "new", max_fuel = 3, states = {
              rest = { label = function() return "Bob" end, update = function() end },
              walk = { center = function() end, update = function(self)
                local function side() return "left" end
                self.states.walk.center(self.stats.luck, self.max_fuel)
                return self.status == "old" and "rest" or NEXT[side() or "right"]
              end } } }""")
        self.write("rooms/hall.lua", room("""
            room.title, room.label, room.speed, room.area = "Hall", "A", 3, "north"
            room.triggers = { sign = { x = 0, y = 0, w = 8, h = 8, text = "Hi", enter = "edit" } }
            local menu, input = { go = function() end }, { held = function() end }
            function menu:spawn() end
            function room:edit() end
            function room:draw()
              for _, name in ipairs { "cloud.png" } do corbel.draw.sprite("art/" .. name, 0, 0) end
            end
            function room:enter()
              print("wrote out.png", "hello.world", "config.json", self.title == "b.png", self.game.tile)
              menu:go("options")
              menu:spawn("spark")
              input.held("nothing")
              pcall(function() return require "optional" end)
              self:spawn("a" == "b" and "dummy" or "bug", { x = 99, y = 256, blend = "add" })
              local dummy = self:spawn("du\\109my", { x = 60, y = 256 })
              function dummy:poke() self:play("hurt") end
              dummy:poke()
            end"""))
        self.assertEqual(self.corbel("check", "game").stderr, "")
        self.assertEqual(self.corbel("game", "--headless", "--ticks", 5, "--screenshot", "a.png").stderr, "")

    def test_a_pickups_unknown_ability_is_blamed_on_its_line_before_it_is_touched(self):
        self.write("cave.tmx", """<map orientation="orthogonal" width="30" height="17" tilewidth="16" tileheight="16">
            <objectgroup><object id="1" type="pickup" x="200" y="99">
            <properties><property name="ability" value="dahs"/></properties></object></objectgroup></map>""")
        self.write("rooms/cave.lua", 'return { map = "cave.tmx" }')
        self.assertRegex(self.corbel("check", "game", status=1).stderr, r"cave.tmx:2: .*mean 'dash'")
        self.write("rooms/hall.lua", room(
            'function room:enter() self:spawn("pickup", { x = 400, y = 256, ability = "dahs" }) end'))
        stderr = self.corbel("game", "--headless", "--ticks", 1, status=1).stderr
        self.assertRegex(stderr, r"hall.lua:2: .*mean 'dash'")

    def test_a_misspelt_cutscene_is_found_outside_the_rooms_own_functions(self):
        self.write("rooms/hall.lua", room("""\
            room.cutscenes = { intro = function() end }
            local function begin(self) self:play("intor") end
            local function touched(door) door.room:play("finale") end"""))
        stderr = self.corbel("check", "game", status=1).stderr
        self.assertRegex(stderr, r"hall.lua:3: .*mean 'intro'\?\n.*hall.lua:4: unknown cutscene 'finale'")

    def test_a_fault_in_data_is_one_line_in_play_too(self):
        self.write("game.lua", 'return { start = "hall", player = { jumsp = 2 } }')
        self.assertEqual(self.corbel("game", "--headless", "--ticks", 1, status=1).stderr,
                         "game/game.lua:1: unknown player setting 'jumsp'; did you mean 'jumps'?\n")


class New(GameTest):
    def test_a_new_game_runs_checks_and_passes_its_tests(self):
        self.corbel("new", "my games/first")
        folder = self.scratch / "my games/first"
        self.assertEqual(self.corbel("--headless", "--ticks", 120, cwd=folder).stderr, "")
        self.corbel("check", cwd=folder)
        self.assertRegex(self.corbel("test", cwd=folder).stdout, r"[1-9]\d* passed, 0 failed")
        self.assertIn(".corbel", (folder / ".luarc.json").read_text())
        self.assertTrue((folder / ".corbel/api/core.lua").is_file())

    def test_a_player_who_waits_at_the_start_is_left_alone(self):
        shutil.rmtree(self.game)
        self.corbel("new", "game")
        self.assertEqual({line["player"]["hp"] for line in self.play("1800")}, {100})

    def test_it_never_overwrites(self):
        before = (self.game / "game.lua").read_text()
        self.assertIn("not empty", self.corbel("new", "game", status=1).stderr)
        self.corbel("new", "game/game.lua", status=1)
        self.corbel("new", "", cwd=self.game, status=2)
        self.assertEqual((self.game / "game.lua").read_text(), before)


class Test(GameTest):
    def test_a_failure_has_its_line_and_a_recording_and_the_rest_still_run(self):
        self.write("tests/walk.lua", """return {
            ["a falls short"] = function(t)
              t:hold("right", 30)
              t:equal(t.player.x, 500, "x")
            end,
            ["b starts afresh"] = function(t) t:equal(t.player.x, 40) end }""")
        result = self.corbel("test", "game", status=1)
        self.assertIn("game/tests/walk.lua:4: x: expected 500, got 120", result.stderr)
        self.assertIn("1 passed, 1 failed", result.stdout)
        with open(re.search(r"--input (\S+)", result.stderr)[1]) as recording:
            self.assertEqual(self.play(recording.read())[-1]["player"]["x"], 120)

    def test_a_room_made_in_the_test_leaves_no_recording_to_watch(self):
        start = 't:start { tiles = "P\\n#" }'
        self.write("tests/own.lua", f"return function(t) {start} t:wait(1) t:equal(1, 2) end")
        errors = self.corbel("test", "game", status=1).stderr
        self.assertIn("expected 2, got 1", errors)
        self.assertNotIn("--input", errors)

    def test_a_wait_that_runs_out_says_where_the_player_is(self):
        self.write("tests/wait.lua", "return function(t) t:wait_until(function() end, 3) end")
        self.assertIn("within 3 ticks; the player is at 40, 256 in 'hall', in the state 'idle'",
                      self.corbel("test", "game", status=1).stderr)

    def test_a_screenshot_is_offered_and_then_held_to(self):
        self.write("tests/look.lua", 'return function(t) t:wait(1) t:screenshot("tests/hall.png") end')
        self.corbel("test", "game", status=1)
        (self.game / "tests/hall.new.png").rename(self.game / "tests/hall.png")
        self.corbel("test", "game")
        self.write("rooms/hall.lua", room("function room:enter() self.player:teleport(99, 256) end"))
        self.assertIn("pixels differ", self.corbel("test", "game", status=1).stderr)

    def test_no_tests_is_a_failure(self):
        self.assertIn("no tests", self.corbel("test", "game", status=1).stderr)
