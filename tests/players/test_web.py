"""The web player, and the page around it, in headless Chromium."""

import subprocess
import unittest

from browser import Browser
from one_game import HERE, OneGame


class Web(OneGame, unittest.TestCase):
    system = "web"

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(Browser())

    def launch(self, pack, flags, outputs):
        result = self.browser.run(pack, flags, outputs)
        if result.status != 0:
            raise RuntimeError(f"the game ended with status {result.status}:\n{result.stderr}")
        return result.stdout, result.files

    def test_the_page(self):
        command = ["node", "--test-reporter=spec", HERE.parent / "web/page.test.cjs"]
        self.assertEqual(subprocess.run(command, check=False).returncode, 0)
