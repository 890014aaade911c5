"""Lights that come from files: maps, their faults, and saving them in play."""

import json

from harness import GameTest, room
from map_files import ldtk, ldtk_entity, ldtk_level, png, tiled_object, tiled_property, tmx

GAME = 'return { corbel = "0.2", start = "hall", background = "#ffffff", hud = false }'
ROWS = ["." * 30] * 16 + ["#" * 30]


class Files(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", GAME)
        self.write("tile.png", png(16, 16, (90, 90, 90, 255)))

    def expect_pixels(self, *points):
        checks = "".join(f't:equal(t:pixel({x}, {y}), "{color}")\n' for x, y, color in points)
        self.write("tests/pixels.lua", f"return function(t)\n{checks}end")
        self.corbel("test", "game")

    def with_layer_property(self, name, value):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx", ambient = "#000000" }')
        properties = f"<properties>{tiled_property(name, value)}</properties>"
        self.write("hall.tmx", tmx(rows=ROWS).replace("<data", properties + "<data"))

    def test_a_tiled_object_whose_properties_are_text(self):
        self.write("rooms/hall.lua", 'return { map = "hall.tmx", ambient = "#101010" }')
        light = tiled_object(1, "Light", 90, 40, 20, 20, Radius="30", color="#800000", note="x")
        self.write("hall.tmx", tmx([light], ROWS))
        self.expect_pixels((100, 49, "#901010"), (130, 49, "#101010"))

    def test_an_ldtk_entity_and_a_levels_ambient_colour(self):
        self.write("rooms/hall.lua", 'return { map = "world.ldtk", level = "Hall" }')
        light = ldtk_entity("Light", "a", 92, 42, color="#008000", radius=None)
        level = ldtk_level("Hall", 0, 0, [light], ROWS)
        ambient = {"__identifier": "Ambient", "__type": "Color", "__value": "#102030"}
        world = json.loads(ldtk([{**level, "fieldInstances": [ambient]}]))
        self.write("world.ldtk", json.dumps(world))
        self.expect_pixels((100, 49, "#10a030"), (164, 50, "#102030"))

    def test_a_layer_glows_or_is_unlit_from_edition_0_2(self):
        for name, value, color in ("glow", "0.5", "#2d2d2d"), ("unlit", True, "#5a5a5a"):
            self.with_layer_property(name, value)
            self.expect_pixels((9, 265, color))
        self.write("game.lua", 'return { start = "hall" }')
        for value in ("0.5", "odd"):
            self.with_layer_property("glow", value)
            self.expect_pixels((9, 265, "#5a5a5a"))

    def expect_fault(self, pattern):
        self.assertRegex(self.corbel("check", "game", status=1).stderr, pattern)
        self.assertRegex(self.corbel("game", "--headless", "--ticks", 1, status=1).stderr, pattern)

    def test_faults_name_the_file_the_line_and_the_value(self):
        self.write("rooms/hall.lua", room('room.ambient = "dusk"'))
        self.expect_fault(r'hall.lua:2: ambient must be .*"dusk"')
        self.write("rooms/hall.lua", room("room.lights = { a = { x = 1, y = 1, radius = -5 } }"))
        self.expect_fault(r"hall.lua:2: radius must be .*-5")
        self.write("rooms/hall.lua", room('function room:enter() self:spawn("lamp") end'))
        lamp = self.write("entities/lamp.lua", 'return {\n  light = { color = "red" },\n}')
        self.expect_fault(r'lamp.lua:2: color must be .*"red"')
        lamp.unlink()
        self.with_layer_property("glow", 7)
        self.expect_fault(r"hall.tmx:3: layer 'ground': glow must be a number from 0 to 1")
        self.write("hall.tmx", tmx([tiled_object(1, "light", 9, 9, radius="wide")]))
        self.expect_fault(r"hall.tmx:4: radius must be")

    def test_a_frame_may_not_draw_lights_without_end(self):
        self.write(
            "rooms/hall.lua",
            room("function room:draw() while true do corbel.draw.light(0, 0) end end"),
        )
        result = self.corbel("game", "--headless", "--ticks", 1, "--screenshot", "a.png", status=1)
        self.assertIn("hall.lua:2: a frame may draw at most 1024 lights", result.stderr)

    def test_saved_lights_show_as_if_the_game_had_started_with_them(self):
        def write(radius, ambient):
            self.write(
                "entities/lamp.lua", f"return {{ gravity = 0, light = {{ radius = {radius} }} }}"
            )
            return room(f"""room.ambient = "{ambient}"
              room.lights = {{ a = {{ x = 300, y = 99, radius = {radius} }} }}
              function room:enter()
                self:spawn("lamp", {{ x = 99, y = 99 }}):set_light {{ bands = 3 }}
              end
              function room:update()
                if "{ambient}" == "#000040" then self.player:remove() corbel.quit() end
              end""")

        self.write("rooms/hall.lua", write(20, "#400000"))
        running = self.watch("--screenshot", "reloaded.png")
        self.write("rooms/hall.lua", write(70, "#000040"))
        self.assertEqual(running.process.wait(timeout=60), 0)
        self.corbel("game", "--headless", "--ticks", 9, "--screenshot", "fresh.png")
        fresh, reloaded = (self.scratch / name for name in ("fresh.png", "reloaded.png"))
        self.assertEqual(fresh.read_bytes(), reloaded.read_bytes())
