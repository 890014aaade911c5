"""Art as a user meets it: saved under a running game, broken, and changed from draw."""

import json
import struct
import unittest
import zlib
from pathlib import Path

from harness import GameTest, room

CHINESE_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def png(width, height, rgb):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + bytes(rgb) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def sheet(tag):
    frames = [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]
    return json.dumps({"frames": frames, "meta": {"frameTags": [{"name": tag, "from": 0, "to": 0}]}})


class Drawing(GameTest):
    def setUp(self):
        super().setUp()
        self.write("art.png", png(8, 8, (255, 0, 0)))
        self.write("art.json", sheet("old"))
        self.write("entities/prop.lua", 'return {\n  sprite = "art.json",\n}')
        self.write("rooms/hall.lua", room("""
            function room:enter()
              self:spawn("prop", { x = 200, y = 256, name = "prop" }):set_look { scale = 3 }
            end
            function room:update() print(self:get("prop"):clip(), "") end
        """))

    def test_saved_art_reaches_a_live_entity(self):
        running = self.watch("--screenshot", "live.png")
        running.wait_printed("old\t")
        self.save(running, "art.json", sheet("new"))
        running.wait_printed("new\t")
        self.save(running, "art.png", png(8, 8, (0, 255, 0)))
        self.assertEqual(running.stop(), 0)
        ticks = running.trace[-1]["tick"]
        self.corbel(self.game, "--headless", "--ticks", ticks, "--screenshot", "fresh.png")
        live, fresh = ((self.scratch / name).read_bytes() for name in ("live.png", "fresh.png"))
        self.assertEqual(live, fresh)

    def test_broken_art_leaves_the_last_good_version_in_play(self):
        running = self.watch()
        self.write("art.png", png(4, 4, (0, 0, 0)))
        running.wait_error("art.json: frames[0]: 8x8 at (0, 0) is outside the image")
        running.wait_ticks(3)
        self.assertEqual(running.printed[-1], "old\t")

    @unittest.skipUnless(CHINESE_FONT.exists(), "install fonts-wqy-microhei")
    def test_a_real_chinese_font_is_drawn_and_wrapped(self):
        self.write("han.ttc", CHINESE_FONT.read_bytes())
        self.write("game.lua", """return { start = "hall", font = { file = "han.ttc", size = 32 }, draw = function()
          corbel.draw.layer("hud")
          corbel.draw.rect(100, 100, 64, 64, "#000")
          corbel.draw.text("十口", 100, 100)
        end }""")
        self.write("tests/text.lua", """return function(t)
          local w, h = corbel.draw.measure("钟楼")
          t:equal(w, 64)
          t:equal({ corbel.draw.measure("钟楼的门", { wrap = 70 }) }, { w, 2 * h })
          t:wait(1)
          t:equal(t:pixel(115, 110):sub(1, 7), "#ffffff") -- the upright of the cross
          t:equal(t:pixel(148, 118):sub(1, 7), "#000000") -- inside the mouth
        end""")
        self.corbel("test", self.game)

    def test_faults_name_the_line(self):
        for name, text, expected in (
            ("entities/prop.lua", 'return {\n  sprite = "gone.png",\n}', r"prop\.lua:2: .*gone\.png"),
            ("entities/prop.lua", "return {\n  look = { tnit = 1 },\n}", r"prop\.lua:2: .*'tint'"),
            ("game.lua", 'return { start = "hall",\n  sorting_layers = { "map" } }', r"game\.lua:2: .*entities"),
            ("game.lua", 'return { start = "hall",\n  font = { file = "art.png" } }', r"game\.lua:2: .*not a TrueType"),
            ("entities/prop.lua", "return {\n  draw = function(self) self.n = 1 end }", r"prop\.lua:2: draw may not change"),
            ("entities/prop.lua", "return { draw = function(self)\n  self:flash() end }", r"prop\.lua:2: draw may not change"),
            ("entities/prop.lua", "return { draw = function()\n  corbel.draw.circle(1, 2) end }", r"prop\.lua:2: the radius"),
        ):
            with self.subTest(expected):
                before = (self.game / name).read_text()
                self.write(name, text)
                result = self.corbel(self.game, "--headless", "--ticks", 1, "--screenshot", "a.png", status=1)
                self.write(name, before)
                self.assertRegex(result.stderr, expected)
