"""`corbel explore`, t:reaches and t:cannot_reach, on small rooms whose answers are known."""

import json
import os
import signal
import subprocess
from pathlib import Path

from desktop import WindowTest
from harness import CORBEL, GameTest, trace_lines

DEMO = Path(__file__).resolve().parents[2] / "content/demo"
GAP = """
#......................#
#......................#
#......................#
#.P....................#
######.........#########
######.........#########
"""
FLAT = """
#............#
#............#
#............#
#.P..........#
##############
"""
PIT = "\n#.......#\n#.P.....#\n" + "#####..##\n" * 9 + "#########\n"
# Too long to walk there and back in one run of the search.
CORRIDOR = "\n".join(["", "#" * 60, "#" + "." * 58 + "#", "#" + "." * 52 + "P.....#", "#" * 60, ""])
CROWN = "self:spawn('pickup', { name = 'crown', x = 930, y = 48 })"
REACHED, MISSED = "70f090", "ffb040"
NO_CLIMBING = "wall_jump = false, wall_grab = false, air_jump = false, ledge_climb = false"
FAR_SIDE = "triggers = { far = { x = 320, y = 0, w = 32, h = 64, to = 'cellar' } }"


class Explore(GameTest):
    def make(self, tiles, body="", game="", abilities="dash = false"):
        self.write(
            "game.lua",
            f"return {{ corbel = '0.2', start = 'hall', {game}"
            f" player = {{ abilities = {{ {NO_CLIMBING}, {abilities} }} }} }}",
        )
        self.write("rooms/hall.lua", f"return {{ tiles = [[{tiles}]], {body} }}")
        self.write("rooms/cellar.lua", f"return {{ tiles = [[{FLAT}]] }}")
        self.out = self.game / "found"

    def explore(self, *flags, ticks=6000, status=0, **options):
        self.result = self.corbel(
            "explore",
            self.game,
            "--out",
            self.out,
            "--ticks",
            ticks,
            *flags,
            status=status,
            **options,
        )
        return json.loads((self.out / "report.json").read_text())

    def names(self, entries):
        return {(entry["what"], entry["name"]) for entry in entries}

    def replay(self, entry):
        recording = self.out / entry["recording"]
        played = self.corbel("run", self.game, "--headless", "--input", recording, "--trace", "-")
        return trace_lines(played.stdout)[-1]

    def test_a_gap_needs_the_dash(self):
        self.make(GAP, FAR_SIDE, game="title_screen = true, pause_menu = true,")
        report = self.explore()
        self.assertEqual(self.names(report["missed"]), {("room", "cellar"), ("trigger", "far")})
        self.assertIn("no proof", self.result.stdout)
        report = self.explore("--with", "dash", ticks=15000)
        self.assertEqual(report["missed"], [])
        (way_out,) = [entry for entry in report["reached"] if entry["what"] == "room"]
        self.assertEqual(self.replay(way_out)["room"], "cellar")
        self.assertEqual((self.out / "hall.png").read_bytes()[1:4], b"PNG")

    def test_a_switch_opens_a_door_and_any_number_of_cores_agree(self):
        self.make(
            FLAT,
            """vars = { on = false },
            triggers = { switch = { x = 16, y = 0, w = 6, h = 20, enter = function(self)
              self.vars.on, self:get("gate").open = true, true
            end } },
            enter = function(self)
              self:spawn("door", { name = "gate", x = 128, y = 64, h = 400 })
              self:spawn("pickup", { name = "crown", x = 190, y = 64 })
              self:spawn("checkpoint", { x = 80, y = 64 })
            end""",
        )
        report = self.explore(ticks=10000)
        self.assertEqual(
            self.names(report["reached"]),
            {("trigger", "switch"), ("pickup", "crown"), ("checkpoint", "checkpoint")},
        )
        files = {path.name: path.read_bytes() for path in self.out.iterdir()}
        one_core = {min(os.sched_getaffinity(0))}
        self.explore(ticks=10000, preexec_fn=lambda: os.sched_setaffinity(0, one_core))
        self.assertEqual({path.name: path.read_bytes() for path in self.out.iterdir()}, files)

    def test_a_far_switch_that_only_changes_tiles_is_solved(self):
        self.make(
            CORRIDOR,
            """triggers = { switch = { x = 16, y = 16, w = 16, h = 32, enter = function()
              for row = 1, 2 do corbel.map.set("tiles", 56, row, false) end
            end } },
            enter = function(self)
              for row = 1, 2 do corbel.map.set("tiles", 56, row, "#") end
            """
            + CROWN
            + " end",
        )
        self.assertEqual(self.explore(ticks=15000)["missed"], [])

    def test_a_wall_that_takes_many_blows_is_broken(self):
        wall = "self:spawn('breakable', { x = 896, y = 48, hp = 200 })"
        self.make(CORRIDOR, f"enter = function(self) {wall} {CROWN} end")
        self.assertEqual(self.explore(ticks=10000)["missed"], [])

    def test_a_neighbour_behind_a_wall_is_no_goal_unless_the_wall_is_a_door(self):
        door = "self:spawn('door', { x = 216, y = 64, h = 400 })"
        self.make(
            FLAT.replace(".#", ".."),
            f"position = {{ x = 0, y = 0 }}, enter = function(self) {door} end",
        )
        for name, x in ("west", -224), ("east", 224):
            tiles = FLAT.replace("#.", "..")
            self.write(
                f"rooms/{name}.lua",
                f"return {{ tiles = [[{tiles}]], position = {{ x = {x}, y = 0 }} }}",
            )
        self.assertEqual(self.names(self.explore(ticks=500)["missed"]), {("room", "east")})

    def test_a_pit_is_a_trap_only_with_no_way_out(self):
        self.make(PIT)
        (trap,) = self.explore(ticks=3000, status=1)["faults"]
        self.assertEqual((trap["what"], trap["y"]), ("trap", 176))
        self.assertEqual(self.replay(trap)["player"]["y"], 176)
        self.assertEqual(self.explore("--with", "wall_jump", ticks=3000)["faults"], [])

    def test_an_error_on_a_high_ledge(self):
        self.make(
            FLAT.replace("#............#\n#.P", "#........#####\n#.P"),
            "triggers = { ledge = { x = 190, y = 16, w = 16, h = 8,"
            " enter = function(self) self.missing.field = 1 end } }",
        )
        (fault,) = self.explore(status=1)["faults"]
        self.assertEqual(fault["what"], "error")
        self.assertIn("hall.lua:", fault["message"])
        recording = self.out / fault["recording"]
        played = self.corbel("run", self.game, "--headless", "--input", recording, status=1)
        self.assertIn(fault["message"], played.stderr)

    def test_a_body_in_a_wall_and_a_player_out_of_view(self):
        self.make(
            FLAT,
            "cameras = { fixed = { x = 32, y = 40, when = function() return true end } },"
            " enter = function(self) self:spawn('rock', { name = 'rock', x = 112, y = 80 }) end",
            game="resolution = { 64, 64 },",
        )
        # The engine frees any body for which the room has a place.
        self.write("entities/rock.lua", "return { w = 400, h = 300 }")
        faults = self.explore(status=1)["faults"]
        self.assertEqual({fault["what"] for fault in faults}, {"in_wall", "out_of_view"})

    def test_all_rooms_collects_abilities_on_the_way(self):
        self.make(
            GAP,
            FAR_SIDE + ", enter = function(self)"
            " self:spawn('pickup', { name = 'boots', ability = 'dash', x = 70, y = 64 }) end",
        )
        rooms = self.explore("--all-rooms", ticks=15000)["rooms"]
        self.assertEqual(
            [(room["room"], room["abilities"]) for room in rooms],
            [("hall", []), ("cellar", ["dash"])],
        )

    def test_all_rooms_tries_the_other_choice_when_a_room_stays_shut(self):
        triggers = """triggers = { out = { x = 190, y = 0, w = 16, h = 64, to = "cellar" },
          oath = { x = 16, y = 0, w = 6, h = 64, enter = function(self)
            self.game.saved.sworn = true
          end } }"""
        self.make(FLAT, triggers, game="saved = { sworn = false },")
        cellar = """return { tiles = [[%s]],
          triggers = { out = { x = 190, y = 0, w = 16, h = 64, to = "crypt" } },
          enter = function(self)
            self:spawn("door", { x = 128, y = 64, h = 400, open = not self.game.saved.sworn })
          end }"""
        self.write("rooms/cellar.lua", cellar % FLAT)
        self.write("rooms/crypt.lua", f"return {{ tiles = [[{FLAT}]] }}")
        rooms = self.explore("--all-rooms", ticks=3000)["rooms"]
        self.assertEqual([room["room"] for room in rooms], ["hall", "cellar", "crypt"])

    def test_all_rooms_comes_back_by_another_opening_to_the_same_neighbour(self):
        self.make(
            "\n#......\n#.P....\n#######\n#......\n#......\n#######\n",
            "position = { x = 0, y = 0 },"
            " triggers = { below = { x = 16, y = 48, w = 16, h = 32 } }",
        )
        stairs = "\n...#\n...#\n#..#\n...#\n...#\n####\n"
        self.write(
            "rooms/stairs.lua",
            f"return {{ tiles = [[{stairs}]], position = {{ x = 112, y = 0 }} }}",
        )
        self.assertEqual(self.explore("--all-rooms", ticks=2000)["missed"], [])

    def test_the_demo_is_explored_past_its_title_with_no_fault(self):
        self.game, self.out = DEMO, self.scratch / "found"
        report = self.explore(ticks=8000)
        self.assertEqual([room["room"] for room in report["rooms"]], ["meadow"])
        self.assertIn("pickup", {entry["what"] for entry in report["reached"]})

    def test_unknown_names_get_suggestions(self):
        self.make(FLAT)
        for flag, wrong, right in ("--room", "hal", "hall"), ("--with", "dahs", "dash"):
            refused = self.corbel("explore", self.game, "--out", self.out, flag, wrong, status=1)
            self.assertIn(f"did you mean '{right}'", refused.stderr)

    def test_an_interrupt_writes_what_it_has(self):
        self.make(FLAT)
        command = [CORBEL, "explore", self.game, "--out", self.out, "--ticks", "1000000000"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stderr.read(1)
            process.send_signal(signal.SIGINT)
            self.assertIn(b"Stopped early", process.communicate(timeout=60)[0])
        self.assertGreater(json.loads((self.out / "report.json").read_text())["ticks"], 0)

    def test_reaches_and_cannot_reach(self):
        self.make(GAP, FAR_SIDE)
        self.write(
            "tests/gap.lua",
            """return function(t)
              local x = t.player.x
              t:reaches("cellar", { with = "dash" })
              t:cannot_reach("far", { ticks = 3000 })
              t:fails(function() t:reaches("far", { ticks = 100 }) end, "no way to 'far'")
              t:fails(function() t:cannot_reach("fra") end, "did you mean 'far'")
              t:fails(function()
                t:cannot_reach(function() return t.player.x > x + 20 end)
              end, "can be reached")
              t:wait(5)
              t:equal({ corbel.tick(), t.player.x, t.player:has_ability("dash") }, { 5, x, false })
            end""",
        )
        self.corbel("test", self.game)


class InTheWindow(WindowTest):
    def shows(self, color):
        return bytes.fromhex(color)[::-1] in self.screen_file.read_bytes()

    def test_a_key_searches_again_after_a_save_and_leaves_the_game_alone(self):
        hall = """return { tiles = [[%s]], triggers = { far = { x = 100, y = %d, w = 16, h = 6,
          enter = function() print("entered") end } } }"""
        self.write("rooms/hall.lua", hall % (FLAT, 56))
        game = self.open_window(self.game)
        self.xdotool("key", "F10")
        game.wait(lambda: self.shows(REACHED), "the trigger in green")
        self.save(game, "rooms/hall.lua", hall % (FLAT, 72))  # inside the floor
        game.wait(lambda: self.shows(MISSED) and not self.shows(REACHED), "the trigger in orange")
        game.wait_ticks(3)
        self.assertNotIn("entered", game.printed)
        self.assertEqual(len({line["player"]["x"] for line in game.trace}), 1)
