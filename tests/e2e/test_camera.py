"""The camera through the command line: faults in its data, live edits, and the drawn pixels."""

import json
import shutil

from harness import ROOT, GameTest, room
from map_files import tiled_object

WEST = "west = { x = 0, y = 0, w = 960, h = 272 }"
ROOM_FAULTS = [
    (
        f"room.areas = {{ {WEST} }}\n"
        "room.triggers = { gate = { x = 0, y = 0, w = 9, h = 9, area = 'wset' } }",
        ["hall.lua:3", "trigger 'gate'", "did you mean 'west'"],
    ),
    ("room.cameras = { vista = { blend = 'slwo' } }", ["camera 'vista'", "did you mean 'slow'"]),
    ("room.cameras = { vista = { zoom = 0 } }", ["hall.lua:2", "camera 'vista'", "zoom must be"]),
    ("room.cameras = { vista = { zom = 2 } }", ["did you mean 'zoom'"]),
    ("room.areas = { pit = { x = 0/0, y = 0, w = 9, h = 9 } }", ["area 'pit'", "NaN"]),
    ("room.areas = { pit = { x = 0, y = 0, w = -9, h = 9 } }", ["area 'pit'", "w must be"]),
    ("room.areas = { pit = { x = 0, y = 0, w = 1e300, h = 9 } }", ["area 'pit'", "w must be"]),
    ("room.areas = { pit = { x = 0 } }", ["area 'pit'", "needs x, y, w and h"]),
    ("room.areas = { { x = 0, y = 0, w = 9, h = 9 } }", ["hall.lua:2", "needs a name"]),
    ("room.areas = { pit = { points = { {0, 0}, {9}, {0, 9} } } }", ["area 'pit'", "corner 2"]),
    ("room.areas = { pit = { points = { 0, 0, 9, 0, 0, 9 } } }", ["area 'pit'", "corner 1"]),
    (
        "room.areas = { bow = { points = { {0, 0}, {900, 900}, {900, 0}, {0, 900} } } }",
        ["hall.lua:2", "area 'bow'", "crosses itself"],
    ),
]
GAME_FAULTS = [
    ("blends = { lazy = 'linear' }", ["blend 'lazy'", "must be a table, as in"]),
    ("blends = { lazy = { style = 'liner' } }", ["blend 'lazy'", "did you mean 'linear'"]),
    ("blends = { lazy = { duration = -1 } }", ["blend 'lazy'", "duration must be"]),
    ("blends = { lazy = { style = function() return 0/0 end } }", ["blend 'lazy'", "NaN"]),
    ("blends = { lazy = { style = function(t) return t / 2 end } }", ["from 0 to 1"]),
    ("blend_pairs = { { to = 'boss', blend = 'slwo' } }", ["did you mean 'slow'"]),
    ("camera = { dampng_x = 1 }", ["did you mean 'damping_x'"]),
    ("camera = { damping_x = 0/0 }", ["damping_x", "NaN"]),
    ("camera = { dead_zone = { x = 2 } }", ["dead_zone must be from 0 to 1"]),
    ("camera = { pixel_grid = 'scren' }", ["did you mean 'screen'"]),
    ("shakes = { quake = { shape = 'nosie' } }", ["shake 'quake'", "did you mean 'noise'"]),
]


class Faults(GameTest):
    def expect(self, parts):
        errors = self.corbel(self.game, "--headless", "--ticks", 1, status=1).stderr
        for part in parts:
            self.assertIn(part, errors)

    def test_in_a_room(self):
        for body, parts in ROOM_FAULTS:
            with self.subTest(body):
                self.write("rooms/hall.lua", room(body))
                self.expect(parts)

    def test_a_misspelt_function_gets_the_nearest_name(self):
        for call, meant in (
            ("require('kit.director').swich('west')", "switch"),
            ("corbel.camera.veiw()", "view"),
            ("self.player:telport(1, 1)", "teleport"),
            ("self:spwan('dummy')", "spawn"),
            ("self:open_gaet()", "open_gate"),
        ):
            with self.subTest(call):
                body = f"function room:open_gate() end function room:update() {call} end"
                self.write("rooms/hall.lua", room(body))
                self.expect(["hall.lua:2: attempt to call", f"; did you mean '{meant}'?\n"])

    def test_in_the_game(self):
        for setting, parts in GAME_FAULTS:
            with self.subTest(setting):
                self.write("game.lua", f"return {{\n start = 'hall',\n {setting},\n}}")
                self.expect(["game.lua:3", *parts])


class MapObjects(GameTest):
    def test_areas_triggers_and_cameras_drawn_in_tiled(self):
        def thing(kind, name, x, y, w=0, h=0, shape=None, **properties):
            listed = [{"name": key, "value": value} for key, value in properties.items()]
            box = {"x": x, "y": y, "width": w, "height": h}
            return {"type": kind, "name": name, "properties": listed, **box, **(shape or {})}

        corners = [(0, 0), (500, 0), (500, -300), (1000, -300), (1000, 272), (0, 272)]
        bend = {"polygon": [{"x": x, "y": y} for x, y in corners]}
        objects = [
            thing("", "floor", 0, 256, 1600, 16),
            thing("player", "", 40, 256),
            thing("area", "west", 0, 0, 480, 272),
            thing("area", "bend", 480, 0, shape=bend),
            thing("trigger", "gate", 484, 160, 16, 96, area="bend", blend="instant", offset_x="20"),
            thing("camera", "vista", 800, 100, 100, 70, zoom="2", blend="instant"),
        ]
        objects = [dict(each, id=index + 1) for index, each in enumerate(objects)]
        layers = [
            {"type": "objectgroup", "name": "solid", "objects": objects[:1]},
            {"type": "objectgroup", "name": "zones", "objects": objects[1:]},
        ]
        size = {"width": 100, "height": 17, "tilewidth": 16, "tileheight": 16}
        level = {"type": "map", "orientation": "orthogonal", "tilesets": [], "layers": layers}
        self.write("hall.tmj", json.dumps({**level, **size}))
        vista = "vista = { when = function() return corbel.tick() > 400 end }"
        self.write("rooms/hall.lua", f"return {{ map = 'hall.tmj', cameras = {{ {vista} }} }}")
        trace = self.play("280 right\n121\n")
        first, settled, last = (trace[index]["camera"] for index in (0, 399, 400))
        self.assertEqual((first["area"], settled["area"]), ("west", "bend"))
        self.assertAlmostEqual(settled["x"], trace[399]["player"]["x"] + 20, delta=0.6)
        self.assertEqual((last["live"], last["x"], last["y"], last["w"]), ("vista", 850, 135, 240))

    def test_an_entry_with_no_rectangle_takes_that_of_an_object_of_any_class(self):
        objects = (
            tiled_object(2, "player", 40, 256)
            + tiled_object(3, "", 100, 160, 16, 96, "altar", blend="instant")
            + tiled_object(4, "scenery", 60, 0, 480, 270, "nave")
        )
        self.write(
            "hall.tmx",
            '<map orientation="orthogonal" width="60" height="17" tilewidth="16" tileheight="16">'
            f'<objectgroup name="solid">{tiled_object(1, "", 0, 256, 960, 16)}</objectgroup>'
            f'<objectgroup name="things">{objects}</objectgroup></map>',
        )
        zones = "areas = { nave = {} }, triggers = { altar = { area = 'nave' } }"
        self.write("rooms/hall.lua", f"return {{ map = 'hall.tmx', {zones} }}")
        line = next(line for line in self.play("40 right") if line["camera"]["area"] == "nave")
        self.assertIn(line["player"]["x"], range(96, 99))
        self.assertEqual((line["camera"]["x"], line["camera"]["blend"]), (300, None))


class LiveEdits(GameTest):
    def test_a_switch_on_the_first_tick_after_a_save_takes_the_default_blend(self):
        blends = "blends = { default = { style = 'linear', duration = 1 } }"
        self.write("game.lua", f"return {{ start = 'hall', {blends} }}")
        areas = f"room.areas = {{ {WEST}, east = {{ x = 480, y = 0, w = 480, h = 272 }} }}\n"
        self.write("rooms/hall.lua", room(areas))
        running = self.watch()
        switch = "function room:update() require('kit.director').switch('east') end"
        self.save(running, "rooms/hall.lua", room(areas + switch))
        first = next(line["camera"] for line in running.trace if line["camera"]["area"] == "east")
        self.assertAlmostEqual(first["blend"], 1 / 60)

    def test_the_offset_of_the_trigger_that_framed_the_view_is_tuned_live(self):
        mat = "room.triggers = { mat = { x = 0, y = 200, w = 99, h = 56, offset = { x = %d } } }"
        self.write("rooms/hall.lua", room(mat % 210))
        running = self.watch()
        for body, centre in ((mat % 230, 270), ("", 240)):
            self.save(running, "rooms/hall.lua", room(body))
            running.wait(lambda: running.trace[-1]["camera"]["x"] == centre, f"x = {centre}")

    def test_a_save_does_not_change_who_wins_a_tie(self):
        late = "{ when = function() return corbel.tick() > 0 end }"
        self.write("rooms/hall.lua", room(f"room.cameras = {{ a = {late}, b = {{}} }}"))
        running = self.watch()
        self.save(running, "game.lua", "return { start = 'hall', camera = { damping_x = 1 } }")
        self.assertEqual({line["camera"]["live"] for line in running.trace}, {"a"})

    def test_the_view_glides_to_whatever_is_saved(self):
        game = "return { start = 'hall', blends = { default = { style = 'cut' } }, camera = %s }"
        area = "room.areas = { west = { x = %d, y = 0, w = 960, h = 272 } }"
        self.write("game.lua", game % "{}")
        self.write("rooms/hall.lua", room(area % 0))
        running = self.watch()
        edits = [
            ("rooms/hall.lua", room(area % -100), 140),
            ("game.lua", game % "{ offset = { x = 150, y = 0 }, damping_x = 0 }", 190),
            ("rooms/hall.lua", room(), 240),
        ]
        for name, text, centre in edits:
            self.save(running, name, text)
            running.wait(lambda: running.trace[-1]["camera"]["x"] == centre, f"x = {centre}")
        places = [line["camera"]["view"]["x"] for line in running.trace]
        self.assertLessEqual(max(abs(a - b) for a, b in zip(places, places[1:])), 6)

    def test_an_edit_to_something_else_leaves_the_camera_alone(self):
        running = self.watch()
        self.save(running, "rooms/hall.lua", room("room.vars = { edited = true }"))
        self.assertTrue(all(line["camera"] == running.trace[0]["camera"] for line in running.trace))


class Seams(GameTest):
    """A picture that is the same over magenta and over green shows none of either."""

    SWEEP = """
        function room:update()
          local tick = corbel.tick()
          local x, y = %s + tick * 3.37, 400 + tick * 1.71
          local shot = { x = x, y = y, zoom = %s, zoom_damping = 0, blend = "instant" }
          corbel.camera.set("sweep", shot)
        end
    """
    # The player stands in a corner, far from the sweep.
    ROCK = "\n".join(["......"] * 3 + ["P"] + ["#" * 100] * 50)

    def shows_background(self, zoom, ticks, x=700, tiles=ROCK):
        self.write("rooms/hall.lua", room(self.SWEEP % (x, zoom), tiles))
        pictures = []
        for color in ("#ff00ff", "#00ff00"):
            self.write("game.lua", f"return {{ start = 'hall', background = '{color}' }}")
            self.corbel(self.game, "--headless", "--ticks", ticks, "--screenshot", "shot.png")
            pictures.append((self.scratch / "shot.png").read_bytes())
        return pictures[0] != pictures[1]

    def test_solid_tiles_never_show_the_background(self):
        for zoom in (0.7, 1, 1.2, 4, "0.7 + tick * 0.093"):
            for ticks, x in ((2, 700), (5, 700), (11, 700), (23, 700), (7, 5000)):
                with self.subTest(zoom=zoom, ticks=ticks):
                    self.assertFalse(self.shows_background(zoom, ticks, x))

    def test_a_gap_would_be_noticed(self):
        cracked = self.ROCK.replace("#" * 45, "#" * 44 + ".")
        self.assertTrue(self.shows_background(1, 2, tiles=cracked))


def overlap(a, b):
    """The area that two (x, y, w, h) share."""
    w, h = (min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) for i in (0, 1))
    return max(w, 0) * max(h, 0)


class Demo(GameTest):
    WATCH = """
        local Pilot = require "tests.support.pilot"
        return { watch = function(t)
          local hold = t.hold
          function t:hold(actions, ticks)
            for _ = 1, ticks or 1 do
              hold(self, actions)
              if t.room.id ~= "title" then
                local view, box = corbel.camera.view(), t.player:box()
                print("seen", t.room.id, (corbel.camera.live()), view.x, view.y, view.w, view.h,
                  box.x, box.y, box.w, box.h)
              end
            end
          end
          for _, leg in ipairs(require "tests.support.route") do
            leg.play(Pilot.new(t))
          end
        end }
    """

    def test_the_playthrough_shows_the_player_and_nothing_outside_the_rooms(self):
        demo = shutil.copytree(ROOT / "content/demo", self.scratch / "demo")
        (demo / "tests/watch.lua").write_text(self.WATCH)
        maps = json.loads((demo / "maps/vesper.world").read_text())["maps"]
        rooms = {m["fileName"][:-4]: (m["x"], m["y"], m["width"], m["height"]) for m in maps}
        output = self.corbel("test", demo, "--only", "tests/watch.lua").stdout
        lines = [line.split()[1:] for line in output.splitlines() if line.startswith("seen")]
        self.assertLessEqual(set(rooms), {line[0] for line in lines})
        for tick, (name, live, *numbers) in enumerate(lines, 1):
            if name in rooms:
                x, y, w, h, *player = map(float, numbers)
                view = (x + rooms[name][0], y + rooms[name][1], w, h)
                covered = sum(overlap(view, box) for box in rooms.values())
                self.assertLess(w * h - covered, 0.5, f"void in {name} at tick {tick}")
                shown = live == "cutscene" or overlap((x, y, w, h), player) > 0
                self.assertTrue(shown, f"he is out of view in {name} at tick {tick}")
