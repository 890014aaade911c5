"""`corbel pack`."""

import shutil
import tarfile
from pathlib import Path

from harness import CORBEL, ROOT, GameTest, room


def install_without_players(prefix):
    """The same corbel, with none of the players that tools/players may have built."""
    build = Path(CORBEL).resolve().parents[1]
    (prefix / "bin").mkdir(parents=True)
    (prefix / "share/corbel").mkdir(parents=True)
    for name in ("corbel", "corbel-player"):
        shutil.copy(build / "bin" / name, prefix / "bin")
    for name in ("scripts", "content", "fingerprint", "native-player"):
        (prefix / "share/corbel" / name).symlink_to(build / "share/corbel" / name)
    return prefix / "bin/corbel"


class Pack(GameTest):
    def setUp(self):
        super().setUp()
        self.program = install_without_players(self.scratch / "prefix")
        self.write("game.lua", 'return { title = "The Belfry!", start = "hall", saved = { runs = 0 } }')
        self.write("rooms/hall.lua", room("""
            function room:enter()
              corbel.audio.play("kit:sounds/jump.wav")
              self.game.saved.runs = self.game.saved.runs + 1
              print("run " .. self.game.saved.runs)
            end"""))

    def corbel(self, *arguments, program=None, **options):
        return super().corbel(*arguments, program=program or self.program, **options)

    def test_the_archive_plays_the_same_game_anywhere(self):
        self.write("tests/secret.lua", "return {}")
        self.write(".git/config", "")
        flags = ["--headless", "--ticks", 20, "--trace", "-"]
        expected = self.corbel(self.game, *flags).stdout
        said = self.corbel("pack", self.game, "--", "-v1 $(x): out").stdout
        self.assertIn("libSDL2", said)
        self.assertIn("libSDL2", (self.scratch / "-v1 $(x): out/README.txt").read_text())
        shutil.rmtree(self.game)
        shutil.rmtree(self.scratch / "-v1 $(x): out")
        with tarfile.open(self.scratch / "-v1 $(x): out.tar.gz") as archive:
            self.assertFalse([entry for entry in archive if entry.issym() or "secret" in entry.name or ".git" in entry.name])
        shutil.unpack_archive(self.scratch / "-v1 $(x): out.tar.gz", self.scratch / "elsewhere")
        program = self.scratch / "elsewhere/-v1 $(x): out/the-belfry"
        self.assertEqual(self.corbel(*flags, program=program, cwd="/").stdout, expected)
        self.corbel("test", program=program, status=2)
        said = self.corbel("--help", program=program).stdout
        self.assertIn("--save-dir", said)
        self.assertNotIn("corbel pack", said)

    def test_the_program_can_be_profiled(self):
        self.write("rooms/hall.lua", room("function room:update() for _ = 1, 500000 do end end"))
        self.corbel("pack", self.game, "out")
        flags = ["--headless", "--ticks", 60, "--profile", "stacks.txt"]
        self.corbel(*flags, program=self.scratch / "out/the-belfry")
        stacks = (self.scratch / "stacks.txt").read_text()
        self.assertRegex(stacks, r"(?m)^tick;scripts;.*rooms/hall\.lua:\d+\)? \d+$")

    def test_it_ships_the_player_and_no_development_tools(self):
        self.corbel("pack", self.game, "out")
        program = (self.scratch / "out/the-belfry").read_bytes()
        self.assertTrue(program == Path(CORBEL).resolve().with_name("corbel-player").read_bytes())
        for text in (b"loop the last five seconds", b"corbel new DIR  "):
            self.assertTrue(text in Path(CORBEL).read_bytes() and text not in program, text)
        self.assertFalse((self.scratch / "out/data/scripts/dev").exists())

    def test_without_the_player_nothing_is_packed(self):
        self.program.with_name("corbel-player").unlink()
        result = self.corbel("pack", self.game, "out", status=1)
        self.assertIn("corbel-player: missing", result.stderr)
        self.assertFalse((self.scratch / "out").exists())

    def test_the_player_plays_a_folder_and_ends_at_an_error(self):
        self.env.update(SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
        player = Path(CORBEL).resolve().with_name("corbel-player")
        self.assertEqual(self.corbel(self.game, "--ticks", 2, program=player).stdout, "run 1\n")
        self.write("rooms/hall.lua", room('function room:update() error("broken") end'))
        self.assertIn("broken", self.corbel(self.game, program=player, status=1).stderr)

    def test_saves_follow_a_game_from_one_release_to_the_next(self):
        self.env.update(SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
        for run, out in enumerate(("one", "two"), 1):
            self.corbel("pack", self.game, out)
            result = self.corbel("--ticks", 2, program=self.scratch / out / "the-belfry")
            self.assertEqual(result.stdout, f"run {run}\n")
        self.assertTrue((self.scratch / "corbel/the-belfry/save.json").exists())

    def test_packing_again_inside_the_game_replaces_the_pack(self):
        old = self.write("old.txt", "")
        self.corbel("pack", ".", "dist", cwd=self.game)
        old.unlink()
        self.corbel("pack", ".", "dist", cwd=self.game)
        packed = sorted(path.name for path in (self.game / "dist/data/game").iterdir())
        self.assertEqual(packed, ["game.lua", "rooms"])

    def test_it_never_writes_into_a_folder_of_the_users(self):
        self.assertIn("not an earlier pack", self.corbel("pack", self.game, self.game, status=1).stderr)
        self.corbel("pack", self.game, status=2)

    def test_a_broken_game_is_refused(self):
        self.write("rooms/far.lua", "return {")
        self.assertIn("far.lua:1:", self.corbel("pack", self.game, "out", status=1).stderr)
        self.assertFalse((self.scratch / "out").exists())
        self.corbel("pack", self.game, "out", "--force")

    def test_a_file_outside_the_game_is_refused(self):
        shutil.copy(ROOT / "content/kit/sounds/jump.wav", self.scratch / "tune.wav")
        self.write("rooms/hall.lua", room('room.music = "../tune.wav"'))
        result = self.corbel("pack", self.game, "out", status=1)
        self.assertIn("tune.wav: the game uses this file", result.stderr)

    def test_a_link_in_a_circle_is_refused(self):
        (self.game / "rooms/up").symlink_to("..")
        self.assertIn("rooms/up: this link", self.corbel("pack", self.game, "out", status=1).stderr)
