"""Effects, palettes, canvases and transitions, as a game's scripts use them."""

from harness import GameTest, room
from map_files import png, tiled_property, tmx

GREY = 'corbel.draw.rect(0, 0, 2000, 200, "#404040")'


class Effects(GameTest):
    def setUp(self):
        super().setUp()
        self.settings("")

    def settings(self, keys):
        self.write("game.lua", f'return {{ corbel = "0.2", start = "hall",\n{keys} }}')

    def drawing(self, lua, more=""):
        body = f"local draw = corbel.draw\nfunction room:draw() {GREY} {lua} end\n{more}"
        self.write("rooms/hall.lua", room(body))

    def printed(self, lua):
        self.write("tests/a.lua", f"return function(t) t:wait(1) {lua} end")
        lines = self.corbel("test", "game").stdout.split()
        return [word for word in lines if word.startswith("#")]

    def pixels(self, *places):
        return self.printed(" ".join(f"print(t:pixel({x}, {y}))" for x, y in places))

    def test_a_room_replaces_the_games_effects_and_the_hud_escapes(self):
        self.settings("effects = { grade = { brightness = 2 }, vignette = 1 }")
        hud = 'draw.layer("hud") draw.rect(9, 9, 1, 1, "#404040")'
        self.drawing(hud)
        self.assertEqual(self.pixels((240, 135), (0, 0), (9, 9)), ["#808080", "#000000", "#404040"])
        self.drawing(hud, "room.effects = { vignette = false }")
        self.assertEqual(self.pixels((0, 0)), ["#808080"])
        self.drawing(hud, "room.effects = false")
        self.assertEqual(self.pixels((0, 0)), ["#404040"])

    def test_effects_ease_across_an_edge(self):
        self.write("rooms/hall.lua", room("room.position = { x = 0, y = 0 }", "..P.\n####"))
        far = "room.position = { x = 64, y = 0 } room.effects = { grade = { brightness = 0 } }"
        self.write("rooms/far.lua", room(far, "." * 30 + "\n" + "#" * 30))
        self.settings('draw = function() corbel.draw.rect(corbel.draw.view(), "#808080") end')
        shown = self.printed(
            """t:hold_until("right", function() return t.room.id == "far" end)
            for _ = 1, 3 do print(t:pixel(240, 135)) t:wait(16) end"""
        )
        self.assertEqual((shown[0], shown[2]), ("#808080", "#000000"))
        self.assertTrue("#202020" < shown[1] < "#606060", shown)

    def test_a_blend_ends_with_its_draw_and_a_failed_canvas_is_left(self):
        self.settings('draw = function() corbel.draw.rect(2, 0, 1, 9, "#100000") end')
        self.drawing(
            """draw.blend("add") pcall(draw.canvas, 4, 4, error) draw.layer("hud")
            draw.rect(0, 0, 1, 1, "#100000")"""
        )
        self.assertEqual(self.pixels((0, 0), (2, 0)), ["#504040", "#100000"])

    def test_a_tiled_layer_blends_only_in_edition_0_2(self):
        self.write("tile.png", png(16, 16, (16, 0, 0, 255)))
        self.write("hall.tmx", tmx().replace("<layer ", '<layer mode="add" '))
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        self.settings('background = "#404040"')
        self.assertEqual(self.pixels((240, 268)), ["#504040"])
        self.write("game.lua", 'return { start = "hall", background = "#404040" }')
        self.assertEqual(self.pixels((240, 268)), ["#100000"])
        self.assertIn("is drawn normally", self.corbel("check", "game").stderr)

    def test_a_lut_grades_and_reloads(self):
        self.write("lut.png", png(4, 2, (0, 255, 0, 255)))
        self.settings('effects = { grade = "lut.png" }')
        self.assertEqual(self.pixels((0, 0)), ["#00ff00"])
        running = self.watch()
        self.save(running, "lut.png", png(4, 2, (0, 0, 255, 255)))
        self.write("lut.png", png(5, 2, (0, 0, 255, 255)))
        running.wait_error("this image is 5x2 px")

    def test_a_look_takes_a_palette_of_either_form_and_the_files_are_packed(self):
        self.write("red.png", png(4, 4, (255, 0, 0, 255)))
        self.write("blue.png", png(4, 4, (0, 0, 255, 255)))
        self.write("lut.png", png(4, 2, (0, 0, 0, 255)))
        self.settings('effects = { grade = { lut = "lut.png", amount = 0.5 } }')
        for name, palette in (
            ("pictured", 'from = "red.png", to = "blue.png"'),
            ("listed", '["#f00"] = "#00ff00"'),
        ):
            look = f"look = {{ palette = {{ {palette} }} }}"
            kind = f'return {{ gravity = 0, sprite = "red.png", {look} }}'
            self.write(f"entities/{name}.lua", kind)
        spawns = (
            'self:spawn("pictured", { x = 50, y = 53 }) self:spawn("listed", { x = 90, y = 53 })'
        )
        self.write("rooms/hall.lua", room(f"function room:enter() {spawns} end"))
        self.assertEqual(self.pixels((50, 50), (90, 50)), ["#00007f", "#007f00"])
        self.corbel("pack", "game", "out")
        packed = {path.name for path in (self.scratch / "out").rglob("*.png")}
        self.assertLessEqual({"red.png", "blue.png", "lut.png"}, packed)

    def test_a_map_may_ask_for_a_vignette(self):
        self.write("tile.png", png(16, 16, (16, 0, 0, 255)))
        self.write("rooms/hall.lua", 'return { map = "hall.tmx" }')
        self.settings('background = "#404040"')
        for strength in (1, 7):
            properties = f"<properties>{tiled_property('vignette', strength)}</properties>"
            self.write("hall.tmx", tmx().replace("<tileset ", properties + "<tileset "))
            if strength == 1:
                self.assertEqual(self.pixels((240, 135), (0, 0)), ["#404040", "#000000"])
        self.assertIn("vignette must be", self.corbel("check", "game", status=1).stderr)

    def test_check_names_each_fault_and_its_line(self):
        self.write("square.png", png(8, 8, (0, 0, 0, 255)))
        for keys, words in (
            ('effects = { grade = "square.png" }', "square.png: a LUT is a row of N squares"),
            ('effects = { grade = { tint = "pink" } }', 'not "pink"'),
            ("effects = { bloom = { radius = 0/0 } }", "radius"),
            ("effects = { vignete = 1 }", "vignette"),
            ('transition = "irs"', "iris"),
        ):
            self.settings(keys)
            self.assertRegex(
                self.corbel("check", "game", status=1).stderr, "game.lua:2: .*" + words
            )
        self.settings("")
        self.write("entities/imp.lua", 'return { look = { palette = { red = "#fff" } } }')
        self.assertRegex(self.corbel("check", "game", status=1).stderr, "imp.lua:1: .*not red")

    def test_limits_are_refused_at_once(self):
        for lua, words in (
            ("draw.canvas(2049, 1, print)", "2048"),
            ("for _ = 1, 257 do draw.canvas(1, 1, type) end", "at most 256 canvases"),
            ("for _ = 1, 3 do draw.canvas(2048, 2048, type) end", "pixels in all"),
            ("for _ = 1, 65 do draw.heat(draw.view()) end", "at most 64 distortions"),
            ('draw.blend("erase")', "erase"),
            ('draw.layer("hud") draw.shock(0, 0, 9)', "only the world"),
        ):
            self.drawing(lua)
            flags = ("--headless", "--ticks", 1, "--screenshot", "a.png")
            self.assertIn(words, self.corbel("game", *flags, status=1).stderr)

    def test_an_iris_closes_on_the_player_and_a_wipe_comes_from_the_left(self):
        self.drawing("")
        for name, wanted in (("iris", ["#404040", "#000000"]), ("wipe", ["#000000", "#404040"])):
            shown = self.printed(
                f"""t.room:go("hall", {{ transition = "{name}" }}) t:wait(12)
                print(t:pixel(40, 190), t:pixel(470, 190))"""
            )
            self.assertEqual(shown, wanted)
