"""The Windows player under Wine. windows_programs.py has the tests of what is particular to it."""

import os
import unittest

import windows_programs
import wine
from one_game import OneGame, run_in_game_folder


class Windows(OneGame, unittest.TestCase):
    system = "windows"

    def launch(self, pack, flags, outputs):
        (program,) = pack.glob("*.exe")
        environment = os.environ | wine.environment()
        return run_in_game_folder(["wine", program, *flags], pack, outputs, env=environment)


def load_tests(loader, tests, _pattern):
    tests.addTests(loader.loadTestsFromModule(windows_programs))
    return tests
