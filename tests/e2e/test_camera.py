"""The camera through the command line: faults in its data, live edits, and the drawn pixels."""

from harness import GameTest, room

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
    (
        "room.areas = { bow = { points = { {0, 0}, {900, 900}, {900, 0}, {0, 900} } } }",
        ["hall.lua:2", "area 'bow'", "crosses itself"],
    ),
]
GAME_FAULTS = [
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

    def test_in_the_game(self):
        for setting, parts in GAME_FAULTS:
            with self.subTest(setting):
                self.write("game.lua", f"return {{\n start = 'hall',\n {setting},\n}}")
                self.expect(["game.lua:3", *parts])


class LiveEdits(GameTest):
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
          corbel.camera.set("sweep", { x = x, y = y, zoom = %s, zoom_damping = 0, blend = "instant" })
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
        self.assertTrue(self.shows_background(1, 2, tiles=self.ROCK.replace("#" * 45, "#" * 44 + ".")))
