"""A fresh clone of the last commit plays with one command."""

import unittest

from builds import BuildTest
from harness import ROOT, trace_lines


@unittest.skipUnless((ROOT / ".git").exists(), "needs a git checkout")
class Clone(BuildTest):
    def test_tools_play_builds_and_runs_from_any_folder(self):
        clone = self.scratch / "a clone"
        self.command("git", "clone", "--quiet", ROOT.as_uri(), clone)
        played = self.command(clone / "tools/play", "game", "--headless", "--ticks", 5, "--trace", "-")
        self.assertEqual(len(trace_lines(played)), 5)
        self.assertEqual(len(played.splitlines()), 5)
        self.assertEqual(self.command("git", "status", "--porcelain", cwd=clone), "")
        self.expect_working_engine(clone / "build/release/bin/corbel")
