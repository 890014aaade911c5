"""A packed game that meets an error shows it, and leaves a recording."""

import os
import subprocess

from desktop import WindowTest
from harness import PATIENCE, room

BROKEN = 'function room:update() if corbel.tick() == 40 then error("the bell cracked") end end'
HEADING = (0xFF, 0xB4, 0x64)


class FaultScreen(WindowTest):
    def pack(self, script):
        self.write("rooms/hall.lua", room(script))
        self.corbel("pack", self.game, "out")
        return self.scratch / "out/game"

    def shows_heading(self):
        dump = subprocess.check_output(["xwd", "-root", "-silent"], env=self.env)
        return bytes(reversed(HEADING)) in dump

    def dismiss(self, running):
        running.wait(self.shows_heading, "the message")
        window = self.xdotool("search", "--onlyvisible", "--name", ".").split()[-1]
        self.xdotool("windowfocus", "--sync", window, "key", "space", "Return")
        self.assertTrue(self.shows_heading())
        self.xdotool("key", "Escape")
        self.assertEqual(running.process.wait(PATIENCE), 1)

    def test_the_message_stays_until_escape_and_the_recording_repeats_it(self):
        running = self.launch(program=self.pack(BROKEN))
        running.wait_error("the bell cracked")
        self.dismiss(running)
        saves = self.scratch / "corbel/game"
        self.assertIn("the bell cracked", (saves / "last-error.txt").read_text())
        again = self.corbel(self.game, "--headless", "--input", saves / "last-error.rec", status=1)
        self.assertIn("the bell cracked", again.stderr)

    def test_a_game_that_cannot_start_shows_why(self):
        program = self.pack("")
        os.remove(self.scratch / "out/data/game/rooms/hall.lua")
        self.dismiss(self.launch(program=program))

    def test_a_run_with_a_last_tick_still_ends_by_itself(self):
        result = self.corbel("--ticks", 45, program=self.pack(BROKEN), status=1)
        self.assertIn("the bell cracked", result.stderr)
