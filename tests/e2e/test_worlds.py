"""Rooms joined edge to edge and by doors."""

import json
import unittest
from itertools import groupby

from harness import SANITIZED, GameTest, room
from map_files import ROWS, ldtk, ldtk_entity, ldtk_level, png, tiled_object, tmx

OPEN = "\n".join(ROWS[:15] + [".P" + "." * 28] + ROWS[16:])
PLAYER = ldtk_entity("Player", "p", 32, 240)


def rooms_visited(trace):
    return [name for name, _ in groupby(line["room"] for line in trace)]


class Edges(GameTest):
    def assert_seamless(self, trace, lefts):
        """`lefts` gives where each room lies. He runs at one speed, and the view never jumps."""
        self.assertEqual(rooms_visited(trace), list(lefts))
        running = trace[5:]
        self.assertEqual({(line["player"]["vx"], line["player"]["grounded"]) for line in running}, {(160, True)})
        for before, after in zip(running, running[1:]):
            shift = lefts[after["room"]] - lefts[before["room"]]
            self.assertIn(after["player"]["x"] + shift - before["player"]["x"], (2, 3))
            self.assertLess(abs(after["camera"]["x"] + shift - before["camera"]["x"]), 40)

    def test_rooms_place_themselves(self):
        self.write("rooms/hall.lua", room("room.position = { x = -480, y = 0 }", OPEN))
        self.write("rooms/east.lua", room("room.position = { x = 0, y = 0 }", OPEN))
        self.assert_seamless(self.play("300 right\n"), {"hall": -480, "east": 0})

    def test_a_tiled_world_needs_no_scripts_and_may_have_stale_sizes(self):
        self.write("game.lua", 'return { start = "a", world = "maps/all.world" }')
        self.write("maps/tile.png", png(16, 16, (9, 9, 9, 255)))
        self.write("maps/a.tmx", tmx([tiled_object(1, "player", 40, 256)]))
        self.write("maps/b.tmx", tmx(rows=ROWS[:2] + ROWS))
        maps = [{"fileName": "a.tmx", "x": 0, "y": 0, "width": 64, "height": 64},
                {"fileName": "b.tmx", "x": 480, "y": -32, "width": 64, "height": 64}]
        self.write("maps/all.world", json.dumps({"maps": maps}))
        trace = self.play("300 right\n")
        self.assert_seamless(trace, {"a": 0, "b": 480})
        self.assertEqual(trace[-1]["player"]["y"], 288)

    def test_a_script_that_names_one_level_of_a_project_joins_the_rest(self):
        levels = [ldtk_level("One", 0, 0, [PLAYER]), ldtk_level("Two", 480, 0), ldtk_level("Three", 960, 0)]
        self.write("world.ldtk", ldtk(levels))
        self.write("rooms/hall.lua", 'return { map = "world.ldtk", level = "One" }')
        self.write("rooms/three.lua", "return {}")
        self.assert_seamless(self.play("450 right\n"), {"hall": 0, "Two": 480, "three": 960})

    def test_he_falls_into_the_room_below_and_a_side_with_no_room_stops_him(self):
        levels = [ldtk_level("Sky", 0, 0, [PLAYER], ["." * 29 + "#"] * 17), ldtk_level("Land", 0, 272)]
        trace = self.play("120 left\n", target=self.write("world.ldtk", ldtk(levels)))
        self.assertEqual(rooms_visited(trace), ["Sky", "Land"])
        self.assertEqual((trace[-1]["player"]["x"], trace[-1]["player"]["y"]), (5, 256))

    def test_a_top_down_player_crosses_each_edge_that_has_a_room_beyond_it(self):
        field = "\n".join(["." * 8] * 3 + ["...P...."] + ["." * 8] * 4)
        self.write("entities/player.lua", 'return { extends = "topdown" }')
        for name, x, y in ("hall", 0, 0), ("east", 128, 0), ("north", 128, -128):
            self.write(f"rooms/{name}.lua", room(f"room.position = {{ x = {x}, y = {y} }}", field))
        trace = self.play("200 right\n200 up\n200 left\n300 down\n")
        self.assertEqual(rooms_visited(trace), ["hall", "east", "north", "east"])
        stops = [(trace[tick]["player"]["x"], trace[tick]["player"]["y"]) for tick in (399, 599, 899)]
        self.assertEqual([stops[0], stops[1], stops[2][1]], [(122, 12), (6, 12), 128])

    def test_falling_out_of_the_world_is_fatal(self):
        self.write("rooms/hall.lua", room(tiles="P..\n..#"))
        self.assertIn("dead", {line["player"]["state"] for line in self.play("60\n")})

    def test_a_neighbour_collides_before_he_is_in_it(self):
        self.write("rooms/hall.lua", room("room.position = { x = 0, y = 0 }", OPEN))
        self.write("rooms/east.lua", room("room.position = { x = 480, y = 0 }", "#\n" * 17))
        last = self.play("240 right\n")[-1]
        self.assertEqual((last["room"], last["player"]["x"]), ("hall", 475))

    def test_a_broken_neighbour_warns_until_he_enters_it(self):
        broken = ldtk_level("Two", 480, 0)
        broken["layerInstances"][1]["intGridCsv"].pop()
        path = self.write("world.ldtk", ldtk([ldtk_level("One", 0, 0, [PLAYER]), broken]))
        self.assertIn("'Two' is missing beside 'One'", self.corbel(path, "--headless", "--ticks", 9).stderr)
        keys = self.write("keys.txt", "300 right\n")
        self.assertIn("holds 509 tiles", self.corbel(path, "--headless", "--input", keys, status=1).stderr)

    def test_a_project_goes_on_reloading_once_a_level_has_been_renamed(self):
        def project(neighbour, rows=ROWS):
            return ldtk([ldtk_level("One", 0, 0, [PLAYER], rows), ldtk_level(neighbour, 480, 0)])

        self.write("game.lua", 'return { start = "One", world = "w.ldtk" }')
        self.write("w.ldtk", project("Two"))
        running = self.watch()
        self.save(running, "w.ldtk", project("Cave"))
        self.save(running, "w.ldtk", project("Cave", ROWS[1:] + ROWS[16:]))
        self.assertEqual(running.trace[-1]["player"]["y"], 240)
        self.assertEqual([line for line in running.errors if not line.startswith("reloaded")], [])
        self.write("w.ldtk", project("Cave").replace("[0, 0, 0,", "[0, -7, 0,", 1))
        running.wait_error("item 2 of its data is not a tile id")
        self.write("w.ldtk", ldtk([ldtk_level("Cave", 480, 0)]))
        running.wait_error("game.lua:1: the room that is being played is gone")
        running.wait_ticks(10)
        self.assertEqual(running.trace[-1]["player"]["y"], 240)

    def test_moving_a_level_in_the_editor_rejoins_the_world(self):
        def project(x):
            return ldtk([ldtk_level("One", 0, 0, [PLAYER]), ldtk_level("Two", x, 0)])

        self.write("game.lua", 'return { start = "One", world = "w.ldtk" }')
        self.write("w.ldtk", project(999))
        self.write("rooms/One.lua", "return { update = function(self) self.player.x = 482 end }")
        running = self.watch()
        running.wait_ticks(3)
        self.assertEqual(running.trace[-1]["room"], "One")
        self.save(running, "w.ldtk", project(480))
        running.wait(lambda: running.trace[-1]["room"] == "Two")

    @unittest.skipIf(SANITIZED, "AddressSanitizer holds on to freed memory")
    def test_memory_follows_the_rooms_nearby(self):
        def resident_kib(count):
            rows = ["." * 64] * 16 + ["#" * 64] * 48
            levels = [ldtk_level(f"L{i}", i * 1024, 0, [PLAYER], rows) for i in range(count)]
            running = self.launch(self.write("w.ldtk", ldtk(levels)), "--headless", "--watch", "--trace", "-")
            running.wait_ticks(20)
            with open(f"/proc/{running.process.pid}/status") as status:
                return next(int(line.split()[1]) for line in status if line.startswith("VmRSS"))

        # The tiles of 1,000 such levels are 16 MiB, and their text is 12 MiB.
        self.assertLess(resident_kib(1000) - resident_kib(3), 8 << 10)


class Doors(GameTest):
    def setUp(self):
        super().setUp()
        self.write("rooms/vault.lua", room('room.triggers = { back = { x = 300, y = 224, w = 20, h = 32, to = "hall" } }'))

    def door(self, fields):
        self.write("rooms/hall.lua", room(f"room.triggers = {{ out = {{ x = 30, y = 224, w = 30, h = 32, {fields} }} }}"))

    def test_a_door_takes_him_to_another_and_that_one_waits_for_him_to_step_out(self):
        self.door('to = "vault", at = "back", press = "up"')
        trace = self.play("10\n1 up\n90\n")
        self.assertEqual(rooms_visited(trace), ["hall", "vault"])
        self.assertEqual((trace[-1]["player"]["x"], trace[-1]["player"]["y"]), (310, 256))
        trace = self.play("10\n1 up\n40\n20 right\n20 left\n40\n")
        self.assertEqual(rooms_visited(trace), ["hall", "vault", "hall"])

    def test_the_room_behind_a_door_and_its_neighbours_load_ahead(self):
        self.door('to = "vault", press = "up"')
        self.write("tile.png", png(16, 16, (9, 9, 9, 255)))
        for index, name in enumerate(("vault", "cellar")):
            self.write(f"{name}.tmx", tmx(layer="art"))  # it warns as it loads
            self.write(f"rooms/{name}.lua", f'return {{ map = "{name}.tmx", position = {{ x = {480 * index}, y = 0 }} }}')
        warnings = self.corbel(self.game, "--headless", "--ticks", 10).stderr
        self.assertIn("nothing collides in 'vault'", warnings)
        self.assertIn("nothing collides in 'cellar'", warnings)

    def test_the_screen_is_black_when_the_room_changes(self):
        self.write("tests/fade.lua", """return function(t)
          t:wait(1)
          local lit = t:pixel(100, 265)
          t.room:go("vault", { x = 100, y = 256 })
          t:equal(t:wait_until(function() return t.room.id == "vault" end), 15)
          t:equal(t:pixel(100, 265):sub(1, 7), "#000000")
          t:wait(15)
          t:equal(t:pixel(100, 265), lit)
          t:equal(t.player.x, 100)
        end""")
        self.corbel("test", self.game)

    def test_an_ldtk_reference_is_a_door_to_that_entity(self):
        door = ldtk_entity("Trigger", "d", 100, 224, 16, 32, to={"entityIid": "pad", "levelIid": "Far"})
        levels = [ldtk_level("Near", 0, 0, [PLAYER, door]),
                  ldtk_level("Far", 5000, 0, [ldtk_entity("Pad", "pad", 200, 240)])]
        last = self.play("25 right\n60\n", target=self.write("w.ldtk", ldtk(levels)))[-1]
        self.assertEqual((last["room"], last["player"]["x"]), ("Far", 208))

    def test_a_misspelt_room_is_named_with_its_line(self):
        self.door('to = "valt"')
        result = self.corbel(self.game, "--headless", "--ticks", 1, status=1)
        self.assertRegex(result.stderr, r"hall\.lua:2: .*did you mean 'vault'")

    def test_check_finds_a_door_to_nowhere_beside_a_broken_script(self):
        self.door('to = "vault", at = "bak"')
        self.write("rooms/attic.lua", "return {{")
        report = self.corbel("check", self.game, status=1).stderr
        self.assertRegex(report, r"hall\.lua:2: .*did you mean 'back'")
        self.assertEqual(report.count("attic.lua:1:"), 1)
