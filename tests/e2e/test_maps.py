"""Maps in a running game: their objects, bare maps, `corbel render` and live edits."""

import json
import resource
import unittest

from harness import SANITIZED, GameTest
from map_files import ROWS, png, png_size, tiled_object, tiled_property, tmx

START = tiled_object(1, "", 40, 256, name="Player")
REPORTER = """
local room = { map = "maps/hall.tmx" }
function room:update()
  local seen = {}
  for _, post in ipairs(self:all("post")) do
    post.born = post.born or corbel.tick()
    seen[#seen + 1] = ("%s@%d:%s:%s"):format(post.name, post.x, post.size, post.born == 1)
  end
  print(table.concat(seen, " "))
end
return room
"""


class MapTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("maps/tile.png", png(64, 64, (10, 200, 30, 255)))
        self.write("entities/post.lua", "return { w = 4, h = 4, gravity = 0, size = 1 }")

    def hall(self, objects, script="", **options):
        self.write("rooms/hall.lua", f'local room = {{ map = "maps/hall.tmx" }}\n{script}\nreturn room')
        return self.write("maps/hall.tmx", tmx([START, *objects], **options))

    def printed(self, ticks=1):
        return self.corbel(self.game, "--headless", "--ticks", ticks).stdout.splitlines()

    def fault(self):
        return self.corbel(self.game, "--headless", "--ticks", 1, status=1).stderr


class SortingLayers(MapTest):
    def covers_entities(self, layer, sorting_layer=None):
        self.write("game.lua", 'return { start = "hall", sorting_layers = { "map", "entities", "grass", "map_front" } }')
        self.write("rooms/hall.lua", """return { map = "maps/hall.tmx", solid = %r, draw = function()
          corbel.draw.layer("entities")
          corbel.draw.rect(0, 0, 480, 272, "#f00")
        end }""" % layer)
        asked = f"<properties>{tiled_property('sorting_layer', sorting_layer)}</properties>" if sorting_layer else ""
        self.write("maps/hall.tmx", tmx([START], layer=layer).replace("<data", asked + "<data"))
        self.write("tests/look.lua", "return function(t) t:wait(1) print(t:pixel(300, 262)) end")
        return "#0ac81e" in self.corbel("test", self.game).stdout

    def test_a_layer_goes_where_its_property_or_its_name_says(self):
        self.assertFalse(self.covers_entities("ground"))
        self.assertTrue(self.covers_entities("ground", "grass"))
        self.assertTrue(self.covers_entities("Grass"))
        self.assertFalse(self.covers_entities("front"))
        self.assertTrue(self.covers_entities("ground", "front"))

    def test_an_unknown_one_is_an_error_in_a_game_but_not_in_a_bare_map(self):
        path = self.hall([])
        path.write_text(path.read_text().replace(
            "<data", f"<properties>{tiled_property('sorting_layer', 'fornt')}</properties><data"))
        self.assertRegex(self.fault(), r"hall\.tmx:3: .*did you mean 'front'")
        self.corbel(path, "--headless", "--ticks", 1)


class Objects(MapTest):
    def test_a_saved_tiled_project_changes_the_defaults_of_a_class(self):
        def project(size):
            members = [{"name": "size", "type": "int", "value": size}]
            return json.dumps({"propertyTypes": [{"type": "class", "name": "post", "members": members}]})

        self.write("game.tiled-project", project(5))
        self.hall([tiled_object(2, "post", 100, 50, name="a")])
        self.write("rooms/hall.lua", REPORTER)
        running = self.watch()
        running.wait_printed("a@100:5:true")
        self.save(running, "game.tiled-project", project(6))
        running.wait_printed("a@100:6:true")
    def test_a_class_that_names_a_kind_spawns_it_with_its_properties(self):
        self.hall(
            [tiled_object(2, "Post", 100, 50, 20, 30, "a", Size="7", note="hi")],
            'function room:enter() local a = self:get("a") print(a.x, a.y, a.w, a.size + 1, a.note) end',
        )
        self.assertEqual(self.printed(), ["110\t80\t4\t8\thi"])

    def test_other_objects_are_data(self):
        self.hall(
            [tiled_object(2, "sign", 1, 2, 3, 4, "North", next=(3,)), tiled_object(3, "Sign", 9, 9)],
            """function room:enter()
              local sign = self:object("north")
              print(#self:objects(), #self:objects("sign"), sign.h, self:object(sign.properties.next).x)
              print(self:tile("ground", 5, 260) ~= nil, self:tile("ground", 5, 5), next(self:properties()))
            end""",
        )
        self.assertEqual(self.printed(), ["3\t2\t4\t9", "true\tnil\tnil"])

    def test_areas_triggers_and_cameras_come_from_the_map(self):
        objects = [
            tiled_object(2, "Area", 0, 0, 480, 272, "West"),
            tiled_object(3, "area", 480, 0, 480, 272, "East"),
            tiled_object(4, "trigger", 490, 0, 16, 272, "Gate", area=(3,)),
            tiled_object(5, "camera", 700, 130, 20, 10, "vista", priority="15"),
        ]
        script = """
          room.triggers = { gate = { enter = function(self) self.passed = true end } }
          room.cameras = { vista = { when = function(self) return self.passed end } }
        """
        self.hall(objects, script, rows=[row * 2 for row in ROWS])
        trace = self.play("200 right\n120\n")
        self.assertEqual((trace[0]["player"]["x"] // 10, trace[0]["camera"]["area"]), (4, "West"))
        self.assertEqual((trace[-1]["camera"]["live"], trace[-1]["camera"]["area"]), ("vista", "East"))

    def test_a_bad_property_is_blamed_on_its_object(self):
        self.hall([tiled_object(2, "post", 9, 9, size="large")])
        self.assertIn("hall.tmx:5: size must be a finite number", self.fault())

    def test_a_fault_in_the_map_has_no_traceback(self):
        self.hall([tiled_object(2, "area", 100, 100)])
        self.assertRegex(self.fault(), r"\A\S*hall\.tmx:5: area .*\n\Z")

    def test_what_the_script_asks_for_is_blamed_on_the_script(self):
        self.hall([], 'room.solid = "grond"')
        self.assertRegex(self.fault(), r"hall\.lua:2: .*did you mean 'ground'")
        self.write("rooms/hall.lua", '\nreturn { map = "maps/gone.tmx" }')
        self.assertRegex(self.fault(), r"hall\.lua:2: .*gone\.tmx: cannot read")
        self.write("rooms/hall.lua", "return {\n  tiles = [[\n ##\n #x\n]] }")
        self.assertIn("hall.lua:4: tiles, row 2, column 2: 'x'", self.fault())


class LiveEdits(MapTest):
    def test_only_the_objects_that_changed_are_touched(self):
        def posts(*specs):
            return [tiled_object(n, "post", x, 9, name=name, size=size) for n, name, x, size in specs]

        self.hall(posts((2, "same", 10, 1), (3, "moved", 20, 1), (4, "gone", 30, 1), (5, "grown", 40, 1)))
        self.write("rooms/hall.lua", REPORTER)
        running = self.watch()
        edited = posts((2, "same", 10, 1), (3, "moved", 25, 1), (5, "grown", 40, 2), (6, "new", 50, 1))
        self.save(running, "maps/hall.tmx", tmx([tiled_object(1, "player", 300, 256), *edited]))
        running.wait_printed("same@10:1:true moved@25:1:true grown@40:2:true new@50:1:false")
        self.assertEqual(running.trace[-1]["player"]["x"], 40)

    def test_a_wall_painted_over_the_player_moves_him_and_a_broken_map_changes_nothing(self):
        self.hall([])
        running = self.watch()
        self.write("maps/hall.tmx", tmx([START])[:200])
        running.wait_error("hall.tmx:3: malformed XML")
        running.wait_ticks(5)
        self.assertEqual(running.trace[-1]["player"]["y"], 256)
        self.save(running, "maps/hall.tmx", tmx([START], ROWS[1:] + ROWS[-1:]))
        running.wait(lambda: running.trace[-1]["player"]["y"] == 240)

    def test_a_broken_map_is_reported_at_each_save_until_it_is_mended(self):
        self.hall([])
        running = self.watch()
        self.write("maps/hall.tmx", tmx([START])[:200])
        running.wait_error("hall.tmx:3: malformed XML")
        since = len(running.errors)
        self.save(running, "game.lua", 'return { title = "one", start = "hall" }')
        running.wait_error("hall.tmx:3: malformed XML", since)
        self.save(running, "maps/hall.tmx", tmx([START]))
        since = len(running.errors)
        self.save(running, "game.lua", 'return { title = "two", start = "hall" }')
        self.assertNotIn("malformed", "".join(running.errors[since:]))


class BareMaps(MapTest):
    def test_solid_names_the_layer_and_without_it_the_layers_are_listed(self):
        path = self.hall([], layer="Rocks")
        self.assertRegex(self.corbel(path, "--headless", "--ticks", 1).stderr, "nothing collides.*'Rocks'")
        self.assertTrue(self.play("30\n", "--solid", "rocks", target=path)[-1]["player"]["grounded"])

    def test_a_usual_name_collides_in_a_bare_map_and_in_edition_0_2_but_not_in_0_1(self):
        path = self.hall([START], layer="Colliders")
        self.assertTrue(self.play("30\n", target=path)[-1]["player"]["grounded"])
        self.write("rooms/hall.lua", 'return { map = "maps/hall.tmx" }')
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.assertTrue(self.play("30\n")[-1]["player"]["grounded"])
        self.write("game.lua", 'return { start = "hall" }')
        self.assertFalse(self.play("5\n")[-1]["player"]["grounded"])
        self.assertIn("try the layer 'Colliders'", self.corbel("check", self.game).stderr)

    def test_objects_that_make_sense_only_in_another_game_are_warnings(self):
        path = self.hall([
            tiled_object(2, "trigger", 60, 224, 16, 32, to="cellar"),
            tiled_object(3, "area", 100, 100),
            tiled_object(4, "lift", 200, 100, 32, 8, speed="fast"),
        ])
        warnings = self.corbel(path, "--headless", "--ticks", 1).stderr
        for line, cause in (5, "unknown room 'cellar'"), (6, "above 0"), (7, "speed must be"):
            self.assertRegex(warnings, rf"hall\.tmx:{line}: warning: .*{cause}")
        self.assertEqual(self.play("60 right\n", target=path)[-1]["player"]["x"], 200)

    def test_large_tiles_get_a_larger_player_and_view(self):
        small = self.play("5\n", target=self.hall([]))[-1]
        large = self.play("5\n", target=self.hall([], tile=32))[-1]
        self.assertEqual(large["player"]["h"], 2 * small["player"]["h"])
        self.assertEqual(large["camera"]["w"], 2 * small["camera"]["w"])

    def test_large_tiles_get_a_camera_that_leads_him_as_far_on_the_screen(self):
        leads = []
        for tile in (16, 32):
            path = self.write("maps/wide.tmx", tmx(rows=["." * 200] * 30 + ["#" * 200] * 20, tile=tile))
            last = self.play("400 right\n", target=path)[-1]
            leads.append([(last["camera"][axis] - last["player"][axis]) / tile for axis in "xy"])
        for small, large in zip(*leads):
            self.assertAlmostEqual(small, large, delta=1 / 16)  # the trace gives his whole pixels

    def test_an_unknown_room_gets_a_suggestion(self):
        result = self.corbel(self.hall([]), "--headless", "--ticks", 1, "--room", "hal", status=1)
        self.assertIn("did you mean 'hall'", result.stderr)


class Render(MapTest):
    def test_the_picture_is_the_size_of_the_map(self):
        path = self.hall([])
        self.corbel("render", path, "all.png")
        self.corbel("render", path, "none.png", "--hide-layer", "ground")
        self.corbel("render", path, "things.png", "--show-layer", "things")
        whole, none, things = (self.scratch / f"{name}.png" for name in ("all", "none", "things"))
        self.assertEqual(png_size(whole), (480, 272))
        self.assertNotEqual(whole.read_bytes(), none.read_bytes())
        self.assertEqual(things.read_bytes(), none.read_bytes())

    def test_a_second_map_is_not_taken_for_the_output(self):
        path = self.hall([])
        other = self.write("other.tmx", path.read_bytes())
        self.assertIn("is not a PNG", self.corbel("render", path, other, status=1).stderr)
        self.assertEqual(other.read_bytes(), path.read_bytes())
        for _ in range(2):
            self.corbel("render", path, "picture")

    def test_faults_and_wrong_command_lines_have_their_statuses(self):
        self.corbel("render", self.hall([]), status=2)
        self.assertIn("gone.tmx: cannot read", self.corbel("render", "gone.tmx", "o.png", status=1).stderr)
        self.assertFalse((self.scratch / "o.png").exists())

    @unittest.skipIf(SANITIZED, "AddressSanitizer needs more address space than the cap")
    def test_limits_refuse_before_the_memory_is_taken(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (128 << 20, 128 << 20))

        huge = self.write("maps/huge.tmx", "<map")
        with huge.open("r+b") as file:
            file.truncate(257 << 20)
        wide = self.write("maps/wide.tmx", tmx().replace('width="30" height="17"', 'width="60000" height="60000"'))
        tall = self.write("maps/tall.tmx", tmx(rows=["#"] * 1025))
        for path, limit in (huge, "256 MiB"), (wide, "4096 x 4096"), (tall, "16384"):
            self.assertIn(limit, self.corbel("render", path, "o.png", status=1, preexec_fn=cap).stderr)
