"""The same input gives the same trace from gcc and clang, with and without optimising."""

import os
import random
import shutil
import unittest

from builds import BuildTest
from harness import ROOT, room

ACTIONS = "left right right up down jump jump dash grab attack attack2 interact".split()
TILES = "\n".join(
    ["#" * 60] + ["#" + "." * 58 + "#"] * 9
    + [row.ljust(59, ".") + "#" for row in ("#..........====", "#", "#" + "." * 20 + "/##\\",
                                            "#.P" + "." * 17 + "/####\\")]
    + ["#" * 60]
)
ARITHMETIC = """
room.vars = { sum = 0 }
function room:enter()
  for index, kind in ipairs { "dummy", "patroller", "charger", "archer" } do
    self:spawn(kind, { x = 100 + 170 * index, y = 160 })
  end
end
function room:update()
  local x = math.random() * 20 - 10
  self.vars.sum = self.vars.sum * 0.9 + math.sin(x) * math.exp(x) + math.atan(x, 3) + math.log(x * x + 1)
end
"""


def mashing():
    chance = random.Random(1)
    lines = (f"{chance.randint(1, 25)} {' '.join(sorted(set(chance.sample(ACTIONS, 3))))}" for _ in range(300))
    return "\n".join(lines)


@unittest.skipUnless(shutil.which("gcc") and shutil.which("clang"), "needs gcc and clang")
class Compilers(BuildTest):
    def build(self, compiler, level):
        folder = self.scratch / f"{compiler}{level}"
        self.command("cmake", "-S", ROOT, "-B", folder, "-DBUILD_TESTING=OFF", "-DCORBEL_WERROR=ON",
                     "-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_C_COMPILER={compiler}",
                     f"-DCMAKE_C_FLAGS={level}")
        self.command("cmake", "--build", folder, "--parallel", os.cpu_count())
        return folder / "bin/corbel"

    def test_traces_agree(self):
        self.write("rooms/hall.lua", room(ARITHMETIC, TILES))
        (self.scratch / "input.txt").write_text(mashing())
        games = [self.game, *(file.parent for file in sorted(ROOT.glob("content/**/game.lua")))]
        flags = ["--headless", "--input", "input.txt", "--trace", "-", "--seed", 7]
        expected = {game: self.corbel(game, *flags).stdout.splitlines() for game in games}
        self.assertGreater(len(expected[self.game]), 3000)
        for compiler in ("gcc", "clang"):
            for level in ("-O0", "-O2"):
                program = self.build(compiler, level)
                for game in games:
                    with self.subTest(f"{compiler} {level} {game.name}"):
                        lines = self.corbel(game, *flags, program=program).stdout.splitlines()
                        self.assertEqual(len(lines), len(expected[game]))
                        for line, wanted in zip(lines, expected[game]):
                            self.assertEqual(line, wanted)
