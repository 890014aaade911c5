"""`corbel pack` loses nobody's files, and ships nothing that cannot be played."""

import os
import shutil
import subprocess
import tarfile

import test_pack
from harness import ROOT, GameTest, room

KIT = ROOT / "content/kit"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class PackTest(GameTest):
    def setUp(self):
        super().setUp()
        self.program = test_pack.install_without_players(self.scratch / "prefix")
        self.write("game.lua", 'return { title = "Belfry", start = "hall" }')
        self.write("rooms/hall.lua", room())
        self.out = self.scratch / "shelf/out"

    def pack(self, *flags, game=None, status=0):
        game = game or self.game
        return self.corbel("pack", game, self.out, *flags, program=self.program, status=status)

    def expect_refusal(self, message, *flags, game=None):
        before = contents(self.out.parent)
        self.assertIn(message, self.pack(*flags, game=game, status=1).stderr)
        self.assertEqual(contents(self.out.parent), before)

    def archived(self):
        with tarfile.open(self.out.with_name("out.tar.gz")) as archive:
            return archive.getnames()


class Replacing(PackTest):
    def test_a_game_inside_the_pack_is_not_deleted(self):
        self.pack()
        (self.scratch / "link").symlink_to(self.out / "data/game")
        for game in (self.out / "data/game", self.scratch / "link"):
            self.expect_refusal("the game is inside this pack", "--force", game=game)

    def test_work_done_inside_a_pack_is_not_lost(self):
        self.pack()
        for name in ("data/game/rooms/new.lua", "data/game/game.lua", "README.txt"):
            path = self.out / name
            original = path.read_bytes() if path.exists() else None
            path.write_text("mine")
            self.expect_refusal(f"{name}: this was added or changed", "--force")
            path.write_bytes(original) if original else path.unlink()
        self.pack()

    def test_the_users_files_beside_the_program_stay_and_are_archived(self):
        self.pack()
        (self.out / "manual.txt").write_text("jump")
        self.pack()
        self.assertEqual((self.out / "manual.txt").read_text(), "jump")
        self.assertIn("out/manual.txt", self.archived())
        (self.out / "tower").write_text("mine")
        self.write("game.lua", 'return { title = "Tower", start = "hall" }')
        self.expect_refusal("tower: the pack needs this name")

    def test_an_archive_of_the_users_is_not_replaced(self):
        self.out.parent.mkdir()
        shutil.make_archive(self.out, "gztar", self.game)
        self.expect_refusal("out.tar.gz: this is not an earlier pack")
        self.assertFalse(self.out.exists())

    def test_a_new_title_leaves_no_old_program(self):
        self.pack()
        self.write("game.lua", f'return {{ title = "{"あ" * 30}", start = "hall" }}')
        self.pack()
        self.assertEqual((self.out / "data/name").read_text(), "あ" * 20)
        self.assertFalse((self.out / "belfry").exists())
        self.assertIn("out/" + "あ" * 20, self.archived())

    def test_saves_under_a_name_that_0_1_0_cut_inside_a_character_are_found(self):
        self.write("game.lua", f'return {{ title = "{"あ" * 30}", start = "hall" }}')
        self.pack()
        old = self.scratch / "corbel" / os.fsdecode(("あ" * 30).encode()[:62])
        old.mkdir(parents=True)
        self.env.update(SDL_VIDEODRIVER="dummy", ASAN_OPTIONS="detect_leaks=0")
        self.corbel("--ticks", 2, program=self.out / ("あ" * 20))
        self.assertEqual(list(old.parent.iterdir()), [old])
        self.assertTrue(list(old.iterdir()))

    def test_a_pack_made_by_0_1_0_is_replaced(self):
        (self.out / "data/scripts/runtime").mkdir(parents=True)
        for name in ("data/scripts/runtime/boot.lua", "old", "README.txt"):
            (self.out / name).write_text("")
        (self.out / "data/name").write_text("old")
        shutil.make_archive(self.out, "gztar", self.out.parent, "out")
        self.pack()
        self.assertFalse((self.out / "old").exists())
        self.assertIn("out/belfry", self.archived())

    def test_a_pack_from_a_later_release_is_left_alone(self):
        self.pack()
        (self.out / ".corbel-pack").write_text("corbel-pack 2\n")
        self.expect_refusal("a later Corbel")

    def test_a_failure_leaves_the_earlier_pack_whole(self):
        self.pack()
        (self.game / "art").symlink_to("moved-away")
        self.expect_refusal("art: cannot read")
        (self.game / "art").unlink()
        os.mkfifo(self.game / "pipe")
        self.expect_refusal("pipe: cannot read")

    def test_what_a_killed_pack_left_is_cleared(self):
        (self.out / ".corbel-packing/draft").mkdir(parents=True)
        (self.out / ".corbel-packing/draft/stale").write_text("")
        self.pack()
        names = {path.name for path in self.out.iterdir()}
        self.assertEqual(names, {".corbel-pack", "NOTICES.txt", "README.txt", "belfry", "data"})

    def test_a_folder_that_cannot_be_read_is_not_skipped(self):
        self.write("art/wall.png", "")
        self.scratch.chmod(0o777)
        (self.game / "art").chmod(0)
        self.addCleanup((self.game / "art").chmod, 0o755)
        # Root reads every folder, unless it gives up the right to.
        plain_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
        command = [*(plain_user if os.getuid() == 0 else []), self.program, "pack", self.game]
        done = subprocess.run([*command, self.out], capture_output=True, text=True, check=False)
        self.assertIn("art: cannot read", done.stderr)
        self.assertFalse(self.out.exists())


class Playable(PackTest):
    def test_files_that_the_pack_would_lack_are_named(self):
        shutil.copy(KIT / "tiles.png", self.scratch / "t.png")
        shutil.copy(KIT / "sounds/jump.wav", self.scratch / "x.wav")
        shutil.copy(KIT / "sounds/jump.wav", self.game / "x.wav")
        self.write("tests/helper.lua", "return {}")
        for script, message in (
            ('require "tests.helper"', "tests.helper"),
            ('function room:leave() require "tests.helper" end', "tests.helper"),
            ('function room:update() self:particles { sprite = "../t" .. ".png" } end', "t.png"),
            ('local F = "../x.wav" function room:leave() corbel.audio.play(F) end', "x.wav"),
            (f'room.music = "{self.game}/x.wav"', "make the path relative"),
            (f'room.music = "../../{self.scratch.name}/game/x.wav"', "x.wav"),
        ):
            with self.subTest(script):
                self.write("rooms/hall.lua", room(script))
                self.expect_refusal(message)

    def test_a_fault_of_the_games_own_is_a_warning(self):
        self.write("rooms/hall.lua", room('function room:update() error("broken") end'))
        self.assertRegex(self.pack().stderr, "fails as it starts: .*broken")

    def test_a_program_that_does_not_start_is_not_shipped(self):
        self.program.with_name("corbel-player").write_text("#!/bin/sh\nexit 1\n")
        self.expect_refusal("the packed program does not start")

    def test_editors_leftovers_stay_behind(self):
        for name in ("rooms/#hall.lua#", "rooms/hall.lua.orig", "rooms/hall.lua~"):
            self.write(name, "")
        self.pack()
        self.assertEqual(os.listdir(self.out / "data/game/rooms"), ["hall.lua"])

    def test_it_carries_the_libraries_that_distributions_name_differently(self):
        self.pack()
        loaded = subprocess.check_output(["ldd", self.out / "belfry"], text=True)
        notices = (self.out / "NOTICES.txt").read_text()
        # Lua is linked into the program wherever the system has a static library of it.
        self.assertNotRegex(loaded, f"liblua.* => (?!{self.out}/data/lib/)")
        for library in ("cjson", "expat", "zstd"):
            self.assertRegex(loaded, f"lib{library}.* => {self.out}/data/lib/")
        for library in ("lua", "cjson", "expat", "zstd"):
            self.assertRegex(notices, f"(?i)==== {library} [0-9]")
        self.assertIn("Permission is hereby granted", notices)

    def test_a_missing_or_outdated_player_is_named(self):
        self.expect_refusal("is not built; in Corbel's source folder", "--for", "linux")
        player = self.scratch / "prefix/share/corbel/players/linux"
        player.mkdir(parents=True)
        (player / "fingerprint").write_text("0\n")
        self.expect_refusal("was built from other sources", "--for", "linux")
        self.assertIn("--for takes linux", self.pack("--for", "amiga", status=2).stderr)
