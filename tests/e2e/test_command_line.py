"""The command line, its files, and what a fault looks like from outside."""

import re
from pathlib import Path

from harness import GameTest, room, trace_lines

WALK = "20\n30 right   # a comment\n12 right jump\n\n40 left dash\n"


class Usage(GameTest):
    def test_help_and_version(self):
        self.assertIn("--headless", self.corbel("--help").stdout)
        self.assertRegex(self.corbel("--version").stdout, r"^corbel \d+\.\d+\.\d+\n$")

    def test_a_wrong_command_line_is_status_2(self):
        for arguments, message in (
            (["--headles"], "did you mean '--headless'"),
            (["--ticks"], "needs a value"),
            (["--ticks", "-3"], "whole number"),
            (["--seed=1x"], "whole number"),
            (["--watch=yes"], "takes no value"),
            (["game", "other"], "unexpected argument 'other'"),
            (["chek"], "did you mean 'check'"),
            (["new"], "DIR is missing"),
        ):
            self.assertIn(message, self.corbel(*arguments, status=2).stderr)

    def test_what_is_missing_is_status_1(self):
        for arguments, message in (
            (["gaem"], "gaem: no such game folder or map; did you mean 'game'"),
            (["game/rooms"], "no game.lua"),
            (["game", "--room", "hal"], "did you mean 'hall'"),
            (["game", "--input", "none.txt"], "none.txt: cannot read"),
            (["game", "--trace", "no/such/folder"], "cannot write"),
            (["game", "--screenshot", "no/such/folder.png"], "no/such/folder.png"),
        ):
            result = self.corbel(*arguments, "--headless", "--ticks", 1, status=1)
            self.assertIn(message, result.stderr)

    def test_solid_says_that_a_game_ignores_it(self):
        self.assertIn("--solid is for a bare map", self.corbel("game", "--headless", "--ticks", 1, "--solid", "walls").stderr)

    def test_the_current_folders_game_is_the_default_and_quit_sets_the_status(self):
        self.write("rooms/hall.lua", room("function room:update() print(corbel.tick()) corbel.quit(7) end"))
        self.assertEqual(self.corbel("run", "--headless", cwd=self.game, status=7).stdout, "1\n")


class InputAndTrace(GameTest):
    def test_a_line_for_each_tick_of_input(self):
        trace = self.play(WALK)
        self.assertEqual([line["tick"] for line in trace], list(range(1, 103)))
        self.assertEqual([trace[19]["player"][key] for key in ("x", "y", "state")], [40, 256, "idle"])
        self.assertEqual(trace[49]["player"]["x"], 120)

    def test_nothing_is_held_after_the_last_line(self):
        self.assertEqual(self.play("5 right", "--ticks", 30)[-1]["player"]["vx"], 0)

    def test_windows_text_plays_the_same(self):
        self.assertEqual(self.play("\ufeff" + WALK.replace("\n", "\r\n").replace(" ", "\t")), self.play(WALK))

    def test_a_bad_line_is_named(self):
        for text, message in (
            ("5\n3 rigth", "bad.txt:2: unknown action 'rigth'; did you mean 'right'"),
            ("right 5", "bad.txt:1: expected a whole number of ticks"),
            ("-1", "bad.txt:1: expected"),
            ("1.5 left", "bad.txt:1: expected"),
            ("9" * 19, "bad.txt:1: too many ticks"),
            ("corbel-recording 3", "bad.txt:1: the recording is in format 3"),
        ):
            (self.scratch / "bad.txt").write_text(text)
            self.assertIn(message, self.corbel("game", "--headless", "--input", "bad.txt", status=1).stderr)

    def test_users_text_stays_text(self):
        name = 'a "b" \\n \u4e2d'
        self.write("entities/player.lua", 'return { extends = "player", states = { [ [[%s]] ] = {} } }' % name)
        self.write("rooms/hall.lua", room("function room:enter() self.player:set_state([[%s]]) end" % name))
        self.assertEqual(self.play("1")[0]["player"]["state"], name)

    def test_hashes_agree_across_processes_and_follow_the_seed(self):
        self.write("rooms/hall.lua", room("""
            function room:update()
              local bag = {}
              for i = 1, 20 do bag["k" .. math.random(99)] = i end
              for key, i in pairs(bag) do self.vars.mix = ((self.vars.mix or 0) * 31 + i + #key) % 9973 end
            end"""))
        self.assertEqual(self.play(WALK), self.play(WALK, "--seed", 0))
        self.assertNotEqual(self.play(WALK)[0]["hash"], self.play(WALK, "--seed", 1)[0]["hash"])


class Recordings(GameTest):
    def setUp(self):
        super().setUp()
        self.script = "function room:update() self.vars.n = math.random(1000) + (corbel.tick() > 70 and %d or 0) end"
        self.write("rooms/other.lua", room(self.script % 0))
        self.trace = self.play(WALK, "--record", "run.rec", "--seed", 42, "--room", "other")

    def replay(self, file="run.rec", status=0):
        return self.corbel("game", "--headless", "--input", file, "--trace", "-", status=status)

    def test_a_recording_carries_its_seed_and_room(self):
        self.assertEqual(trace_lines(self.replay().stdout), self.trace)

    def test_a_replay_says_at_which_tick_it_diverges(self):
        lines = (self.scratch / "run.rec").read_text().splitlines()
        hashes = [number for number, line in enumerate(lines, 1) if line.startswith("hash")]
        self.assertEqual(len(hashes), 4)
        self.assertLessEqual(max(map(len, lines)), 80)
        # Each differs for that one tick, and then agrees again.
        for tick in (1, 29, 30, 31, 71, len(self.trace) - 1, len(self.trace)):
            script = (self.script % 0).replace("> 70 and 0", f"== {tick} and 1")
            self.write("rooms/other.lua", room(script))
            self.assertEqual(self.replay(status=1).stderr,
                             f"run.rec:{hashes[(tick - 1) // 30]}: the replay diverges at tick {tick}\n")

    def test_a_large_game_is_hashed_less_often_and_says_between_which_ticks(self):
        large = "function room:enter() self.vars.all = {} for i = 1, 17000 do self.vars.all[i] = i end end "
        self.write("rooms/other.lua", room(large + self.script % 0))
        self.play(WALK, "--record", "run.rec", "--room", "other")
        self.replay()
        self.write("rooms/other.lua", room(large + self.script % 1))
        self.assertIn("diverges at tick 75 or before; it last agreed at tick 70", self.replay(status=1).stderr)

    def test_marks_that_do_not_fit_are_refused(self):
        for marks, complaint in (("aabbcc", "more marks than ticks"), ("a!", "not 'a!'"), ("aab", "not 'b'")):
            (self.scratch / "bad.rec").write_text(f"corbel-recording 1\n3\nhash 01 {marks}\n")
            self.assertRegex(self.replay("bad.rec", status=1).stderr, f"^bad.rec:3: .*{complaint}")

    def test_format_1_plays_whole_whatever_engine_made_it(self):
        (self.scratch / "old.rec").write_text(
            'corbel-recording 1\nengine "0.0.1"\nseed 42\nroom "other"\n'
            "20\n10 right\nhash 0123456789abcdef\n20 right\n12 right jump\n40 left dash\n")
        self.assertEqual(trace_lines(self.replay("old.rec").stdout), self.trace)

    def test_a_replay_from_another_version_says_that_its_hashes_are_not_compared(self):
        self.assertEqual(self.replay().stderr, "")
        recording = (self.scratch / "run.rec").read_text()
        (self.scratch / "old.rec").write_text(re.sub(r'engine ".*"', 'engine "0.1.0"', recording))
        self.write("rooms/other.lua", room(self.script % 1))
        self.assertIn("diverges", self.replay(status=1).stderr)
        self.assertRegex(self.replay("old.rec").stderr,
                         r"^old.rec: recorded by Corbel 0\.1\.0, .* its hashes are not compared\n$")

    def test_an_error_leaves_a_recording_that_repeats_it(self):
        self.write("rooms/hall.lua", room("function room:update() assert(self.player.x < 100, 'far') end"))
        first = self.corbel("game", "--headless", "--input", "input.txt", status=1).stderr
        recording = Path(re.search(r"--input (\S+)", first)[1])
        self.assertIn("hall.lua:2: far", recording.with_suffix(".txt").read_text())
        self.assertEqual(self.replay(recording, status=1).stderr, first)

    def test_an_error_while_watching_leaves_one_that_is_checked_at_every_tick(self):
        script = "function room:update() assert(corbel.tick() < 45, 'late'); self.vars.n = %s end"
        self.write("rooms/hall.lua", room(script % 0))
        recording = self.watch().wait_error("to see it again").split()[-1]
        self.assertNotIn("diverges", self.replay(recording, status=1).stderr)
        self.write("rooms/hall.lua", room(script % "corbel.tick() // 40"))
        self.assertIn("diverges at tick 40\n", self.replay(recording, status=1).stderr)


class Runaways(GameTest):
    def fault(self, body, message, function="update"):
        self.write("rooms/hall.lua", room(f"function room:{function}()\n{body}\nend"))
        result = self.corbel("game", "--headless", "--ticks", 2, "--screenshot", "x.png", status=1)
        self.assertRegex(result.stderr.splitlines()[0], rf"^game/rooms/hall.lua:[23]: .*({message})")

    def test_endless_loops(self):
        for body in (
            "while true do pcall(function() while true do end end) end",
            "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
            "xpcall(function() while true do end end, function() while true do end end) print 'on'",
        ):
            self.fault(body, "too long")

    def test_deep_recursion(self):
        self.fault("local function f() return 1 + f() end f()", "stack overflow|too long")
        self.fault("local function f() coroutine.wrap(f)() end f()", "overflow")

    def test_runaway_allocation(self):
        self.fault("local all = {} while true do all[#all + 1] = ('x'):rep(1 << 24) .. #all end",
                   "memory|too long")

    def test_garbage_alone_is_no_fault(self):
        self.write("rooms/hall.lua", room("""
            local block = ("x"):rep(1 << 20)
            function room:update() for i = 1, 600 do local _ = block .. i end end"""))
        self.assertEqual(len(self.play("1")), 1)

    def test_odd_errors(self):
        self.fault("error({})", "not text")
        self.fault("coroutine.yield()", "yield")

    def test_changing_the_world_from_draw(self):
        for body in ("self.player.x = 1", "self:spawn('dummy')", "self.vars.n = 1", "self.player.hp = 1",
                     "self.player:remove()", "self:after(1, print)"):
            self.fault(body, "draw may not change the world", "draw")
