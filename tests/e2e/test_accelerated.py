"""What SDL's OpenGL renderer puts in the window, against what the processor paints there."""

import struct
import time

from desktop import WindowTest
from harness import PATIENCE

GAME = """return { %s start = "hall", resolution = { 240, 135 }, camera = { pixel_grid = "%s" } }"""
NEWEST = 'corbel = "0.2",'
ROOM = r"""
local draw = corbel.draw
local room = {
  tiles = ("."):rep(60) .. ("\n."):rep(20) .. "\n..P\n" .. ("#"):rep(60),
  cameras = { still = { x = 400.5, y = 150.25, priority = 100, blend = "instant", %s } },
}
function room:update()
  if corbel.input.pressed("attack") then print(("click %%d,%%d"):format(corbel.input.pointer())) end
  if corbel.input.pressed("up") then corbel.settings.adjust("smooth_scrolling", 1) end
end
function room:draw()
  for i = 0, 150 do
    draw.rect(240 + i * 37 %% 320, 30 + i * 53 %% 240, 14, 9, { i %% 3 / 2, i %% 5 / 4, i %% 2, 1 })
  end
  draw.layer("hud")
  draw.rect(4, 100, 60, 20, "#ffffff80")
  draw.rect(110, 0, 20, 6, "#ff00fe")
end
return room
"""
MARK = bytes.fromhex("fe00ff")


class Accelerated(WindowTest):
    def pixels(self):
        """The screen's blue, green and red, from the XWD file that Xvfb keeps."""
        data = self.screen_file.read_bytes()
        header = struct.unpack_from(">25I", data)
        pixels = bytearray(data[header[0] + 12 * header[19] :])
        del pixels[3::4]
        return pixels

    def settled(self, game, unlike=None):
        deadline, last = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            game.wait_ticks(8)
            now = self.pixels()
            if now == last and now != unlike and MARK * 40 in now:
                return now
            last = now
        self.fail("the window never settled")

    def start(self, driver, camera="", edition=NEWEST, grid="art"):
        self.write("game.lua", GAME % (edition, grid))
        self.write("rooms/hall.lua", ROOM % camera)
        self.env["SDL_RENDER_DRIVER"] = driver
        return self.open_window(self.game)

    def shown(self, *arguments, **options):
        game = self.start(*arguments, **options)
        pixels = self.settled(game)
        self.assertEqual((game.stop(), game.errors), (0, []))
        return pixels

    def assert_alike(self, first, second, tolerance, share):
        """At most that share of the screen's channels differ by more than the tolerance."""
        rows = [slice(start, start + 3840) for start in range(0, len(first), 3840)]
        unlike = sum(
            abs(a - b) > tolerance
            for row in rows
            if first[row] != second[row]
            for a, b in zip(first[row], second[row])
        )
        self.assertLessEqual(unlike / len(first), share)

    def without_and_with_the_tools(self, game):
        plain = self.settled(game)
        self.xdotool("mousemove", "--window", self.window, 401, 202, "click", 1, "key", "F1")
        game.wait_printed("click 100,50")
        with_tools = self.settled(game, unlike=plain)
        self.xdotool("mousemove", "--window", self.window, 407, 202, "click", 1)
        game.wait_printed("click 101,50")
        return plain, with_tools

    def test_smooth_scrolling_is_the_screen_grid_with_the_same_tools_and_pointer(self):
        pictures = []
        for driver, grid in (("opengl", "art"), ("software", "screen")):
            game = self.start(driver, grid=grid)
            pictures.append(self.without_and_with_the_tools(game))
            game.stop()
        for smooth, fine in zip(*pictures):
            self.assert_alike(smooth, fine, 2, 0)

    def test_edition_0_1_keeps_to_the_art_grid_until_the_player_chooses(self):
        coarse = self.shown("software", edition="")
        game = self.start("opengl", edition="")
        self.assert_alike(self.settled(game), coarse, 0, 0)
        self.xdotool("key", "Up")
        self.settled(game, unlike=coarse)

    def test_a_zoom_differs_only_in_how_edges_are_blended(self):
        zoom = "zoom = 1.37"
        self.assert_alike(
            self.shown("opengl", zoom), self.shown("software", zoom, grid="screen"), 96, 0.0005
        )

    def test_a_roll_differs_only_in_how_edges_are_blended(self):
        roll = "roll = 0.3"
        self.assert_alike(
            self.shown("opengl", roll), self.shown("software", roll, grid="screen"), 160, 0.0005
        )
