"""The console, rewind, the loop and the zone editor, with real keys and a real mouse."""

import json
import re

from desktop import WindowTest
from harness import FLOOR, room

TMX = """\ufeff<?xml version="1.0" encoding="UTF-8"?>\r
<map orientation="orthogonal" width="60" height="17" tilewidth="16" tileheight="16">\r
 <objectgroup id="1" name="solid"><object id="1" x="0" y="256" width="960" height="16"/></objectgroup>\r
 <objectgroup id="2" name="Zonen \u00e4">\r
  <object id="2" name="player" x="40" y="256"><point/></object>\r
  <object id="3" name="west" type="area" x="%s" y="0" width="%s" height="272"/>\r
 </objectgroup>\r
</map>\r
"""


def ldtk(x, w):
    def entity(name, px, size):
        return {"__identifier": name, "iid": name, "__pivot": [0, 0], "px": px, "width": size[0],
                "height": size[1], "fieldInstances": []}

    layer = {"__cWid": 60, "__cHei": 17, "__gridSize": 16, "__opacity": 1}
    walls = {"uid": 1, "identifier": "Collisions", "intGridValues": [{"value": 1, "color": "#808080"}]}
    return json.dumps({
        "jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"layers": [walls], "tilesets": []},
        "levels": [{"identifier": "Hall", "iid": "a", "pxWid": 960, "pxHei": 272, "layerInstances": [
            {**layer, "__identifier": "Things", "__type": "Entities", "entityInstances": [
                entity("Player", [32, 240], (16, 16)), entity("Area", [x, 0], (w, 272))]},
            {**layer, "__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1,
             "intGridCsv": [0] * 960 + [1] * 60},
        ]}],
    }, indent="\t")


def lua(x, w, tiles=FLOOR):
    return room(f"room.areas = {{\n  west = {{ x = {x}, y = 0, w={w}, h = 272 }}, -- x = 16\n}}", tiles)


class LiveTest(WindowTest):
    def key(self, game, *keys):
        for key in keys:
            self.xdotool("key", key)
            game.wait_ticks(3)


class Zones(LiveTest):
    def open_overlay(self):
        game = self.open_window(self.game)
        self.key(game, "F4")
        return game

    def drag(self, game, *places, release=True):
        """Along places in the room, which is 960 x 272 and is shown whole with a margin."""
        geometry = self.xdotool("getwindowgeometry", self.window)
        w, h = map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups())
        for index, (x, y) in enumerate(places):
            self.xdotool("mousemove", "--window", self.window,
                         round(w / 2 + (x - 480) * w / 1056), round(h / 2 + (y - 136) * h / 594))
            game.wait_ticks(6)
            if index == 0 or (release and index == len(places) - 1):
                self.xdotool("mouseup" if index else "mousedown", 1)
                game.wait_ticks(6)

    def check_drag(self, name, text):
        path = self.write(name, text(16, 560))
        game = self.open_overlay()
        self.drag(game, (16, 136), (67, 136))
        self.assertEqual(path.read_bytes(), text(16, 560).encode())
        self.key(game, "ctrl+s")
        game.wait_error(f"reloaded {path}")
        self.assertEqual(path.read_bytes(), text(64, 512).encode())

    def test_a_drag_is_written_to_lua(self):
        self.check_drag("rooms/hall.lua", lua)

    def test_a_drag_is_written_to_tiled(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        self.check_drag("hall.tmx", lambda x, w: TMX % (x, w))

    def test_a_drag_is_written_to_ldtk(self):
        self.write("rooms/hall.lua", 'return { map = "world.ldtk", level = "Hall" }')
        self.check_drag("world.ldtk", ldtk)

    def test_a_drag_applies_at_once_stops_at_the_views_size_and_can_be_undone(self):
        # The player stays inside the area, which the view would otherwise leave to show him.
        tiles = FLOOR.replace("#.P" + "." * 9, "#" + "." * 10 + "P")
        path = self.write("rooms/hall.lua", lua(16, 560, tiles))
        game = self.open_overlay()
        self.drag(game, (16, 136), (400, 136))
        for keys, x in (((), 96), (["ctrl+z"], 16), (["ctrl+y"], 96)):
            self.key(game, *keys)
            game.wait(lambda: game.trace[-1]["camera"]["view"]["x"] == x, f"the view at {x}")
        self.key(game, "ctrl+s")
        game.wait_error("saved west")
        self.assertEqual(path.read_text(), lua(96, 480, tiles))

    def test_a_drag_that_the_console_interrupts_ends_there_and_can_be_undone(self):
        tiles = FLOOR.replace("#.P" + "." * 9, "#" + "." * 10 + "P")
        self.write("rooms/hall.lua", lua(16, 560, tiles))
        game = self.open_overlay()
        self.drag(game, (16, 136), (400, 136), release=False)
        game.wait(lambda: game.trace[-1]["camera"]["view"]["x"] == 96)
        self.key(game, "F2")
        self.xdotool("mouseup", 1)
        game.wait_ticks(6)
        self.key(game, "F2", "ctrl+z")
        game.wait(lambda: game.trace[-1]["camera"]["view"]["x"] == 16, "the drag undone")

    def test_shift_on_a_handle_drags_by_pixels_and_is_not_a_dash(self):
        path = self.write("rooms/hall.lua", lua(16, 560))
        game = self.open_overlay()
        self.drag(game, (16, 136), (16, 136))
        self.xdotool("keydown", "Shift_L")
        self.drag(game, (16, 136), (24, 136))
        self.xdotool("keyup", "Shift_L")
        self.key(game, "ctrl+s")
        game.wait_error("saved west")
        self.assertIn(path.read_text(), [lua(x, 576 - x) for x in range(22, 27)])
        self.assertEqual({line["player"]["x"] for line in game.trace}, {40})

    def check_corner_drag(self, name, text):
        """The corner at (16, 272) goes to (64, 240), and then to where its sides would cross another."""
        path = self.write(name, text(16, 272))
        game = self.open_overlay()
        self.drag(game, (16, 272), (67, 238), (800, 130))
        for keys, x, y in ((), 64, 240), (["ctrl+z"], 16, 272), (["ctrl+y"], 64, 240):
            since = len(game.errors)
            self.key(game, *keys, "ctrl+s")
            game.wait_error(f"reloaded {path}", since)
            self.assertEqual(path.read_bytes(), text(x, y).encode())

    def test_a_corner_is_written_to_lua_though_the_polygon_is_an_upright_box(self):
        area = "room.areas = { west = { points = { {16, 0}, { %d, %d }, {576,272}, { x = 576, y = 0 } } } }"
        self.check_corner_drag("rooms/hall.lua", lambda x, y: room(area % (x, y)))

    def test_a_corner_is_written_to_tiled(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        text = TMX.replace('x="%s" y="0" width="%s" height="272"/>',
                           'x="16" y="0"><polygon points="0,0 560,0 600,272 %d,%d"/></object>')
        self.check_corner_drag("hall.tmx", lambda x, y: text % (x - 16, y))

    def check_light_drags(self, name, before, after):
        """A light goes from (160, 96) to (192, 128), and then its radius from 32 to 64."""
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        path = self.write(name, before)
        game = self.open_overlay()
        self.drag(game, (160, 96), (192, 128))
        self.drag(game, (224, 128), (256, 128))
        self.key(game, "ctrl+s")
        game.wait_error(f"reloaded {path}")
        self.assertEqual(path.read_bytes(), after.encode())

    def test_a_light_is_moved_and_resized_in_lua(self):
        text = room("room.lights = { torch = { x = %d, y = %d, radius = %d } }")
        self.check_light_drags("rooms/hall.lua", text % (160, 96, 32), text % (192, 128, 64))

    def test_a_light_is_moved_and_resized_in_tiled(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        ellipse = '<object id="9" class="light" x="%d" y="%d" width="%d" height="%d"><ellipse/></object>'
        text = (TMX % (0, 576)).replace("<object id=\"3\"", ellipse + "<object id=\"3\"")
        self.check_light_drags("hall.tmx", text % (128, 64, 64, 64), text % (128, 64, 128, 128))

    def test_a_light_that_is_a_point_is_only_moved(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        point = '<object id="9" class="light" x="%d" y="%d"><point/></object>'
        text = (TMX % (0, 576)).replace("<object id=\"3\"", point + "<object id=\"3\"")
        self.check_light_drags("hall.tmx", text % (160, 96), text % (192, 128))

    def test_a_drag_that_is_not_saved_is_printed_at_exit(self):
        self.write("rooms/hall.lua", lua(16, 560))
        game = self.open_overlay()
        self.drag(game, (16, 136), (64, 136))
        game.stop()
        self.assertIn("{ x = 64, y = 0, w = 512, h = 272 }", game.wait_error("not saved"))

    def test_computed_corners_are_printed(self):
        self.write("rooms/hall.lua", room(
            "room.areas = { west = { points = { { 16, 0 }, { 36 * 16, 0 }, { 600, 272 }, { 16, 272 } } } }"))
        game = self.open_overlay()
        self.drag(game, (16, 272), (64, 240))
        self.key(game, "ctrl+s")
        self.assertIn("points = { { 16, 0 }, { 576, 0 }, { 600, 272 }, { 64, 240 } }",
                      game.wait_error("computed"))

    def test_computed_numbers_and_a_changed_file_are_printed_and_not_written(self):
        path = self.write("rooms/hall.lua", lua(16, "35 * 16"))
        game = self.open_overlay()
        self.drag(game, (16, 136), (64, 136))
        self.key(game, "ctrl+s")
        self.assertIn("{ x = 64, y = 0, w = 512, h = 272 }", game.wait_error("computed"))
        self.save(game, "rooms/hall.lua", lua(16, 560))
        self.drag(game, (16, 136), (48, 136))
        self.save(game, "rooms/hall.lua", lua(16, 560) + "-- more\n")
        self.key(game, "ctrl+s")
        self.assertIn("x = 48", game.wait_error("changed since"))
        self.assertEqual(path.read_text(), lua(16, 560) + "-- more\n")


class Console(LiveTest):
    def test_it_evaluates_completes_recalls_and_jumps(self):
        self.write("rooms/cellar.lua", room())
        game = self.open_window(self.game)
        self.key(game, "F2")
        for line in ("player.x = 300; oops()\n", "pla\t:telep\t(player.x + 50, 256)\n"):
            self.xdotool("type", line.replace("\n", "\r"))
        game.wait(lambda: game.trace[-1]["player"]["x"] == 90, "the teleport alone")
        self.key(game, "Up", "Return")
        game.wait(lambda: game.trace[-1]["player"]["x"] == 140, "the line again")
        self.xdotool("type", 'go "cel\t"\r')
        game.wait(lambda: game.trace[-1]["room"] == "cellar")
        self.assertEqual({line["player"]["vx"] for line in game.trace}, {0}, "typing is not play")


class Time(LiveTest):
    def run_right(self, game, x):
        self.xdotool("keydown", "Right")
        game.wait(lambda: game.trace[-1]["player"]["x"] > x)
        self.xdotool("keyup", "Right")
        game.wait_ticks(5)

    def test_rewind_goes_back_and_the_current_code_takes_over(self):
        game = self.open_window(self.game)
        self.run_right(game, 120)
        self.save(game, "rooms/hall.lua", room("function room:update() print(corbel.tick()) end"))
        edited_at = int(game.printed[0])
        self.xdotool("keydown", "BackSpace", "sleep", 1.5, "keyup", "BackSpace")
        game.wait(lambda: min(map(int, game.printed)) < edited_at, "the new code at an earlier tick")

    def test_pause_and_step(self):
        game = self.open_window(self.game)
        self.xdotool("key", "F5", "F12")
        game.wait_error("saved screenshot-1.png")
        self.xdotool("key", "F12")
        game.wait_error("saved screenshot-2.png")
        paused_at = len(game.trace)
        self.xdotool("key", "--delay", 50, "F7", "F7", "F6", "F6", "F6", "F5")
        game.wait_ticks(5)
        ticks = [line["tick"] - paused_at for line in game.trace[paused_at:]]
        self.assertEqual(ticks[:4], [1, 2, 0, 1])

    def test_the_loop_replays_the_same_input_against_each_save(self):
        game = self.open_window(self.game)
        self.run_right(game, 120)
        x = game.trace[-1]["player"]["x"]
        self.key(game, "F9")
        self.save(game, "game.lua", 'return { start = "hall", player = { run_speed = 320 } }')
        since = len(game.trace)
        game.wait(lambda: any(b["tick"] < a["tick"] and a["player"]["x"] > x for a, b in
                              zip(game.trace[since:], game.trace[since + 1:])), "a whole pass")
        farthest = max(line["player"]["x"] for line in game.trace)
        self.assertAlmostEqual(farthest - 40, 2 * (x - 40), delta=2)
