"""Analogue input in scripts and recordings, top-down walking, and a game's own settings."""

import json
import math
import re

from harness import ROOT, GameTest, room

FIELD = "\n".join(["." * 60] * 20 + ["." * 30 + "P" + "." * 29] + ["." * 60] * 20)
SETTINGS = """return { corbel = "0.2", start = "hall", settings = {
  difficulty = { choices = { "easy", "hard" }, affects_play = true },
  hints = { default = true },
} }"""
SHOW_DIFFICULTY = """
function room:enter() print(corbel.settings.get("difficulty")) end
function room:update()
  if corbel.input.pressed("jump") then
    corbel.settings.adjust("difficulty", 1)
    corbel.settings.set("hints", false)
    print(corbel.settings.get("difficulty"))
  end
end"""


class TopDown(GameTest):
    def walk(self, script, edition="0.2"):
        self.write("game.lua", f'return {{ corbel = "{edition}", start = "hall" }}')
        self.write("entities/player.lua", 'return { extends = "topdown" }')
        self.write("rooms/hall.lua", f"return {{ tiles = [[\n{FIELD}]] }}")
        return [line["player"] for line in self.play(script)]

    def test_he_walks_at_the_sticks_angle_and_speed(self):
        for words, x, y in (
            ("right=0.5", 0.5, 0),
            ("left=0.96 up~0.28", -0.96, -0.28),
            ("right down", math.sqrt(0.5), math.sqrt(0.5)),
        ):
            last = self.walk(f"60 {words}")[-1]
            self.assertAlmostEqual(last["vx"], 96 * x, delta=0.01)
            self.assertAlmostEqual(last["vy"], 96 * y, delta=0.01)

    def test_keys_take_the_same_path_in_both_editions(self):
        script = "20 right\n15 right down\n9 left up\n5 left right\n20 up sneak\n20"
        self.assertEqual(self.walk(script), self.walk(script, "0.1"))

    def test_a_stick_is_digital_in_edition_0_1(self):
        self.assertEqual(self.walk("30 right=0.5 up~0.2", "0.1"), self.walk("30 right", "0.1"))


class Scripts(GameTest):
    def test_values_and_the_pointer_are_played_recorded_and_replayed(self):
        self.write(
            "rooms/hall.lua",
            room("""function room:update()
          local input = corbel.input
          print(input.value("right"), input.wheel(), input.pointer())
        end"""),
        )
        (self.scratch / "input.txt").write_text(
            "1\n1 right=0.5 pointer=120,80\n1 right wheel=-1\n1 right~0.125 pointer=-3,4\n"
        )
        expected = ["0 0 0 0", "0.5 0 120 80", "1 -1 120 80", "0.125 0 -3 4", "0 0 -3 4"]
        for flags in (["input.txt", "--record", "run.rec"], ["run.rec"]):
            result = self.corbel("game", "--headless", "--ticks", 5, "--input", *flags)
            self.assertEqual(result.stdout.replace("\t", " ").splitlines(), expected)
        self.assertIn("corbel-recording 2\n", (self.scratch / "run.rec").read_text())

    def test_a_bad_word_is_refused_with_its_line(self):
        for line, text in (
            ("1 right=1.5", "from 0 to 1"),
            ("1 right=", "from 0 to 1"),
            ("1 right = 0.5", "from 0 to 1"),
            ("1 pointer=1, 2", "pointer=120,80"),
            ("1 pointer=99999,0", "whole pixels"),
            ("1 wheel=500", "notches"),
            ("1 rihgt=0.5", "'right'?"),
            ("setting a hard", "double quotes"),
            ("setting a 0,5", "a number"),
            ("1 right=0." + "0" * 70, "too long"),
        ):
            (self.scratch / "bad.txt").write_text(f"1\n{line}\n")
            said = self.corbel("game", "--headless", "--input", "bad.txt", status=1).stderr
            self.assertIn("bad.txt:2: ", said)
            self.assertIn(text, said)

    def test_the_manuals_examples_run_in_a_new_game(self):
        self.corbel("new", "fresh")
        self.game = self.scratch / "fresh"
        page = (ROOT / "docs/input.md").read_text()
        for name, code in re.findall(
            r"^```lua\n-- (\S+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL
        ):
            self.write(name, code)
        self.play("5 attack wheel=1 pointer=9,9", "--room", "range", "--screenshot", "shot.png")
        self.play(
            "1 pause\n1 down\n1\n1 down\n1 right", "--save-dir", "saves", "--screenshot", "shot.png"
        )
        stored = json.loads((self.scratch / "saves/settings.json").read_text())
        self.assertEqual(stored["game"], {"difficulty": "hard"})


class OwnSettings(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game.lua", SETTINGS)
        self.write("rooms/hall.lua", room(SHOW_DIFFICULTY))
        self.file = self.scratch / "saves/settings.json"
        self.file.parent.mkdir()

    def run_game(self, script, *flags):
        (self.scratch / "input.txt").write_text(script)
        flags = ["--headless", "--input", "input.txt", "--save-dir", "saves", *flags]
        return self.corbel("game", *flags).stdout.split()

    def test_a_recording_plays_with_its_own_settings_and_leaves_the_players(self):
        self.assertEqual(self.run_game("1 jump"), ["easy", "hard"])
        self.assertEqual(self.run_game("40\n1 jump\n40", "--record", "run.rec"), ["hard", "easy"])
        before = self.file.read_text()
        self.assertEqual(self.run_game((self.scratch / "run.rec").read_text()), ["hard", "easy"])
        self.assertEqual(self.file.read_text(), before)

    def test_check_finds_a_misspelt_setting(self):
        self.write("rooms/hall.lua", room(SHOW_DIFFICULTY.replace('"hints"', '"hnits"')))
        said = self.corbel("check", "game", status=1).stderr
        self.assertIn("did you mean 'hints'?", said)

    def test_an_input_script_can_give_one(self):
        self.assertEqual(self.run_game('setting difficulty "hard" # why not\n1'), ["hard"])

    def test_stored_values_that_the_game_cannot_use_are_passed_over_and_kept(self):
        stored = {
            "version": 1,
            "volume": 0.5,
            "controls": {"jump": ["key:Q"]},
            "game": {"difficulty": "gone", "older": 3},
        }
        self.file.write_text(json.dumps(stored))
        self.assertEqual(self.run_game("1 jump"), ["easy", "hard"])
        stored["game"].update(difficulty="hard", hints=False)
        written = json.loads(self.file.read_text())
        self.assertEqual({key: written[key] for key in stored}, stored)

    def test_a_setting_can_be_declared_while_the_game_runs(self):
        self.write("game.lua", 'return { corbel = "0.2", start = "hall" }')
        self.write("rooms/hall.lua", room())
        self.file.write_text('{"version": 1, "game": {"difficulty": "hard"}}')
        running = self.watch("--save-dir", "saves")
        self.save(
            running,
            "game.lua",
            SETTINGS.replace(
                "start =",
                'update = function() print(corbel.settings.get("difficulty")) end, start =',
            ),
        )
        running.wait_printed("hard")
