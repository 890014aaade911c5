"""The save file, through crashes, damage, full disks and recordings."""

import json
import random
import resource
import shutil
import subprocess
import time

from harness import GameTest, room

COUNTER = """
room.saved = { visits = 0 }
function room:enter()
  self.saved.visits = self.saved.visits + 1
  self.game.saved.coins = self.game.saved.coins + 10
  print(self.saved.visits, self.game.saved.coins, self.game.saved.keys)
end
"""


class Saves(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", 'return { start = "hall", saved = { coins = 0 } }')
        self.write("rooms/hall.lua", room(COUNTER))
        self.folder = self.scratch / "saves"
        self.file = self.folder / "save.json"

    def run_once(self, *arguments, **options):
        flags = ["--headless", "--ticks", 2, "--save-dir", self.folder]
        return self.corbel(self.game, *flags, *arguments, **options)

    def test_saved_outlives_the_run_and_new_fields_get_defaults(self):
        self.assertEqual(self.run_once().stdout.split(), ["1", "10", "nil"])
        self.write("game.lua", 'return { start = "hall", saved = { coins = 0, keys = 3 } }')
        self.assertEqual(self.run_once().stdout.split(), ["2", "20", "3"])
        self.assertEqual(json.loads(self.file.read_text())["version"], 1)

    def test_the_next_run_starts_at_the_checkpoint_even_after_a_crash(self):
        self.write("rooms/hall.lua", room("""
            function room:enter() self:spawn("checkpoint", { x = 120, y = 256 }) end
            function room:update() assert(self.player.x < 200, "crash") end"""))
        (self.scratch / "run.txt").write_text("200 right")
        self.corbel(self.game, "--headless", "--input", "run.txt", "--save-dir", self.folder, status=1)
        self.assertEqual(self.play("1", "--save-dir", self.folder)[0]["player"]["x"], 120)

    def test_a_headless_run_has_no_save_unless_it_asks(self):
        for _ in range(2):
            self.assertEqual(self.corbel(self.game, "--headless", "--ticks", 2).stdout[0], "1")
        self.assertEqual(list(self.scratch.rglob("save.json")), [])

    def test_every_kind_of_value_comes_back_exactly(self):
        self.write("rooms/hall.lua", room(r"""
            local function show(value)
              if type(value) ~= "table" then return ("%q"):format(value) end
              local parts = {}
              for key, item in pairs(value) do parts[#parts + 1] = show(key) .. "=" .. show(item) end
              return "{" .. table.concat(parts, ",") .. "}"
            end
            function room:enter()
              self.saved.all = self.saved.all or {
                1, 1.0, 0.1, -0.0, 1e300, math.huge, -math.huge, math.maxinteger, math.mininteger,
                false, '"7" \\', "-3\n\té", {}, { { 1 }, { 2 } }, { [0] = 1, [2] = 2, [-5] = 3 },
                { "list", ["1"] = "text", ["[1]"] = "odd", ["[[9"] = 4, [""] = 5 },
              }
              print(show(self.saved))
            end"""))
        first = self.run_once().stdout
        self.write("rooms/hall.lua", (self.game / "rooms/hall.lua").read_text().replace(" or {", " or {} or {"))
        self.assertEqual(self.run_once().stdout, first)
        self.assertEqual(len(json.loads(self.file.read_text())["rooms"]["hall"]["all"]), 16)

    def test_what_cannot_be_saved_is_named_and_the_old_save_stands(self):
        self.run_once()
        good = self.file.read_text()
        for statement, message in [
            ("self.saved.bag = { { use = print } }", "hall.lua:2: saved.bag[1].use is a function"),
            ("self.game.saved.me = self.game.saved", "game.lua:1: saved.me is a cycle"),
            ("self.saved.best = 0 / 0", "saved.best is NaN"),
            ("self.saved.name = '\\xff'", "saved.name is a string that is not UTF-8"),
            ("self.game.saved = 5", "`saved` of the game must be a table"),
            ("self.saved[true] = 1", "saved is a table with a key that"),
        ]:
            self.write("rooms/hall.lua", room(f"function room:enter() {statement} end"))
            self.assertIn(message, self.run_once(status=1).stderr)
            self.assertEqual(self.file.read_text(), good)

    def test_a_damaged_save_is_kept_aside_and_the_previous_one_used(self):
        for damage in (b"", b'{"version":1,"game":{"co', b"\0\xff" * 9, b'{"version":1,"game":4}'):
            shutil.rmtree(self.folder, ignore_errors=True)
            self.run_once()
            self.run_once()
            self.file.write_bytes(damage)
            result = self.run_once()
            self.assertEqual(result.stdout.split()[:2], ["2", "20"])
            self.assertIn("save.json.damaged", result.stderr)
            self.assertEqual((self.folder / "save.json.damaged").read_bytes(), damage)

    def test_a_full_disk_is_reported_and_loses_nothing(self):
        self.run_once()

        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        self.assertIn("the game was not saved", self.run_once(preexec_fn=fill_disk).stderr)
        self.assertEqual(self.run_once().stdout.split()[:2], ["2", "20"])
        self.assertEqual(list(self.folder.glob("*.new")), [])

    def test_an_unwritable_folder_is_reported_and_play_goes_on(self):
        self.folder = self.write("a-file", "") / "saves"
        self.write("rooms/hall.lua", room("""
            function room:update()
              corbel.save.write()
              corbel.settings.adjust("volume", -0.1)
              print(corbel.tick())
            end"""))
        result = self.run_once()
        self.assertEqual(result.stdout.split(), ["1", "2"])
        self.assertIn("the game was not saved", result.stderr)
        self.assertIn("the settings last only for this run", result.stderr)

    def test_a_failed_tick_saves_nothing(self):
        self.write("rooms/hall.lua", room("function room:update() corbel.save.write() error('oops') end"))
        self.run_once(status=1)
        self.assertFalse(self.file.exists())

    def test_being_killed_while_saving_never_loses_the_last_good_save(self):
        # A tick prints the count that the tick before it has finished saving.
        self.write("rooms/hall.lua", room("""
            function room:update()
              local saved = self.game.saved
              print(saved.coins)
              saved.coins = saved.coins + 1
              saved.filler = (saved.coins .. ","):rep(2000)
              corbel.save.write()
            end"""))
        chance = random.Random(1)
        kills = count = 0
        while count < 200 or kills < 25:
            game = self.launch(self.game, "--headless", "--save-dir", self.folder)
            game.wait(lambda: len(game.printed) > 2, "a save")
            time.sleep(chance.uniform(0, 0.01))
            game.process.kill()
            game.stop()
            kills += 1
            self.assertEqual((game.errors, int(game.printed[0])), ([], count))
            saved = json.loads(self.file.read_text())["game"]
            count = saved["coins"]
            self.assertIn(count - int(game.printed[-1]), (0, 1))
            self.assertEqual(saved["filler"], f"{count}," * 2000)
        self.assertLessEqual(len(list(self.folder.iterdir())), 3)

    def test_a_recording_carries_its_starting_save_and_leaves_the_real_one_alone(self):
        self.run_once()
        original = self.run_once("--record", "run.rec", "--trace", "-").stdout
        self.run_once()
        later = self.file.read_text()
        self.assertEqual(self.run_once("--input", "run.rec", "--trace", "-").stdout, original)
        self.assertEqual(self.file.read_text(), later)

    def test_settings_do_not_reach_the_hash(self):
        plain = self.run_once("--trace", "-").stdout
        self.file.unlink()
        settings = {"version": 1, "volume": 0, "shake": 0, "controls": {"jump": ["key:N"]}}
        (self.folder / "settings.json").write_text(json.dumps(settings))
        self.assertEqual(self.run_once("--trace", "-").stdout, plain)

    def test_a_comma_decimal_locale_changes_nothing(self):
        made = shutil.which("localedef") and subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.scratch / "de_DE"], capture_output=True
        )
        if not made or made.returncode != 0:
            self.skipTest("needs the sources of the de_DE locale")
        german = dict(self.env, LOCPATH=str(self.scratch), LC_ALL="de_DE")
        point = subprocess.run(["locale", "decimal_point"], env=german, capture_output=True, text=True)
        self.assertEqual(point.stdout, ",\n")
        self.write("rooms/hall.lua", room("""
            function room:update()
              self.saved.time = (self.saved.time or 0) + tonumber("0.25")
              print(self.saved.time)
            end"""))
        expected = [self.run_once("--trace", "-").stdout for _ in range(2)]
        shutil.rmtree(self.folder)
        self.assertEqual([self.run_once("--trace", "-", env=german).stdout for _ in range(2)], expected)
        self.assertIn("0.75\n", expected[1])
