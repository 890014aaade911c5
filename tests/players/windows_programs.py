"""corbel.exe and packed games under Wine, in a folder whose name no one code page can spell."""

import json
import os
import re
import shutil
import subprocess
import sys
import uuid
import zipfile

import wine

sys.path.append(str(wine.ROOT / "tests/e2e"))
from desktop import WindowTest
from harness import PATIENCE, GameTest, room, trace_lines

ENGINE = wine.ROOT / "build/corbel-windows/bin/corbel.exe"
FOLDER = "Spiele ü/游戏"
COUNTER = """
function room:enter() print("jumps " .. self.game.saved.jumps) end
function room:update()
  -- edit here
  if corbel.input.pressed("jump") then
    self.game.saved.jumps = self.game.saved.jumps + 1
    corbel.save.write()
  end
  if corbel.input.pressed("down") then corbel.quit() end
end
"""


class WineTest(GameTest):
    def setUp(self):
        super().setUp()
        self.env.update(wine.environment())
        self.env.pop("SDL_VIDEODRIVER", None)
        # Wine finds its server through the real one.
        self.env["TMPDIR"] = os.environ.get("TMPDIR", "/tmp")
        (self.scratch / FOLDER).parent.mkdir()
        self.game = self.game.rename(self.scratch / FOLDER)

    def exe(self, *arguments, program=ENGINE, **options):
        return self.corbel(program, *arguments, program="wine", **options)

    def title_game(self):
        """Gives the game a title that no earlier run has saved under, and returns its name."""
        name = f"jeu-é-{uuid.uuid4().hex[:8]}"
        self.write(
            "game.lua", f'return {{ start = "hall", title = "{name}", saved = {{ jumps = 0 }} }}'
        )
        self.addCleanup(lambda: [shutil.rmtree(folder) for folder in self.saves_of(name)])
        return name

    def saves_of(self, name):
        return list(wine.PREFIX.glob(f"drive_c/users/*/AppData/Roaming/corbel/{name}"))


class Commands(WineTest):
    def test_a_new_game_checks_tests_and_plays_by_a_path_with_a_drive(self):
        game = wine.windows_path(self.game / "neu")
        self.exe("new", game)
        self.exe("check", game)
        self.exe("test", game)
        output = self.exe(game, "--headless", "--ticks", 3, "--trace", "-").stdout
        self.assertEqual([line["tick"] for line in trace_lines(output)], [1, 2, 3])

    def test_a_path_may_be_longer_than_260_letters(self):
        deep = self.game.joinpath(*["a long folder name" * 4] * 4)
        self.exe("new", wine.windows_path(deep))
        self.exe(wine.windows_path(deep), "--headless", "--ticks", 1)

    def test_a_share_is_not_taken_for_a_folder_of_this_drive(self):
        share = wine.PREFIX / "dosdevices/unc" / self.scratch.name / "games"
        share.parent.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, share.parent)
        share.symlink_to(self.scratch)
        self.exe(rf"\\{self.scratch.name}\games\{FOLDER}", "--headless", "--ticks", 1)

    def test_files_keep_their_line_ends(self):
        self.exe(FOLDER, "--headless", "--ticks", 2, "--trace", "trace", "--record", "recording")
        for name in ("trace", "recording"):
            self.assertNotIn(b"\r", (self.scratch / name).read_bytes())

    def test_runaway_scripts_are_stopped(self):
        for body in ("while true do end", "local _ = ('a'):rep(40):match(('a*'):rep(40) .. 'b')"):
            self.write("rooms/hall.lua", room(f"function room:update() do {body} end end"))
            errors = self.exe(FOLDER, "--headless", "--ticks", 2, status=1).stderr
            self.assertRegex(errors, rf"^{FOLDER}/rooms/hall.lua:2: .*too long")

    def test_explore_finds_on_every_core_what_it_finds_on_linux(self):
        self.write(
            "rooms/hall.lua",
            """return { tiles = "#......#\\n#......#\\n#.P....#\\n########", triggers = {
              ["far?"] = { x = 96, y = 0, w = 16, h = 48 } } }""",
        )
        self.exe("explore", FOLDER, "--out", "für", "--ticks", 4000)
        self.corbel("explore", FOLDER, "--out", "linux", "--ticks", 4000)
        report = (self.scratch / "für/report.json").read_text()
        self.assertEqual(report, (self.scratch / "linux/report.json").read_text())
        (reached,) = json.loads(report)["reached"]
        self.exe(FOLDER, "--headless", "--input", f"für/{reached['recording']}")


class Packs(WineTest):
    def resources(self, program):
        """What binutils makes of the program's resources, as a resource script."""
        command = ["x86_64-w64-mingw32-windres", "-J", "coff", "-O", "rc", program]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def test_a_pack_from_linux_is_one_windowed_exe_with_the_title_and_icon(self):
        self.write("game.lua", 'return { start = "hall", title = "Bell, Book" }')
        self.write("icon.png", (wine.ROOT / "content/demo/icon.png").read_bytes())
        self.corbel("pack", FOLDER, "out", "--for", "windows")
        program = self.scratch / "out/bell-book.exe"
        resources = self.resources(program)
        self.assertIn('"FileDescription", "Bell, Book"', resources)
        self.assertEqual(len(re.findall(r"RT_ICON", resources)), 6)
        headers = subprocess.run(
            ["x86_64-w64-mingw32-objdump", "-p", program],
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        self.assertIn("(Windows GUI)", headers)
        system = wine.PREFIX / "drive_c/windows/system32"
        for library in re.findall(r"DLL Name: (\S+)", headers):
            self.assertTrue((system / library.lower()).exists(), library)
        output = self.exe("--headless", "--ticks", 2, "--trace", "-", program=program).stdout
        self.assertEqual(len(trace_lines(output)), 2)
        self.assertIn("--wrong", self.exe("--wrong", program=program, status=2).stderr)

    def test_a_pack_from_windows_replaces_the_last_and_its_zip_has_the_names(self):
        name = self.title_game()
        self.write("notes/说明.txt", "text")
        for _ in range(2):
            self.exe("pack", FOLDER, "für")
        with zipfile.ZipFile(self.scratch / "für.zip") as archive:
            self.assertIsNone(archive.testzip())
            wanted = {f"für/{name}.exe", "für/data/game/notes/说明.txt", "für/NOTICES.txt"}
            self.assertEqual(wanted - set(archive.namelist()), set())

    def test_what_windows_cannot_hold_is_refused(self):
        for name in ("aux.txt", "what?.txt", "end.", "Game.lua.txt", "icon.png"):
            files = [self.write(name, "text"), self.write("game.lua.txt", "text")]
            errors = self.corbel("pack", FOLDER, "out", "--for", "windows", status=1).stderr
            self.assertIn(f"{FOLDER}/{name}".lower() + ":", errors.lower())
            self.assertFalse((self.scratch / "out").exists())
            for file in files:
                file.unlink()


class InAWindow(WineTest, WindowTest):
    def open_exe(self, program, *arguments):
        running = self.launch(program, *arguments, "--trace", "-", program="wine")
        running.wait_ticks(3)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "jeu").split()[-1]
        self.xdotool("windowfocus", "--sync", window)
        running.wait_ticks(10)
        return running

    def quit(self, game):
        self.xdotool("key", "Down")
        self.assertEqual(game.process.wait(PATIENCE), 0, game.errors)

    # One test, since Wine's desktop stays on the first X server for a while after it is used.
    def test_a_game_reloads_rewinds_and_saves_and_so_does_its_pack(self):
        name = self.title_game()
        self.write("rooms/hall.lua", room(COUNTER))
        game = self.open_exe(ENGINE, FOLDER, "--save-dir", f"{FOLDER}/.saves")
        game.wait_ticks(60)
        self.write("rooms/hall.lua", room(COUNTER.replace("-- edit here", "print(corbel.tick())")))
        game.wait_error(f"reloaded {FOLDER}/rooms/hall.lua")

        def ticks():
            return [int(line) for line in game.printed if line.isdigit()]

        edited_at = game.wait(ticks)[0]
        self.xdotool("keydown", "BackSpace", "sleep", 1.5, "keyup", "BackSpace")
        game.wait(lambda: min(ticks()) < edited_at, "the new code at an earlier tick")
        save = self.game / ".saves/save.json"
        for jumps in (1, 2):  # the second replaces a file
            game.wait_ticks(5)
            self.xdotool("key", "space")
            game.wait(
                lambda n=jumps: (
                    save.exists() and json.loads(save.read_text())["game"].get("jumps") == n
                ),
                "the save",
            )
        self.quit(game)

        self.write("rooms/hall.lua", room(COUNTER))
        self.corbel("pack", FOLDER, "Spiele ü/fertig", "--for", "windows")
        for jumps in (0, 1):
            game = self.open_exe(self.scratch / f"Spiele ü/fertig/{name}.exe")
            game.wait_printed(f"jumps {jumps}")
            self.xdotool("key", "space")
            game.wait_ticks(5)
            self.quit(game)
        self.assertEqual(
            [(folder / "save.json").exists() for folder in self.saves_of(name)], [True]
        )
