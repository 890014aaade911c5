"""Aseprite documents and fonts in a game: played, saved while it runs, checked and packed."""

import struct
import zlib

from harness import CORBEL_TESTING, GameTest, room
from map_files import png, tiled_object, tmx

RED, GREEN = (255, 0, 0, 255), (0, 255, 0, 255)


def aseprite(color, tag="idle"):
    """One frame of 16 x 16 in one colour."""
    chunks = [
        struct.pack("<HHHH4xHB3xH", 0x2004, 1, 0, 0, 0, 255, 0),
        struct.pack("<HHhhBH7xHH", 0x2005, 0, 0, 0, 255, 2, 16, 16)
        + zlib.compress(bytes(color) * 256),
        struct.pack("<HH8x17xH", 0x2018, 1, len(tag)) + tag.encode(),
    ]
    body = b"".join(struct.pack("<I", len(chunk) + 4) + chunk for chunk in chunks)
    frame = struct.pack("<IHHH6x", len(body) + 16, 0xF1FA, len(chunks), 100) + body
    return struct.pack("<IHHHHHI110x", len(frame) + 128, 0xA5E0, 1, 16, 16, 32, 1) + frame


def bmfont(advance):
    return (
        'info face="Test"\ncommon lineHeight=9 base=8\npage id=0 file="page.png"\n'
        f"char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance={advance}\n"
    )


class ArtTest(GameTest):
    def picture(self, ticks=2):
        self.corbel(self.game, "--headless", "--ticks", ticks, "--screenshot", "fresh.png")
        return (self.scratch / "fresh.png").read_bytes()

    def assert_live_picture_is_fresh(self, running):
        self.assertEqual(running.stop(), 0)
        fresh = self.picture(running.trace[-1]["tick"])
        self.assertEqual((self.scratch / "live.png").read_bytes(), fresh)

    def assert_the_pack_draws_the_same(self):
        expected = self.picture()
        self.corbel("pack", self.game, "out")
        self.game.rename(self.scratch / "moved away")
        flags = "--headless", "--ticks", 2, "--screenshot", "packed.png"
        self.corbel(*flags, program=self.scratch / "out/game")
        self.assertEqual((self.scratch / "packed.png").read_bytes(), expected)


class Documents(ArtTest):
    def setUp(self):
        super().setUp()
        self.write("prop.aseprite", aseprite(RED))
        self.write("tile.ase", aseprite(RED))
        self.write("entities/prop.lua", 'return { sprite = "prop.aseprite" }')
        objects = tiled_object(1, "player", 40, 256), tiled_object(2, "prop", 99, 256, name="prop")
        self.map = tmx(objects).replace("tile.png", "tile.ase")
        self.write("hall.tmx", self.map)
        self.write(
            "rooms/hall.lua",
            """return { map = "hall.tmx",
              update = function(self) print((self:get("prop"):clip())) end }""",
        )

    def test_they_look_as_their_exports_do(self):
        from_documents = self.picture()
        self.write("tile.png", png(16, 16, RED))
        self.write("hall.tmx", self.map.replace("tile.ase", "tile.png"))
        self.write("entities/prop.lua", 'return { sprite = "tile.png" }')
        self.assertEqual(self.picture(), from_documents)

    def test_saves_reach_the_sprite_and_the_tileset_and_half_a_save_does_not(self):
        running = self.watch("--screenshot", "live.png")
        running.wait_printed("idle")
        self.write("prop.aseprite", aseprite(GREEN)[:-9])
        running.wait_error("damaged or cut short")
        self.save(running, "prop.aseprite", aseprite(GREEN, "new"))
        running.wait_printed("new")
        self.save(running, "tile.ase", aseprite(GREEN))
        self.assert_live_picture_is_fresh(running)

    def test_check_finds_a_missing_one_and_pack_ships_them(self):
        swap = 'return { on_hurt = function(self) self:set_sprite("porp.aseprite") end }'
        typo = self.write("entities/typo.lua", swap)
        self.assertIn("typo.lua:1: warning: no such file", self.corbel("check", self.game).stderr)
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.assertIn("'prop.aseprite'?", self.corbel("check", self.game, status=1).stderr)
        typo.unlink()
        self.assert_the_pack_draws_the_same()


class Fonts(ArtTest):
    def setUp(self):
        super().setUp()
        self.write("fonts/page.png", png(8, 8, RED))
        self.write("fonts/wide.fnt", bmfont(20))
        self.write("fonts/narrow.fnt", bmfont(9))
        self.configure()
        self.use('"wide"')

    def configure(self, edition='corbel = "0.2",', wide='{ file = "fonts/wide.fnt" }'):
        self.write(
            "game.lua",
            f"""return {{ {edition} start = "hall",
              font = {{ file = "fonts/narrow.fnt", prefer = true }},
              fonts = {{ wide = {wide} }} }}""",
        )

    def use(self, font):
        body = f"""
            function room:update()
              print((corbel.draw.measure("AA", {{ font = {font} }})), corbel.draw.measure("AA"))
            end
            function room:draw() corbel.draw.text("AA", 99, 99, {{ font = {font} }}) end"""
        self.write("rooms/hall.lua", room(body))

    def first_tick(self, status=0):
        return self.corbel(self.game, "--headless", "--ticks", 1, status=status)

    def test_a_text_picks_its_font_by_name_or_by_table(self):
        self.assertEqual(self.first_tick().stdout, "40\t18\t9\n")
        by_name = self.picture()
        self.use("nil")
        self.assertNotEqual(self.picture(), by_name)
        self.configure(edition="")
        self.use('{ file = "fonts/wide.fnt" }')
        self.assertEqual(self.picture(), by_name)

    def test_the_runtime_can_switch_fonts_and_ask_what_one_lacks(self):
        self.write(
            "fonts/wide.fnt", bmfont(20) + "char id=1046 x=0 y=0 width=1 height=1 xadvance=2"
        )
        body = """
            local native = require "native"
            function room:enter()
              print(table.concat(native.font_missing("AЖ字Ж"), ","))
              native.font_set_default("wide")
              print(table.concat(native.font_missing("AЖ字Ж"), ","), corbel.draw.measure("A"))
            end"""
        self.write("rooms/hall.lua", room(body))
        played = self.corbel(self.game, "--headless", "--ticks", 1, program=CORBEL_TESTING)
        self.assertEqual(played.stdout, "Ж,字\n字\t20\t9\n")

    def test_saving_a_font_its_page_or_its_name_shows_at_once(self):
        running = self.watch("--screenshot", "live.png")
        self.save(running, "fonts/wide.fnt", bmfont(30))
        running.wait_printed("60\t18\t9")
        self.configure(wide='{ file = "fonts/narrow.fnt" }')
        running.wait_printed("18\t18\t9")
        self.save(running, "fonts/page.png", png(8, 8, GREEN))
        self.assert_live_picture_is_fresh(running)

    def test_a_wrong_name_is_found_by_playing_and_by_check(self):
        self.use('"wdie"')
        self.assertIn("no font 'wdie'; did you mean 'wide'?", self.first_tick(status=1).stderr)
        said = self.corbel("check", self.game, status=1).stderr
        self.assertRegex(said, "hall.lua:6: .*font 'wdie'")

    def test_check_reads_every_named_font_and_pack_ships_them(self):
        self.configure(wide='{ file = "fonts/page.png" }')
        said = self.corbel("check", self.game, status=1).stderr
        self.assertRegex(said, "game.lua:3: .*not a TrueType, OpenType or BMFont")
        self.configure()
        self.assert_the_pack_draws_the_same()
