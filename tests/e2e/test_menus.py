"""Menus in whole games: Quit, actions that are declared late, and a scene on the title screen."""

import re

from harness import GameTest, room


class Quit(GameTest):
    def ticks_played(self, line, presses, header=""):
        self.write("game.lua", f'return {{ corbel = "0.2", start = "hall", {line} = true }}')
        script = "".join(f"1 {action}\n1\n" for action in presses.split())
        return len(self.play(f"{header}2\n{script}50\n"))

    def test_the_last_row_quits_unless_the_run_began_where_it_could_not(self):
        for line, presses in (("title_screen", "up jump"), ("pause_menu", "pause up jump")):
            self.assertLess(self.ticks_played(line, presses), 10)
            self.assertGreater(
                self.ticks_played(line, presses, "setting kit_hides_quit true\n"), 50
            )


class LateActions(GameTest):
    def test_a_recording_may_use_actions_that_a_later_room_declares(self):
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.write("rooms/hall.lua", room('function room:enter() self:go("far") end'))
        self.write("rooms/far.lua", room("room.map_screen = true"))
        test = 'return function(t) t:wait(40) t:hold("map") t:hold("kit_menu_back") t:ok(false) end'
        self.write("tests/map.lua", test)
        recording = re.search(r"--input (\S+)", self.corbel("test", "game", status=1).stderr)[1]
        self.corbel("game", "--headless", "--input", recording, "--record", "again.rec")
        self.assertRegex((self.scratch / "again.rec").read_text(), r"1 map\n1 kit_menu_back\n")
        self.corbel("game", "--headless", "--input", "again.rec")

        self.write("rooms/far.lua", room())
        refusal = self.corbel("game", "--headless", "--input", recording, status=1).stderr
        self.assertIn("unknown action 'map'", refusal)


class Title(GameTest):
    def test_a_scene_in_the_title_room_comes_before_its_page(self):
        self.write("game.lua", 'return { corbel = "0.2", start = "hall", title_screen = true }')
        self.write(
            "rooms/title.lua",
            """return {
              player = false,
              enter = function(self) self:play("intro") end,
              cutscenes = { intro = function(_, scene) scene:say("Once upon a time") end },
            }""",
        )
        self.write(
            "tests/intro.lua",
            """return function(t)
              t:wait(60) t:hold("interact") t:wait(5)
              t:equal(t.room:playing(), nil)
              t:equal(require("kit.menu").current(), "title")
            end""",
        )
        self.corbel("test", "game")
