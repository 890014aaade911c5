"""Tests in a real window: an X server of their own, with real keys through xdotool."""

import os
import shutil
import subprocess
import unittest

from harness import PATIENCE, GameTest


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
class WindowTest(GameTest):
    def setUp(self):
        super().setUp()
        self.screen_file = self.scratch / "Xvfb_screen0"
        ours, theirs = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(theirs), "-screen", "0", "1280x800x24", "-nolisten", "tcp",
             "-noreset", "-nocursor", "-fbdir", self.scratch],
            pass_fds=[theirs], stderr=subprocess.DEVNULL,
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        os.close(theirs)
        with os.fdopen(ours) as answer:
            self.env.update(DISPLAY=":" + answer.readline().strip(), SDL_VIDEODRIVER="x11")
        self.env.pop("WAYLAND_DISPLAY", None)
        # Xlib and D-Bus keep what they allocate; the headless tests look for our own leaks.
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.env, check=True, capture_output=True,
            text=True, timeout=PATIENCE,
        ).stdout

    def open_window(self, *arguments, **options):
        """Starts the program with a trace, and gives its window the keyboard."""
        running = self.launch(*arguments, "--trace", "-", **options)
        running.wait_ticks(3)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", ".").split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)
        running.wait_ticks(3)
        return running
