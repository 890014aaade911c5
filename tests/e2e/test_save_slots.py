"""Save slots: what each holds, their summaries, upgrades, replays and being killed."""

import json
import random
import re
import time

from harness import ROOT, room, trace_lines
from test_save_safety import SavedGameTest

GAME = """
local steps = { %s }
return {
  corbel = "0.2", start = "hall", saved = { n = 0 },
  save = { summary = function(game) return { n = game.saved.n } end, %s },
  update = function(game)
    local step = steps[corbel.tick()]
    if step then step(game, game.room, game.room.player) end
  end,
}
"""
LIST = """for _, s in ipairs(corbel.save.slots()) do
    print(s.slot, s.room, s.summary and s.summary.n) end"""


class Slots(SavedGameTest):
    def steps(self, *steps, options="", arguments=(), **others):
        """Runs a step on each tick, and returns the words that were printed."""
        functions = ", ".join(f"function(game, room, player) {step} end" for step in steps)
        self.write("game.lua", GAME % (functions, options))
        self.result = self.run_for(len(steps) + 1, *arguments, **others)
        return self.result.stdout.split()

    def files(self):
        return sorted(path.name for path in self.folder.glob("save*.json"))

    def test_each_slot_holds_everything(self):
        self.write(
            "rooms/hall.lua",
            room("""
            function room:enter()
              self:spawn("pickup", { name = "gem", once = true, x = 500, y = 256 })
            end
            function room:exit() self.game.saved.left = true end"""),
        )
        show = """print(corbel.save.slot(), game.saved.n, room.saved.open,
            player:has_ability("dash"),
            player.max_hp, #room:all("pickup"), player.x, game.saved.left)"""
        change = """game.saved.n, room.saved.open, player.max_hp = 7, true, 150
            player:set_ability("dash", false) game:set_checkpoint(300, 256) player.x = 500"""
        changed = ["1", "7", "true", "false", "150", "0", "300", "true"]
        fresh = ["2", "0", "nil", "true", "100", "1", "40", "nil"]
        printed = self.steps(change, "", "corbel.save.use(2)", show, "corbel.save.use(1)", show)
        self.assertEqual(printed, fresh + changed)
        self.assertEqual(self.steps(show), changed)
        self.assertEqual(self.files(), ["save-2.json", "save.json"])

    def test_summaries_are_read_without_loading(self):
        self.steps("game.saved.n = 1 corbel.save.use(12)", "game.saved.n = 5")
        printed = self.steps(LIST, "print(corbel.save.slot(), game.saved.n)")
        self.assertEqual(printed, ["1", "hall", "1", "12", "hall", "5", "1", "1"])

    def test_time_counts_play_from_the_first_press(self):
        self.play("30\n1 jump\n59", "--save-dir", self.folder)
        self.assertEqual(self.steps("print(corbel.save.slots()[1].time)"), ["1.0"])

    def test_deleting(self):
        self.steps("game.saved.n = 1 corbel.save.use(2)", "game.saved.n = 2 corbel.save.use(3)")
        self.assertEqual(
            self.steps("corbel.save.delete(2) corbel.save.delete(9)", LIST)[::3], ["1", "3"]
        )
        self.steps("corbel.save.delete(1) corbel.save.use(3)")
        self.assertEqual(self.files(), ["save-3.json"])
        self.assertEqual(self.count_in("save-2.json.previous"), 2)

    def test_a_reset_after_use_empties_the_chosen_slot(self):
        self.steps("game.saved.n = 1 corbel.save.use(2)", "game.saved.n = 2")
        self.steps("corbel.save.use(2) corbel.save.reset()")
        self.assertEqual((self.count_in("save.json"), self.count_in("save-2.json")), (1, 0))

    def test_a_title_screen_makes_no_save_of_its_own(self):
        self.write("rooms/hall.lua", room("room.player = false"))
        self.write("rooms/cave.lua", room())
        self.steps("", "")
        self.assertEqual(self.files(), [])
        self.assertEqual(self.steps("corbel.save.use(2, 'cave')", LIST), ["2", "cave", "0"])
        self.assertEqual(self.files(), ["save-2.json"])
        self.steps("corbel.save.use(1, 'cave')", "")
        self.steps()
        before = self.file.read_text()
        self.play("1 jump\n30", "--save-dir", self.folder)
        self.assertEqual(self.file.read_text(), before)

    def test_bad_arguments_are_named(self):
        for call, message in [
            ("use(0)", "from 1 to 999"),
            ("use(1.5)", "whole number"),
            ("delete('a')", "the slot"),
            ("use(2, 'hal')", "did you mean 'hall'"),
            ("collected(5)", "needs an entity"),
        ]:
            self.steps(f"corbel.save.{call}", status=1)
            self.assertRegex(self.result.stderr, f"game.lua:2: .*{message}")

    def test_an_old_save_is_upgraded_once_and_a_failed_upgrade_harms_nothing(self):
        self.folder.mkdir()
        old = '{"game":{"gold":4},"kit":{"unknown":{"a":1}},"rooms":{},"version":1}\n'
        self.file.write_text(old)
        self.steps(options="version = 3, upgrade = function() error 'oops' end", status=1)
        self.assertEqual(self.file.read_text(), old)
        upgrade = """version = 3, upgrade = function(save, version)
            print("from", version) save.game.n, save.game.gold = save.game.gold * 10, nil end"""
        self.assertEqual(self.steps("print(game.saved.n)", options=upgrade), ["from", "1", "40"])
        self.steps(options="version = 2")
        self.assertIn("the save's data is version 3", self.result.stderr)
        self.assertEqual(self.steps("print(game.saved.n)", options=upgrade), ["40"])
        self.assertEqual(json.loads(self.file.read_text())["kit"]["unknown"], {"a": 1})

    def test_a_version_raised_during_play_is_upgraded_to_at_the_next_start(self):
        self.steps("game.saved.n = 4")
        running = self.watch("--save-dir", self.folder)
        upgrade = "version = 2, upgrade = function(save) save.game.n = save.game.n * 10 end"
        self.save(running, "game.lua", GAME % ("", upgrade))
        running.stop()
        self.assertEqual(self.steps("print(game.saved.n)", options=upgrade), ["40"])

    def test_a_room_that_was_renamed_twice_keeps_its_data(self):
        self.folder.mkdir()
        self.file.write_text('{"game":{},"kit":{},"rooms":{"porch":{"open":7}},"version":1}')
        options = 'renamed_rooms = { porch = "lobby", lobby = "hall" }'
        self.assertEqual(self.steps("print(room.saved.open)", options=options), ["7"])

    def test_a_new_room_with_an_old_id_keeps_its_own_data(self):
        self.write("rooms/annex.lua", room())
        options = 'renamed_rooms = { hall = "annex" }'
        self.steps("room.saved.open = 7", options=options)
        self.assertEqual(self.steps("print(room.saved.open)", options=options), ["7"])

    def test_a_slot_that_is_deleted_on_quitting_stays_deleted(self):
        self.steps("game.saved.n = 4")
        self.steps("", "corbel.save.delete(1) corbel.quit()")
        self.assertEqual(self.files(), [])

    def test_a_checkpoint_under_water_is_safe(self):
        self.write(
            "rooms/hall.lua",
            room("""function room:enter()
              self:spawn("water", { x = 500, y = 256, w = 400, h = 120 })
              self:spawn("checkpoint", { x = 500, y = 256 })
            end"""),
        )
        self.steps("player:teleport(500, 256)", "", "", "corbel.save.write()")
        life = [""] * 60 + ["player:hurt { damage = 999 }"] + [""] * 150
        self.assertEqual(self.steps(*life, *life, "print(game:checkpoint().x)"), ["500"])

    def test_a_recording_replays_changes_of_slot_and_touches_no_file(self):
        self.steps("game.saved.n = 1 corbel.save.use(2)", "game.saved.n = 2 corbel.save.use(3)")
        steps = ("corbel.save.use(2)", "print(game.saved.n) corbel.save.delete(3)", LIST)
        self.steps(*steps, arguments=("--record", "run.rec", "--trace", "-"))
        original = self.result.stdout
        self.steps("corbel.save.delete(2) corbel.save.use(3)", "game.saved.n = 9")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        self.steps(*steps, arguments=("--input", "run.rec", "--trace", "-"))
        self.assertEqual(self.result.stdout, original)
        self.assertEqual(len(trace_lines(original)), 4)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_a_reload_keeps_the_slot_and_its_progress(self):
        self.write(
            "rooms/hall.lua",
            room("""function room:update()
            if corbel.save.slot() == 1 then corbel.save.use(2)
            else self.game.saved.n = 5 end end"""),
        )
        game = self.watch("--save-dir", self.folder)
        game.wait_ticks(3)
        self.save(
            game,
            "rooms/hall.lua",
            room(
                "function room:update() print(corbel.save.slot() .. ' ' .. self.game.saved.n) end"
            ),
        )
        game.wait_printed("2 5")

    def test_200_kills_during_saves_and_changes_of_slot_lose_nothing(self):
        # A tick prints a count that is already on the disk.
        self.write(
            "rooms/hall.lua",
            room("""
            function room:update()
              local saved, slot = self.game.saved, corbel.save.slot()
              print(slot, saved.n)
              saved.n = saved.n + 1
              saved.filler = (slot .. ":" .. saved.n .. ","):rep(500)
              if math.random(3) == 1 then corbel.save.write()
              else corbel.save.use(math.random(3)) end
            end"""),
        )
        chance = random.Random(1)
        names = {1: "save.json", 2: "save-2.json", 3: "save-3.json"}
        counts = dict.fromkeys(names, 0)
        for seed in range(200):
            game = self.launch(self.game, "--headless", "--seed", seed, "--save-dir", self.folder)
            game.wait(lambda game=game: len(game.printed) > 2, "a save")
            time.sleep(chance.uniform(0, 0.003))
            game.process.kill()
            game.stop()
            self.assertEqual(game.errors, [])
            counts.update(map(int, line.split()) for line in game.printed)
            for slot in (slot for slot in names if counts[slot] > 0):
                saved = json.loads((self.folder / names[slot]).read_text())["game"]
                self.assertIn(saved["n"] - counts[slot], (0, 1))
                self.assertEqual(saved["filler"], f"{slot}:{saved['n']}," * 500)
                counts[slot] = saved["n"]
        self.assertGreater(min(counts.values()), 10)

    def test_the_manuals_slots_work_in_a_new_game(self):
        self.game = self.scratch / "fresh"
        self.corbel("new", "fresh")
        page = (ROOT / "docs/saves.md").read_text()
        for block in re.findall(r"^```lua\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
            self.write(block.split()[1], block)
        self.corbel("check", "fresh")
        trace = self.play("1 down\n1\n1 jump\n5\n1 interact\n5", "--save-dir", self.folder)
        self.assertEqual((trace[0]["room"], trace[-1]["room"]), ("slots", "vault"))
        self.assertEqual(self.files(), ["save-2.json"])
        saved = json.loads((self.folder / "save-2.json").read_text())
        self.assertEqual(saved["about"]["summary"], {"coins": 50})
