"""The debugger beside a real window, and the console's `why`. tests/debugger has the protocol."""

import shutil
import time
from array import array

from adapter import Adapter
from desktop import WindowTest
from harness import CORBEL, PATIENCE, ROOT

SCREEN_BYTES = 1280 * 800 * 4


class DebuggedWindow(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/debugger/game", self.game, dirs_exist_ok=True)

    def line(self, file, mark):
        lines = (self.game / file).read_text().splitlines()
        return next(number for number, line in enumerate(lines, 1) if line.endswith(f"@{mark}"))

    def wait_for_colors(self, is_enough):
        deadline = time.monotonic() + PATIENCE
        while not is_enough(len(set(array("I", self.screen_file.read_bytes()[-SCREEN_BYTES:])))):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_a_stopped_window_answers_and_a_table_is_found_again_between_draws(self):
        adapter = Adapter(CORBEL, env=self.env, cwd=self.scratch)
        self.addCleanup(adapter.close)
        self.write(
            "rooms/cellar.lua",
            (self.game / "rooms/cellar.lua")
            .read_text()
            .replace(
                "self.depth = depth",
                "self.box = depth == 9 and {} or self.box or {}; self.box.n = depth",
            ),
        )
        cellar = self.game / "rooms/cellar.lua"
        adapter.ask("launch", game=str(self.game), args=["--room", "cellar"])
        adapter.break_at(cellar, self.line(cellar, "cellar"), condition="corbel.tick() == 20")
        adapter.move("configurationDone")
        field = adapter.ask("dataBreakpointInfo", name="room.box.n")
        adapter.ask("setDataBreakpoints", breakpoints=[{"dataId": field["dataId"]}])
        self.assertEqual(adapter.move("reverseContinue")["reason"], "data breakpoint")
        self.assertEqual(adapter.value("depth"), "19")

        # A window that is shown again is blank until its program repaints it.
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", ".").split()[-1]
        self.wait_for_colors(lambda count: count > 10)
        self.xdotool("windowunmap", "--sync", window)
        self.wait_for_colors(lambda count: count <= 2)
        self.xdotool("windowmap", "--sync", window)
        self.wait_for_colors(lambda count: count > 10)

        adapter.ask("setDataBreakpoints", breakpoints=[])
        adapter.break_at(cellar, self.line(cellar, "draw"))
        adapter.move("continue")
        self.assertEqual(adapter.ask("stackTrace")["stackFrames"][0]["name"], "room.draw")

    def test_why_goes_back_to_the_tick_of_a_change(self):
        game = self.open_window(self.game)
        game.wait(lambda: len(game.trace) > 50)
        self.xdotool("key", "F2")
        game.wait_ticks(3)
        for line in ('why(player, "hp")', 'why(game, "nothing")', 'why(player, "hp", 1)'):
            self.xdotool("type", "--delay", 2, line)
            self.xdotool("key", "Return")
        hurt = self.line("entities/trap.lua", "hurt")
        listed = game.wait_error("1. tick 40: ")
        self.assertRegex(listed, rf"-> \d+ by entities/trap.lua:{hurt}, through corbel/kit/damage")
        game.wait_error("has not changed since tick 1")
        game.wait_error("paused at the end of that tick")
        self.xdotool("key", "F5")
        game.wait(lambda: [line["tick"] for line in game.trace].count(41) == 2, "tick 41 again")
