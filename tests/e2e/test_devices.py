"""Keyboard layouts and the mouse, in a real window."""

import shutil
import subprocess
import unittest

from desktop import WindowTest
from harness import room

# The console keeps what it prints, so lines leave a word for the next tick to print.
SAY = """
function room:say(word) self.vars.said = word end
function room:update()
  if self.vars.said then print(self.vars.said) end
  self.vars.said = nil
  if corbel.input.pressed("attack") then print(("click %d,%d"):format(corbel.input.pointer())) end
  if corbel.input.wheel() ~= 0 then print("wheel " .. corbel.input.wheel()) end
  if corbel.input.pressed("jump") then print("jump") end
end
function room:draw() print("label " .. corbel.input.label("key:W")) end"""

# X11's numbers for keys, by their places.
UNDER_ESCAPE, LEFT_CTRL, S_KEY = 49, 37, 39


class Devices(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("rooms/hall.lua", room(SAY))

    def set_layout(self, name):
        subprocess.run(["setxkbmap", name], env=self.env, check=True)

    def test_a_line_typed_as_the_console_opens_arrives_whole(self):
        running = self.open_window("game")
        self.xdotool("type", "--delay", 0, '`room:say(1 ~= 2 and "a`b")')
        self.xdotool("key", "Return")
        running.wait_printed("a`b")
        self.xdotool("type", "--delay", 0, "`")
        running.wait_ticks(3)
        self.xdotool("key", "space")
        running.wait_printed("jump")

    def test_the_pointer_is_in_hud_pixels_with_or_without_the_tools_showing(self):
        running = self.open_window("game")
        self.xdotool("windowsize", "--sync", self.window, 1000, 600)
        for key, x, y, expected in (
            ("F10", 260, 190, "120,80"),
            ("F1", 263, 193, "121,81"),
            ("F1", 999, 2, "479,0"),
        ):
            self.xdotool("key", key)
            running.wait_ticks(12)
            self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)
            running.wait_printed(f"click {expected}")
        self.xdotool("click", 5)
        running.wait_printed("wheel -1")

    def test_an_uncropped_hud_has_its_menus_and_the_pointer_s_origin_about_its_middle(self):
        self.write(
            "game.lua",
            """return {
              corbel = "0.2", start = "hall", pause_menu = true,
              camera = { crop_x = false, crop_y = false },
              menu_style = { draw_panel = function(box)
                local w, h = corbel.draw.size()
                local x, y = box.x + box.w // 2 - w // 2, box.y + box.h // 2 - h // 2
                print(("%dx%d, off by %d,%d"):format(w, h, (x + 1) // 3, (y + 1) // 3))
              end },
            }""",
        )
        running = self.open_window("game")
        self.xdotool("windowsize", "--sync", self.window, 1000, 600)
        running.wait_ticks(12)
        self.xdotool("mousemove", "--window", self.window, 500, 300, "click", 1)
        running.wait_printed("click 240,135")
        self.xdotool("key", "Escape")
        running.wait_printed("500x272, off by 0,0")  # as high as the room

    @unittest.skipUnless(shutil.which("setxkbmap"), "needs setxkbmap")
    def test_labels_and_the_console_follow_the_layout(self):
        self.set_layout("fr")
        running = self.open_window("game")
        running.wait_printed("label Z")
        self.xdotool("key", UNDER_ESCAPE)
        self.xdotool("type", 'room:say("x')
        self.xdotool("key", UNDER_ESCAPE)
        self.xdotool("type", '")')
        self.xdotool("key", "Return")
        running.wait_printed("x²")

    @unittest.skipUnless(shutil.which("setxkbmap"), "needs setxkbmap")
    def test_shortcuts_work_in_a_layout_without_latin_letters(self):
        self.set_layout("ru")
        running = self.open_window("game")
        running.wait_printed("label W")
        self.xdotool("key", "F3")
        running.wait_ticks(12)
        self.xdotool("keydown", LEFT_CTRL, "key", S_KEY, "keyup", LEFT_CTRL)
        running.wait_error("nothing to save")
        # The shortcut's own letter must not reach the console, where it would spoil the line.
        self.xdotool("key", "F2", "keydown", LEFT_CTRL, "key", S_KEY, "keyup", LEFT_CTRL)
        running.wait_ticks(3)
        self.set_layout("us")
        self.xdotool("type", 'room:say("clean")')
        self.xdotool("key", "Return")
        running.wait_printed("clean")
