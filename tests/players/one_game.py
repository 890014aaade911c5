"""The same input gives the same game in every player as in the native build.

Each system's test_SYSTEM.py mixes OneGame into a TestCase, and says how to start its packs.
"""

import os
import shutil
import subprocess
import tempfile
from itertools import zip_longest
from pathlib import Path

import golden
import pictures
from playthrough import recorded_demo

HERE = Path(__file__).resolve().parent
CORBEL = Path(os.environ.get("CORBEL", HERE.parents[1] / "build/release/bin/corbel"))


def run_in_game_folder(command, pack, outputs, **options):
    """A `launch` for a player that is a process."""
    game = pack / "data/game"
    done = subprocess.run(
        command, cwd=game, capture_output=True, timeout=600, check=False, **options
    )
    if done.returncode != 0:
        raise RuntimeError(f"the game ended with status {done.returncode}:\n{done.stderr.decode()}")
    return done.stdout.decode(), {name: (game / name).read_bytes() for name in outputs}


class OneGame:
    system = ""  # as --for spells it

    def launch(self, pack, flags, outputs):
        """Plays the pack with `run`'s flags, and raises unless it ends with status 0.

        Paths are relative to the game's folder. Returns the standard output, and the bytes of each
        file that `outputs` names.
        """
        raise NotImplementedError

    def setUp(self):
        super().setUp()
        self.scratch = Path(tempfile.mkdtemp(prefix="corbel-players-"))
        self.addCleanup(shutil.rmtree, self.scratch)

    def pack(self, game, *flags):
        out = game.with_name(game.name + "-pack")
        command = [CORBEL, "pack", game, out, "--for", self.system, *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return out

    def expect_same_lines(self, packed, native):
        pairs = zip_longest(packed.split("\n"), native.split("\n"))
        for number, (line, wanted) in enumerate(pairs, 1):
            self.assertEqual(line, wanted, f"line {number}")

    def play_golden_case(self, game, flags):
        outputs = ["shot.png"] if "--screenshot" in flags else []
        printed, files = self.launch(self.pack(game, "--force"), flags, outputs)
        for name, contents in files.items():
            (game / name).write_bytes(contents)
        return printed

    def test_games_of_0_1_play_as_they_did(self):
        for case in golden.CASES:
            with self.subTest(case.name):
                for name, actual in golden.results(self.play_golden_case, case, self.scratch):
                    self.assertIsNone(golden.difference(name, actual), name)

    def test_the_demos_playthrough_gives_the_same_trace_and_pictures(self):
        game = recorded_demo(CORBEL, self.scratch / "demo")
        pack = self.pack(game)

        def compare(*more):
            # The recording holds the native build's hashes, and a mismatch ends with status 1.
            flags = ["--headless", "--input", "playthrough.rec", "--screenshot", "shot.png", *more]
            flags += ["--trace", "trace.txt"]
            _, files = self.launch(pack, flags, ["trace.txt", "shot.png"])
            golden.play(CORBEL, game, flags)
            trace = (game / "trace.txt").read_text()
            self.expect_same_lines(files["trace.txt"].decode(), trace)
            native_picture = (game / "shot.png").read_bytes()
            self.assertIsNone(pictures.difference(native_picture, files["shot.png"]))
            return trace

        trace = compare()
        self.assertIn('"room":"ending"', trace)
        for fraction in (0.1, 0.4):
            compare("--ticks", str(int(trace.count("\n") * fraction)))

    def test_numbers_come_out_the_same(self):
        game = self.scratch / "numbers"
        (game / "rooms").mkdir(parents=True)
        (game / "game.lua").write_text('return { start = "hall" }')
        script = (HERE / "arithmetic.lua").read_text()
        (game / "rooms/hall.lua").write_text(
            f'return {{ tiles = "P\\n#", enter = function()\n{script}\nend }}'
        )
        flags = ["--headless", "--ticks", "1"]
        native = golden.play(CORBEL, game, flags)
        self.assertGreater(native.count("\n"), 4000)
        self.expect_same_lines(self.launch(self.pack(game), flags, [])[0], native)

    def test_the_pack_names_its_libraries_and_their_licences(self):
        game = shutil.copytree(golden.HERE / "games/template", self.scratch / "template")
        notices = (self.pack(game) / "NOTICES.txt").read_text()
        for library in ("libsdl2", "lua5.4", "cjson", "expat", "zlib", "libzstd", "libstb"):
            self.assertRegex(notices, f"==== {library} [0-9].* ====\n\n[^=]*(?i:copyright)")
