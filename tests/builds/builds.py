"""What the tests of other builds and packages share."""

import os
import subprocess

from harness import ROOT, GameTest

BUILD = os.environ.get("CORBEL_BUILD", ROOT / "build/release")


class BuildTest(GameTest):
    def command(self, *words, **options):
        options = {"cwd": self.scratch, **options}
        result = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
        self.assertEqual(result.returncode, 0, result.stdout[-3000:] + result.stderr[-3000:])
        return result.stdout

    def expect_working_engine(self, program):
        """It plays the demo as the build under test does, and makes, tests and packs a game."""
        flags = ["--headless", "--ticks", 60, "--trace", "-"]
        self.assertEqual(self.corbel(*flags, program=program).stdout, self.corbel(*flags).stdout)
        self.corbel("new", "fresh", program=program)
        played = self.corbel(*flags, program=program, cwd=self.scratch / "fresh")
        self.assertIn('"tick":60,', played.stdout)
        self.corbel("test", "fresh", program=program)
        self.corbel("pack", "fresh", "shipped", program=program)
        name = (self.scratch / "shipped/data/name").read_text()
        packed = self.corbel(*flags, program=self.scratch / "shipped" / name)
        self.assertEqual(packed.stdout, played.stdout)
